import type { Body } from '../facts/fact'
import { grouped } from '../grouped'
import type { ListedStudent } from '../roster/student'
import { nextRosterPlace, type ClassHistory } from './class-history'
import { suggestionsFor, type EnrolmentAction, type Suggestion } from './enrolment-suggestions'
import type { Student } from './register'
import { isShortFor, nameKey } from './student-matching'

/** The teacher's answer about one line. */
export interface EnrolmentChoice {
  readonly action: EnrolmentAction
  /** For `same`: who it is, if not the suggested student. */
  readonly studentId?: string
  /** For `same`: whether the student's name stays as the class has it. */
  readonly keepsName?: boolean
}

/** By the key of each entry. */
export type EnrolmentChoices = Readonly<Record<string, EnrolmentChoice>>

/** What importing one line of a class list would do. */
export interface EnrolmentEntry {
  /** It stays the same when other lines are added to the list or taken out. */
  readonly key: string
  readonly line: ListedStudent
  readonly suggestion: Suggestion
  readonly action: EnrolmentAction
  /** The student that the line updates. */
  readonly existing?: Student
  /** The student as they would be afterwards. */
  readonly student: ListedStudent
  readonly change: 'new' | 'updated' | 'moved' | 'none' | 'skipped'
  /** Whether the line has a name that is neither the student's nor one that they had before. */
  readonly hasOtherName: boolean
}

interface Enrolment {
  readonly entries: readonly EnrolmentEntry[]
  /** In the class but not on the list. They stay. */
  readonly unlisted: readonly Student[]
}

const accentsIn = (name: string) => name.normalize('NFD').match(/\p{M}/gu)?.length ?? 0

const isSameStudent = (one: ListedStudent, other: ListedStudent) =>
  one.name === other.name && one.sex === other.sex && one.lrn === other.lrn

/**
 * What a line adds to a student, who has had the `earlier` details. A list that says less than is
 * known takes nothing away, and one that says what has since been corrected undoes nothing.
 */
export function updatedBy(
  line: ListedStudent,
  existing: ListedStudent,
  earlier: readonly ListedStudent[] = [],
  keepsName?: boolean,
) {
  const isNew = (field: keyof ListedStudent) =>
    line[field] !== null && [existing, ...earlier].every((one) => one[field] !== line[field])
  const saysLess = line.name.length < existing.name.length && isShortFor(line, existing)
  const hasOtherName = isNew('name') && !saysLess
  const wasRenamed = earlier.some(({ name }) => name !== existing.name)
  const losesAccents =
    nameKey(line) === nameKey(existing) && accentsIn(line.name) < accentsIn(existing.name)
  const student = {
    name: hasOtherName && !(keepsName ?? (wasRenamed || losesAccents)) ? line.name : existing.name,
    sex: isNew('sex') ? line.sex : existing.sex,
    lrn: isNew('lrn') ? line.lrn : existing.lrn,
  }
  return { student, hasOtherName, isChanged: !isSameStudent(student, existing) }
}

function keysOf(lines: readonly ListedStudent[]): string[] {
  const counts = new Map<string, number>()
  return lines.map(({ name, lrn }) => {
    const key = `${name} ${lrn ?? ''}`
    counts.set(key, (counts.get(key) ?? 0) + 1)
    return `${key} ${String(counts.get(key))}`
  })
}

export function planEnrolment(
  lines: readonly ListedStudent[],
  history: ClassHistory,
  choices: EnrolmentChoices = {},
): Enrolment {
  const suggestions = suggestionsFor(lines, history)
  const { classId, students, records, movedAway, elsewhere } = history
  const recordsById = grouped([...records, ...movedAway, ...elsewhere], ({ student }) => student.id)
  const ownersByLrn = new Map(students.map((student) => [student.lrn, student]))
  const keys = keysOf(lines)
  const taken = new Set<Student>()

  const entries = lines.map((line, index): EnrolmentEntry => {
    const key = keys[index] ?? ''
    const suggestion = suggestions.get(line) ?? { action: 'new' }
    const { action, studentId, keepsName }: EnrolmentChoice = choices[key] ?? suggestion
    const own =
      action === 'same' ? recordsById.get(studentId ?? suggestion.match?.id ?? '') : undefined
    const existing = own?.[0].student
    // No two students of a class may have one LRN.
    const isLrnFree = (ownersByLrn.get(line.lrn) ?? existing) === existing
    const details = { name: line.name, sex: line.sex, lrn: isLrnFree ? line.lrn : null }
    const entry = { key, line, suggestion, student: details, hasOtherName: false }
    if (action === 'new') return { ...entry, action, change: 'new' }
    // The chosen student may have been deleted meanwhile, or chosen for another line.
    if (!existing || taken.has(existing)) return { ...entry, action: 'skip', change: 'skipped' }

    taken.add(existing)
    const earlier = own.flatMap((record) => [record.latest, ...record.earlier])
    const { student, hasOtherName, isChanged } = updatedBy(details, existing, earlier, keepsName)
    const change = existing.classId !== classId ? 'moved' : isChanged ? 'updated' : 'none'
    return { ...entry, action, existing, student, hasOtherName, change }
  })
  const listed = new Set(entries.map(studentAt))
  return { entries, unlisted: students.filter((student) => !listed.has(student)) }
}

/** The student whose place in the list this is. Skipping their line only leaves them unchanged. */
const studentAt = ({ existing, action, suggestion }: EnrolmentEntry): Student | undefined =>
  existing ?? (action === 'skip' && !suggestion.doubt ? suggestion.match : undefined)

export function studentBody(student: Omit<Student, 'displayName' | 'otherIds'>): Body<'student'> {
  const { id, classId, name, sex, lrn, place } = student
  return { kind: 'student', learnerId: id, classId, name, sex, lrn, place }
}

/**
 * A list of most of the class sets its order, and a skipped line leaves its place vacant. A short
 * list only adds to the end.
 */
export function enrolmentBodies(
  { classId, students }: ClassHistory,
  { entries, unlisted }: Enrolment,
  newId: () => string,
): Body<'student'>[] {
  const places = entries
    .filter(({ change }) => change !== 'skipped')
    .map(({ existing }) => (existing?.classId === classId ? existing.place : -1))
  // A list that only leaves some students out gives no reason to send them to the end.
  const onlyOmits =
    unlisted.length > 0 && places.every((place, at) => place > (places[at - 1] ?? -1))
  const setsOrder = unlisted.length <= students.length / 2 && !onlyOmits
  const updated = new Set(entries.map(({ existing }) => existing))
  let end = nextRosterPlace(students)
  const reordered = (student: Student | undefined, place: number) =>
    setsOrder && student && !updated.has(student) && student.place !== place
      ? [studentBody({ ...student, place })]
      : []

  const ofEntries = entries.flatMap((entry, index) => {
    const { line, student, existing, change, hasOtherName } = entry
    if (change === 'skipped') return reordered(studentAt(entry), index)
    const place = setsOrder ? index : existing?.classId === classId ? existing.place : end++
    const body = studentBody({ ...student, id: existing?.id ?? newId(), classId, place })
    // A spelling that was turned down is stored as an earlier one, so the next import knows it.
    if (hasOtherName && student.name !== line.name) return [{ ...body, name: line.name }, body]
    return change === 'none' && place === existing?.place ? [] : [body]
  })
  return [...ofEntries, ...unlisted.flatMap((one, index) => reordered(one, entries.length + index))]
}

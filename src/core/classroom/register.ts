import { isKind, type Body, type Fact, type FactOf } from '../facts/fact'
import { standingFacts } from '../facts/merge'
import { movesOf, type WorkMoves } from '../facts/moved-work'
import { grouped } from '../grouped'
import type { ListedStudent } from '../roster/student'
import type { Grade } from '../variants/grades'
import { displayNames } from './display-names'
import { joinedIds } from './joins'

export interface Student extends ListedStudent {
  readonly id: string
  readonly classId: string
  /** Short, and unlike any other in the class. It is what classmates see. */
  readonly displayName: string
  readonly place: number
  /** The ids of the guests matched to this student, and of the students merged into them. */
  readonly otherIds: readonly string[]
}

export interface SchoolClass {
  readonly id: string
  readonly name: string
  readonly archived: boolean
  readonly grade?: Grade
  /** The ids of the copies that have been joined to this class. */
  readonly otherIds: readonly string[]
  /** Boys, then girls, then the rest, each in the order of the class list. */
  readonly students: readonly Student[]
}

/** A learner who typed their own name. */
export interface Guest {
  readonly id: string
  readonly name: string
  /** The student that their work counts for, once the teacher has said. */
  readonly studentId: string | null
}

/** Everyone that a device knows. */
export interface Register {
  /** By name, the archived among them. */
  readonly classes: readonly SchoolClass[]
  readonly students: ReadonlyMap<string, Student>
  readonly guests: readonly Guest[]
  /** The student or class that each of their `otherIds` belongs to. */
  readonly owners: ReadonlyMap<string, string>
  /** The work that the teacher has moved or struck. */
  readonly moves: WorkMoves
}

const collator = new Intl.Collator('en', { numeric: true })

export const byName = (one: { name: string }, other: { name: string }): number =>
  collator.compare(one.name, other.name)

const sexRank = ({ sex }: ListedStudent) => ['M', 'F', null].indexOf(sex)

/** Folds facts, given in any order. Those of other kinds are ignored. */
export function registerOf(facts: readonly Fact[]): Register {
  // They are in the order of first mention, so an edit never renumbers namesakes.
  const standing = standingFacts(facts)
  const ofKind = <Kind extends Fact['kind']>(kind: Kind) =>
    standing.filter((fact) => isKind(fact, kind))
  const classFacts = new Map(ofKind('class').map((fact) => [fact.classId, fact]))
  const studentFacts = new Map(ofKind('student').map((fact) => [fact.learnerId, fact]))
  const guestNames = new Map(ofKind('guest').map((fact) => [fact.learnerId, fact.name]))
  const assigned = new Map(ofKind('assigned').map((fact) => [fact.learnerId, fact.studentId]))

  const isHere = (id: string) => classFacts.has(id) || studentFacts.has(id)
  const owners = joinedIds(ofKind('joined'), ofKind('separated'), isHere)
  const joinedTo = (id: string) => owners.get(id) ?? id
  for (const id of owners.keys()) {
    for (const byId of [classFacts, studentFacts, guestNames]) byId.delete(id)
  }

  // A student is never a guest too, whichever fact came first.
  for (const id of studentFacts.keys()) guestNames.delete(id)

  const guests = [...guestNames].map(([id, name]): Guest => {
    const studentId = joinedTo(assigned.get(id) ?? '')
    return { id, name, studentId: studentFacts.has(studentId) ? studentId : null }
  })
  for (const { id, studentId } of guests) if (studentId) owners.set(id, studentId)
  const owned = grouped([...owners.keys()], joinedTo)

  // Of two copies of a class that were joined, the one whose grade was set last decides.
  const gradeFacts = ofKind('classGrade').map((fact) => ({
    ...fact,
    classId: joinedTo(fact.classId),
  }))
  const grades = new Map(standingFacts(gradeFacts).map(({ classId, grade }) => [classId, grade]))

  const classes = [...classFacts.values()].map(({ classId: id, name, archived }) => {
    const members = [...studentFacts.values()].filter(({ classId }) => joinedTo(classId) === id)
    const students = studentsOf(id, members, owned)
    const grade = grades.get(id)
    return { id, name, archived, ...(grade && { grade }), otherIds: owned.get(id) ?? [], students }
  })
  return {
    classes: classes.sort(byName),
    students: new Map(classes.flatMap(({ students }) => students).map((one) => [one.id, one])),
    guests: guests.sort(byName),
    owners,
    moves: movesOf(ofKind('workMoved')),
  }
}

function studentsOf(
  classId: string,
  facts: readonly Body<'student'>[],
  owned: ReadonlyMap<string, readonly string[]>,
): Student[] {
  const shown = displayNames(facts.map(({ name }) => name))
  return facts
    .map(({ learnerId: id, name, sex, lrn, place }, index) => ({
      id,
      classId,
      name,
      sex,
      lrn,
      place,
      displayName: shown[index] ?? name,
      otherIds: owned.get(id) ?? [],
    }))
    .sort((one, other) => sexRank(one) - sexRank(other) || one.place - other.place)
}

/** Every id that this student's work is stored under. */
export const learnerIdsOf = ({ id, otherIds }: Student): string[] => [id, ...otherIds]

/** The learner or class that whatever is stored under this id counts for. */
export const ownerOf = ({ owners }: Register, id: string): string => owners.get(id) ?? id

/** Every id of the learner with this id, who may be a student, a guest or unknown here. */
export function learnerIdsIn(register: Register, learnerId: string): string[] {
  const student = register.students.get(ownerOf(register, learnerId))
  return student ? learnerIdsOf(student) : [learnerId]
}

/** The name that classmates see, or null for a learner who is deleted or not known here. */
export function displayNameOf(register: Register, learnerId: string): string | null {
  const id = ownerOf(register, learnerId)
  const guest = register.guests.find((one) => one.id === id)
  return register.students.get(id)?.displayName ?? guest?.name ?? null
}

/** The students that one day's marks leave absent. A mark under any of a student's ids is theirs. */
export function absentStudents(
  register: Register,
  marks: readonly FactOf<'absence'>[],
): Set<string> {
  const owned = marks.map((mark) => ({ ...mark, learnerId: ownerOf(register, mark.learnerId) }))
  return new Set(standingFacts(owned).flatMap(({ learnerId, absent }) => (absent ? learnerId : [])))
}

import { inLogicalOrder } from '../facts/envelope'
import type { FactOf } from '../facts/fact'
import { grouped } from '../grouped'
import type { ListedStudent } from '../roster/student'
import { learnerIdsOf, ownerOf, type Register, type Student } from './register'
import { isSampleId } from './sample-ids'

/** What is stored under one id. A student has one more record for each student merged into them. */
export interface StudentRecord {
  readonly id: string
  readonly student: Student
  readonly latest: ListedStudent
  readonly earlier: readonly ListedStudent[]
}

/** What an import needs to know of a class, so as not to undo what the teacher has done. */
export interface ClassHistory {
  readonly classId: string
  readonly students: readonly Student[]
  /** The records of those students, with each student's own first. */
  readonly records: readonly StudentRecord[]
  /** Those of the students who were in this class and are now in another. */
  readonly movedAway: readonly StudentRecord[]
  /** Those of the other students of the classes in use. */
  readonly elsewhere: readonly StudentRecord[]
  /** The places in the list whose student was deleted or skipped. Nothing else of them is kept. */
  readonly vacantPlaces: readonly number[]
}

/** A class list has at most this many rows, so a later place cannot have come from one. */
const LAST_PLACE = 10_000

/** `facts` are all the stored facts about students, including those that later edits replaced. */
export function classHistoryOf(
  classId: string,
  register: Register,
  facts: readonly FactOf<'student'>[],
  erasures: readonly FactOf<'erased'>[],
): ClassHistory {
  const factsById = grouped([...facts].sort(inLogicalOrder).reverse(), (fact) => fact.learnerId)
  const isOfClass = (fact: { classId: string }) => ownerOf(register, fact.classId) === classId
  const lastFactHere = ({ id }: StudentRecord) => factsById.get(id)?.find(isOfClass)
  const recordsOf = (student: Student) =>
    learnerIdsOf(student).flatMap((id): StudentRecord[] => {
      const [latest, ...earlier] = factsById.get(id) ?? []
      return latest ? [{ id, student, latest, earlier }] : []
    })

  const students = register.classes.find(({ id }) => id === classId)?.students ?? []
  const records = students.flatMap(recordsOf)
  const others = register.classes
    .filter(({ id }) => id !== classId && !isSampleId(id))
    .flatMap(({ students, archived }) =>
      students.flatMap(recordsOf).filter((record) => !archived || lastFactHere(record)),
    )
  const movedAway = others.filter(lastFactHere)

  // A place that is free between two others shows a deletion. One at the end needs a note of it.
  const used = new Set([...records, ...movedAway].map((record) => lastFactHere(record)?.place))
  const noted = erasures.flatMap(({ vacancy }) =>
    vacancy && isOfClass(vacancy) ? vacancy.place : [],
  )
  let end = Math.min(nextRosterPlace(students), LAST_PLACE)
  while (noted.includes(end) || used.has(end)) end++

  return {
    classId,
    students,
    records,
    movedAway,
    elsewhere: others.filter((record) => !lastFactHere(record)),
    vacantPlaces: Array.from({ length: end }, (_, place) => place).filter((at) => !used.has(at)),
  }
}

/** The place after everyone else in the class. */
export const nextRosterPlace = (students: readonly Student[]): number =>
  students.reduce((next, { place }) => Math.max(next, place + 1), 0)

/** The records that were merged into this student, and can be separated again. */
export const mergedInto = ({ records }: ClassHistory, studentId: string): StudentRecord[] =>
  records.filter(({ id, student }) => student.id === studentId && id !== studentId)

import { dayOf } from '@/client/device/calendar'
import { newId } from '@/client/device/ids'
import { joiningBodies } from '@/core/classroom/class-copies'
import { nextRosterPlace } from '@/core/classroom/class-history'
import {
  enrolmentBodies,
  planEnrolment,
  studentBody,
  type EnrolmentChoices,
} from '@/core/classroom/enrolment'
import { learnerIdsOf, type SchoolClass } from '@/core/classroom/register'
import type { ListedStudent } from '@/core/roster/student'
import type { Grade } from '@/core/variants/grades'
import { readClassHistory } from './class-history'
import { inWriteTransaction, appendFacts } from './ingest'
import { keepResultsOfFormerStudents } from './kept-results'
import { readClass, readRegister } from './register'

// The teacher's edits. Each rejects if it could not be saved.

export function saveClass({
  id,
  name,
  archived,
}: Pick<SchoolClass, 'id' | 'name' | 'archived'>): Promise<void> {
  return appendFacts([{ kind: 'class', classId: id, name, archived }])
}

/** Undefined takes the grade away. Nothing is written if the class has this grade already. */
export function saveGrade(classId: string, grade: Grade | undefined): Promise<void> {
  return inWriteTransaction(async () => {
    if ((await readClass(classId))?.grade !== grade)
      await appendFacts([{ kind: 'classGrade', classId, grade: grade ?? null }])
  })
}

/** Adds a class or changes one, with both its name and its grade or with neither. */
export function saveClassWithGrade(
  schoolClass: Pick<SchoolClass, 'id' | 'name' | 'archived' | 'grade'>,
): Promise<void> {
  return inWriteTransaction(async () => {
    await saveClass(schoolClass)
    await saveGrade(schoolClass.id, schoolClass.grade)
  })
}

/** Adds a student, or changes the one with this id. One who is new to the class goes last. */
export function saveStudent(classId: string, student: ListedStudent, id = newId()): Promise<void> {
  return inWriteTransaction(async () => {
    const students = (await readClass(classId))?.students ?? []
    const place = students.find((one) => one.id === id)?.place ?? nextRosterPlace(students)
    await appendFacts([studentBody({ ...student, id, classId, place })])
  })
}

/** Lines that have no entry in `choices` are treated as the preview suggests. */
export function importStudents(
  classId: string,
  lines: readonly ListedStudent[],
  choices?: EnrolmentChoices,
): Promise<void> {
  return inWriteTransaction(async () => {
    const history = await readClassHistory(classId)
    await appendFacts(enrolmentBodies(history, planEnrolment(lines, history, choices), newId))
  })
}

/** Makes one class of two copies, with the work and the tournaments of both. */
export function joinClasses(keptId: string, otherId: string): Promise<void> {
  return inWriteTransaction(async () => {
    const [kept, other] = [await readClass(keptId), await readClass(otherId)]
    if (kept && other) await appendFacts(joiningBodies(kept, other))
  })
}

export function markAbsent(learnerId: string, absent: boolean): Promise<void> {
  return appendFacts([{ kind: 'absence', learnerId, day: dayOf(), absent }])
}

/** Null gives the work back to the guest. */
export function assignGuest(learnerId: string, studentId: string | null): Promise<void> {
  return appendFacts([{ kind: 'assigned', learnerId, studentId }])
}

/** Deletes a guest, or a student under all of their ids. */
export function eraseLearner(id: string): Promise<void> {
  return inWriteTransaction(async () => {
    const student = (await readRegister()).students.get(id)
    if (!student) return appendFacts([{ kind: 'erased', ids: [id] }])
    const vacancy = { classId: student.classId, place: student.place }
    await appendFacts([{ kind: 'erased', ids: learnerIdsOf(student), vacancy }])
  })
}

export function eraseClass(classId: string): Promise<void> {
  return inWriteTransaction(async () => {
    const { otherIds = [], students = [] } = (await readClass(classId)) ?? {}
    const ids = [classId, ...otherIds, ...students.flatMap(learnerIdsOf)]
    await keepResultsOfFormerStudents(classId)
    await appendFacts([{ kind: 'erased', ids }])
  })
}

import { assignmentsOf } from '@/core/assignments/assignment'
import { isOnTablets, noticeOf, type AssignmentNotice } from '@/core/assignments/notice'
import { REGISTER_KINDS } from '@/core/facts/kinds'
import { resultsOfAssignments } from './assignment-results'
import { database } from './database'
import { storedFacts } from './facts'
import { readRegister } from './register'

/** The kinds by which the teacher changes who is in a class, or whose work is whose. */
const EDIT_KINDS = [...REGISTER_KINDS.filter((kind) => kind !== 'guest'), 'erased'] as const

const highestCounterOf = (facts: readonly { counter: number }[]) =>
  facts.reduce((most, { counter }) => Math.max(most, counter), 0)

/** What this device tells a class's tablets of its assignments. The open ones come last. */
export async function deriveNotices(classId: string): Promise<AssignmentNotice[]> {
  const versions = await storedFacts('assignment')
  if (versions.length === 0) return []
  const register = await readRegister()
  const schoolClass = register.classes.find(({ id, otherIds }) =>
    [id, ...otherIds].includes(classId),
  )
  if (!schoolClass) return []

  const wasOnTablets = new Set(versions.filter(isOnTablets).map(({ assignmentId }) => assignmentId))
  const sent = assignmentsOf(schoolClass, versions)
    .filter(({ assignmentId }) => wasOnTablets.has(assignmentId))
    // A room that was opened before two classes were joined still has the other's id.
    .map((assignment) => ({ ...assignment, classId }))
  const open = await resultsOfAssignments(register, schoolClass, sent.filter(isOnTablets))
  const edits = highestCounterOf((await Promise.all(EDIT_KINDS.map(storedFacts))).flat())
  const marks = await storedFacts('paperMark')
  return [
    ...sent.filter((one) => !isOnTablets(one)).map((assignment) => noticeOf(assignment, [], 0)),
    ...open.map(({ assignment, students }) => {
      const own = marks.filter(({ assignmentId }) => assignmentId === assignment.assignmentId)
      return noticeOf(assignment, students, Math.max(edits, highestCounterOf(own)))
    }),
  ]
}

/** It rises whenever an assignment is made or edited. */
export const countAssignmentEdits = (): Promise<number> =>
  database.facts.where({ kind: 'assignment' }).count()

import { TICKET_LENGTH } from '../facts/assignment-kinds'
import type { FactOf } from '../facts/fact'
import { fingerprint } from '../fingerprint'
import type { Assignment } from './assignment'
import type { AssigneeResult } from './results'
import { formCountOf } from './work'

export type AssignmentNotice = FactOf<'assignmentNotice'>

/** Stands for one student in one assignment, so that a notice holds no name and no id. */
export const ticketOf = (assignmentId: string, learnerId: string): string =>
  fingerprint(`${assignmentId} ${learnerId}`).slice(0, TICKET_LENGTH)

export const isOnTablets = ({ status, medium }: Assignment): boolean =>
  status === 'open' && medium === 'tablets'

const isReleasedTest = ({ work, released, status, medium }: Assignment): boolean =>
  work.kind === 'test' && released && status !== 'removed' && medium === 'tablets'

/**
 * Those whose notices list students: the open ones, and the latest test whose marks are released,
 * since a teacher often closes a test before the children have looked at their scores.
 */
export function withListedStudents(assignments: readonly Assignment[]): Assignment[] {
  const latestReleased = assignments.filter(isReleasedTest).at(-1)
  return assignments.filter((one) => isOnTablets(one) || one === latestReleased)
}

/**
 * What tablets are told of an assignment. It is derived and never stored by the teacher's device, so it
 * always follows the class list. `editCounter` is that of the latest edit that could change `students`,
 * so a later notice stands over an earlier one.
 */
export function noticeOf(
  assignment: Assignment,
  students: readonly AssigneeResult[] = [],
  editCounter = 0,
): AssignmentNotice {
  const { assignmentId, classId, work, setAt, due, forEveryone, released, at } = assignment
  // They are sorted, since the order of the class list shows each student's sex.
  const listed = students
    .map((result) => ({ ...result, ticket: ticketOf(assignmentId, result.student.id) }))
    .sort((one, other) => (one.ticket < other.ticket ? -1 : 1))
  const finished = listed.filter(({ state }) => state === 'finished')
  const offered = isOnTablets(assignment) ? listed : []
  const formCount = formCountOf(work)
  const body = {
    kind: 'assignmentNotice' as const,
    assignmentId,
    classId,
    work,
    setAt,
    due,
    forEveryone,
    released,
    // The teacher's name for a group's work may say what the group is.
    name: forEveryone ? assignment.name : '',
    status: assignment.medium === 'paper' ? ('removed' as const) : assignment.status,
    forms: Array.from({ length: forEveryone && formCount === 1 ? 0 : formCount }, (_, form) =>
      offered.filter((result) => result.form === form).map(({ ticket }) => ticket),
    ),
    finished: finished.map(({ ticket }) => ticket),
    ...(isReleasedTest(assignment) && { scores: finished.map(({ score }) => score ?? 0) }),
    counter: Math.max(assignment.counter, editCounter),
  }
  return { ...body, at, id: `notice-${fingerprint(JSON.stringify(body))}` }
}

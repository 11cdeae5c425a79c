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

/**
 * What tablets are told of an assignment. It is derived and never stored by the teacher's device, so it
 * always follows the class list. `students` matter only while it is open. `editCounter` is that of the
 * latest edit that could change who they are, so a later notice stands over an earlier one.
 */
export function noticeOf(
  assignment: Assignment,
  students: readonly AssigneeResult[],
  editCounter: number,
): AssignmentNotice {
  const { assignmentId, classId, work, setAt, due, forEveryone, released, at } = assignment
  const isOpen = isOnTablets(assignment)
  // They are sorted, since the order of the class list shows each student's sex.
  const ticketsOf = (isListed: (result: AssigneeResult) => boolean) =>
    students
      .filter((result) => isOpen && isListed(result))
      .map(({ student }) => ticketOf(assignmentId, student.id))
      .sort()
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
      ticketsOf((result) => result.form === form),
    ),
    finished: ticketsOf(({ state }) => state === 'finished'),
    counter: Math.max(assignment.counter, isOpen ? editCounter : 0),
  }
  return { ...body, at, id: `notice-${fingerprint(JSON.stringify(body))}` }
}

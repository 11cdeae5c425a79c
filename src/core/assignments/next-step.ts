import { awaitedOf, type AssignmentResults } from './results'

export type AssignmentStep = 'send' | 'print' | 'collect' | 'mark' | 'release' | 'close'

/** The one thing that a teacher most likely wants to do next. A closed assignment has at most marks to release. */
export function nextAssignmentStep(results: AssignmentResults): AssignmentStep | null {
  const { assignment, counts, students } = results
  const { status, medium, work, released } = assignment
  const hasHiddenMarks =
    work.kind === 'test' && !released && students.some(({ source }) => source === 'tablet')
  if (status !== 'open') return hasHiddenMarks ? 'release' : null
  if (counts.finished + counts.begun === 0) return medium === 'paper' ? 'print' : 'send'
  if (awaitedOf(results).length > 0) return medium === 'paper' ? 'mark' : 'collect'
  return hasHiddenMarks ? 'release' : 'close'
}

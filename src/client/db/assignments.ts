import { newId, newSeed } from '@/client/device/ids'
import { assigneeBodies, assignmentsOf, type Assignment } from '@/core/assignments/assignment'
import type { AssignmentRequest } from '@/core/assignments/assignment-links'
import { preTestSeeds } from '@/core/assignments/default-work'
import type { WorkRequest } from '@/core/assignments/work'
import { ownerOf, type SchoolClass } from '@/core/classroom/register'
import type { AssignedWork } from '@/core/facts/assignment-kinds'
import { inLogicalOrder } from '@/core/facts/envelope'
import type { Body } from '@/core/facts/fact'
import { readFacts, storedFacts } from './facts'
import { appendFacts, inWriteTransaction } from './ingest'
import { readClass, readRegister } from './register'

// Each write rejects if it could not be saved.

/** A class's assignments, oldest first, without the deleted ones. */
export async function readAssignments(schoolClass: SchoolClass): Promise<Assignment[]> {
  const all = assignmentsOf(schoolClass, await storedFacts('assignment'))
  return all.filter(({ status }) => status !== 'removed')
}

/** A post-test takes the blueprint of the class's latest pre-test, so that the two can be compared. */
function withSeed(work: WorkRequest, earlier: readonly Assignment[]): AssignedWork {
  if (work.kind === 'practice') return { ...work, seed: work.seed ?? newSeed() }
  if (work.kind !== 'test') return work
  const shared = work.stage === 'post' ? preTestSeeds(work.variant, earlier).at(-1) : undefined
  return { ...work, seed: work.seed ?? shared ?? newSeed() }
}

/** Undefined `studentIds` leave it for the students that it has. */
async function save(
  { assignmentId, classId, name, work, setAt, due, ...state }: Body<'assignment'>,
  studentIds: readonly string[] | null | undefined,
): Promise<void> {
  const register = await readRegister()
  const ownerOfId = (id: string) => ownerOf(register, id)
  const students = register.classes.find(({ id }) => id === ownerOfId(classId))?.students ?? []
  const before = (await readFacts('assignee')).filter((one) => one.assignmentId === assignmentId)
  const { released, status, medium } = state
  const forEveryone = studentIds === undefined ? state.forEveryone : studentIds === null
  await appendFacts([
    ...(studentIds === undefined
      ? []
      : assigneeBodies({ assignmentId, work }, students, studentIds, before, ownerOfId)),
    {
      kind: 'assignment',
      assignmentId,
      classId,
      name: name.trim(),
      work,
      setAt,
      due,
      forEveryone,
      released,
      status,
      medium,
    },
  ])
}

/** Resolves to the new assignment's id. By default it is for everyone, on tablets, with no due date. */
export function createAssignment(classId: string, request: AssignmentRequest): Promise<string> {
  const { name = '', due = null, medium = 'tablets', studentIds = null } = request
  return inWriteTransaction(async () => {
    const schoolClass = await readClass(classId)
    if (!schoolClass) throw new RangeError('The class of this assignment is not on this device')
    const earlier = await readAssignments(schoolClass)
    const assignmentId = newId()
    // A clock that was put back must not move the columns that earlier exports had.
    const setAt = Math.max(Date.now(), (earlier.at(-1)?.setAt ?? 0) + 1)
    const work = withSeed(request.work, earlier)
    const fields = { assignmentId, classId, name, work, setAt, due, medium }
    await save(
      { kind: 'assignment', ...fields, forEveryone: true, released: false, status: 'open' },
      studentIds,
    )
    return assignmentId
  })
}

/** Oldest first, so the last one stands. */
async function versionsOf(assignmentId: string): Promise<Assignment[]> {
  const all = await storedFacts('assignment')
  return all.filter((one) => one.assignmentId === assignmentId).sort(inLogicalOrder)
}

export type AssignmentChanges = Omit<AssignmentRequest, 'work'> &
  Partial<Pick<Assignment, 'status' | 'released'>>

/** Edits, closes or deletes an assignment, or releases its marks. Its work never changes. */
export function changeAssignment(
  assignmentId: string,
  { studentIds, ...changes }: AssignmentChanges,
): Promise<void> {
  return inWriteTransaction(async () => {
    const now = (await versionsOf(assignmentId)).at(-1)
    if (now) await save({ ...now, ...changes }, studentIds)
  })
}

export async function readDeletedAssignment(assignmentId: string): Promise<Assignment | undefined> {
  const now = (await versionsOf(assignmentId)).at(-1)
  return now?.status === 'removed' ? now : undefined
}

/** Undoes a deletion. The assignment is open or closed, as it was before. */
export function restoreAssignment(assignmentId: string): Promise<void> {
  return inWriteTransaction(async () => {
    const before = (await versionsOf(assignmentId)).filter(({ status }) => status !== 'removed')
    await changeAssignment(assignmentId, { status: before.at(-1)?.status ?? 'open' })
  })
}

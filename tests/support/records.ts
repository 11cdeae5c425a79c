import { effectScope } from 'vue'
import { writeBackup } from '@/client/db/backup'
import { useRoomClaims } from '@/client/db/origin'
import { readRegister } from '@/client/db/register'
import { restoreBackup } from '@/client/db/restore'
import { workOf } from '@/client/db/work'
import { answerIdOf, sittingIdOf } from '@/core/facts/answer-id'
import { answerBody, classBody, studentBody } from './classroom'

/** Sample data: two classes. */
export const SCHOOL = [
  ...[classBody('rizal'), classBody('luna')],
  studentBody('ana', 'rizal', 'Reyes, Ana'),
  studentBody('ben', 'rizal', 'Santos, Ben'),
  studentBody('cora', 'rizal', 'Cruz, Cora'),
  studentBody('dan', 'luna', 'Uy, Dan'),
]

export const studentOf = async (id) => (await readRegister()).students.get(id)

/** The work that every report is made from, read for one student alone. */
export async function reportedWork(id) {
  const register = await readRegister()
  return (await workOf(register, [register.students.get(id)]))[0]
}

/** How many answers and games each student's report counts. */
export async function tallies() {
  const counted = {}
  for (const id of (await readRegister()).students.keys()) {
    const { answers, results } = await reportedWork(id)
    if (answers.length + results.length > 0) counted[id] = [answers.length, results.length]
  }
  return counted
}

/** An answer as a tablet with this origin would hand it in. */
export const answerFrom = (
  origin,
  learnerId,
  tryKey,
  { right = true, counter = 1, at = 0 } = {},
) => ({
  ...answerBody(learnerId, right),
  id: answerIdOf(tryKey, 1, sittingIdOf(learnerId, origin)),
  counter,
  at,
})

/** Does something while this device holds a name in a room. */
export async function underClaim(learnerId, claimId, work) {
  const scope = effectScope()
  scope.run(() => useRoomClaims(() => [{ id: learnerId, claim: { id: claimId } }]))
  await work()
  scope.stop()
}

export const backUp = () => writeBackup(() => {})
export const restore = (file) => restoreBackup(file, () => {})

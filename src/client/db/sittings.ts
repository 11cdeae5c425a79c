import { learnerIdsOf, type Student } from '@/core/classroom/register'
import { moveBodies, sittingsOf, type Sitting } from '@/core/classroom/sittings'
import { sittingIdOf, sittingOfAnswer } from '@/core/facts/answer-id'
import { storedIdsOf, type Placement } from '@/core/facts/moved-work'
import { isFirstTry } from '@/core/facts/tries'
import { storedTries } from './answer-pages'
import { erasedIds } from './erase'
import { readWorkMoves, storedFacts } from './facts'
import { gamesUnder } from './filed-games'
import { appendFacts, inWriteTransaction } from './ingest'

/** The sittings that are on a student's record, struck from it or moved off it, newest first. */
export async function readSittings(student: Student): Promise<Sitting[]> {
  const [ids, moves] = [learnerIdsOf(student), await readWorkMoves()]
  const soloGames = [
    ...(await storedFacts('smallGamePlayed')),
    ...(await storedFacts('opponentPlayed')),
    ...(await storedFacts('rehearsed')),
  ]
  const read = async (storedId: string) =>
    sittingsOf(
      storedId,
      await storedTries(storedId),
      await gamesUnder([storedId]),
      soloGames.filter(({ learnerId }) => learnerId === storedId),
      moves,
    )
  return (await Promise.all(storedIdsOf(moves, ids).map(read)))
    .flat()
    .filter(
      ({ storedId, placement }) => ids.includes(storedId) || ids.includes(placement.learnerId),
    )
    .sort((one, other) => other.at - one.at)
}

/** Puts work stored under `fromId` on a record, or strikes it. It rejects if that was not saved. */
export function moveWork(fromId: string, workIds: readonly string[], to: Placement): Promise<void> {
  return inWriteTransaction(async () => {
    // Another tab may have just deleted the student, and the work would be erased with them.
    if ((await erasedIds()).has(to.learnerId)) throw new RangeError('That student has been deleted')
    await appendFacts(moveBodies(fromId, workIds, to))
  })
}

/** One tablet's use of one name in a room, and the games that were finished under it. */
export interface ClaimRef {
  readonly id: string
  readonly gameIds: readonly string[]
  /** Its tablet does not tag its answers, so only its games can be moved by the claim. */
  readonly isFirstRelease?: boolean
}

/** Moves all that was done under a claim, whether it has reached this device yet or not. */
export const moveClaimedWork = (learnerId: string, claim: ClaimRef, to: Placement): Promise<void> =>
  moveWork(learnerId, [sittingIdOf(learnerId, claim.id), ...claim.gameIds], to)

/** How many questions were answered under a claim, of those that have reached this device. */
export async function countClaimedAnswers(learnerId: string, claimId: string): Promise<number> {
  const sittingId = sittingIdOf(learnerId, claimId)
  return (await storedTries(learnerId)).filter(
    (fact) => isFirstTry(fact) && sittingOfAnswer(fact.id) === sittingId,
  ).length
}

import { packAnswers, unpackAnswers } from '@/core/facts/answer-page'
import { standingTries } from '@/core/facts/merge'
import { creditedId, storedIdsOf, type WorkMoves } from '@/core/facts/moved-work'
import { packQuizAnswers, unpackQuizAnswers } from '@/core/facts/quiz-page'
import type { TryFact } from '@/core/facts/tries'
import { database } from './database'
import { concatLists, pagedFacts } from './paged-facts'

export const {
  storedPages: storedAnswerPages,
  stored: storedAnswers,
  add: addAnswers,
  keep: keepAnswers,
} = pagedFacts(
  () => database.answerPages,
  packAnswers,
  unpackAnswers,
  ({ ids }) => ids,
)

export const {
  storedPages: storedQuizPages,
  stored: storedQuizAnswers,
  add: addQuizAnswers,
  keep: keepQuizAnswers,
} = pagedFacts(
  () => database.quizPages,
  packQuizAnswers,
  unpackQuizAnswers,
  ({ tries }) => tries.map(([id]) => id),
)

/** The answers of both kinds that are stored under one id. */
export async function storedTries(learnerId: string | null): Promise<TryFact[]> {
  return concatLists<TryFact>([await storedAnswers(learnerId), await storedQuizAnswers(learnerId)])
}

/** The answers that count for one learner, oldest first. The first of their ids is their own. */
export async function creditedFacts<Fact extends TryFact>(
  readStored: (storedId: string) => Promise<Fact[]>,
  ids: readonly string[],
  moves: WorkMoves,
): Promise<Fact[]> {
  const [learnerId = null] = ids
  const read = async (storedId: string) => {
    const stored = await readStored(storedId)
    const credited = moves.has(storedId)
      ? stored.filter((fact) => ids.includes(creditedId(moves, storedId, fact) ?? ''))
      : stored
    return storedId === learnerId ? credited : credited.map((fact) => ({ ...fact, learnerId }))
  }
  return standingTries(concatLists(await Promise.all(storedIdsOf(moves, ids).map(read))))
}

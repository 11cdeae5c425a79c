import { byLearner } from '@/core/classroom/credited-facts'
import { answerIdOf, sittingIdOf } from '@/core/facts/answer-id'
import type { Body, FactOf } from '@/core/facts/fact'
import { storedFacts } from './facts'
import { appendFacts } from './ingest'
import { originOf } from './origin'
import { readRegister } from './register'

type PlayKind = 'smallGamePlayed' | 'opponentPlayed' | 'rehearsed'

/** Stores a finished game, once for each learner and `gameKey`. It rejects if that was not saved. */
export function recordPlayed(body: Body<PlayKind>, gameKey: string): Promise<void> {
  const sittingId = sittingIdOf(body.learnerId, originOf(body.learnerId))
  return appendFacts([{ ...body, id: answerIdOf(`${body.kind}:${gameKey}`, 1, sittingId) }])
}

/** The small games that count for a learner, after guests are matched and work is moved or struck. */
export async function readSmallGames(
  learnerId: string | null,
): Promise<FactOf<'smallGamePlayed'>[]> {
  const register = await readRegister()
  return byLearner(await storedFacts('smallGamePlayed'), register)(learnerId)
}

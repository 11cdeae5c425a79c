import type { Setup } from '../game/setup'
import type { EngineLevel, SearchLimit } from '../search/levels'
import type { ScoredMove } from '../search/result'
import { islandOf } from './island-match'

// Level 1 alone beats a child who moves at random about half the time, which is no first opponent.
// Level 2 alone offers so few captures that an island's match would ask for only one score.

/** The search by which this level's opponent holds back in this game, if it does. */
export const gentleLimit = (level: EngineLevel, setup: Setup): SearchLimit | null =>
  level === 1 || (level === 2 && islandOf(setup)) ? { depth: 1, nodes: 2000 } : null

/** The weakest of the ranked moves, whenever the best would not leave the opponent behind. */
export function gentleMove(moves: readonly ScoredMove[]): string | undefined {
  const [best] = moves
  return best && best.score >= 0 ? moves.at(-1)?.move : undefined
}

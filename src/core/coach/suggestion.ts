import type { Game } from '../game/game'
import { hasStandardStart } from '../game/start-event'
import { opponent, SIDES } from '../rules/side'
import { ENGINE_LEVELS, type EngineLevel } from '../search/levels'

/** A finished game against the computer, from the learner's side. */
export interface ComputerResult {
  readonly level: EngineLevel
  readonly learnerId: string | null
  readonly verdict: 'win' | 'draw' | 'loss'
}

interface Suggestion {
  readonly level: EngineLevel
  readonly reason: 'first' | 'up' | 'down' | 'same'
}

/** Null for a game that is unfinished or between people. */
export function computerResultOf({ players, result }: Game): ComputerResult | null {
  const side = SIDES.find((each) => players[each].computer)
  const level = side && players[side].computer
  if (!side || !level || !result) return null
  const verdict = result.winner === 'draw' ? 'draw' : result.winner === side ? 'loss' : 'win'
  return { level, learnerId: players[opponent(side)].learnerId ?? null, verdict }
}

/** The level above after a win, or below after a loss, if there is one. */
export function levelAfter({ level, verdict }: ComputerResult): EngineLevel | undefined {
  return ENGINE_LEVELS.find((next) => next - level === { win: 1, draw: NaN, loss: -1 }[verdict])
}

/** A game from a set position says nothing of a player's strength. */
export function computerResultsOf(
  games: readonly Game[],
  learnerId: string | null,
): ComputerResult[] {
  return games
    .flatMap((game) => (hasStandardStart(game.setup) && computerResultOf(game)) || [])
    .filter((result) => result.learnerId === learnerId)
}

/** Two wins in a row at one level go up, and two losses go down. The results come newest first. */
export function suggestLevel([last, before]: readonly ComputerResult[]): Suggestion {
  if (!last) return { level: 1, reason: 'first' }
  const isRun = before?.level === last.level && before.verdict === last.verdict
  const level = isRun ? levelAfter(last) : undefined
  if (!level) return { level: last.level, reason: 'same' }
  return { level, reason: level > last.level ? 'up' : 'down' }
}

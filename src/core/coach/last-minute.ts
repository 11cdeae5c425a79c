import { gameMsLeft } from '../game/clock'
import { finalTotals } from '../game/ending'
import type { Game } from '../game/game'
import { writeMove } from '../rules/moves'
import { opponent } from '../rules/side'
import type { ScoredMove } from '../search/result'
import { LEVEL_SETTINGS, type EngineLevel, type SearchLimit } from '../search/levels'
import { playLine } from './line'

/** A move is usually given this long, so from here on a player can make any move the last. */
const LAST_MINUTE_MS = 60_000
/** The levels below this ignore the clock, as a beginner does. */
const FIRST_LEVEL_WATCHING_CLOCK = 4

/** The most that the computer may spend on a reply, so that the game does not end on its pause. */
export const replyMs = (game: Game): number => (gameMsLeft(game, game.clock.atMs) ?? Infinity) / 4

/** How far to search each move if this level should now play for the clock, and otherwise null. */
export function lastMinuteLimit(game: Game, level: EngineLevel): SearchLimit | null {
  const msLeft = gameMsLeft(game, game.clock.atMs) ?? Infinity
  if (level < FIRST_LEVEL_WATCHING_CLOCK || msLeft > LAST_MINUTE_MS) return null
  const { limit } = LEVEL_SETTINGS[level]
  return limit.ms === undefined ? limit : { ms: Math.min(limit.ms, replyMs(game)) }
}

/**
 * The search plays as if the game will be played out, but the opponent can let the time run out,
 * before their reply or after it. This is the move whose worst of those three ends is best.
 */
export function safestMove(game: Game, ranked: readonly ScoredMove[]): string | undefined {
  const side = game.position.toMove
  function leadIn(ended: Game): number {
    const totals = finalTotals(ended)
    return totals[side].minus(totals[opponent(side)]).toFloat()
  }
  const after = (before: Game, move: string) => playLine(before, [move]).map((step) => step.after)

  const judged = ranked.map(({ move, score }) => {
    const moved = after(game, move)
    const replied = moved.flatMap((one) =>
      one.legal.flatMap((reply) => after(one, writeMove(reply))),
    )
    return { move, worst: Math.min(score, ...[...moved, ...replied].map(leadIn)) }
  })
  return judged.sort((one, other) => other.worst - one.worst)[0]?.move
}

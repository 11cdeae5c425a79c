import type { Log } from '../game/events'
import { replay } from '../game/evolve'
import { turnsOf, type Game } from '../game/game'
import { UNNAMED_PLAYERS } from '../game/players'
import { writeMove } from '../rules/moves'
import { bySide, opponent, type Side } from '../rules/side'
import type { SheetGame } from './better-fit'
import { logOfMoves } from './game-log'
import {
  MOVE_SLIPS,
  type Rehearsal,
  type RehearsalSlip,
  type WrittenColumn,
} from './rehearsal-fields'
import { markColumn } from './rehearsal-marking'

/** One player's part in a finished game, before the coach's review. */
export function rehearsalOf(
  game: Game,
  how: SheetGame,
  side: Side,
  written: WrittenColumn,
): Rehearsal {
  const { asked, rows } = markColumn(game, how, side, written)
  const winner = game.result?.winner
  return {
    variant: how.variant,
    options: how.options,
    side,
    written,
    asked,
    slips: rows
      .flatMap(({ slips }) => slips)
      .map((slip) => ({ kind: slip.kind, mistake: 'mistake' in slip ? slip.mistake : null })),
    level: game.players[opponent(side)].computer ?? null,
    verdict: winner === side ? 'win' : winner === 'draw' ? 'draw' : 'loss',
    moves: turnsOf(game).map(({ move }) => writeMove(move)),
    costlyMoves: null,
  }
}

/** It throws if the moves are not legal. A game that the board did not end is counted up. */
export function logOfRehearsal(rehearsal: Rehearsal): Log {
  const { side, level, moves } = rehearsal
  const [own, other] = UNNAMED_PLAYERS
  const players = bySide((seat) =>
    seat === side ? own : { ...other, ...(level && { computer: level }) },
  )
  const { result } = replay(logOfMoves(rehearsal, players, moves, false))
  return logOfMoves(rehearsal, players, moves, !result)
}

export const isMoveSlip = ({ kind }: Pick<RehearsalSlip, 'kind'>): boolean =>
  MOVE_SLIPS.some((one) => one === kind)

/** Each sort of slip with how often it was made, the commonest first. */
export function slipCounts(
  rehearsals: readonly Rehearsal[],
): { slip: RehearsalSlip; count: number }[] {
  const counts = new Map<string, { slip: RehearsalSlip; count: number }>()
  for (const slip of rehearsals.flatMap(({ slips }) => slips)) {
    const key = slip.mistake ?? slip.kind
    counts.set(key, { slip, count: (counts.get(key)?.count ?? 0) + 1 })
  }
  return [...counts.values()].sort((one, other) => other.count - one.count)
}

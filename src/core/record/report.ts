import { totalsOf } from '../game/ending'
import { turnsOf, type Ending, type Game, type Winner } from '../game/game'
import { writeMove } from '../rules/moves'
import { bySide, type BySide } from '../rules/side'

/** What `damath replay --json` says of a game. Only Damath has `jumps` and `totals`. */
interface Report {
  readonly legal: readonly string[]
  readonly ending: Ending | null
  readonly winner: Winner | null
  readonly jumps?: readonly string[]
  readonly totals?: BySide<string>
}

export function reportOf(game: Game): Report {
  const totals = totalsOf(game)
  return {
    legal: game.legal.map(writeMove).sort(),
    ending: game.result?.ending ?? null,
    winner: game.result?.winner ?? null,
    ...(game.setup.scoreRules && {
      jumps: turnsOf(game).flatMap(({ jumps }) => jumps.map(({ points }) => points.toString())),
      totals: bySide((side) => totals[side].toString()),
    }),
  }
}

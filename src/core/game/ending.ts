import type { Exact } from '../math/exact'
import { isCapture } from '../rules/moves'
import { isSamePosition, occupant } from '../rules/position'
import { bySide, opponent, type BySide, type Side } from '../rules/side'
import { pointsOf } from '../scoring/jump'
import { remainingChips } from '../scoring/remaining'
import { AWARDED_ENDINGS, isTurn, type Ending, type Game, type Turn, type Winner } from './game'

export const QUIET_TURNS_TO_END = 80

const isQuiet = ({ before, move }: Turn) => !isCapture(move) && occupant(before, move.from).crowned

/** The latest run of slides by crowned pieces. No earlier position can come again. */
export function quietTurns({ entries }: Game): Turn[] {
  const quiet: Turn[] = []
  for (let index = entries.length - 1; index >= 0 && quiet.length < QUIET_TURNS_TO_END; index--) {
    const entry = entries[index]
    if (!entry || !isTurn(entry)) continue
    if (!isQuiet(entry)) break
    quiet.push(entry)
  }
  return quiet.reverse()
}

export function boardEnding(game: Game): Ending | null {
  const { position, legal } = game
  if (!position.pieces.some(({ side }) => side === position.toMove)) return 'noPieces'
  if (legal.length === 0) return 'cornered'
  const quiet = quietTurns(game)
  if (quiet.filter(({ before }) => isSamePosition(before, position)).length >= 2)
    return 'repetition'
  return quiet.length === QUIET_TURNS_TO_END ? 'fortyMoves' : null
}

/** Banked points plus remaining chips. Damath only. */
export function finalTotals({ banked, position }: Game): BySide<Exact> {
  return bySide((side) => banked[side].plus(pointsOf(remainingChips(position, side))))
}

/** The totals on the sheet, which include the remaining chips once the game is over. */
export function totalsOf(game: Game): BySide<Exact> {
  return game.result && game.setup.scoreRules ? finalTotals(game) : game.banked
}

/** Who wins a game that ends by the board, the clock or a count. */
export function winnerAt(game: Game): Winner {
  if (!game.setup.scoreRules) {
    return game.legal.length === 0 ? opponent(game.position.toMove) : 'draw'
  }
  const { a, b } = finalTotals(game)
  const lead = a.compare(b)
  return lead === 0 ? 'draw' : lead > 0 ? 'a' : 'b'
}

const ENDINGS_WITHOUT_TALLY: readonly Ending[] = ['resigned', ...AWARDED_ENDINGS]

/** Whether the game is over and its totals chose the winner. */
export function isDecidedByTotals({ setup, result }: Game): boolean {
  return !!setup.scoreRules && !!result && !ENDINGS_WITHOUT_TALLY.includes(result.ending)
}

/** The side that an ending is about: the one that gave up, or else the one that was to move. */
export function endingSide({ result, position }: Game): Side {
  const gaveUp = result?.ending === 'resigned' || result?.ending === 'abandoned'
  return gaveUp && result.winner !== 'draw' ? opponent(result.winner) : position.toMove
}

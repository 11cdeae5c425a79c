import { Exact } from '../math/exact'
import type { Move } from '../rules/moves'
import { occupant, type Position } from '../rules/position'
import { xOf, yOf, type Square } from '../rules/square'
import { scoreMove, type Jump } from '../scoring/jump'
import type { ScoreRules } from '../scoring/score-rules'
import type { MoveRow } from './columns'
import type { WrittenSquare, WrittenMove } from './written-move'
import { says } from './written-value'

/** What one row of a sheet records: a slide, or one jump of a capture. */
export interface MoveStep {
  readonly chip: string
  readonly from: Square
  readonly to: Square
  readonly jump: Jump | null
}

export function stepsOf(position: Position, move: Move, rules: ScoreRules): MoveStep[] {
  const { chip = '' } = occupant(position, move.from)
  const jumps = scoreMove(position, move, rules)
  if (jumps.length === 0) return [{ chip, from: move.from, to: move.to, jump: null }]
  return jumps.map((jump) => ({ chip, from: jump.from, to: jump.landing, jump }))
}

/** How well a row describes a step. */
export interface RowFit {
  /** One chip or the square was written wrongly. */
  readonly isMiswritten: boolean
  /** In hundredths of a fault. It only chooses between readings that are otherwise as good. */
  readonly doubt: number
}

const DOUBT = { aSquareAway: 1, otherChip: 3, swappedChips: 5, otherScore: 15, otherOperator: 20 }

const distance = ({ x, y }: WrittenSquare, square: Square) =>
  Math.abs(x - xOf(square)) + Math.abs(y - yOf(square))

/** How well a Move cell alone describes a step, or null if it is wrong in more than one way. */
export function fitOfMove(written: WrittenMove, { chip, to, jump }: MoveStep): RowFit | null {
  if (written.form === 'unreadable') return { isMiswritten: true, doubt: 0 }
  const away = written.to ? distance(written.to, to) : 0
  const doubt = away * DOUBT.aSquareAway
  if (written.form === 'landing') {
    if (written.chip === chip) return { isMiswritten: away > 0, doubt }
    return away === 0 ? { isMiswritten: true, doubt: DOUBT.otherChip } : null
  }

  if (!jump) return null
  // The two chips say which capture it was. Their order and the operator are part of its arithmetic.
  const withOperator = doubt + (written.operator === jump.operator ? 0 : DOUBT.otherOperator)
  const [isTaker, isTaken] = [written.chip === chip, written.taken === jump.taken.chip]
  if (isTaker && isTaken) return { isMiswritten: away > 0, doubt: withOperator }
  if (written.taken === chip && written.chip === jump.taken.chip) {
    return { isMiswritten: away > 0, doubt: withOperator + DOUBT.swappedChips }
  }
  return isTaker || isTaken ? { isMiswritten: true, doubt: withOperator + DOUBT.otherChip } : null
}

/** Null if the row would need more than one correction to describe the step. */
export function fitOf({ move, score }: MoveRow, step: MoveStep): RowFit | null {
  const fit = fitOfMove(move, step)
  if (!fit || !score || says(score, step.jump?.points ?? Exact.ZERO)) return fit
  return { ...fit, doubt: fit.doubt + DOUBT.otherScore }
}

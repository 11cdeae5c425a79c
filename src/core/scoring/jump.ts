import { Exact } from '../math/exact'
import type { Move } from '../rules/moves'
import { occupant, type Piece, type Position } from '../rules/position'
import type { Side } from '../rules/side'
import type { Square } from '../rules/square'
import { chipOf, chipValue } from './chip'
import { operatorAt, type Operator } from './operator'
import type { ScoreRules } from './score-rules'

/** A chip as it enters a sum, with its value on the square that counts. */
export interface Operand {
  readonly chip: string
  readonly side: Side
  readonly crowned: boolean
  readonly value: Exact
}

/** One jump with all its working, so that the sheet, the drills and a screen reader agree. */
export interface Jump {
  readonly from: Square
  readonly over: Square
  readonly landing: Square
  readonly taker: Operand
  readonly operator: Operator
  readonly taken: Operand
  readonly rules: ScoreRules
  /** The exact result of the operation, or null for a division by zero. */
  readonly exact: Exact | null
  /** That result under the rules for quotients and differences. */
  readonly result: Exact | null
  readonly multiplier: 1 | 2 | 4
  readonly points: Exact
}

export function operandOn({ chip = '', side, crowned }: Piece, square: Square): Operand {
  return { chip, side, crowned, value: chipValue(chipOf(chip), square) }
}

export function operate(left: Exact, operator: Operator, right: Exact): Exact | null {
  switch (operator) {
    case '+':
      return left.plus(right)
    case '−':
      return left.minus(right)
    case '×':
      return left.times(right)
    case '÷':
      return right.isZero ? null : left.dividedBy(right)
  }
}

/** Applies the rules for quotients and differences to an exact result. */
export function adjust(exact: Exact, operator: Operator, rules: ScoreRules): Exact {
  if (operator === '−' && rules.differences === 'absolute') return exact.abs()
  if (operator === '÷' && rules.quotients === 'hundredths') return exact.rounded(2)
  if (operator === '÷' && rules.quotients === 'whole') return exact.truncated()
  return exact
}

/** Scores `takerPiece` jumping from where it stands, over `takenPiece`, to `landing`. */
export function scoreJump(
  takerPiece: Piece,
  takenPiece: Piece,
  landing: Square,
  rules: ScoreRules,
): Jump {
  const [taker, taken] = [operandOn(takerPiece, landing), operandOn(takenPiece, landing)]
  const operator = operatorAt(landing)
  const exact = operate(taker.value, operator, taken.value)
  const result = exact && adjust(exact, operator, rules)
  const bothCrowned = taker.crowned && taken.crowned
  const multiplier = bothCrowned ? rules.damaTakesDama : taker.crowned || taken.crowned ? 2 : 1
  const points = (multiplier === 1 ? result : result?.times(Exact.of(multiplier))) ?? Exact.ZERO
  const [from, over] = [takerPiece.at, takenPiece.at]
  return { from, over, landing, taker, operator, taken, rules, exact, result, multiplier, points }
}

/** Each jump scores by itself. The taker keeps its value, and is crowned only after the move. */
export function scoreMove(position: Position, move: Move, rules: ScoreRules): Jump[] {
  const taker = occupant(position, move.from)
  return move.taken.map((over, step) => {
    const [at = move.from, landing = move.to] = move.route.slice(step)
    return scoreJump({ ...taker, at }, occupant(position, over), landing, rules)
  })
}

export const pointsOf = (scored: readonly { readonly points: Exact }[]): Exact =>
  Exact.sum(scored.map(({ points }) => points))

import { Exact } from '../math/exact'
import { piecesOf, type Position } from '../rules/position'
import type { Side } from '../rules/side'
import { indexOf, type Square } from '../rules/square'
import { operandOn, type Operand } from './jump'

/** A chip left on the board at the end. A polynomial chip takes its value from its own square. */
export interface RemainingChip extends Operand {
  readonly at: Square
  /** The value, doubled for a dama. */
  readonly points: Exact
}

export function remainingChips(position: Position, side: Side): RemainingChip[] {
  return piecesOf(position, side)
    .sort((one, other) => indexOf(one.at) - indexOf(other.at))
    .map((piece) => {
      const operand = operandOn(piece, piece.at)
      const points = piece.crowned ? operand.value.times(Exact.of(2)) : operand.value
      return { ...operand, at: piece.at, points }
    })
}

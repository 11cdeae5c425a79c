import type { Side } from './side'
import type { Square } from './square'

export const PIECES_A_SIDE = 12

export interface Piece {
  readonly at: Square
  readonly side: Side
  /** The label of a Damath chip, as in a game record. Dama pieces have none. */
  readonly chip?: string
  readonly crowned: boolean
}

export interface Position {
  readonly toMove: Side
  readonly pieces: readonly Piece[]
}

export function pieceAt(position: Position, square: Square): Piece | undefined {
  return position.pieces.find((piece) => piece.at === square)
}

/** For squares that a legal move names, which are never empty. */
export function occupant(position: Position, square: Square): Piece {
  const piece = pieceAt(position, square)
  if (!piece) throw new RangeError(`No piece stands on ${square}`)
  return piece
}

export function piecesOf(position: Position, side: Side): Piece[] {
  return position.pieces.filter((piece) => piece.side === side)
}

/** Equal for positions that are the same chip for chip, with the same side to move. */
export function positionKey({ toMove, pieces }: Position): string {
  const names = pieces.map(({ at, side, chip = '', crowned }) => `${at}${side}${+crowned}${chip}`)
  return `${toMove} ${names.sort().join(' ')}`
}

/** Whether two positions have one `positionKey`. It stops at the first difference. */
export function isSamePosition(one: Position, other: Position): boolean {
  if (one.toMove !== other.toMove || one.pieces.length !== other.pieces.length) return false
  return one.pieces.every(({ at, side, chip = '', crowned }) => {
    const twin = pieceAt(other, at)
    return twin?.side === side && twin.crowned === crowned && (twin.chip ?? '') === chip
  })
}

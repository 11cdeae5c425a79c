import { squareOfBit, toBitboard } from './bitboard'
import { MoveGenerator } from './generator'
import { MoveList } from './move-list'
import type { MoveRules } from './move-rules'
import type { Position } from './position'
import { farRow, opponent } from './side'
import { indexOf, yOf, type Square } from './square'

/** A move is its whole route: routes with the same ends can score differently. */
export interface Move {
  readonly from: Square
  readonly to: Square
  /** The starting square, then each landing. */
  readonly route: readonly Square[]
  /** The square jumped on the way to each landing. Empty for a slide. */
  readonly taken: readonly Square[]
}

// Making a generator and its buffer takes longer than using them, so they are kept.
const generators = new WeakMap<MoveRules, MoveGenerator>()
const buffer = new MoveList()

export function generatorFor(rules: MoveRules): MoveGenerator {
  const generator = generators.get(rules) ?? new MoveGenerator(rules)
  generators.set(rules, generator)
  return generator
}

/** In the order of their starting squares. */
export function legalMoves(position: Position, rules: MoveRules): Move[] {
  generatorFor(rules).generate(toBitboard(position), buffer)
  return Array.from({ length: buffer.count }, (_, index) => unpackMove(buffer, index)).sort(
    (one, other) => indexOf(one.from) - indexOf(other.from),
  )
}

export function unpackMove(list: MoveList, index: number): Move {
  const from = squareOfBit(list.from(index))
  const to = squareOfBit(list.to(index))
  const jumpCount = list.jumpCount(index)
  const route = jumpCount === 0 ? [from, to] : [from]
  const taken: Square[] = []
  for (let step = 0; step < jumpCount; step++) {
    const jump = list.jump(index, step)
    taken.push(squareOfBit(jump >> 5))
    route.push(squareOfBit(jump & 31))
  }
  return { from, to, route, taken }
}

export const isCapture = (move: Move): boolean => move.taken.length > 0

/** The moves that begin with these squares. */
export function movesAlong(moves: readonly Move[], route: readonly Square[]): Move[] {
  return moves.filter((move) => route.every((square, step) => move.route[step] === square))
}

export function playMove({ toMove, pieces }: Position, move: Move): Position {
  const crowns = yOf(move.to) === farRow(toMove)
  return {
    toMove: opponent(toMove),
    pieces: pieces
      .filter((piece) => !move.taken.includes(piece.at))
      .map((piece) =>
        piece.at === move.from
          ? { ...piece, at: move.to, crowned: piece.crowned || crowns }
          : piece,
      ),
  }
}

/** A slide is `32-43`. A capture lists every landing: `43x21x03`. */
export const writeMove = (move: Move): string => move.route.join(isCapture(move) ? 'x' : '-')

export function findMove(moves: readonly Move[], text: string): Move | undefined {
  return moves.find(
    (move) => text.startsWith(move.from) && text.endsWith(move.to) && writeMove(move) === text,
  )
}

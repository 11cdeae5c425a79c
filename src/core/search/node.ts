import { Bitboard } from '../rules/bitboard'
import { MoveList } from '../rules/move-list'

/** Forty moves by each side. */
export const QUIET_LIMIT = 80

/** No line is followed further than this. */
export const MOST_PLIES = 120

/**
 * The position at one ply of the line being searched. Each is made once and used again. Scores
 * travel in these fields, because a double that is passed or returned would be boxed on the heap.
 */
export class Node {
  readonly bits = new Bitboard()
  /** How many pieces are on the board. */
  pieces = 0

  /** Of every piece on its square. Banked points are left out, so more lines meet in the table. */
  hash = 0
  /** The hash of the pieces alone. */
  material = 0
  /** How many slides by crowned pieces have led here. */
  quiet = 0
  /** The points that the move into this position scored. */
  gain = 0
  /** The square where that move ended, and the kind that last stood there. */
  landing = 0
  covered = 0

  // The evaluation's running sums, for side `a`.
  worth = 0
  early = 0
  late = 0

  alpha = 0
  beta = 0
  /** What the side to move will gain from here to the end, less what the other side will. */
  score = 0
  /** How much of the score the side to move has given up for caution, at the end of its best line. */
  risk = 0
  /** A typical jump between the pieces that are left, once the score has been evaluated. */
  typicalGain = 0
  /** 1 if the score rests on finished games alone, or else 0. */
  proven = 0

  readonly moves = new MoveList()
  /** The move that was best when this position was last searched, or −1. */
  tableMove = -1
  /** The moves as they are to be searched. */
  order = new Int32Array(128)
  /** The best line from here, each move as its place in its list. */
  readonly line = new Int32Array(MOST_PLIES + 1)
  lineLength = 0

  /** The last ply's is itself, and is never played into. */
  readonly next: Node

  constructor(readonly ply = 0) {
    this.next = ply < MOST_PLIES ? new Node(ply + 1) : this
  }

  /** The best line is now `move`, then the best line of the next ply. */
  setBestLine(move: number): void {
    const { line, lineLength } = this.next
    this.line[0] = move
    for (let step = 0; step < lineLength; step++) this.line[step + 1] = line[step] ?? 0
    this.lineLength = lineLength + 1
    this.risk = -this.next.risk
  }
}

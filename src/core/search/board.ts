import { bitOf, highestSquare, toBitboard } from '../rules/bitboard'
import type { MoveGenerator } from '../rules/generator'
import type { Position } from '../rules/position'
import type { Evaluation } from './evaluation/evaluation'
import { CROWNED, kindOf } from './kind'
import { MOST_PLIES, QUIET_LIMIT, type Node } from './node'
import type { Prices } from './prices'
import type { Problem } from './problem'

/** Plays moves from node to node, keeping track of chips, points and repetitions. */
export class SearchBoard {
  /** The kind on each square. Squares are never cleared: a node's sets say which are occupied. */
  readonly kinds = new Uint8Array(32)
  /** The hash of each position of the game's quiet run, and then of the line being searched. */
  private readonly hashes = new Float64Array(QUIET_LIMIT + MOST_PLIES + 1)

  constructor(
    readonly generator: MoveGenerator,
    readonly prices: Prices,
    readonly evaluation: Evaluation,
  ) {}

  setUp(root: Node, { position, earlier, chips }: Problem): void {
    const run = [...earlier.slice(-QUIET_LIMIT), position]
    for (const [index, each] of run.entries()) {
      this.place(root, each, chips)
      this.hashes[QUIET_LIMIT + 1 - run.length + index] = root.hash
    }
    root.quiet = run.length - 1
    this.generator.generate(root.bits, root.moves)
  }

  /** Fills in the next node. Call `undo` before playing another move from this one. */
  play(node: Node, move: number): void {
    this.preview(node, move)
    this.complete(node, move)
  }

  /** The quick half of `play`: where the pieces stand, and which must capture. It needs no `undo`. */
  preview({ moves, bits, next }: Node, move: number): void {
    moves.play(move, bits, next.bits)
    next.moves.takers = this.generator.takers(next.bits)
  }

  /** The rest of `play`. */
  complete(node: Node, move: number): void {
    const { kinds } = this
    const { moves, next } = node
    const ends = moves.ends(move)
    const to = ends & 31
    const kind = kinds[ends >> 5] ?? 0
    const landed = kind | (((next.bits.crowned >> to) & 1) * CROWNED)
    next.gain = 0
    next.quiet = kind & CROWNED ? node.quiet + 1 : 0
    this.evaluation.carry(node, kind, ends >> 5, to)
    if (moves.takers !== 0) this.take(node, move)
    if (landed !== kind) this.crown(next, kind, to)
    next.covered = kinds[to] ?? 0
    next.landing = to
    kinds[to] = landed
  }

  undo({ next }: Node): void {
    this.kinds[next.landing] = next.covered
  }

  /** Notes a position whose slides are about to be searched, as they may lead back to it. */
  remember({ ply, hash }: Node): void {
    this.hashes[QUIET_LIMIT + ply] = hash
  }

  /** Whether the game ends here, by the third repetition or the fortieth move. */
  endsByRepetitionOrLimit(node: Node): boolean {
    return node.quiet >= 8 && (node.quiet >= QUIET_LIMIT || this.timesSeen(node) >= 2)
  }

  private timesSeen({ quiet, ply, hash }: Node): number {
    let seen = 0
    for (let back = 4; back <= quiet; back += 2) {
      if (this.hashes[QUIET_LIMIT + ply - back] === hash) seen++
    }
    return seen
  }

  private take(node: Node, move: number): void {
    const { kinds } = this
    const { next } = node
    next.quiet = 0
    this.prices.score(node, move, kinds)
    for (let left = node.moves.taken(move); left !== 0;) {
      const square = highestSquare(left)
      left ^= 1 << square
      this.evaluation.count(next, kinds[square] ?? 0, square, -1)
    }
  }

  private crown(next: Node, kind: number, square: number): void {
    this.evaluation.count(next, kind, square, -1)
    this.evaluation.count(next, kind | CROWNED, square, 1)
  }

  private place(root: Node, position: Position, chips: readonly string[]): void {
    Object.assign(root.bits, toBitboard(position))
    this.evaluation.clear(root)
    for (const piece of position.pieces) {
      const [kind, square] = [kindOf(piece, chips), bitOf(piece.at)]
      this.kinds[square] = kind
      this.evaluation.count(root, kind, square, 1)
    }
  }
}

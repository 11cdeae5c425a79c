import { farRowMask, type Bitboard } from './bitboard'

/** Only the 18 inner squares can be jumped. */
export const MOST_JUMPS = 18

/** A capture is stored as its taken squares, its number of jumps, then room for the most jumps. */
const STRIDE = 20

/** Two squares in one number: a move's start and end, or a jump's taken square and landing. */
const pair = (first: number, second: number): number => (first << 5) | second

/** A reusable buffer of slides, or of captures: the rules never offer both. It allocates only to grow. */
export class MoveList {
  count = 0
  /** The pieces that have a jump. With none, the moves are slides. */
  takers = 0
  /** No position has more slides than this has room for. */
  private pairs = new Uint16Array(128)
  private captures = new Int32Array(4 * STRIDE)

  addSlide(from: number, to: number): void {
    this.pairs[this.count++] = pair(from, to)
  }

  /** Adds a slide to each of `landings`, from one step back along the direction of `rotation`. */
  addSteps(landings: number, rotation: number): void {
    const { pairs } = this
    let { count } = this
    for (let left = landings; left !== 0;) {
      const to = 31 - Math.clz32(left)
      left ^= 1 << to
      pairs[count++] = (((to - rotation) & 31) << 5) | to
    }
    this.count = count
  }

  addCapture(from: number, jumps: Uint16Array, length: number, taken: number): void {
    const start = this.count * STRIDE
    if (start === this.captures.length) this.grow()
    this.pairs[this.count++] = pair(from, (jumps[length - 1] ?? 0) & 31)
    this.captures[start] = taken
    this.captures[start + 1] = length
    for (let jump = 0; jump < length; jump++) this.captures[start + 2 + jump] = jumps[jump] ?? 0
  }

  /** The start and end as a `pair`. */
  ends(move: number): number {
    return this.pairs[move] ?? 0
  }

  from(move: number): number {
    return this.ends(move) >> 5
  }

  to(move: number): number {
    return this.ends(move) & 31
  }

  jumpCount(move: number): number {
    return this.takers !== 0 ? (this.captures[move * STRIDE + 1] ?? 0) : 0
  }

  /** One jump's taken square and landing, as a `pair`. */
  jump(move: number, index: number): number {
    return this.captures[move * STRIDE + 2 + index] ?? 0
  }

  taken(move: number): number {
    return this.takers === 0 ? 0 : (this.captures[move * STRIDE] ?? 0)
  }

  /** Whether this move takes a plain piece to the far row. */
  crowns(move: number, { crowned, turn }: Bitboard): boolean {
    const ends = this.ends(move)
    return ((farRowMask(turn) >> (ends & 31)) & (~crowned >> (ends >> 5)) & 1) !== 0
  }

  /** Writes into `next` the board after this move, as the other side sees it. The two may be one. */
  play(move: number, board: Bitboard, next: Bitboard): void {
    const ends = this.ends(move)
    const from = 1 << (ends >> 5)
    const to = 1 << (ends & 31)
    const taken = this.takers !== 0 ? (this.captures[move * STRIDE] ?? 0) : 0
    const { own, enemy, crowned, turn } = board
    const crown = crowned & from ? to : to & farRowMask(turn)
    next.own = enemy & ~taken
    next.enemy = (own & ~from) | to
    next.crowned = (crowned & ~from & ~taken) | crown
    next.turn = 0 - turn
  }

  private grow(): void {
    const { pairs, captures } = this
    this.captures = new Int32Array(captures.length * 2)
    this.captures.set(captures)
    if (this.count < pairs.length) return
    this.pairs = new Uint16Array(pairs.length * 2)
    this.pairs.set(pairs)
  }
}

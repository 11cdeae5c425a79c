import { neighbour, OFF_BOARD, squareOfBit } from '../../rules/bitboard'
import { indexOf, opposite, xOf, yOf } from '../../rules/square'
import { CROWNED, KINDS_PER_CHIP, SIDE_B } from '../kind'
import type { Prices } from '../prices'

export const PLACE_TERMS = 90
export const PAIR_TERMS = 16

function mean(values: readonly number[] | Float64Array): number {
  let sum = 0
  for (const value of values) sum += value
  return sum / values.length
}

/** How one piece may fare by taking another: on a good square, on a bad one, and on any. */
interface Prospect {
  readonly high: number
  readonly low: number
  readonly usual: number
  readonly size: number
}

/**
 * What the weights are weights of. A chip is described by the scores it can make and give away,
 * never by its label, so the same weights serve every option and a teacher's own chips. Terms are in
 * typical jumps.
 */
export class ChipTerms {
  private readonly plainKinds: number[]
  private readonly prospects = new Map<number, Prospect>()
  private readonly knownTraits = new Map<number, number[]>()

  constructor(private readonly prices: Prices) {
    const length = prices.kinds / KINDS_PER_CHIP
    this.plainKinds = Array.from({ length }, (_, place) => place * KINDS_PER_CHIP)
  }

  /** A piece on a square, as its owner sees the board. */
  place(kind: number, bit: number): number[] {
    const square = kind & SIDE_B ? opposite(squareOfBit(bit)) : squareOfBit(bit)
    const [x, y] = [xOf(square), yOf(square)]
    const edge = Number(x === 0 || x === 7 || y === 0 || y === 7)
    const centre = Number(Math.abs(x - 3.5) < 2 && Math.abs(y - 3.5) < 2)
    const terms = Array<number>(PLACE_TERMS).fill(0)
    const isCrowned = (kind & CROWNED) !== 0
    if (isCrowned) terms.splice(28, 4, 1, edge, centre, Number(x + y === 7))
    else if (y < 7) terms[indexOf(square)] = 1

    // Each trait is weighed for a plain piece on each row and on the edge, then for a crowned one.
    const [zone, edgeZone] = isCrowned ? [8, 9] : [Math.min(y, 6), 7]
    const worth = this.prices.worth(kind, bit) / this.prices.typical
    for (const [index, trait] of [worth, ...this.traits(kind)].entries()) {
      terms[32 + index * 10 + zone] = trait
      terms[32 + index * 10 + edgeZone] = trait * edge
    }
    if (!isCrowned) terms.splice(82, 8, ...this.nearby(kind, bit))
    return terms
  }

  /** A piece's hold over one enemy piece, wherever they stand. */
  pair(kind: number, enemy: number): number[] {
    const { high, low, usual, size } = this.prospect(kind, enemy)
    const terms = Array<number>(PAIR_TERMS).fill(0)
    terms.splice((kind & CROWNED ? 8 : 0) + (enemy & CROWNED ? 4 : 0), 4, high, low, usual, size)
    return terms
  }

  /** How much is at stake between two chips. The mean over all pairs is 1. */
  stake(kind: number, enemy: number): number {
    const [one, other] = [kind & ~CROWNED, enemy & ~CROWNED]
    return (this.prospect(one, other).size + this.prospect(other, one).size) / 2
  }

  /** A constant, and how much this chip's best and worst jumps differ from those of the mean chip. */
  networkTraits(kind: number): number[] {
    const all = this.plainKinds.map((other) => this.traits(other))
    const [high = 0, low = 0] = this.traits(kind & ~(CROWNED | SIDE_B))
      .slice(0, 2)
      .map((trait, index) => trait - mean(all.map((traits) => traits[index] ?? 0)))
    return [1, high + low, high - low]
  }

  /** The best and the worst of taking with this piece, and of its being taken, over all chips. */
  private traits(kind: number): number[] {
    const known = this.knownTraits.get(kind)
    if (known) return known
    const taking = this.plainKinds.map((enemy) => this.prospect(kind, enemy))
    const taken = this.plainKinds.map((enemy) => this.prospect(enemy, kind))
    const traits = [taking, taken].flatMap((prospects) => [
      mean(prospects.map(({ high }) => high)),
      mean(prospects.map(({ low }) => low)),
    ])
    this.knownTraits.set(kind, traits)
    return traits
  }

  /** The good and the bad of the jumps from this square and over it, forward and then backward. */
  private nearby(kind: number, bit: number): number[] {
    const { prices, plainKinds } = this
    const share = prices.typical * plainKinds.length
    const terms = Array<number>(8).fill(0)
    const add = (start: number, gain: number) => {
      const at = start + (gain < 0 ? 1 : 0)
      terms[at] = (terms[at] ?? 0) + gain / share
    }
    for (let direction = 0; direction < 4; direction++) {
      const near = neighbour(bit, direction)
      if (near === OFF_BOARD) continue
      const far = neighbour(near, direction)
      const isExposed = neighbour(bit, 3 - direction) !== OFF_BOARD
      const start = direction < 2 === ((kind & SIDE_B) === 0) ? 0 : 4
      for (const enemy of plainKinds) {
        if (far !== OFF_BOARD) add(start, prices.gain(kind, enemy, far))
        if (isExposed) add(start + 2, prices.gain(enemy, kind, near))
      }
    }
    return terms
  }

  private prospect(taker: number, taken: number): Prospect {
    const name = (taker & ~SIDE_B) * this.prices.kinds + (taken & ~SIDE_B)
    const known = this.prospects.get(name)
    if (known) return known
    const gains = new Float64Array(32)
      .map((_, bit) => this.prices.gain(taker, taken, bit) / this.prices.typical)
      .sort()
    const prospect = {
      high: mean(gains.subarray(-8)),
      low: mean(gains.subarray(0, 8)),
      usual: mean(gains),
      // In Dama a piece is its own stake.
      size: this.prices.isScored ? mean(gains.map(Math.abs)) : 1,
    }
    this.prospects.set(name, prospect)
    return prospect
  }
}

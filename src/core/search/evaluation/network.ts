import { squareOfBit } from '../../rules/bitboard'
import { indexOf, opposite } from '../../rules/square'
import { CROWNED, SIDE_B } from '../kind'
import { MOST_PLIES, type Node } from '../node'
import type { ChipTerms } from './chip-terms'
import { FULL_BOARD, fullnessOf, NETWORK_UNIT, type NetworkWeights } from './weights'

/** The network knows a chip by these: a constant, and how it scores at best and at worst. */
export const TRAITS = 3
/** A piece is the viewer's or the enemy's, plain or crowned, and on one of the squares. */
export const SPOTS = 4 * 32

/** Sums are whole numbers of this part of 1, so that they are the same in any order. */
const SUM_UNIT = 2 ** -8
const OUTPUT_UNIT = 2 ** -10
/** Twenty-four of these and a bias fit in 16 bits, whatever chips a teacher has chosen. */
const MOST_INPUT = 1250

/** A piece's spot, as side `a` (0) or side `b` (1) sees the board. */
export function spotOf(kind: number, bit: number, viewer: number): number {
  const square = viewer === SIDE_B ? opposite(squareOfBit(bit)) : squareOfBit(bit)
  return ((kind & (CROWNED | SIDE_B)) ^ viewer) * 32 + indexOf(square)
}

/**
 * A neural network with one hidden layer, which learns what the weighted terms miss. Each side views
 * the board through the same units. A unit is a sum over the pieces, so a move only has to update it.
 */
export class Network {
  private readonly width: number
  // Each number in these three holds two: side `a`'s view in its low half, and side `b`'s in its high.
  private readonly biases: Int32Array
  /** What each kind on each square adds to each unit. */
  private readonly inputs: Int32Array
  /** The units at each ply. */
  private readonly sums: Int32Array
  /** For each number of pieces: each unit's weight for the side to move, then for the other. */
  private readonly outputs: Int32Array

  constructor(kinds: number, terms: ChipTerms, { input, bias, output }: NetworkWeights) {
    const width = (this.width = bias.length)
    const toSum = (weight: number) =>
      Math.max(-MOST_INPUT, Math.min(Math.round((weight * NETWORK_UNIT) / SUM_UNIT), MOST_INPUT))
    const pack = (forA: number, forB: number) => toSum(forA) + toSum(forB) * 2 ** 16

    this.biases = Int32Array.from(bias, (weight) => pack(weight, weight))
    this.sums = new Int32Array((MOST_PLIES + 1) * width)
    this.inputs = new Int32Array(kinds * 32 * width)
    for (let kind = 0; kind < kinds; kind++) {
      const traits = terms.networkTraits(kind)
      const weigh = (spot: number, unit: number) =>
        traits.reduce(
          (sum, trait, at) => sum + trait * (input[(spot * TRAITS + at) * width + unit] ?? 0),
          0,
        )
      for (let bit = 0; bit < 32; bit++) {
        const [forA, forB] = [spotOf(kind, bit, 0), spotOf(kind, bit, SIDE_B)]
        for (let unit = 0; unit < width; unit++)
          this.inputs[(kind * 32 + bit) * width + unit] = pack(weigh(forA, unit), weigh(forB, unit))
      }
    }

    this.outputs = Int32Array.from({ length: (FULL_BOARD + 1) * 2 * width }, (_, at) => {
      const [unit, fullness] = [at % (2 * width), fullnessOf(Math.floor(at / (2 * width)))]
      const [early = 0, late = 0] = [output[unit], output[2 * width + unit]]
      return Math.round(((late + (early - late) * fullness) * NETWORK_UNIT) / OUTPUT_UNIT)
    })
  }

  /** Gives a node the units of an empty board. */
  clear({ ply }: Node): void {
    this.sums.set(this.biases, ply * this.width)
  }

  /** Carries the units to the next node, with one piece moved. */
  carry({ ply }: Node, kind: number, from: number, to: number): void {
    const { width, sums, inputs } = this
    const at = ply * width
    const left = ((kind << 5) | from) * width
    const reached = ((kind << 5) | to) * width
    for (let unit = 0; unit < width; unit++) {
      const change = ((inputs[reached + unit] ?? 0) - (inputs[left + unit] ?? 0)) | 0
      sums[at + width + unit] = (sums[at + unit] ?? 0) + change
    }
  }

  /** Counts a piece in (1) or out (−1) of a node's units. */
  count({ ply }: Node, kind: number, square: number, sign: number): void {
    const { width, sums, inputs } = this
    const at = ply * width
    const piece = ((kind << 5) | square) * width
    for (let unit = 0; unit < width; unit++)
      sums[at + unit] = (sums[at + unit] ?? 0) + Math.imul(sign, inputs[piece + unit] ?? 0)
  }

  /** For the side to move, in `NETWORK_OUTPUT_UNIT`s of a typical jump between the pieces left. */
  evaluate({ ply, pieces, bits }: Node): number {
    const { width, sums, outputs } = this
    const at = ply * width
    const forA = (pieces * 2 + (bits.turn >>> 31)) * width
    const forB = (pieces * 2 + (-bits.turn >>> 31)) * width
    let total = 0
    for (let unit = 0; unit < width; unit++) {
      const sum = sums[at + unit] ?? 0
      const a = (sum << 16) >> 16
      const b = (sum - a) >> 16
      // A unit below zero counts as zero, and masking takes no branch.
      total = (total + Math.imul(a & ~(a >> 31), outputs[forA + unit] ?? 0)) | 0
      total = (total + Math.imul(b & ~(b >> 31), outputs[forB + unit] ?? 0)) | 0
    }
    return total
  }
}

export const NETWORK_OUTPUT_UNIT = SUM_UNIT * OUTPUT_UNIT

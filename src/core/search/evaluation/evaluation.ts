import { hashes } from '../hashes'
import { MOST_KINDS, SIDE_B } from '../kind'
import { SHAPE_MARGIN } from '../margins'
import { QUIET_LIMIT, type Node } from '../node'
import type { Prices } from '../prices'
import { lossAt } from '../win'
import { ChipTerms } from './chip-terms'
import { Material } from './material'
import { Network, NETWORK_OUTPUT_UNIT } from './network'
import { measureShape, SHAPE_TERMS } from './shape-terms'
import {
  FULL_BOARD,
  fullnessOf,
  weigh,
  WEIGHT_UNIT,
  type NetworkWeights,
  type Weights,
} from './weights'

const SPOT_HASHES = hashes(MOST_KINDS * 32)
const KIND_HASHES = hashes(MOST_KINDS)

/** How far a game's result tends to lie from an evaluated node's score, up to a constant. */
export const uncertaintyOf = ({ typicalGain, pieces }: Node): number => typicalGain * pieces

/**
 * Estimates what a quiet position will bring by the end: the chips as they stand, plus weighted
 * terms and a network for what may yet be scored. What a piece adds by itself is summed as moves are played.
 */
export class Evaluation {
  /**
   * What side `a` would give up to be rid of one point of uncertainty. It is positive when `a` leads,
   * so the leader prefers a settled board, and the other side an open one.
   */
  caution = 0
  /** For each kind on each square: its hash, then for side `a` its worth and early and late prospects. */
  private readonly spots: Float64Array
  private readonly material: Material
  private readonly network: Network | null
  /** The shape's weights for each number of pieces. */
  private readonly shapeWeights: Float64Array
  private readonly shape = new Float64Array(SHAPE_TERMS)
  private readonly typical: number
  private readonly stuckLoses: boolean

  constructor(prices: Prices, weights: Weights, network?: NetworkWeights) {
    const terms = new ChipTerms(prices)
    const unit = prices.typical * WEIGHT_UNIT
    this.material = new Material(prices.kinds, terms, weights, unit)
    this.network = network ? new Network(prices.kinds, terms, network) : null
    this.stuckLoses = !prices.isScored
    this.typical = prices.typical
    this.spots = new Float64Array(prices.kinds * 32 * 4)
    for (let spot = 0; spot < prices.kinds * 32; spot++) {
      const [kind, square] = [spot >> 5, spot & 31]
      const place = terms.place(kind, square)
      const [early, late] = [weigh(place, weights.place, 0), weigh(place, weights.place, 1)]
      const sums = [prices.worth(kind, square), early * unit, late * unit]
      const forA = sums.map((sum) => Math.round(sum) * (kind & SIDE_B ? -1 : 1))
      this.spots.set([SPOT_HASHES[spot] ?? 0, ...forA], spot * 4)
    }

    this.shapeWeights = Float64Array.from({ length: (FULL_BOARD + 1) * SHAPE_TERMS }, (_, at) => {
      const [term, fullness] = [at % SHAPE_TERMS, fullnessOf(Math.floor(at / SHAPE_TERMS))]
      const [early = 0, late = 0] = [weights.shape[term], weights.shape[SHAPE_TERMS + term]]
      return (late + (early - late) * fullness) * unit
    })
  }

  /** Gives a node the sums of an empty board. */
  clear(node: Node): void {
    node.hash = node.material = node.pieces = node.worth = node.early = node.late = 0
    this.network?.clear(node)
  }

  /** Carries the sums to the next node, with one piece moved. */
  carry(node: Node, kind: number, from: number, to: number): void {
    const { spots } = this
    const { next } = node
    const left = (kind << 7) | (from << 2)
    const reached = (kind << 7) | (to << 2)
    next.hash = node.hash - (spots[left] ?? 0) + (spots[reached] ?? 0)
    next.worth = node.worth - (spots[left | 1] ?? 0) + (spots[reached | 1] ?? 0)
    next.early = node.early - (spots[left | 2] ?? 0) + (spots[reached | 2] ?? 0)
    next.late = node.late - (spots[left | 3] ?? 0) + (spots[reached | 3] ?? 0)
    next.material = node.material
    next.pieces = node.pieces
    this.network?.carry(node, kind, from, to)
  }

  /** Counts a piece in (1) or out (−1) of a node's sums. */
  count(node: Node, kind: number, square: number, sign: number): void {
    const { spots } = this
    const at = (kind << 7) | (square << 2)
    node.hash += sign * (spots[at] ?? 0)
    node.worth += sign * (spots[at | 1] ?? 0)
    node.early += sign * (spots[at | 2] ?? 0)
    node.late += sign * (spots[at | 3] ?? 0)
    node.material += sign * (KIND_HASHES[kind] ?? 0)
    node.pieces += sign
    this.network?.count(node, kind, square, sign)
  }

  /** Scores a game that ends here. In Damath that is the mover's remaining chips, less the enemy's. */
  scoreGameEnd(node: Node, isStuck: boolean): void {
    node.score = isStuck && this.stuckLoses ? lossAt(node.ply) : node.worth * node.bits.turn
    node.risk = 0
    node.proven = 1
  }

  /** `kinds` has the kind on each square. Both sides must have a piece. */
  evaluate(node: Node, kinds: Uint8Array): void {
    const { material, network } = this
    const { pieces, late } = node
    material.find(node, kinds)
    const side = node.bits.turn
    // Prospects fade as the forty-move rule nears, so the side that has them makes progress.
    const fade = (1 - node.quiet * (1 / QUIET_LIMIT)) * side
    // A good square is worth less once the big chips have gone.
    const { stake } = material
    const places = late + (node.early - late) * fullnessOf(pieces)
    node.typicalGain = this.typical * stake
    node.risk = this.caution * uncertaintyOf(node) * fade
    let score = node.worth * side + (places * stake + material.holds) * fade - node.risk
    if (network)
      score += network.evaluate(node) * NETWORK_OUTPUT_UNIT * node.typicalGain * fade * side

    // The shape is slow to measure, and too small to matter far outside the window.
    const margin = node.typicalGain * SHAPE_MARGIN
    if (score - margin < node.beta && score + margin > node.alpha) {
      const { shape, shapeWeights } = this
      measureShape(node.bits, shape)
      let sum = 0
      for (let term = 0; term < SHAPE_TERMS; term++) {
        sum += (shape[term] ?? 0) * (shapeWeights[pieces * SHAPE_TERMS + term] ?? 0)
      }
      score += sum * stake * fade
    }
    node.score = Math.floor(score)
    node.proven = 0
  }
}

import { bitOf, toBitboard } from '@/core/rules/bitboard'
import { piecesOf } from '@/core/rules/position'
import { ChipTerms, PAIR_TERMS, PLACE_TERMS } from '@/core/search/evaluation/chip-terms'
import { measureShape, SHAPE_TERMS } from '@/core/search/evaluation/shape-terms'
import { fullnessOf, WEIGHT_UNIT, type Weights } from '@/core/search/evaluation/weights'
import { kindOf } from '@/core/search/kind'
import { QUIET_LIMIT } from '@/core/search/node'
import { Prices } from '@/core/search/prices'
import type { Problem } from '@/core/search/problem'

const PAIRS_START = 2 * PLACE_TERMS
const SHAPE_START = PAIRS_START + 2 * PAIR_TERMS
const FEATURES = SHAPE_START + 2 * SHAPE_TERMS

export function toVector({ place, pair, shape }: Weights): Float64Array {
  const vector = new Float64Array(FEATURES)
  vector.set(place)
  vector.set(pair, PAIRS_START)
  vector.set(shape, SHAPE_START)
  return vector.map((weight) => weight * WEIGHT_UNIT)
}

export function toWeights(vector: Float64Array): Weights {
  const all = Array.from(vector, (weight) => Math.round(weight / WEIGHT_UNIT))
  const [place, pair] = [all.slice(0, PAIRS_START), all.slice(PAIRS_START, SHAPE_START)]
  return { place, pair, shape: all.slice(SHAPE_START) }
}

/** Takes the evaluation apart, to show what each weight adds. A test holds the two together. */
export class FeatureReader {
  private readonly prices: Prices
  private readonly terms: ChipTerms
  private readonly places: number[][]
  private readonly pairs: number[][]

  constructor({ chips, scoreRules }: Problem) {
    const prices = (this.prices = new Prices(chips, scoreRules))
    const terms = (this.terms = new ChipTerms(prices))
    const { kinds } = prices
    this.places = Array.from({ length: kinds * 32 }, (_, at) => terms.place(at >> 5, at & 31))
    this.pairs = Array.from({ length: kinds ** 2 }, (_, at) => {
      const [kind, enemy] = [Math.floor(at / kinds), at % kinds]
      const held = terms.pair(enemy, kind)
      return terms.pair(kind, enemy).map((term, index) => term - (held[index] ?? 0))
    })
  }

  /** What each weight is multiplied by, for side `a`, in typical jumps. */
  read({ position, chips, earlier }: Problem): Float64Array {
    const { prices } = this
    const pieces = position.pieces.length
    const fullness = fullnessOf(pieces)
    const fade = 1 - earlier.length / QUIET_LIMIT
    const features = new Float64Array(FEATURES)
    const add = (start: number, terms: ArrayLike<number> = [], times: number) => {
      for (let index = 0; index < terms.length; index++) {
        const term = (terms[index] ?? 0) * times * fade
        if (term === 0) continue
        const [early, late] = [start + index, start + terms.length + index]
        features[early] = (features[early] ?? 0) + term * fullness
        features[late] = (features[late] ?? 0) + term * (1 - fullness)
      }
    }

    const ours = piecesOf(position, 'a').map((piece) => kindOf(piece, chips))
    const theirs = piecesOf(position, 'b').map((piece) => kindOf(piece, chips))
    let stake = 0
    for (const kind of ours) {
      for (const enemy of theirs) {
        add(PAIRS_START, this.pairs[kind * prices.kinds + enemy], 1 / pieces)
        stake += this.terms.stake(kind, enemy) / (ours.length * theirs.length)
      }
    }

    for (const piece of position.pieces) {
      const [kind, bit, sign] = [kindOf(piece, chips), bitOf(piece.at), piece.side === 'a' ? 1 : -1]
      add(0, this.places[kind * 32 + bit], sign * stake)
    }
    const shape = new Float64Array(SHAPE_TERMS)
    measureShape(toBitboard(position), shape)
    add(SHAPE_START, shape, stake)
    return features
  }
}

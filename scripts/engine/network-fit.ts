import type { Random } from '@/core/math/random'
import { bitOf } from '@/core/rules/bitboard'
import { ChipTerms } from '@/core/search/evaluation/chip-terms'
import { spotOf, SPOTS, TRAITS } from '@/core/search/evaluation/network'
import { fullnessOf, NETWORK_UNIT, type NetworkWeights } from '@/core/search/evaluation/weights'
import { kindOf, SIDE_B } from '@/core/search/kind'
import { QUIET_LIMIT } from '@/core/search/node'
import type { Problem } from '@/core/search/problem'
import { Adam } from './adam'
import type { Appraiser } from './appraiser'

const BATCH = 512
/** It keeps rarely used weights small, which also makes the file compress. */
const DECAY = 2e-4
/** An error beyond this part of a sample's spread counts by its size and not its square. */
const LARGE_ERROR = 0.25

export interface Sample {
  /** Each piece's kind, times 32, plus its square. */
  readonly pieces: readonly number[]
  /** 0 if side `a` is to move, or else 1. */
  readonly mover: number
  /** What the network's output is multiplied by, to give typical jumps. */
  readonly scale: number
  /** What the weighted terms miss, for the side to move. */
  readonly wanted: number
  /** How far a result is likely to lie from any estimate. */
  readonly spread: number
}

export function randomNetwork(width: number, random: Random): NetworkWeights {
  const list = (length: number, most: number) =>
    Array.from({ length }, () => ((2 * random() - 1) * most) / NETWORK_UNIT)
  return {
    input: list(SPOTS * TRAITS * width, 0.1),
    bias: list(width, 0),
    output: list(4 * width, 0.05),
  }
}

/** Trains a network by backpropagation. A test holds its output to that of the engine's `Network`. */
export class NetworkFit {
  private readonly width: number
  private readonly input: Adam
  private readonly bias: Adam
  private readonly output: Adam
  private readonly traits: Float64Array
  /** For each viewer, kind and square, the place of its spot's first input weight. */
  private readonly starts: Int32Array
  /** The units of the side to move, and then the other's. After a prediction, also their slopes. */
  private readonly units: Float64Array

  /** `terms` appraises without a network. */
  constructor(
    private readonly terms: Appraiser,
    { input, bias, output }: NetworkWeights,
  ) {
    const real = (list: readonly number[]) =>
      Float64Array.from(list, (weight) => weight * NETWORK_UNIT)
    const width = (this.width = bias.length)
    this.input = new Adam(real(input), DECAY)
    this.bias = new Adam(real(bias))
    this.output = new Adam(real(output), DECAY)
    this.units = new Float64Array(2 * width)

    const { kinds } = terms.prices
    const chipTerms = new ChipTerms(terms.prices)
    const traits = Array.from({ length: kinds }, (_, kind) => chipTerms.networkTraits(kind))
    this.traits = Float64Array.from(traits.flat())
    this.starts = Int32Array.from(
      { length: kinds * 32 * 2 },
      (_, at) => spotOf(at >> 6, (at >> 1) & 31, at & SIDE_B) * TRAITS * width,
    )
  }

  get network(): NetworkWeights {
    const whole = ({ weights }: Adam) =>
      Array.from(weights, (weight) => Math.round(weight / NETWORK_UNIT))
    return { input: whole(this.input), bias: whole(this.bias), output: whole(this.output) }
  }

  /** `target` is side `a`'s final lead, in typical jumps. */
  sampleOf(problem: Problem, target: number): Sample {
    const { position, chips, earlier } = problem
    const { lead, stake } = this.terms.appraise(problem)
    const pieces = position.pieces.map((piece) => kindOf(piece, chips) * 32 + bitOf(piece.at))
    return {
      pieces,
      mover: position.toMove === 'a' ? 0 : 1,
      scale: stake * (1 - earlier.length / QUIET_LIMIT),
      wanted: position.toMove === 'a' ? target - lead : lead - target,
      spread: Math.max(stake, 0.05) * (2 + 4 * fullnessOf(pieces.length)),
    }
  }

  /** For the side to move, in typical jumps. */
  predict(sample: Sample): number {
    const { width, units } = this
    const fullness = fullnessOf(sample.pieces.length)
    units.set(this.bias.weights)
    units.set(this.bias.weights, width)
    this.throughInputs(sample, this.input.weights, false)
    let sum = 0
    for (let unit = 0; unit < 2 * width; unit++)
      sum += Math.max(0, units[unit] ?? 0) * this.outputWeight(unit, fullness)
    return sum * sample.scale
  }

  /** The mean error, as a part of each sample's spread. */
  errorOn(samples: readonly Sample[]): number {
    const errorOf = (sample: Sample) =>
      Math.abs(this.predict(sample) - sample.wanted) / sample.spread
    return samples.reduce((sum, sample) => sum + errorOf(sample), 0) / samples.length
  }

  /** Learns from `count` samples drawn at random, at a rate that falls from `rate` to zero. */
  learn(samples: readonly Sample[], count: number, rate: number, random: Random): void {
    for (let done = 1; done <= count; done++) {
      const sample = samples[Math.floor(random() * samples.length)]
      if (sample) this.addGradient(sample)
      if (done % BATCH !== 0) continue
      for (const list of [this.input, this.bias, this.output]) list.step(rate * (1 - done / count))
    }
  }

  private outputWeight(unit: number, fullness: number): number {
    const { weights } = this.output
    return (weights[unit] ?? 0) * fullness + (weights[2 * this.width + unit] ?? 0) * (1 - fullness)
  }

  private addGradient(sample: Sample): void {
    const { width, units } = this
    const { scale, spread, wanted, pieces } = sample
    const error = (this.predict(sample) - wanted) / spread / LARGE_ERROR
    const slope = (Math.max(-1, Math.min(error, 1)) * scale) / spread / BATCH
    const fullness = fullnessOf(pieces.length)
    for (let unit = 0; unit < 2 * width; unit++) {
      const value = Math.max(0, units[unit] ?? 0)
      const unitSlope = value > 0 ? slope * this.outputWeight(unit, fullness) : 0
      addAt(this.output.gradient, unit, slope * value * fullness)
      addAt(this.output.gradient, 2 * width + unit, slope * value * (1 - fullness))
      addAt(this.bias.gradient, unit % width, unitSlope)
      units[unit] = unitSlope
    }
    this.throughInputs(sample, this.input.gradient, true)
  }

  /** Adds the pieces' entries in `inputs` to the units, or with `isBackward`, the units to them. */
  private throughInputs(
    { pieces, mover }: Sample,
    inputs: Float64Array,
    isBackward: boolean,
  ): void {
    const { width, units, traits, starts } = this
    for (const piece of pieces) {
      for (let view = 0; view < 2; view++) {
        const first = view * width
        for (let index = 0; index < TRAITS; index++) {
          const start = (starts[piece * 2 + (view ^ mover)] ?? 0) + index * width
          const trait = traits[(piece >> 5) * TRAITS + index] ?? 0
          for (let unit = 0; unit < width; unit++) {
            if (isBackward) addAt(inputs, start + unit, trait * (units[first + unit] ?? 0))
            else addAt(units, first + unit, trait * (inputs[start + unit] ?? 0))
          }
        }
      }
    }
  }
}

function addAt(sums: Float64Array, at: number, amount: number): void {
  sums[at] = (sums[at] ?? 0) + amount
}

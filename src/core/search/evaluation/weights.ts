import type { VariantId } from '../../variants/variants'
import networks from './networks.json'
import tuned from './weights.json'

/** Each list weighs its terms twice over: first for a full board, then for an empty one. */
export interface Weights {
  readonly place: readonly number[]
  readonly pair: readonly number[]
  readonly shape: readonly number[]
}

/** Weights are whole numbers of this part of a typical jump. */
export const WEIGHT_UNIT = 1 / 200

/** Made by `scripts/engine/tune.ts`. */
export const WEIGHTS: Readonly<Record<VariantId, Weights>> = tuned

/** A network has as many hidden units as biases. `Network` says what they mean. */
export interface NetworkWeights {
  /** For each spot, each of its traits, and each unit. */
  readonly input: readonly number[]
  readonly bias: readonly number[]
  /** The units of the side to move and then the other's: for a full board, then for an empty one. */
  readonly output: readonly number[]
}

/** A network's weights are whole numbers of this part of 1. */
export const NETWORK_UNIT = 1 / 40

/** Made by `scripts/engine/train.ts`. Dama has no network. */
export const NETWORKS: Readonly<Partial<Record<VariantId, NetworkWeights>>> = networks

export const FULL_BOARD = 24

/** How full the board is, from 0 to 1. */
export const fullnessOf = (pieces: number): number => pieces * (1 / FULL_BOARD)

/** One half of a list of weights, applied to its terms. */
export function weigh(terms: readonly number[], weights: readonly number[], half: 0 | 1): number {
  const start = half * terms.length
  let sum = 0
  for (let index = 0; index < terms.length; index++) {
    sum += (terms[index] ?? 0) * (weights[start + index] ?? 0)
  }
  return sum
}

import { pickOne, type Random } from '../../math/random'
import type { Square } from '../../rules/square'
import type { PairRule } from './level-rules'

export type Pair = readonly [left: string, right: string]

export const isNegative = (label: string): boolean => label.startsWith('-')

export const withSign = (size: string, isMinus: boolean): string =>
  isMinus && size !== '0' ? `-${size}` : size

/** A pair that fits the rule, with any chip in `given` kept. Null if `draws` draws find none. */
export function drawPair(
  { lefts, rights, fits }: PairRule,
  landing: Square,
  random: Random,
  draws: number,
  given: { readonly left?: string; readonly right?: string } = {},
): Pair | null {
  if (given.left && !lefts.includes(given.left)) return null
  if (given.right && !rights.includes(given.right)) return null
  for (let count = 0; count < draws; count++) {
    const left = given.left ?? pickOne(lefts, random)
    const right = given.right ?? pickOne(rights, random)
    if (fits(left, right, landing)) return [left, right]
  }
  return null
}

/**
 * The first candidate with no penalty, or else the one with the least among `wanted` of them.
 * `draw` may come up empty, and is called at most `draws` times.
 */
export function bestDrawn<Candidate>(
  draw: () => Candidate | null,
  penaltyOf: (candidate: Candidate) => number,
  { wanted, draws }: { readonly wanted: number; readonly draws: number },
): Candidate | null {
  let [best, least, found]: [Candidate | null, number, number] = [null, Infinity, 0]
  for (let count = 0; count < draws && found < wanted && least > 0; count++) {
    const candidate = draw()
    if (candidate === null) continue
    found++
    const penalty = penaltyOf(candidate)
    if (penalty < least) [best, least] = [candidate, penalty]
  }
  return best
}

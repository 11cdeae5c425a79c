import { isCapture } from '@/core/rules/moves'
import type { Engine } from '@/core/search/engine'
import { problemOf, type Problem } from '@/core/search/problem'
import type { VariantId } from '@/core/variants/variants'
import { after, opening } from './games'

/** How much of a position's target comes from the next move's target, rather than its own search. */
const LAMBDA = 0.75
/** A little error in play shows a tuner positions that its weights would avoid. */
const RANDOMNESS = 0.15
/** A game is left to its last search after this many slides by crowned pieces. */
const LONGEST_SHUFFLE = 14

export interface SelfPlay {
  readonly variant: VariantId
  readonly engine: Engine
  readonly nodes: number
  /** Turns side `a`'s score, in points, into what is to be learned. */
  readonly link: (points: number) => number
}

/**
 * Plays one game, and gives each quiet position a target for side `a`: what later searches in the
 * game found, and in the end the result (temporal differences).
 */
export function targetsOfGame({ variant, engine, nodes, link }: SelfPlay, seed: number) {
  const steps: { problem: Problem; found: number; isUseful: boolean }[] = []
  for (let game = opening(variant, seed, 2 + (seed % 5)); ;) {
    const problem = problemOf(game)
    const { move, score } = engine.choose(
      problem,
      { limit: { nodes }, randomness: RANDOMNESS },
      seed,
    )
    const found = link(game.position.toMove === 'a' ? score : -score)
    // Long shuffles of crowned pieces would outnumber everything else.
    const isUseful = move !== null && !game.legal.some(isCapture) && problem.earlier.length < 8
    steps.push({ problem, found, isUseful })
    if (!move || problem.earlier.length >= LONGEST_SHUFFLE) break
    game = after(game, move)
  }

  let target = steps.at(-1)?.found ?? 0
  return steps.reverse().flatMap(({ problem, found, isUseful }) => {
    target = LAMBDA * target + (1 - LAMBDA) * found
    return isUseful ? { problem, target } : []
  })
}

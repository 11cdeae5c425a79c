import { describe, expect, it } from 'vitest'
import { seededRandom } from '@/core/math/random'
import { Engine } from '@/core/search/engine'
import { NETWORKS, WEIGHTS } from '@/core/search/evaluation/weights'
import { problemOf } from '@/core/search/problem'
import { DAMATH_VARIANTS } from '@/core/variants/variants'
import { Appraiser } from '../../../../scripts/engine/appraiser'
import { FeatureReader, toVector } from '../../../../scripts/engine/features'
import { after, opening } from '../../../../scripts/engine/games'
import { NetworkFit, randomNetwork } from '../../../../scripts/engine/network-fit'

const engine = new Engine(() => 0)

/** The positions of a careless game, each with what the engine made of it from the move before. */
function positionsOf(variant, seed = 1) {
  const settings = { limit: { depth: 0 }, randomness: 9 }
  const positions = []
  for (let game = opening(variant, seed); positions.length < 50;) {
    const { move, score } = engine.choose(problemOf(game), settings, positions.length)
    const points = game.position.toMove === 'a' ? score : -score
    game = after(game, move)
    if (game.result) break
    positions.push({ problem: problemOf(game), points })
  }
  expect(positions.length).toBeGreaterThan(20)
  return positions
}

const appraiserOf = (variant, weights, network) =>
  new Appraiser(problemOf(opening(variant, 0)), weights, network)

describe('the evaluation', () => {
  it.each(['integer', 'polynomial', 'seedha'])(
    'of %s is the same after a move as from scratch',
    (variant) => {
      const appraiser = appraiserOf(variant, WEIGHTS[variant], NETWORKS[variant])
      for (const { problem, points } of positionsOf(variant))
        expect(appraiser.appraise(problem).lead).toBeCloseTo(points / appraiser.unit, 3)
    },
  )

  it.each(['polynomial', 'whole', 'seedha'])(
    'weighs the terms of %s as their tuner assumes',
    (variant) => {
      const weighted = appraiserOf(variant, WEIGHTS[variant])
      const bare = appraiserOf(variant, { place: [], pair: [], shape: [] })
      const reader = new FeatureReader(problemOf(opening(variant, 0)))
      const weights = toVector(WEIGHTS[variant])
      for (const { problem } of positionsOf(variant)) {
        const sum = reader.read(problem).reduce((total, term, at) => total + term * weights[at], 0)
        expect(weighted.appraise(problem).lead - bare.appraise(problem).lead).toBeCloseTo(sum, 3)
      }
    },
  )

  it.each(DAMATH_VARIANTS)(
    'runs the network of %s as its trainer does, but for rounding',
    (variant) => {
      const whole = appraiserOf(variant, WEIGHTS[variant], NETWORKS[variant])
      const fit = new NetworkFit(appraiserOf(variant, WEIGHTS[variant]), NETWORKS[variant])
      const samples = positionsOf(variant).map(({ problem }) =>
        fit.sampleOf(problem, whole.appraise(problem).lead),
      )
      expect(Math.max(...samples.map(({ wanted }) => Math.abs(wanted)))).toBeGreaterThan(0.2)
      for (const sample of samples) expect(fit.predict(sample)).toBeCloseTo(sample.wanted, 1)
    },
  )

  it('has a trainer that learns what the saved network adds', () => {
    const random = seededRandom(1)
    const whole = appraiserOf('integer', WEIGHTS.integer, NETWORKS.integer)
    const fit = new NetworkFit(appraiserOf('integer', WEIGHTS.integer), randomNetwork(8, random))
    const samples = positionsOf('integer').map(({ problem }) =>
      fit.sampleOf(problem, whole.appraise(problem).lead),
    )
    const before = fit.errorOn(samples)
    fit.learn(samples, 40_000, 0.01, random)
    expect(fit.errorOn(samples)).toBeLessThan(before / 5)
  })
})

describe('a timed search', () => {
  // The clock stands still, so the depth ends each search.
  const TIMED = { ms: 1000, depth: 8 }
  const problems = positionsOf('integer')
    .map(({ problem }) => problem)
    .slice(0, 20)

  it('goes on from the last one, while an untimed search starts afresh', () => {
    const fresh = new Engine(() => 0)
    const [first, second] = [0, 1].map(() => fresh.think(problems[0], TIMED))
    expect(second.nodes).toBeLessThan(first.nodes / 2)
    const { nodes } = new Engine(() => 0).think(problems[0], { depth: 8 })
    expect(fresh.think(problems[0], { depth: 8 }).nodes).toBe(nodes)
  })

  it('is not what a hint gets, whose limit of time is only a safeguard', () => {
    const limit = { nodes: 20_000 }
    const problem = { ...problems[0], lead: 300 }
    const used = new Engine(() => 0)
    used.think(problem, TIMED)
    expect(used.think(problem, { ...limit, ms: 3000 })).toEqual(engine.think(problem, limit))
  })

  it('trades more chips when it leads than when it trails', () => {
    const capturesWith = (lead) =>
      problems
        .flatMap((problem) => new Engine(() => 0).think({ ...problem, lead }, TIMED).line)
        .join('')
        .split('x').length
    expect(capturesWith(300)).toBeGreaterThan(capturesWith(-300))
  })

  it('reports the lead that it expects, with nothing taken off for caution', () => {
    const appraiser = appraiserOf('integer', WEIGHTS.integer, NETWORKS.integer)
    const start = opening('integer', 1)
    const { score, line } = new Engine(() => 0).think({ ...problemOf(start), lead: 300 }, TIMED)
    const { lead } = appraiser.appraise(problemOf(line.reduce(after, start)))
    expect(score - 300).toBeCloseTo(lead * appraiser.unit, 2)
  })
})

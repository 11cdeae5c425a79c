// Trains each Damath variant's network by self-play, and rewrites networks.json if it wins a match.
//
//   node scripts/run-bundled.js scripts/engine/train.ts [VARIANT…] [--rounds N] [--nodes N] [--seed N] [--width N]
//
// A run goes on from the saved network. With --width, it starts a new one with that many units.
import { seededRandom } from '@/core/math/random'
import { Engine } from '@/core/search/engine'
import { NETWORKS, WEIGHTS, type NetworkWeights } from '@/core/search/evaluation/weights'
import { problemOf } from '@/core/search/problem'
import { VARIANTS } from '@/core/variants/variants'
import { Appraiser } from './appraiser'
import { opening } from './games'
import { NetworkFit, randomNetwork, type Sample } from './network-fit'
import { readOptions } from './options'
import { saveIfStronger } from './save-if-stronger'
import { targetsOfGame } from './self-play'

const GAMES_A_ROUND = 8000
/** A round learns from its own games and those of the rounds just before it. */
const ROUNDS_KEPT = 8
const SAMPLES_A_ROUND = 3_000_000
const RATE = 4e-3

const { variants, rounds, nodes, firstSeed, width } = readOptions(6)
let seed = firstSeed
const random = seededRandom(seed)

for (const variant of variants) {
  const saved = NETWORKS[variant]
  const start = width ? randomNetwork(width, random) : saved
  if (!start || VARIANTS[variant].family === 'dama') continue
  const terms = new Appraiser(problemOf(opening(variant, 0)), WEIGHTS[variant])
  const fit = new NetworkFit(terms, start)
  const link = (points: number) => points / terms.unit
  const engineWith = (network: NetworkWeights) =>
    new Engine(() => 0, WEIGHTS, { [variant]: network })

  let engine = new Engine(() => 0)
  const kept: Sample[][] = []
  for (let round = 1; round <= rounds; round++) {
    const samples = Array.from({ length: GAMES_A_ROUND }, () =>
      targetsOfGame({ variant, engine, nodes, link }, ++seed).map(({ problem, target }) =>
        fit.sampleOf(problem, target),
      ),
    ).flat()
    console.log(`${variant}, round ${round}: error ${fit.errorOn(samples).toFixed(4)} on new games`)
    kept.push(samples)
    if (kept.length > ROUNDS_KEPT) kept.shift()
    fit.learn(kept.flat(), SAMPLES_A_ROUND, RATE, random)
    engine = engineWith(fit.network)
  }
  await saveIfStronger({ variant, engine, nodes, seed }, 'networks.json', fit.network)
}

// Trains each Damath variant's network by self-play, and rewrites networks.json if it wins a match.
//
//   node scripts/run-bundled.js scripts/engine/train.ts [VARIANT…] [--rounds N] [--nodes N] [--seed N] [--width N]
//
// A run goes on from the saved network. With --width, it starts a new one with that many units.
import { parseArgs } from 'node:util'
import { seededRandom } from '@/core/math/random'
import { Engine } from '@/core/search/engine'
import { NETWORKS, WEIGHTS, type NetworkWeights } from '@/core/search/evaluation/weights'
import { problemOf } from '@/core/search/problem'
import { VARIANTS } from '@/core/variants/variants'
import { Appraiser } from './appraiser'
import { opening, variantsNamed } from './games'
import { NetworkFit, randomNetwork, type Sample } from './network-fit'
import { saveIfStronger } from './save-if-stronger'
import { targetsOfGame } from './self-play'

const GAMES_A_ROUND = 8000
/** A round learns from its own games and those of the rounds just before it. */
const ROUNDS_KEPT = 8
const SAMPLES_A_ROUND = 3_000_000
const RATE = 4e-3

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    rounds: { type: 'string', default: '6' },
    nodes: { type: 'string', default: '600' },
    seed: { type: 'string', default: '1' },
    width: { type: 'string' },
  },
})
const nodes = Number(values.nodes)
let seed = Number(values.seed) * 1e6
const random = seededRandom(seed)

for (const variant of variantsNamed(positionals)) {
  const saved = NETWORKS[variant]
  const start = values.width ? randomNetwork(Number(values.width), random) : saved
  if (!start || VARIANTS[variant].family === 'dama') continue
  const terms = new Appraiser(problemOf(opening(variant, 0)), WEIGHTS[variant])
  const fit = new NetworkFit(terms, start)
  const link = (points: number) => points / terms.unit
  const engineWith = (network: NetworkWeights) =>
    new Engine(() => 0, WEIGHTS, { [variant]: network })

  let engine = new Engine(() => 0)
  const kept: Sample[][] = []
  for (let round = 1; round <= Number(values.rounds); round++) {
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

// Tunes each variant's weighted terms by self-play, and rewrites weights.json if they win a match.
//
//   node scripts/run-bundled.js scripts/engine/tune.ts [VARIANT…] [--rounds N] [--nodes N] [--seed N]
import { Engine } from '@/core/search/engine'
import { NETWORKS, WEIGHTS } from '@/core/search/evaluation/weights'
import { problemOf } from '@/core/search/problem'
import { VARIANTS } from '@/core/variants/variants'
import { Appraiser } from './appraiser'
import { FeatureReader, toVector, toWeights } from './features'
import { Fit } from './fit'
import { opening } from './games'
import { readOptions } from './options'
import { saveIfStronger } from './save-if-stronger'
import { targetsOfGame } from './self-play'

const GAMES_A_ROUND = 400
/** In Dama, the lead in pieces that counts as three quarters of a win. */
const WINNING_LEAD = 2
/** In Damath, errors beyond this many typical jumps count by their size and not its square. */
const LARGE_ERROR = 1

const { variants, rounds, nodes, firstSeed } = readOptions(8)
let seed = firstSeed

for (const variant of variants) {
  const start = problemOf(opening(variant, 0))
  const reader = new FeatureReader(start)
  const fit = new Fit(toVector(WEIGHTS[variant]))
  const isDama = VARIANTS[variant].family === 'dama'
  const squash = (lead: number) => (isDama ? Math.tanh(lead / WINNING_LEAD) : lead)
  const latest = () => new Engine(() => 0, { ...WEIGHTS, [variant]: toWeights(fit.weights) })

  for (let round = 0; round < rounds; round++) {
    const appraiser = new Appraiser(start, toWeights(fit.weights), NETWORKS[variant])
    const link = (points: number) => squash(points / appraiser.unit)
    const play = { variant, engine: latest(), nodes, link }
    for (let game = 0; game < GAMES_A_ROUND; game++) {
      for (const { problem, target } of targetsOfGame(play, ++seed)) {
        const { lead, stake } = appraiser.appraise(problem)
        const error = target - squash(lead)
        const slope = isDama ? (1 - squash(lead) ** 2) / WINNING_LEAD : 1
        const trust = isDama ? 10 : 1 / Math.max(Math.abs(error) / LARGE_ERROR, stake, 0.05)
        fit.add(reader.read(problem), error, slope, trust)
      }
    }
    fit.step()
  }
  const challenge = { variant, engine: latest(), nodes, seed }
  await saveIfStronger(challenge, 'weights.json', toWeights(fit.weights))
}

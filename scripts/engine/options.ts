import { parseArgs } from 'node:util'
import { variantsNamed } from './games'

/** Each seed has this many games to itself. */
const GAMES_A_SEED = 1e6

/** Reads the command line of `tune.ts` and `train.ts`. */
export function readOptions(defaultRounds: number) {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      rounds: { type: 'string', default: String(defaultRounds) },
      nodes: { type: 'string', default: '600' },
      seed: { type: 'string', default: '1' },
      width: { type: 'string' },
    },
  })
  return {
    variants: variantsNamed(positionals),
    rounds: Number(values.rounds),
    nodes: Number(values.nodes),
    firstSeed: Number(values.seed) * GAMES_A_SEED,
    width: values.width ? Number(values.width) : undefined,
  }
}

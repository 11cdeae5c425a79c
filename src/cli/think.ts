import { playRecord } from '@/core/record/convert'
import { Engine } from '@/core/search/engine'
import { ENGINE_LEVELS, type EngineLevel } from '@/core/search/levels'
import { problemOf } from '@/core/search/problem'
import { InputError, wholeNumber, type CliCommand } from './command'
import { print } from './output'
import { readRecords, reportFault } from './records'

const LONGEST_MS = 3_600_000
const LARGEST_SEED = 2 ** 32 - 1

export const command: CliCommand = {
  options: { level: { type: 'string' }, ms: { type: 'string' }, seed: { type: 'string' } },
  positionals: { least: 0, most: 1 },
  async run({ positionals: [file], values }) {
    if (values.level && values.ms) throw new InputError('cli.think.oneLimit')
    const top = ENGINE_LEVELS.length
    const level = wholeNumber('--level', values.level ?? String(top), 1, top) as EngineLevel
    const limit = values.ms ? { ms: wholeNumber('--ms', values.ms, 1, LONGEST_MS) } : null
    const seed = wholeNumber('--seed', values.seed ?? '0', 0, LARGEST_SEED)
    const engine = new Engine(() => performance.now())

    let exitCode = 0
    for await (const { number, record } of readRecords(file)) {
      const played = record.ok ? playRecord(record.value) : record
      if (!played.ok) {
        if (reportFault(played, number, true)) exitCode = 1
        continue
      }
      const problem = problemOf(played.value.game)
      const result = limit ? engine.think(problem, limit) : engine.play(problem, level, seed)
      const { move, depth, nodes } = result
      const score = Number(result.score.toFixed(4))
      print(JSON.stringify({ move, score, depth, nodes, ms: Math.round(result.ms) }))
    }
    return exitCode
  },
}

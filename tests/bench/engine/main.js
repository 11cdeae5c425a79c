import { cpus, loadavg } from 'node:os'
import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import { writeMove } from '@/core/rules/moves'
import { positionKey } from '@/core/rules/position'
import { Engine } from '@/core/search/engine'
import { ENGINE_LEVELS } from '@/core/search/levels'
import { problemOf } from '@/core/search/problem'
import { VARIANT_IDS, VARIANTS } from '@/core/variants/variants'
import { match, opening, shareOf } from '../../../scripts/engine/games'
import { cpuMs, MOVE_MS } from './cpu.js'
import { beginner, plainPlayer } from './plain.js'
import { rapidPlayer } from './rapid.js'
import { importReleasedEngine } from './release.js'
import { measureSpeed } from './speed.js'

const LADDERS = ['integer', 'seedha']
/** Level 6 gets this many times less than its second, as on a cheap tablet. It can only cost it games. */
const SLOW_DEVICE = 20

const RELEASE_MATCH = { ms: 50, openings: 200 }

const engine = new Engine(cpuMs)

/** What live buffers hold. The second collection waits for the first to finish freeing. */
function bufferBytes() {
  setFlagsFromString('--expose-gc')
  runInNewContext('gc(); gc()')
  return process.memoryUsage().arrayBuffers
}

function report(name, figure, baseline, target, isMet) {
  const verdict = isMet ? 'met' : 'MISSED'
  console.log(`${name}: ${figure} | baseline: ${baseline} | target: ${target} | ${verdict}`)
  if (!isMet) process.exitCode = 1
}

function reportMatch(name, tally, baseline, least) {
  const { wins, draws, losses } = tally
  const [games, share] = [wins + draws + losses, shareOf(tally)]
  const error = Math.sqrt(((wins + draws / 4) / games - share ** 2) / games)
  const [percent, margin] = [share, error].map((part) => (100 * part).toFixed(1))
  const figure = `${percent}% ± ${margin} (+${wins} =${draws} −${losses})`
  report(name, figure, baseline, `${least}%`, 100 * shareOf(tally) >= least)
}

/** Different positions, four slides into a game. */
function openings(variant, count) {
  const games = new Map()
  for (let seed = 1; games.size < count; seed++) {
    const game = opening(variant, seed)
    games.set(positionKey(game.position), game)
  }
  return [...games.values()]
}

const timed = (tally) => (game) => {
  const { move, ms } = engine.think(
    problemOf(game),
    game.legal.length > 1 ? { ms: MOVE_MS } : { depth: 1 },
  )
  if (game.legal.length > 1) Object.assign(tally, { ms: tally.ms + ms, moves: tally.moves + 1 })
  return move
}

const level = (number) => (game, seed) => engine.play(problemOf(game), number, seed).move
const meanMs = ({ ms, moves }) => `${(ms / moves).toFixed(0)} ms a move`
const millions = (rate) => `${(rate / 1e6).toFixed(2)} million`

async function playRelease(variant) {
  const playerOf = (player) => (game) =>
    game.legal.length > 1
      ? player.think(problemOf(game), { ms: RELEASE_MATCH.ms }).move
      : writeMove(game.legal[0])
  const players = [Engine, await importReleasedEngine()].map((Kind) => playerOf(new Kind(cpuMs)))
  const tally = await match(openings(variant, RELEASE_MATCH.openings), ...players)
  const least = variant === 'integer' ? 62 : VARIANTS[variant].family === 'dama' ? 50 : 55
  reportMatch(`${variant} at ${RELEASE_MATCH.ms} ms a move`, tally, 'the first release', least)
}

const SECTIONS = {
  speed() {
    const { rapid, counting, searching } = measureSpeed()
    const baseline = `rapid-draughts, ${millions(rapid)} leaves/s`
    for (const [name, rate, unit, least] of [
      ['Seedha move counting', counting, 'leaves', 40],
      ['Integer Damath search', searching, 'nodes', 14],
    ]) {
      const figure = `${millions(rate)} ${unit}/s, ${(rate / rapid).toFixed(1)}×`
      report(name, figure, baseline, `${least}×`, rate / rapid >= least)
    }
  },

  async plain() {
    const ours = { ms: 0, moves: 0 }
    const tally = await match(openings('integer', 50), timed(ours), plainPlayer(4))
    reportMatch(`Integer Damath at ${meanMs(ours)}`, tally, 'depth 4 on banked points', 90)
  },

  async rapid() {
    const [ours, theirs] = [0, 1].map(() => ({ ms: 0, moves: 0, finished: 0 }))
    const tally = await match(openings('seedha', 50), timed(ours), rapidPlayer(theirs))
    const baseline = `rapid-draughts at ${meanMs(theirs)}, ${theirs.finished} chains finished for it`
    reportMatch(`Seedha at ${meanMs(ours)}`, tally, baseline, 75)
  },

  async levels() {
    for (const variant of LADDERS) {
      const games = openings(variant, 50)
      const tally = await match(games, beginner, level(1))
      reportMatch(`A beginner in ${variant}`, tally, 'level 1', 65)
      for (const upper of ENGINE_LEVELS.slice(1, -1)) {
        const tally = await match(games, level(upper), level(upper - 1))
        reportMatch(`Level ${upper} in ${variant}`, tally, `level ${upper - 1}`, 65)
      }
    }
  },

  async top() {
    const slowed = new Engine(() => cpuMs() * SLOW_DEVICE)
    const top = (game, seed) => slowed.play(problemOf(game), 6, seed).move
    for (const variant of LADDERS) {
      const tally = await match(openings(variant, 20), top, level(5))
      reportMatch(`Level 6 in ${variant}, ${SLOW_DEVICE}× slowed`, tally, 'level 5', 65)
    }
  },

  table() {
    const before = bufferBytes()
    const fresh = new Engine(cpuMs)
    fresh.play(problemOf(opening('polynomial', 1)), 6, 0)
    const held = bufferBytes() - before
    const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`
    const figure = `${megabytes(fresh.tableBytes)}, ${megabytes(held)} with every other buffer`
    report('Table', figure, 'none', '32 MB', fresh.tableBytes <= held && held <= 32e6)
  },
}

/** Each variant names its match against the first release. These are long, so they run only if asked. */
const MATCHES = Object.fromEntries(VARIANT_IDS.map((id) => [id, () => playRelease(id)]))
const CHOICES = { ...SECTIONS, ...MATCHES }

const asked = process.argv.slice(2)
const unknown = asked.find((name) => !Object.hasOwn(CHOICES, name))
if (unknown) {
  console.error(`There is no section "${unknown}". Choose from ${Object.keys(CHOICES).join(', ')}.`)
  process.exitCode = 1
} else {
  const load = loadavg()[0].toFixed(1)
  console.log(`${cpus()[0].model}, Node ${process.version}, load ${load}. Times are CPU time.`)
  for (const name of asked.length > 0 ? asked : Object.keys(SECTIONS)) await CHOICES[name]()
  console.log(`Took ${(cpuMs() / 60_000).toFixed(1)} minutes.`)
}

import { describe, expect, it } from 'vitest'
import { finalTotals } from '@/core/game/ending'
import { evolve } from '@/core/game/evolve'
import { Exact } from '@/core/math/exact'
import { pickOne, seededRandom } from '@/core/math/random'
import { playRecord } from '@/core/record/convert'
import { writeMove } from '@/core/rules/moves'
import { positionKey } from '@/core/rules/position'
import { opponent } from '@/core/rules/side'
import { SQUARES } from '@/core/rules/square'
import { WIN } from '@/core/search/win'
import { Engine } from '@/core/search/engine'
import { ENGINE_LEVELS } from '@/core/search/levels'
import { problemOf } from '@/core/search/problem'
import { positionFault } from '@/core/variants/position-check'
import { parsePosition } from '@/core/variants/position-link'
import { VARIANT_IDS, VARIANTS } from '@/core/variants/variants'
import { table } from '../../../support/games'

const engine = new Engine(() => 0)
const after = (game, move) => evolve(game, { type: 'moved', atMs: 0, move })
const gameOf = (variant, position, moves = [], options = {}) =>
  playRecord({ variant, options, position: parsePosition(position).value, moves }).value.game

/** The result of best play by the game's own rules and exact scorer, or null if it is too long. */
function exhaust(game, allowance, ply = 0) {
  const side = game.position.toMove
  if (--allowance.left < 0 || ply > 12) return null
  if (game.result) {
    if (!game.setup.scoreRules) return Exact.of(game.result.winner === 'draw' ? 0 : ply - WIN)
    const totals = finalTotals(game)
    return totals[side].minus(totals[opponent(side)])
  }
  let best = null
  for (const move of game.legal) {
    const reply = exhaust(after(game, writeMove(move)), allowance, ply + 1)
    if (!reply) return null
    if (!best || reply.negated().compare(best) > 0) best = reply.negated()
  }
  return best
}

/** Checks every move's score and the chosen move. False if the game is too long to exhaust. */
function agrees(game, left) {
  const allowance = { left }
  const truths = new Map()
  for (const move of game.legal.map(writeMove)) {
    const reply = exhaust(after(game, move), allowance, 1)
    if (!reply) return false
    truths.set(move, reply.negated().toFloat())
  }
  const problem = problemOf(game)
  const { moves } = engine.rank(problem, { depth: 30 })
  expect(moves).toHaveLength(truths.size)
  for (const { move, score } of moves) expect(score).toBeCloseTo(truths.get(move), 3)
  const { move, score, proven, line } = engine.think(problem, { depth: 30 })
  expect(score).toBeCloseTo(Math.max(...truths.values()), 3)
  expect(truths.get(move)).toBeCloseTo(score, 3)
  expect(proven).toBe(true)
  expect(line.reduce(after, game).result).not.toBeNull()
  return true
}

function smallGame(variant, chips, options, random) {
  const middle = SQUARES.slice(4, 28)
  const pieces = ['a', 'b', 'a', 'b', 'a'].slice(0, 3 + random() * 3).map((side) => ({
    at: pickOne(middle, random),
    side,
    crowned: random() < 0.3,
    ...(chips.length > 0 && { chip: pickOne(chips, random) }),
  }))
  const position = { toMove: pickOne(['a', 'b'], random), pieces }
  if (positionFault(position, VARIANTS[variant].family)) return null
  return playRecord({ variant, options, position, moves: [] }).value.game
}

/** Slides by damas that neither repeat a position nor allow a capture. */
function wander(start, plies, random) {
  const seen = new Set()
  let game = start
  while (game.entries.length < plies) {
    const onward = game.legal
      .map((move) => after(game, writeMove(move)))
      .filter(({ legal, position }) => !legal[0]?.taken.length && !seen.has(positionKey(position)))
    game = pickOne(onward, random)
    seen.add(positionKey(game.position))
  }
  return game
}

describe('the search agrees with exhaustive play', () => {
  const EVERY_OPTION = {
    damaTakesDama: 4,
    quotients: 'whole',
    differences: 'absolute',
    liftTaken: 'eachJump',
  }
  it.each([
    ...VARIANT_IDS.map((variant) => [variant, {}, VARIANTS[variant].chips]),
    ['integer', EVERY_OPTION, VARIANTS.integer.chips],
    ['rational', { quotients: 'hundredths' }, ['0.125', '-7/13', '0', '250', '-3']],
  ])('in %s with %j', (variant, options, chips) => {
    const random = seededRandom(7)
    for (let checked = 0; checked < 5;) {
      const game = smallGame(variant, chips, options, random)
      if (game?.legal.length > 1 && agrees(game, 60)) checked++
    }
  })

  it.each([
    ['polynomial', 'a_10A66x²y_47B78xy²'],
    ['integer', 'a_10A-9_47B10'],
    ['seedha', 'a_10A_30A_47B'],
  ])('as the fortieth move nears in %s', (variant, position) => {
    const game = wander(gameOf(variant, position), 77, seededRandom(3))
    expect(agrees(game, 5000)).toBe(true)
  })

  it('on a third repetition', () => {
    const shuffle = ['30-41', '67-76', '41-30', '76-67', '30-41', '67-76', '41-30']
    const ending = (chip) => {
      const problem = problemOf(gameOf('integer', `a_30A4_67B${chip}`, shuffle))
      return engine.rank(problem, { depth: 1 }).moves.find(({ move }) => move === '76-67')
    }
    expect(ending('10')).toMatchObject({ score: 12, proven: true, line: ['76-67'] })
  })
})

describe('the engine', () => {
  it.each(ENGINE_LEVELS.slice(0, -1))(
    'repeats level %i for a seed, whatever came before',
    (level) => {
      const problem = problemOf(table({ variant: 'integer' }).play('32-43', '25-14').game)
      const first = new Engine(() => 0).play(problem, level, 5)
      engine.think(problem, { nodes: 20_000 })
      expect(engine.play(structuredClone(problem), level, 5)).toEqual(first)
    },
  )

  it('gives a line that can be played, and keeps to a budget of nodes', () => {
    let { game } = table({ variant: 'radical', liftTaken: 'eachJump' })
    while (!game.result && game.entries.length < 50) {
      const { move, line, nodes } = engine.think(problemOf(game), { nodes: 1500 })
      expect(nodes).toBeLessThanOrEqual(1500)
      expect(line[0]).toBe(move)
      expect(() => line.reduce(after, game)).not.toThrow()
      game = after(game, move)
    }
  })

  it('moves the touched piece', () => {
    const { game } = table({ variant: 'integer' })
    const problem = problemOf(evolve(game, { type: 'touched', atMs: 0, square: '12' }))
    const moves = engine.rank(problem, { depth: 2 }).moves.map(({ move }) => move)
    expect(moves.sort()).toEqual(['12-03', '12-23'])
  })

  it('stops on time, by the clock that it is given', () => {
    let nowMs = 0
    const thought = new Engine(() => nowMs++).think(problemOf(table().game), { ms: 20 })
    expect(thought.ms).toBeLessThanOrEqual(22)
    expect(thought.depth).toBeGreaterThan(3)
  })

  it('keeps its table within 32 MB', () => {
    expect(engine.tableBytes).toBeLessThanOrEqual(32e6)
  })
})

import * as v from 'valibot'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { nextTick, shallowRef } from 'vue'
import { MOST_MS_ON_THE_CLOCK, useOverdue } from '@/client/components/coach/computer-clock'
import { agreesToDraw, computerTaskOf } from '@/core/coach/computer-task'
import { lastMinuteLimit, replyMs, safestMove } from '@/core/coach/last-minute'
import { computerResultsOf, suggestLevel } from '@/core/coach/suggestion'
import { turnsToTakeBack } from '@/core/coach/take-back'
import { winnerAt } from '@/core/game/ending'
import { LogSchema } from '@/core/game/events'
import { initialGame } from '@/core/game/evolve'
import { isTossed, openGame, openRematch } from '@/core/game/start-event'
import { COMPUTER_LEVELS, humanSides, UNNAMED_PLAYERS } from '@/core/game/players'
import { parseComputer, parseSetup } from '@/core/game/setup-link'
import { playRecord, recordOfGame } from '@/core/record/convert'
import { parseRecord } from '@/core/record/parse'
import { writeMove } from '@/core/rules/moves'
import { ENGINE_LEVELS } from '@/core/search/levels'
import { problemOf } from '@/core/search/problem'
import { MOVE_SECONDS } from '@/core/variants/plan'
import { VARIANT_IDS } from '@/core/variants/variants'
import { engine, computerGame, playComputer } from '../../../support/computer'

const PAIR = [UNNAMED_PLAYERS[0], { ...UNNAMED_PLAYERS[1], computer: 3 }]
const seatsFor = (query, seed) => openGame(parseSetup(query).value, PAIR, seed).players

describe('the computer’s seat', () => {
  it('is named by a link, for each of the engine’s levels and no other', () => {
    expect(COMPUTER_LEVELS).toEqual(ENGINE_LEVELS)
    expect(ENGINE_LEVELS.map((level) => parseComputer({ computer: `${level}` }).value)).toEqual(
      ENGINE_LEVELS,
    )
    expect(parseComputer({}).value).toBeNull()
    for (const computer of ['0', '7', '2.5', '', 'hard', null, ['1', '2']]) {
      expect(parseComputer({ computer })).toMatchObject({ details: { key: 'computer' } })
    }
  })

  it('keeps its level, and no name, in the log and through a record', () => {
    const { log, game } = playComputer(computerGame({}, { b: 4 }).play('32-43'))
    expect(v.parse(LogSchema, log)[0].players.b).toEqual({ ...UNNAMED_PLAYERS[1], computer: 4 })
    const record = parseRecord(JSON.stringify(recordOfGame(game)))
    expect(playRecord(record.value).value.game.players).toEqual(game.players)
  })

  it('is tossed for in Damath, but leaves a set position’s first move to the person', () => {
    const seeds = [1, 2, 3, 4, 5, 6, 7, 8]
    const sidesOf = (query) => new Set(seeds.flatMap((seed) => humanSides(seatsFor(query, seed))))
    expect(sidesOf({})).toEqual(new Set(['a', 'b']))
    expect(sidesOf({ variant: 'seedha' })).toEqual(new Set(['a']))
    const query = { position: 'b_32a6_65b4' }
    expect(sidesOf(query)).toEqual(new Set(['b']))
    expect(isTossed(parseSetup(query).value, seatsFor(query, 1))).toBe(false)
  })

  it('changes sides in a Dama rematch, at its old level or a new one', () => {
    const { game } = computerGame({ variant: 'seedha' }, { b: 2 })
    expect(openRematch(game, 1).players).toEqual({ a: game.players.b, b: game.players.a })
    const { a, b } = openRematch(game, 1, 3).players
    expect([a.computer, b.computer]).toEqual([3, undefined])
  })
})

describe('the computer’s duty', () => {
  it.each(VARIANT_IDS)('finishes a game of %s, sums and all, by ordinary commands', (variant) => {
    const { game } = playComputer(
      computerGame({ variant, preset: 'competition', sums: 'player' }, { a: 1, b: 2 }),
    )
    expect(game.result).not.toBeNull()
    expect(game.owed).toEqual([])
  })

  it('waits for a person’s sum, does its own, and leaves all to a projector', () => {
    const position = 'a_32a6_10a2_43b4_65b3_76b5'
    const played = computerGame({ position, sums: 'player' }).play('32x54')
    expect(computerTaskOf(played.game)).toBeNull()
    played.send({ type: 'trySum', right: false })
    played.send({ type: 'closeSum' })
    expect(playComputer(played).game).toMatchObject({ owed: [], accuracy: { a: { tried: 1 } } })
    expect(played.game.entries).toHaveLength(2)

    const projected = computerGame({ position: 'b_32a6_43b4_10a2' })
    projected.send({ type: 'project', on: true })
    expect(playComputer(projected).game.owed).toMatchObject([{ side: 'b' }])
  })

  it('does nothing in a pause, and answers a draw offer before it moves', () => {
    const played = computerGame({ variant: 'seedha' }).play('32-43')
    played.send({ type: 'offerDraw', side: 'a' })
    expect(computerTaskOf(played.game)).toEqual({ kind: 'drawOffer', side: 'b' })
    played.send({ type: 'pause' })
    expect(computerTaskOf(played.game)).toBeNull()
  })

  it('agrees to a draw when behind, or even in an ending', () => {
    const answers = (query) =>
      [2, 0, -2].map((scoreOfA) => agreesToDraw(computerGame(query).game, 'b', scoreOfA))
    expect(answers({ variant: 'seedha' })).toEqual([true, false, false])
    expect(answers({ variant: 'seedha', position: 'a_10A_67B' })).toEqual([true, true, false])
  })
})

describe('the computer’s time', () => {
  it('is less than any move is given', () => {
    expect(MOST_MS_ON_THE_CLOCK).toBeLessThan(MOVE_SECONDS.least * 1000)
  })

  it('runs out however often it is interrupted, and never stops the person’s clock', async () => {
    vi.useFakeTimers()
    onTestFinished(() => vi.useRealTimers())
    const played = computerGame({ variant: 'seedha' })
    const game = shallowRef(played.game)
    const isOverdue = useOverdue(game)
    async function after(ms, ...commands) {
      for (const command of commands) {
        expect(played.send(command)).toBeFalsy()
        game.value = played.game
        await nextTick()
      }
      vi.advanceTimersByTime(ms)
      return isOverdue.value
    }

    expect(await after(0)).toBe(false)
    expect(await after(MOST_MS_ON_THE_CLOCK - 1, { type: 'move', move: '32-43' })).toBe(false)
    expect(useOverdue(game).value).toBe(true)
    expect(await after(1, { type: 'pause' }, { type: 'resume' })).toBe(true)
    expect(await after(0, { type: 'offerDraw', side: 'a' })).toBe(true)
    await after(0, { type: 'answerDraw', side: 'b', accepted: false })
    expect(await after(MOST_MS_ON_THE_CLOCK, { type: 'move', move: '05-14' })).toBe(false)
  })
})

describe('a timed game’s last minute', () => {
  function withSecondsLeft(seconds, query = {}) {
    const { game } = computerGame({ variant: 'integer', ...query })
    return { ...game, clock: { ...game.clock, gameMs: (20 * 60 - seconds) * 1000 } }
  }

  it('is noticed from level 4, and leaves the computer time to move', () => {
    const watchful = (game) => ENGINE_LEVELS.filter((level) => lastMinuteLimit(game, level))
    expect(watchful(withSecondsLeft(60))).toEqual([4, 5, 6])
    expect(watchful(withSecondsLeft(61))).toEqual([])
    expect(watchful(withSecondsLeft(1, { clock: 'endless' }))).toEqual([])
    expect(lastMinuteLimit(withSecondsLeft(1), 6)).toEqual({ ms: 250 })
    expect(replyMs(withSecondsLeft(1))).toBe(250)
  })

  it('is no time for a sacrifice that a slow opponent need never repay', () => {
    const opening = '32-43 25-14 21-32 65-54 43x65 56x74 12-23 36-25 23-34 25x43x21 30x12'
    const after = (...moves) =>
      computerGame({ variant: 'integer' }).play(...opening.split(' '), ...moves)
    function winnersAfter(move) {
      const stalls = [[], ...after(move).game.legal.map((reply) => [writeMove(reply)])]
      return [...new Set(stalls.map((stall) => winnerAt(after(move, ...stall).game)))]
    }
    const { game } = after()
    const { moves } = engine.rank(problemOf(game), lastMinuteLimit(withSecondsLeft(30), 5))
    expect(winnersAfter(engine.play(problemOf(game), 5, 93).move)).toContain('a')
    expect(winnersAfter(safestMove(game, moves))).toEqual(['b'])
  })
})

it('takes back to the person’s own turn, and never the computer’s opening move alone', () => {
  const sides = ({ game }) => turnsToTakeBack(game).map(({ side }) => side)
  const played = computerGame({}, { a: 1 })
  expect(sides(played.play('32-43'))).toEqual([])
  expect(sides(played.play('05-14'))).toEqual(['b'])
  expect(sides(played.play('21-32'))).toEqual(['b', 'a'])
  expect(sides(computerGame({}, {}).play('32-43', '05-14'))).toEqual(['b'])
})

describe('the suggested level', () => {
  const VERDICTS = { w: 'win', d: 'draw', l: 'loss' }

  it.each([
    ['', 1, 'first'],
    ['w2', 2, 'same'],
    ['w2 w2', 3, 'up'],
    ['w3 w2 w2', 3, 'same'],
    ['l3 l3 w3', 2, 'down'],
    ['w3 l3 w3', 3, 'same'],
    ['d3 d3', 3, 'same'],
    ['w6 w6', 6, 'same'],
    ['l1 l1', 1, 'same'],
  ])('after "%s", newest first, is %i', (text, level, reason) => {
    const bouts = (text.match(/\w\d/g) ?? []).map(([v, n]) => ({ verdict: VERDICTS[v], level: +n }))
    expect(suggestLevel(bouts)).toEqual({ level, reason })
  })

  it('counts only a learner’s own finished games from the usual start', () => {
    const lostBy = (learnerId, query = {}) => {
      const played = computerGame(query, { b: 2 })
      played.send({ type: 'seat', side: 'a', player: { ...UNNAMED_PLAYERS[0], learnerId } })
      played.send({ type: 'resign', side: 'a' })
      return played.game
    }
    const unfinished = initialGame(computerGame({}).log[0])
    const games = [
      lostBy('ana'),
      lostBy('ben'),
      lostBy('ana', { position: 'a_32a6_65b4' }),
      unfinished,
    ]
    expect(computerResultsOf(games, 'ana')).toEqual([
      { level: 2, learnerId: 'ana', verdict: 'loss' },
    ])
    expect(computerResultsOf(games, null)).toEqual([])
  })
})

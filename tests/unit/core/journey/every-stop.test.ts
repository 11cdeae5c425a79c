import { expect, it } from 'vitest'
import { opponentResultOf } from '@/core/coach/opponent-result'
import { LESSON_IDS } from '@/core/curriculum/units'
import { quizAnswerOf } from '@/core/facts/quiz-answer'
import { runsOf } from '@/core/facts/quiz-runs'
import { validateFact } from '@/core/facts/validation'
import { isSettled } from '@/core/game/owed'
import { stopsOf } from '@/core/journey/islands'
import { islandProgress, journeyOf } from '@/core/journey/journey'
import { stopLink } from '@/core/journey/stop-links'
import { NO_WORK } from '@/core/journey/work'
import { itemsOf } from '@/core/quiz/items'
import { writeMove } from '@/core/rules/moves'
import { problemOf } from '@/core/search/problem'
import { dealSmallGame } from '@/core/small-games/deal'
import { CHILD, verdictOf } from '@/core/small-games/goal'
import { smallGameOutcome } from '@/core/small-games/outcome'
import { defenceOf, jumpsIn, startState, stateAfter, winningMoves } from '@/core/small-games/proof'
import { numbersOfGame, sumOfOwed } from '@/core/sums/game-sum'
import { judge } from '@/core/sums/judge'
import { writeAnswer } from '@/core/sums/sum'
import { DAMATH_VARIANTS } from '@/core/variants/variants'
import { computerGame, engine } from '../../../support/computer'

// A simulated child follows the Continue button, and every answer goes through the real judges.

const learnerId = 'simulated'
const SEED = 5

function isJudgedRight(sum, setup) {
  return judge(sum, writeAnswer(sum, numbersOfGame(setup).style)).kind === 'right'
}

function doCheck({ lesson }) {
  const quiz = { kind: 'check', objective: lesson.id, seed: SEED }
  return itemsOf(quiz).map(({ answer }, index) => ({
    kind: 'quizAnswer',
    ...quizAnswerOf({ learnerId, quiz }, index, answer),
  }))
}

function playSmallGame({ variant, game }) {
  const challenge = dealSmallGame({ kind: game, variant, seed: SEED }).value
  const { setup } = challenge
  let [state, isAccurate] = [startState(setup), true]
  while (!verdictOf(challenge, state)) {
    const isOwn = state.position.toMove === CHILD
    const move = isOwn ? winningMoves(challenge, state)[0] : defenceOf(challenge, state)
    for (const jump of isOwn ? jumpsIn(setup, state, move) : [])
      isAccurate &&= isJudgedRight({ kind: 'jump', jump }, setup)
    state = stateAfter(setup, state, move)
  }
  expect(verdictOf(challenge, state)).toBe('won')
  const { unaided, stars } = smallGameOutcome(true, isAccurate)
  return [{ kind: 'smallGamePlayed', learnerId, variant, game, seed: SEED, unaided, stars }]
}

/** Finishing is enough for the stop, so both sides search only a little. */
function playMatch(stop) {
  const query = Object.fromEntries(new URLSearchParams(stopLink(stop).split('?')[1]))
  const played = computerGame(query, { b: stop.level })
  while (!isSettled(played.game)) {
    const { game } = played
    if (game.owed[0]) {
      played.send({
        type: 'trySum',
        right: isJudgedRight(sumOfOwed(game, game.owed[0]), game.setup),
      })
      played.send({ type: 'closeSum' })
    } else
      played.play(
        game.legal.length > 1
          ? engine.play(problemOf(game), 2, SEED).move
          : writeMove(game.legal[0]),
      )
  }
  const { right, tried } = played.game.accuracy.a
  expect(right).toBe(tried)
  return [{ ...opponentResultOf(played.game), kind: 'opponentPlayed', learnerId }]
}

const WAYS = { lesson: doCheck, smallGame: playSmallGame, opponent: playMatch }

it.each(DAMATH_VARIANTS)('finishes every stop of the %s island, in order', (variant) => {
  const facts = []
  const ofKind = (kind) => facts.filter((fact) => fact.kind === kind)
  const journey = () =>
    journeyOf(
      {
        ...NO_WORK,
        runs: runsOf(ofKind('quizAnswer')),
        smallGames: ofKind('smallGamePlayed'),
        matches: ofKind('opponentPlayed'),
      },
      { nowMs: 0, dayOf: () => 'today' },
    )

  for (const [place, stop] of stopsOf(variant).entries()) {
    const { next, path } = islandProgress(variant, journey().stars)
    expect([next.id, path.filter(({ isOpen }) => isOpen).length]).toEqual([stop.id, place + 1])
    for (const body of WAYS[stop.kind](stop))
      facts.push(
        validateFact({ ...body, id: `f${facts.length}`, counter: facts.length, at: 0 }).value,
      )
  }

  const { next, path } = islandProgress(variant, journey().stars)
  expect(next).toBeUndefined()
  expect(path.slice(0, -1).filter(({ stars }) => stars < 3)).toEqual([])
  expect(journey().badges).toContain('explorer')
})

it('puts every lesson on an island once, and keeps the ids that facts store', () => {
  const stops = DAMATH_VARIANTS.flatMap(stopsOf)
  expect(stops.flatMap(({ lesson }) => lesson?.id ?? [])).toEqual(LESSON_IDS)
  expect(
    stopsOf('radical')
      .map(({ id }) => id.replace('radical.', ''))
      .join(' '),
  ).toBe(
    'small.first squares simplify small.best like small.target multiply small.dama divide small.three opponent',
  )
})

import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { runsOf } from '@/core/facts/quiz-runs'
import { rightByDay } from '@/core/journey/daily-goal'
import { earnedStars, totalOf } from '@/core/journey/earned-stars'
import { stopsOf } from '@/core/journey/islands'
import { homeIsland, islandProgress, journeyOf, journeySummaryOf } from '@/core/journey/journey'
import { dueReview } from '@/core/journey/review'
import { spokenMaths } from '@/core/journey/spoken-maths'
import { NO_WORK } from '@/core/journey/work'
import { stamped } from '../../../support/classroom'

const DAY_MS = 86_400_000
const dayOf = (at) => String(Math.floor(at / DAY_MS))
const onDay = (day) => ({ nowMs: day * DAY_MS, dayOf })

/** One try a letter: right, wrong, helped, or right at the second try. */
function check(marks, { seed = 1, day = 0, objective = 'integer.add', ...more } = {}) {
  const quiz = { kind: 'check', objective, seed }
  const base = {
    kind: 'quizAnswer',
    runId: `run${seed}`,
    quiz,
    objective,
    at: day * DAY_MS,
    ...more,
  }
  return [...marks].flatMap((mark, index) => [
    { ...base, index, attempt: 1, right: 'rh'.includes(mark), helped: mark === 'h' },
    ...(mark === 's' ? [{ ...base, index, attempt: 2, right: true, helped: false }] : []),
  ])
}

const checked = (...checks) => ({
  ...NO_WORK,
  runs: runsOf(checks.flat().map((fact, counter) => ({ ...fact, id: `q${counter}`, counter }))),
})
const drilled = (marks, skill = 'integer.add') => ({
  ...NO_WORK,
  answers: stamped(
    [...marks].map((mark) => ({ answer: { skill, attempt: 1, right: mark === 'r' } })),
  ),
})
const starsOf = (work) => earnedStars(work).get('integer.add') ?? 0
const finished = (...variants) => new Map(variants.flatMap(stopsOf).map(({ id }) => [id, 1]))

describe('a lesson’s stars', () => {
  it.each([
    ['rrrrr', 3],
    ['rrrrw', 2],
    ['rrrww', 1],
    ['rrwww', 0],
    ['rrrr', 0],
    ['rrrhs', 1],
  ])('are earned by first tries with no help: %s gives %i', (marks, stars) => {
    expect(starsOf(checked(check(marks)))).toBe(stars)
  })

  it('are not earned by repeating questions whose answers were shown', () => {
    const failed = check('wwwww')
    expect(starsOf(checked(failed, check('rrrrr', { runId: 'again', day: 1 })))).toBe(0)
    expect(starsOf(checked(failed, check('rrrrr', { seed: 2, day: 1 })))).toBe(3)
  })

  it('count the drills and games of the first release, up to two', () => {
    const stars = ['rrrrrrr', 'rrwrrwrrwrrw', 'rrrrwrrrwr', 'wrrrrrrrrrr'].map((marks) =>
      starsOf(drilled(marks)),
    )
    expect(stars).toEqual([0, 0, 1, 2])
    expect(totalOf(earnedStars(drilled('r'.repeat(10), 'integer.doubling')))).toBe(0)
  })

  it('are never taken away by later work', () => {
    const marks = fc.string({ unit: fc.constantFrom('r', 'r', 'r', 'w'), maxLength: 25 })
    const property = fc.property(marks, marks, (before, after) => {
      expect(starsOf(drilled(before + after))).toBeGreaterThanOrEqual(starsOf(drilled(before)))
      const [one, two] = [check(before.slice(0, 5)), check(after.slice(0, 5), { seed: 2 })]
      expect(starsOf(checked(one, two))).toBeGreaterThanOrEqual(starsOf(checked(one)))
    })
    fc.assert(property, { seed: 1, numRuns: 100 })
  })
})

describe('the path', () => {
  const openIds = (...args) =>
    islandProgress('integer', ...args).path.flatMap(({ stop, isOpen }) => (isOpen ? stop.id : []))

  it('opens a stop that was tested out of and the one after it, and skips no other', () => {
    const { stars } = journeyOf(checked(check('rrrww')), onDay(0))
    expect(openIds(stars)).toEqual(['integer.small.first', 'integer.add', 'integer.subtract'])
    expect(islandProgress('integer', stars).next.id).toBe('integer.small.first')
  })

  it('opens what the teacher has opened', () => {
    expect(openIds(new Map(), new Set(['integer.divide']))).toEqual([
      'integer.small.first',
      'integer.divide',
    ])
  })

  it('begins on the grade’s island, and moves on once the next has a star', () => {
    const home = (stars) => homeIsland({ grade: 7, stars })
    expect(home(finished('counting', 'rational'))).toBe('integer')
    expect(home(finished('integer'))).toBe('integer')
    expect(home(finished('integer').set('rational.add', 1))).toBe('rational')
  })
})

describe('a review', () => {
  const dueOn = (day, work) => dueReview(work, earnedStars(work), day * DAY_MS)?.id

  it('comes after three days, and then after seven', () => {
    const once = checked(check('rrrrw'), check('rrrrr', { seed: 2 }))
    expect([dueOn(2.9, once), dueOn(3, once)]).toEqual([undefined, 'integer.add'])
    const twice = checked(check('rrrrr'), check('rrrrr', { seed: 2, day: 4 }))
    expect([dueOn(10, twice), dueOn(11, twice)]).toEqual([undefined, 'integer.add'])
  })

  it('is neither held back nor left standing by a clock that was years ahead', () => {
    const ahead = check('rrrrr', { day: 9000 })
    expect(dueOn(5, checked(ahead))).toBe('integer.add')
    expect(dueOn(5, checked(ahead, check('rrrrr', { seed: 2, day: 5 })))).toBeUndefined()
  })

  it('is never of a lesson that was not passed', () => {
    expect(dueOn(30, checked(check('wwwww')))).toBeUndefined()
  })
})

it('gives badges for days that need not be in a row, and passes them on with no dates', () => {
  const days = [0, 0, 9, 400].map((day, seed) => check('rrrrr', { seed, day }))
  const journey = journeyOf(checked(...days), onDay(401), 7)
  expect([...rightByDay(checked(...days), dayOf).values()]).toEqual([10, 5, 5])
  const summary = journeySummaryOf(journey)
  expect(summary).toEqual({
    animal: null,
    grade: 7,
    stars: { 'integer.add': 3 },
    badges: ['allRight', 'dailyGoal', 'threeDays'],
  })
  const elsewhere = journeyOf({ ...checked(check('rrrww')), told: { summary, at: 0 } }, onDay(1))
  expect(journeySummaryOf(elsewhere)).toEqual(summary)
})

describe('on another tablet', () => {
  const toldOf = (work, day) => ({
    summary: journeySummaryOf(journeyOf(work, onDay(day))),
    at: day * DAY_MS,
  })
  const rightOn = (work, day) => journeyOf(work, onDay(day)).goal.tokens.length

  it('the day’s goal goes on, and counts an answer that both devices know once', () => {
    const { answers } = drilled('rrrrwrrr')
    const all = answers.map((fact) => ({ ...fact, at: 0 }))
    const told = toldOf({ ...NO_WORK, answers: all.slice(0, 6) }, 0)
    expect(rightOn({ ...NO_WORK, told }, 0)).toBe(5)
    expect(rightOn({ ...NO_WORK, told, answers: all.slice(3) }, 0)).toBe(7)
    expect(rightOn({ ...NO_WORK, told }, 1)).toBe(0)
  })

  it('a lesson that is due is offered for review, until it is practised there', () => {
    const told = toldOf(checked(check('rrrrr')), 4)
    expect(journeyOf({ ...NO_WORK, told }, onDay(4)).review.id).toBe('integer.add')
    const practised = checked(check('rrrrr', { seed: 2, day: 4 }))
    expect(journeyOf({ ...practised, told }, onDay(4)).review).toBeUndefined()
  })
})

it.each([
  ['3 + 4 = ?', '3 plus 4 equals what'],
  ['6 − (−3) = □', '6 minus negative 3 equals what'],
  ['−9 ÷ 7/10', 'negative 9 dividedBy 7 over 10'],
  ['4√18 × √2', '4 root 18 times root 2'],
  ['−21xy²', 'negative 21 x y squared'],
  ['2 × (5 − 8)', '2 times open 5 minus 8 close'],
  ['(−2)²', 'open negative 2 close squared'],
  ['|−7| > 5', 'absolute negative 7 greaterThan 5'],
  ['How many are left?', 'How many are left?'],
])('says %s in words', (text, words) => {
  expect(spokenMaths(text, (name) => name)).toBe(words)
})

import { describe, expect, it } from 'vitest'
import { questionsOfSet } from '@/core/drills/set'
import { parseSetCode } from '@/core/drills/set-code'
import { reteachLinks } from '@/core/drills/drill-link'
import { BLANK, inputOf } from '@/core/quiz/item'
import { exampleOf, itemsOf, mistakesOfObjective, objectivesWith } from '@/core/quiz/items'
import { judgeItem, mistakeOf, wrongAnswersOf } from '@/core/quiz/judge'
import { CONCEPT_MISTAKES } from '@/core/quiz/mistakes'
import { OBJECTIVE_IDS, objectivesOf } from '@/core/quiz/objectives'
import { TESTED_OBJECTIVES } from '@/core/quiz/tested-objectives'
import { lengthOf, MOST_ITEMS, TEST_FORMS, TEST_STAGES } from '@/core/quiz/quiz'
import { DAMATH_VARIANTS } from '@/core/variants/variants'
import { isTrue, valueOfText } from '../../../support/item-maths'

const practice = (objective, more = {}) =>
  itemsOf({ kind: 'practice', objective, count: MOST_ITEMS, seed: 7, ...more })
const wording = (item) => `${item.concept} ${item.text} ${item.numbers} ${item.answer}`
const greatestCommonFactor = (a, b) => (b === 0 ? a : greatestCommonFactor(b, a % b))
const squaresIn = (number) =>
  Array.from({ length: 40 }, (_, root) => (root + 1) ** 2).filter((square) => number % square === 0)

/** The answers that no equation in the question states, from what the learner is shown. */
const EXPECTED = {
  tensAndOnes: ({ figure }) => 10 * figure.tens + figure.ones,
  tensIn: ({ details }) => Math.floor(details.number / 10),
  remainder: ({ details }) => details.total % details.divisor,
  quotient: ({ details }) => Math.floor(details.total / details.divisor),
  opposite: ({ details }) => -valueOfText(details.number),
  point: ({ figure }) => figure.steps / figure.parts,
  squareFactor: ({ details }) => squaresIn(details.number).at(-1),
  xOf: ({ figure }) => figure.x,
  yOf: ({ figure }) => figure.y,
}

function lettersOf({ question, details, figure }) {
  const [x, y] = question?.jumps?.[0].landing ?? [details?.x ?? figure?.x, details?.y ?? figure?.y]
  return { x: Number(x ?? 0), y: Number(y ?? 0) }
}

function isAnswerTrue(item) {
  const { concept, answer, text, figure } = item
  if (concept in EXPECTED) return Math.abs(valueOfText(answer) - EXPECTED[concept](item)) < 1e-9
  if (concept === 'coordinates') return answer === `(${figure.x}, ${figure.y})`
  if (concept === 'order')
    return answer === [...item.numbers].sort((a, b) => valueOfText(a) - valueOfText(b)).join(', ')
  if (answer === 'undefined') return text.includes('÷ 0 ')
  return (
    text.includes(BLANK) && isTrue(text.replace('→', '=').replace(BLANK, answer), lettersOf(item))
  )
}

describe.each(OBJECTIVE_IDS)('%s', (objective) => {
  it('states only true maths, and accepts its own answers', () => {
    for (const item of practice(objective)) {
      expect(isAnswerTrue(item), wording(item)).toBe(true)
      expect(judgeItem(item, item.answer), wording(item)).toEqual({ kind: 'right' })
      for (const line of item.working?.flatMap(({ lines }) => lines) ?? [])
        expect(isTrue(line, lettersOf(item)), line).toBe(true)
      for (const { given } of item.wrongAnswers ?? [])
        expect(judgeItem(item, given).kind, `${wording(item)} ${given}`).toBe('wrong')
    }
  })

  it('has a key for every sign in its answers', () => {
    for (const item of [...practice(objective), ...practice(objective, { level: 1 })]) {
      const { keys } = inputOf(item)
      // A root with a fraction before it is written in brackets, and can be typed without them.
      const signs = item.answer.match(/undefined|[^\d()]/g) ?? []
      if (keys) expect(keys, wording(item)).toEqual(expect.arrayContaining(signs))
    }
  })

  it('repeats no question in the longest practice, even at one level', () => {
    for (const items of [practice(objective), practice(objective, { level: 1 })])
      expect(new Set(items.map(wording)).size).toBe(MOST_ITEMS)
  })

  it('has an example of each of its mistakes', () => {
    expect(mistakesOfObjective(objective)).not.toEqual([])
    for (const mistake of mistakesOfObjective(objective)) {
      const { item, given } = exampleOf(objective, mistake)
      expect(mistakeOf(judgeItem(item, given))).toBe(mistake)
    }
  })
})

it('can find every mistake that it names', () => {
  const found = OBJECTIVE_IDS.flatMap(mistakesOfObjective)
  expect(CONCEPT_MISTAKES.filter((mistake) => !found.includes(mistake))).toEqual([])
  expect(objectivesWith('leftToRight', 'integer')).toEqual(['integer.operations'])
})

it('keeps the early grades to answers that they have met', () => {
  const answers = (objective) => practice(objective).map(({ answer }) => valueOfText(answer))
  expect(Math.max(...answers('counting.addTo10'))).toBe(10)
  expect(Math.max(...answers('counting.addTo20'))).toBe(20)
  const wholes = [...objectivesOf('counting'), 'whole.regroup', 'whole.divide'].flatMap(answers)
  expect(wholes.filter((answer) => !Number.isInteger(answer) || answer < 0)).toEqual([])
  expect(Math.min(...objectivesOf('fraction').flatMap(answers))).toBeGreaterThanOrEqual(0)
})

it('gives simplified answers in their simplest form', () => {
  for (const { answer } of practice('radical.simplify'))
    expect(squaresIn(answer.split('√')[1])).toEqual([1])
  for (const { answer } of practice('fraction.equal').filter(
    ({ concept }) => concept === 'lowestTerms',
  ))
    expect(greatestCommonFactor(...answer.split('/').map(Number))).toBe(1)
})

it('names a halved root in an odd square and in simplifying, where it can be typed', () => {
  const items = [...practice('radical.squares'), ...practice('radical.simplify', { level: 1 })]
  const asked = (text) => items.find((item) => item.text === `${text} = ${BLANK}`)
  const named = (text, given) => mistakeOf(judgeItem(asked(text), given))
  expect([named('√49', '24.5'), named('√72', '18√2'), named('√72', '36')]).toEqual(
    Array(3).fill('rootAsHalf'),
  )
  expect(inputOf(asked('√49')).keys).toContain('.')
})

it('aims practice at a mistake', () => {
  const items = practice('integer.absolute', { count: 10, mistake: 'signKept' })
  const shows = (item) => wrongAnswersOf(item).some(({ mistake }) => mistake === 'signKept')
  expect(items.filter(shows)).toHaveLength(10)
})

it('asks the questions of a set', () => {
  const { code } = reteachLinks(['integer.add', 'integer.chains'])
  const items = itemsOf({ kind: 'set', code, count: 12 })
  expect(items.map(({ question }) => question)).toEqual(
    questionsOfSet(parseSetCode(code).value, 12),
  )
  expect(items.slice(0, 2).map(({ skill }) => skill)).toEqual(['integer.add', 'integer.chains'])
  expect(items.map((item) => judgeItem(item, item.answer).kind)).toEqual(Array(12).fill('right'))
})

describe.each(DAMATH_VARIANTS)('a test in %s', (variant) => {
  const papersOf = (seed) =>
    TEST_STAGES.flatMap((stage) =>
      Array.from({ length: TEST_FORMS }, (_, form) =>
        itemsOf({ kind: 'test', variant, seed, stage, form }),
      ),
    )
  const signOf = (text) => (text === '0' ? '0' : text.startsWith('−') ? '−' : '+')
  /** A chain or a tally has its signs in the scores that are added, so only its answer's is compared. */
  const planOf = ({ objective, level, concept, operator, numbers, answer, question, input }) => [
    ...[objective, level, concept ?? question.kind, operator],
    ['chain', 'tally'].includes(question?.kind) ? [] : numbers.map(signOf),
    input?.kind === 'choice' ? '' : signOf(answer),
  ]

  it.each([1, 2 ** 32 - 1])(
    'has one blueprint and no question twice on its eight papers, seed %i',
    (seed) => {
      const [first, ...others] = papersOf(seed)
      expect(first).toHaveLength(lengthOf({ kind: 'test', variant }))
      expect(new Set(first.map(({ objective }) => objective))).toEqual(
        new Set(TESTED_OBJECTIVES[variant]),
      )
      for (const paper of others) expect(paper.map(planOf)).toEqual(first.map(planOf))
      const all = [first, ...others].flat()
      expect(new Set(all.map(wording)).size).toBe(all.length)
      expect(first.filter((item) => !isAnswerTrue(item)).map(wording)).toEqual([])
    },
  )
})

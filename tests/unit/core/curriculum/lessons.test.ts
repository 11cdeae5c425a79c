import { describe, expect, it } from 'vitest'
import { contentOf, timingsOf } from '@/core/curriculum/content'
import { layOut, writeScored } from '@/core/curriculum/lesson-position'
import { firstPlace, nextLessonPlace, withFirstTry } from '@/core/curriculum/place'
import { classPracticeOf, practiceQuestionAfter, workedExampleOf } from '@/core/curriculum/practice'
import { slidesOf } from '@/core/curriculum/slides'
import { SMALL_GAME_DEALS, smallGameOf } from '@/core/curriculum/small-game'
import { likelyMistakesOf } from '@/core/curriculum/teaching-notes'
import { LESSON_MINUTES } from '@/core/curriculum/timings'
import { LESSON_IDS, lessonForSkill, LESSONS } from '@/core/curriculum/units'
import { demonstrationOf, modelFits } from '@/core/models/model'
import { itemsOf } from '@/core/quiz/items'
import { judgeItem } from '@/core/quiz/judge'
import { OBJECTIVE_IDS, objectiveOfSkill } from '@/core/quiz/objectives'
import { dealSmallGame } from '@/core/small-games/deal'
import { judge } from '@/core/sums/judge'
import { partsOf, SKILLS } from '@/core/sums/skill'
import { writeAnswer } from '@/core/sums/sum'
import { positionFault } from '@/core/variants/position-check'
import { checkLine } from '../../../support/plain-maths'

const SEED = 7

const expectSolvable = (task) => expect(demonstrationOf(task).at(-1).hint).toBeNull()
const expectAnswerable = (item) => expect(judgeItem(item, item.answer).kind).toBe('right')

/** Does what each screen asks, and gives the screens that were met. */
function walk(lesson, isRight) {
  const { examples, positions } = contentOf(lesson.id)
  const screens = []
  let place = firstPlace(lesson.id, SEED)
  for (; !place.finished.includes('check'); place = nextLessonPlace(place, SEED)) {
    const { part, step, seed, firstTries } = place
    screens.push({ part })
    if (part === 'see' && examples[step - 1]) expectSolvable(examples[step - 1])
    if (part === 'try' && step > 0) {
      const question = practiceQuestionAfter(lesson.id, seed, firstTries)
      Object.assign(screens.at(-1), question)
      if (question.task) expectSolvable(question.task)
      expectAnswerable(question.item)
      place = withFirstTry(place, isRight)
    }
    if (part === 'play' && positions[step]) {
      const { options, numbers } = layOut(positions[step], lesson.variant, seed + step)
      const sum = { kind: 'jump', jump: options.find(({ meetsAim }) => meetsAim).jump }
      expect(judge(sum, writeAnswer(sum, numbers.style)).kind).toBe('right')
    }
    if (part === 'check') {
      itemsOf({ kind: 'check', objective: lesson.id, seed: place.checkSeed }).forEach(
        expectAnswerable,
      )
    }
  }
  expect(place.finished).toEqual(['see', 'try', 'play', 'check'])
  return screens.filter(({ item }) => item)
}

it('has one lesson for each objective, in the same order', () => {
  expect(LESSON_IDS).toEqual(OBJECTIVE_IDS)
})

it('practises subtracting integers with a negative in every question, and no zero', () => {
  const items = classPracticeOf('integer.subtract', SEED).map(({ item }) => item)
  expect(items.filter(({ numbers }) => !/−/.test(numbers) || numbers.includes('0'))).toEqual([])
})

it('has a lesson of the same unit for every skill', () => {
  const astray = SKILLS.filter((skill) => lessonForSkill(skill)?.variant !== partsOf(skill).variant)
  expect(astray).toEqual([])
  expect(lessonForSkill('counting.subtract').id).toBe('counting.takeAway')
})

it('counts a skill towards the same lesson in a drill and in an assigned set', () => {
  const taught = SKILLS.filter(objectiveOfSkill)
  expect(taught.map((skill) => lessonForSkill(skill).id)).toEqual(taught.map(objectiveOfSkill))
  expect(objectiveOfSkill('whole.multiply')).toBe('whole.tables')
})

it.each(LESSONS.filter((lesson) => smallGameOf(lesson, 0)))(
  'can deal each small game of $id',
  (lesson) => {
    for (let seed = 0; seed < SMALL_GAME_DEALS; seed++) {
      expect(dealSmallGame(smallGameOf(lesson, seed)).ok).toBe(true)
    }
  },
)

describe.each(LESSONS)('$id', (lesson) => {
  const { examples, positions } = contentOf(lesson.id)

  it('has examples that fit their models', () => {
    expect(examples.filter((task) => !modelFits(task))).toEqual([])
  })

  it('can be finished by a child who gets everything right, as help fades', () => {
    const asked = walk(lesson, true)
    expect(asked.map(({ help }) => help)).toEqual(['beside', 'onRequest', 'none', 'none'])
  })

  it('can be finished by a child who gets nothing right, with help throughout', () => {
    const asked = walk(lesson, false)
    expect(asked.map(({ help }) => help)).toEqual(Array(8).fill('beside'))
  })

  it('has a model for its worked example and its first two questions', () => {
    const helped = [[], [true]].map((tries) => practiceQuestionAfter(lesson.id, SEED, tries))
    // A question about a point shows its own axes or number line.
    const bare = [workedExampleOf(lesson.id, SEED), ...helped].filter(
      ({ item, task }) => !task && !['square', 'line'].includes(item.figure?.kind),
    )
    expect(bare).toEqual([])
  })

  it('has legal positions, in each of which exactly one capture meets the aim', () => {
    for (const [index, spec] of positions.entries()) {
      const { position, options, numbers } = layOut(spec, lesson.variant, index)
      expect(positionFault(position, 'damath')).toBeFalsy()
      expect(options).toHaveLength(spec.captures.length)
      expect(options.filter(({ meetsAim }) => meetsAim)).toHaveLength(1)
      for (const { jump } of options) {
        expect(checkLine(writeScored(jump, numbers.style))).toBeCloseTo(jump.points.toFloat())
      }
    }
  })

  it('projects every question before its answer, and the whole check before any of its answers', () => {
    const slides = slidesOf(lesson, SEED)
    const firsts = slides.filter(
      (slide, at) => slide.item && slides.findIndex(({ item }) => item === slide.item) === at,
    )
    expect(firsts.map(({ isRevealed }) => isRevealed)).toEqual(Array(10).fill(false))
    expect(slides.filter(({ item, isRevealed }) => item && isRevealed)).toHaveLength(10)
    const check = slides.filter(({ kind }) => kind === 'check')
    expect(check.findIndex(({ isRevealed }) => isRevealed)).toBe(5)
  })

  it('has a plan that fills one period, with mistakes that really are wrong', () => {
    const minutes = Object.values(timingsOf(lesson.id)).reduce((all, each) => all + each)
    expect(minutes).toBe(LESSON_MINUTES)
    const mistakes = likelyMistakesOf(lesson.id)
    expect(mistakes.length).toBeGreaterThan(0)
    for (const { item, given } of mistakes) expect(judgeItem(item, given).kind).toBe('wrong')
  })
})

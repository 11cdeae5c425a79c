import { describe, expect, it } from 'vitest'
import { findLesson, LESSONS, unitOf } from '@/core/curriculum/units'
import { itemsOf } from '@/core/quiz/items'
import { judgeItem } from '@/core/quiz/judge'
import { gainsOf, leastMastered, mainGainOf } from '@/core/reports/gain'
import { objectivesOfItems } from '@/core/reports/item-objectives'
import { mostPressing, nextStepOf } from '@/core/reports/next-step'
import { sectionRowOf, unitTotalsOf } from '@/core/reports/sections'
import { slipOf } from '@/core/reports/slip'
import { DAMATH_VARIANTS } from '@/core/variants/variants'

const STUDENTS = ['ana', 'ben', 'cai', 'dan'].map((id) => ({ id }))
const work = (stage, seed = 1) => ({ kind: 'test', variant: 'integer', seed, stage })

/** A number is a paper's total, a list holds the wrong questions, and a text is an unfinished state. */
function test(stage, marks, seed = 1) {
  const students = STUDENTS.map((student) => {
    const mark = marks[student.id] ?? 'notStarted'
    if (typeof mark === 'string') return { student, state: mark, score: 2, items: [] }
    if (typeof mark === 'number') return { student, state: 'finished', score: mark, items: [] }
    const items = Array.from({ length: 24 }, (_, index) => ({ right: !mark.includes(index) }))
    return { student, state: 'finished', score: 24 - mark.length, items }
  })
  return { assignment: { work: work(stage, seed), setAt: seed }, outOf: 24, students }
}

// Questions 2, 10 and 18 are on adding, and 3, 11 and 19 on subtracting.
const PRE = test('pre', { ana: [2, 10, 18, 3, 11, 19], ben: 6, cai: 24, dan: 'begun' })
const POST = test('post', { ana: [3, 11, 2], ben: 15, cai: 'absent', dan: 0 })

describe('the gain between two tests', () => {
  const [gain] = gainsOf([PRE, POST], STUDENTS)

  it('counts only those who finished both', () => {
    expect(gain.counts).toEqual({ pre: 3, post: 3, both: 2, withItems: 1 })
    expect(gain.change).toEqual({ pre: 50, post: 75, gain: 25 })
    expect(gain.students.map(({ pre, post, change }) => [pre, post, change?.gain])).toEqual([
      [18, 21, 12.5],
      [6, 15, 37.5],
      [24, null, undefined],
      [null, 0, undefined],
    ])
  })

  it('leaves a paper total out of the skills, and names the least mastered first', () => {
    expect(leastMastered(gain)).toEqual([
      { objective: 'integer.subtract', pre: 0, post: 33.3, gain: 33.3 },
      { objective: 'integer.add', pre: 0, post: 66.7, gain: 66.7 },
    ])
  })

  it('is the difference of the figures as they are written', () => {
    const [{ change }] = gainsOf([test('pre', { ana: 16 }), test('post', { ana: 8 })], STUDENTS)
    expect(change).toEqual({ pre: 66.7, post: 33.3, gain: -33.4 })
  })

  it('takes in a make-up test, but not a second sitting', () => {
    const [later] = gainsOf([PRE, POST, test('post', { ana: 24, cai: 12 })], STUDENTS)
    expect(later.students.map(({ post }) => post)).toEqual([21, 15, 12, 0])
  })

  it('never compares tests with different blueprints, and prefers a pair that can be compared', () => {
    expect(
      gainsOf([PRE, test('post', { ana: 24 }, 2)], STUDENTS).map(({ change }) => change),
    ).toEqual([null, null])
    expect(mainGainOf(gainsOf([PRE, POST, test('pre', {}, 2)], STUDENTS), 'integer').seed).toBe(1)
  })

  it.each(DAMATH_VARIANTS)('knows the objective at each number of a %s test', (variant) => {
    const quiz = { kind: 'test', variant, seed: 5, stage: 'post', form: 2 }
    expect(objectivesOfItems(quiz)).toEqual(itemsOf(quiz).map(({ objective }) => objective))
  })
})

describe('the report across sections', () => {
  it('weighs each student once, not each section', () => {
    const rowOf = (assignments) =>
      sectionRowOf({
        schoolClass: { grade: 7, students: STUDENTS },
        taught: [LESSONS[0]],
        assignments,
      })
    const rows = [
      rowOf([PRE, POST]),
      rowOf([test('pre', { ana: 0 }), test('post', { ana: 0 })]),
      rowOf([]),
    ]
    expect(rows.map(({ finished }) => finished)).toEqual([86, 25, null])
    expect(rows[0].lessons).toEqual({ taught: 0, all: 8 })
    expect(unitTotalsOf(rows)).toEqual([
      { variant: 'integer', sections: 2, both: 3, change: { pre: 33.3, post: 50, gain: 16.7 } },
    ])
  })
})

describe('a parent’s slip', () => {
  const tries = (lessonId, marks) =>
    [...marks].map((mark) => ({ lessonId, skill: null, right: mark === '1', mistake: null }))
  const [gain] = gainsOf([PRE, POST], STUDENTS)

  it('names a strength and a need, and asks a question about the need', () => {
    const evidence = {
      student: STUDENTS[2],
      tries: [...tries('integer.add', '11111'), ...tries('integer.subtract', '00101')],
    }
    expect(slipOf(evidence, [PRE, POST], gain, findLesson('integer.divide'))).toMatchObject({
      assignments: { finished: 1, set: 1 },
      test: { pre: 24, post: null, outOf: 24 },
      strength: 'integer.add',
      need: 'integer.subtract',
      question: { objective: 'integer.subtract' },
    })
  })

  it('claims nothing about a child with no work, and gives only right answers', () => {
    const slips = LESSONS.map((lesson) =>
      slipOf({ student: { id: 'eva' }, tries: [] }, [PRE], gain, lesson),
    )
    expect(slips[0]).toMatchObject({ assignments: null, test: null, strength: null, need: null })
    const questions = slips.flatMap(({ question }) => question ?? [])
    // Only lessons whose easiest questions all need a picture have none.
    expect(questions.length).toBeGreaterThan(0.85 * LESSONS.length)
    for (const item of questions) expect(judgeItem(item, item.answer).kind).toBe('right')
  })
})

describe('the next step', () => {
  const { lessons } = unitOf('integer')
  const stepAfter = (numbers, ...stages) =>
    nextStepOf(
      'integer',
      numbers.map((number) => lessons[number - 1]),
      stages.map((stage) => ({ work: work(stage) })),
    )

  it('suggests the pre-test only before the first lesson', () => {
    expect(stepAfter([])).toEqual({ kind: 'lesson', lesson: lessons[0], suggestsPreTest: true })
    expect([stepAfter([], 'pre').suggestsPreTest, stepAfter([1]).suggestsPreTest]).toEqual([
      false,
      false,
    ])
  })

  it('goes on from the lesson that was taught last, past any that are done', () => {
    expect([stepAfter([1, 4]), stepAfter([1, 3, 2])].map(({ lesson }) => lesson.number)).toEqual([
      5, 4,
    ])
    expect(nextStepOf('integer', [findLesson('fraction.divide')], []).lesson.number).toBe(1)
  })

  it('ends with the post-test', () => {
    expect(stepAfter([8], 'pre')).toEqual({ kind: 'postTest' })
    expect(stepAfter([8], 'pre', 'post')).toEqual({ kind: 'unitDone', hasPreTest: true })
  })

  it('chases the work that is due first, or else the latest', () => {
    const open = (due, state = 'begun') => ({ assignment: { due }, students: [{ state }] })
    const all = [open('2026-01-01', 'finished'), open('2026-02-01'), open(null), open(null)]
    expect(mostPressing(all)).toBe(all[1])
    expect(mostPressing(all.slice(2))).toBe(all[3])
  })
})

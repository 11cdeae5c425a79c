import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { findLesson } from '@/core/curriculum/units'
import { itemsOf } from '@/core/quiz/items'
import { judgeItem, mistakeOf, wrongAnswersOf } from '@/core/quiz/judge'
import { DAY_MS, recentEvidence } from '@/core/reports/evidence'
import { workForGroup } from '@/core/reports/group-work'
import { reteachGroupsOf, mistakeOfGroup } from '@/core/reports/groups'
import { habitsOf } from '@/core/reports/habits'
import { simulatedClass } from '../../../support/simulated-class'

const MISTAKE_OF = {
  s: 'signRule',
  o: 'operandsSwapped',
  t: 'startOperator',
  d: 'doublingForgotten',
}

/** `1` is right, `0` is wrong for no known reason, and a letter is a known mistake. */
const tries = (marks, skill = 'integer.subtract', lessonId = skill) =>
  [...marks].map((mark) => ({
    at: 0,
    lessonId,
    skill,
    right: mark === '1',
    mistake: MISTAKE_OF[mark] ?? null,
  }))
const classOf = (marksById) =>
  Object.entries(marksById).map(([id, marks]) => ({ student: { id }, tries: tries(marks) }))
const named = (groups) =>
  Object.fromEntries(groups.map(({ id, members }) => [id, members.map((m) => m.student.id).join()]))
const mistakesIn = (...lists) => habitsOf(lists.flat()).map(({ mistake }) => mistake)

describe('a habit', () => {
  it('goes by its rate against the chances, not by its count', () => {
    const busy = ['add', 'subtract', 'multiply', 'divide'].flatMap((topic) =>
      tries('s111111111', `integer.${topic}`),
    )
    expect(mistakesIn(busy)).toEqual([])
    expect(mistakesIn(tries('ss1'))).toEqual(['signRule'])
  })

  it('is not thinned by questions that give it no chance', () => {
    const [habit] = habitsOf([...tries('oo1'), ...tries('1111111111', 'integer.add')])
    expect(habit).toMatchObject({ mistake: 'operandsSwapped', tried: 3 })
  })

  it('allows for a lesson whose questions cannot all show its mistake', () => {
    const ofLesson = (marks) =>
      tries(marks, null, 'integer.order').map((one) => ({
        ...one,
        mistake: one.right ? null : 'orderedBySize',
      }))
    expect(mistakesIn(ofLesson('00111111'))).toEqual(['orderedBySize'])
    expect(mistakesIn(tries('ss111111'))).toEqual([])
  })

  it('is never one slip, and ends once it is mended', () => {
    expect(mistakesIn(tries('s'))).toEqual([])
    expect(mistakesIn(tries('ssssssss1111111111'))).toEqual([])
  })
})

describe('groups', () => {
  it('keep a student with too little work apart from those who are ready', () => {
    const evidence = classOf({ ana: 'sss11', ben: '00011', cai: '11111', dan: '11', eva: '' })
    expect(named(reteachGroupsOf(evidence))).toEqual({
      signRule: 'ana',
      practice: 'ben',
      ready: 'cai',
      unknown: 'dan,eva',
    })
  })

  it('mix the rest when three needs fill the places, and still know who is who', () => {
    const groups = reteachGroupsOf(
      classOf({ ana: 'sss', ben: 'ooo', cai: 'ttt', dan: '11111', eva: '' }),
    )
    expect(groups.at(-1).id).toBe('mixed')
    expect(groups.at(-1).members.map(({ standing }) => standing)).toEqual(['ready', 'unknown'])
  })

  it('put a student with two habits under the stronger', () => {
    const evidence = classOf({ ana: 'sss', ben: 'ooo', cai: 'ssssoooooo' })
    expect(named(reteachGroupsOf(evidence))).toEqual({
      operandsSwapped: 'ben,cai',
      signRule: 'ana',
    })
  })

  it('follow a move, unless its group is gone', () => {
    const evidence = classOf({ ana: 'sss', ben: '11111', cai: '11111' })
    const moves = new Map([
      ['ben', 'signRule'],
      ['cai', 'operandsSwapped'],
    ])
    expect(named(reteachGroupsOf(evidence, moves))).toEqual({ signRule: 'ana,ben', ready: 'cai' })
  })

  it('are at most four, with each student in exactly one', () => {
    const marks = fc.string({ unit: fc.constantFrom(...'11110sotd'), maxLength: 12 })
    const choice = fc.constantFrom('ready', 'signRule', 'mixed', 'unknown', undefined)
    fc.assert(
      fc.property(fc.array(fc.tuple(marks, choice), { maxLength: 45, size: 'max' }), (all) => {
        const evidence = classOf({ ...all.map(([marks]) => marks) })
        const groups = reteachGroupsOf(evidence, new Map(all.map(([, id], n) => [String(n), id])))
        const placed = groups.flatMap(({ members }) => members.map(({ student }) => +student.id))
        expect(groups.length).toBeLessThanOrEqual(4)
        expect(placed.sort((a, b) => a - b)).toEqual([...all.keys()])
      }),
      { seed: 1, numRuns: 150 },
    )
  })
})

describe('evidence', () => {
  const ana = { id: 'ana' }
  const drill = (day, more = {}) => ({
    at: day * DAY_MS,
    answer: { skill: 'integer.add', right: true, attempt: 1, mistake: null, ...more },
  })
  const triesOf = (answers, assignments = []) => {
    const sources = { students: [ana], answers: new Map([['ana', answers]]), assignments }
    return recentEvidence(
      { ...sources, quizAnswers: new Map(), variant: 'integer' },
      200 * DAY_MS,
    )[0].tries
  }
  const paper = (result) => ({
    assignment: { assignmentId: 'a', setAt: 5, work: { kind: 'lesson', objective: 'integer.add' } },
    outOf: 5,
    students: [{ student: ana, source: 'paper', form: 0, items: [], ...result }],
  })
  const days = (list) => list.map(({ at }) => at / DAY_MS)

  it('is the first tries of the latest four weeks of work, in the class’s own numbers', () => {
    const others = [drill(99, { attempt: 2 }), drill(99, { skill: 'counting.add' })]
    expect(days(triesOf([drill(50), drill(80), ...others, drill(100)]))).toEqual([80, 100])
  })

  it('is not pushed out by a tablet whose clock is ahead', () => {
    expect(days(triesOf([drill(190), drill(900)]))).toEqual([190, 900])
  })

  it('takes a paper’s total as a score, and its typed answers as mistakes', () => {
    expect(triesOf([], [paper({ score: 3 })]).filter(({ right }) => right)).toHaveLength(3)
    const typed = { right: false, given: '5', mistake: 'signRule' }
    const untyped = { right: false, given: null, mistake: null }
    const items = [typed, typed, untyped, untyped, { ...untyped, right: true }]
    expect(habitsOf(triesOf([], [paper({ score: 1, items })]))).toMatchObject([
      { mistake: 'signRule', tried: 3 },
    ])
  })
})

describe('a group’s work', () => {
  const lesson = findLesson('integer.divide')

  it.each([
    ['sss', 'integer.subtract', 'integer.subtract', 'signRule'],
    ['ttt', 'integer.add', 'integer.add', 'startOperator'],
    ['ddd', 'integer.doubling', 'integer.game', 'doublingForgotten'],
  ])(
    'has an example and questions that show the mistake: %s in %s',
    (marks, skill, id, mistake) => {
      const [group] = reteachGroupsOf([{ student: { id: 'ana' }, tries: tries(marks, skill, id) }])
      const { lessonId, work, example } = workForGroup(group, lesson, 1)
      expect([lessonId, example.isWritten]).toEqual([id, false])
      expect(mistakeOf(judgeItem(example.item, example.given))).toBe(mistake)
      const shown = itemsOf({ seed: 1, ...work }).flatMap(wrongAnswersOf)
      expect(shown.filter((wrong) => wrong.mistake === mistake).length).toBeGreaterThanOrEqual(5)
    },
  )

  it('shows a question of the weakest lesson to a group whose answers were not kept', () => {
    const [group] = reteachGroupsOf(classOf({ ana: '00011' }))
    expect(workForGroup(group, lesson, 1).example).toMatchObject({
      item: { objective: 'integer.subtract' },
      given: null,
    })
  })

  it('quotes what a student wrote, but never from a test', () => {
    const evidence = simulatedClass('integer', ['signRule', 'operandsSwapped', 'leftToRight'], 1)
    for (const group of reteachGroupsOf(evidence).slice(0, 3)) {
      const { example } = workForGroup(group, lesson, 1)
      expect([example.isWritten, group.example.quiz.kind]).toEqual([true, 'check'])
      expect(mistakeOf(judgeItem(example.item, example.given))).toBe(group.id)
    }
  })
})

describe('simulated learners with three planted habits', () => {
  const SEEDS = Number(process.env.GROUP_SEEDS ?? 6)
  const FIRST_SEED = Number(process.env.GROUP_FIRST_SEED ?? 1)
  const slow = { timeout: SEEDS * 5000 }

  /** The shares of those with a habit who are in its group, and of the others who are in no such group. */
  function sorted(variant, habits) {
    const placed = Array.from({ length: SEEDS }, (_, seed) =>
      reteachGroupsOf(simulatedClass(variant, habits, FIRST_SEED + seed)).flatMap(
        ({ id, members }) =>
          members.map(({ student }) => [student.habit, mistakeOfGroup(id) ?? null]),
      ),
    ).flat()
    const shareOf = (planted) => {
      const some = placed.filter(([habit]) => planted.includes(habit))
      return some.filter(([habit, found]) => habit === found).length / some.length
    }
    const shares = { withHabit: shareOf(habits), without: shareOf([null]) }
    const each = Object.fromEntries(habits.map((habit) => [habit, shareOf([habit])]))
    if (process.env.GROUP_SEEDS) console.log(variant, JSON.stringify({ ...shares, ...each }))
    return shares
  }

  it.each([
    ['integer', ['signRule', 'operandsSwapped', 'leftToRight']],
    ['fraction', ['denominatorsAdded', 'divisorNotInverted', 'addedToBothParts']],
    ['radical', ['radicandsAdded', 'rootsUnsimplified', 'rootAsHalf']],
  ])('land in the right groups nine times in ten: %s', slow, (variant, habits) => {
    const { withHabit, without } = sorted(variant, habits)
    expect(withHabit).toBeGreaterThanOrEqual(0.9)
    expect(without).toBeGreaterThanOrEqual(0.9)
  })
})

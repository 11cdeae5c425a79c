import type { AssigneeResult, AssignmentResults } from '../assignments/results'
import type { Student } from '../classroom/register'
import { grouped } from '../grouped'
import type { ObjectiveId } from '../quiz/objectives'
import { TESTED_OBJECTIVES } from '../quiz/tested-objectives'
import type { QuizOf } from '../quiz/quiz'
import type { DamathVariantId } from '../variants/variants'
import { objectivesOfItems } from './item-objectives'

/** A skill is among the least mastered only while its mean percentage score is under this. */
export const MASTERY_PERCENT = 75
const MOST_LEAST_MASTERED = 3

type Blueprint = Pick<QuizOf<'test'>, 'variant' | 'seed'>
type Stage = QuizOf<'test'>['stage']

/** Percentages to one decimal place. The gain is the difference of the two as they are written. */
export interface Change {
  readonly pre: number
  readonly post: number
  readonly gain: number
}

export interface StudentGain {
  readonly student: Student
  /** Raw scores. Null for a test that they have not finished. */
  readonly pre: number | null
  readonly post: number | null
  /** Null unless they took both. */
  readonly change: Change | null
}

export interface SkillGain extends Change {
  readonly objective: ObjectiveId
}

/** A pre-test and the post-test that shares its blueprint. */
export interface Gain extends Blueprint {
  /** When the first of them was set. */
  readonly setAt: number
  /** Which of the two have been set. */
  readonly stages: readonly Stage[]
  readonly outOf: number
  /** Everyone, in the order of the class list. */
  readonly students: readonly StudentGain[]
  /** How many finished each test. `withItems` took both and have a mark for each question of both. */
  readonly counts: Readonly<Record<Stage | 'both' | 'withItems', number>>
  /** The mean percentage scores of those who took both. */
  readonly change: Change | null
  /** In the order of the unit, for those who are counted in `withItems`. */
  readonly skills: readonly SkillGain[]
}

const tenthsOf = (right: number, outOf: number) => Math.round((1000 * right) / outOf)

function changeOf(pre: number, post: number, outOf: number): Change {
  const [before, after] = [tenthsOf(pre, outOf), tenthsOf(post, outOf)]
  return { pre: before / 10, post: after / 10, gain: (after - before) / 10 }
}

const sumOf = (counts: readonly number[]) => counts.reduce((sum, count) => sum + count, 0)

/** The mean percentage scores of those who took both tests, in one class or in several of one unit. */
export function meanChangeOf(students: readonly StudentGain[], outOf: number): Change | null {
  const both = students.filter(({ change }) => change)
  const total = (stage: Stage) => sumOf(both.map((one) => one[stage] ?? 0))
  return both.length > 0 ? changeOf(total('pre'), total('post'), both.length * outOf) : null
}

function skillGainsOf(
  { variant, seed }: Blueprint,
  takers: readonly Record<Stage, AssigneeResult>[],
): SkillGain[] {
  if (takers.length === 0) return []
  // Every form of both tests has the same objective at each number.
  const asked = objectivesOfItems({ kind: 'test', variant, seed, stage: 'pre', form: 0 })
  return TESTED_OBJECTIVES[variant].map((objective) => {
    const indexes = asked.flatMap((one, index) => (one === objective ? index : []))
    const right = (stage: Stage) =>
      sumOf(takers.map((one) => indexes.filter((index) => one[stage].items[index]?.right).length))
    return { objective, ...changeOf(right('pre'), right('post'), takers.length * indexes.length) }
  })
}

type Test = AssignmentResults & Blueprint & { readonly stage: Stage }

function gainOf(tests: readonly [Test, ...Test[]], students: readonly Student[]): Gain {
  const [{ variant, seed, outOf, assignment }] = tests
  // Someone who sits a test again has seen its questions, so their first sitting stands.
  const sittingOf = ({ id }: Student, stage: Stage) =>
    tests
      .flatMap((test) => (test.stage === stage ? test.students : []))
      .find(({ student, state }) => student.id === id && state === 'finished')
  const sittings = students.map((student) => ({
    student,
    pre: sittingOf(student, 'pre'),
    post: sittingOf(student, 'post'),
  }))
  const rows = sittings.map(({ student, ...sat }): StudentGain => {
    const [pre, post] = [sat.pre?.score ?? null, sat.post?.score ?? null]
    const change = pre === null || post === null ? null : changeOf(pre, post, outOf)
    return { student, pre, post, change }
  })
  const withItems = sittings.flatMap(({ pre, post }) =>
    pre?.items.length && post?.items.length ? { pre, post } : [],
  )
  const count = (key: Stage | 'change') => rows.filter((row) => row[key] !== null).length
  return {
    variant,
    seed,
    outOf,
    setAt: assignment.setAt,
    students: rows,
    stages: [...new Set(tests.map(({ stage }) => stage))],
    counts: {
      pre: count('pre'),
      post: count('post'),
      both: count('change'),
      withItems: withItems.length,
    },
    change: meanChangeOf(rows, outOf),
    skills: skillGainsOf({ variant, seed }, withItems),
  }
}

/** One for each blueprint that was set, the latest first. Give it the results oldest first. */
export function gainsOf(
  assignments: readonly AssignmentResults[],
  students: readonly Student[],
): Gain[] {
  const tests = assignments.flatMap((results): Test | [] => {
    const { work } = results.assignment
    return work.kind === 'test' ? { ...results, ...work } : []
  })
  return [...grouped(tests, ({ variant, seed }) => `${variant} ${seed}`).values()]
    .map((ofBlueprint) => gainOf(ofBlueprint, students))
    .reverse()
}

/** The latest gain that compares anyone, if possible in the class's own unit. */
export function mainGainOf(
  gains: readonly Gain[],
  variant: DamathVariantId | null,
): Gain | undefined {
  const rank = (gain: Gain) => 2 * Number(gain.change !== null) + Number(gain.variant === variant)
  return [...gains].sort((one, other) => rank(other) - rank(one))[0]
}

/** By the post-test, the lowest first. */
export function leastMastered({ skills }: Gain): SkillGain[] {
  return skills
    .filter(({ post }) => post < MASTERY_PERCENT)
    .sort((one, other) => one.post - other.post)
    .slice(0, MOST_LEAST_MASTERED)
}

import * as v from 'valibot'
import { LEVELS, type Level } from '../drills/levels/level'
import { parseSetCode } from '../drills/set-code'
import { filledText } from '../schema'
import { DAMATH_VARIANTS, type DamathVariantId } from '../variants/variants'
import { ITEM_MISTAKES } from './mistakes'
import { OBJECTIVE_IDS } from './objectives'
import { TESTED_OBJECTIVES } from './tested-objectives'

export const MOST_ITEMS = 40
export const CHECK_LENGTH = 5
export const TEST_FORMS = 4
export const TEST_STAGES = ['pre', 'post'] as const

const integerIn = (least: number, most: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most))

const seed = integerIn(0, 2 ** 32 - 1)
const count = integerIn(1, MOST_ITEMS)
const code = v.pipe(
  filledText(32),
  v.check((text) => parseSetCode(text).ok),
)
const objective = v.picklist(OBJECTIVE_IDS)

export const ItemIndexSchema = integerIn(0, MOST_ITEMS - 1)

/** All that is needed to make a list of questions again. It gives the same ones in every version. */
export const QuizSchema = v.variant('kind', [
  v.object({ kind: v.literal('set'), code, count }),
  v.object({ kind: v.literal('check'), objective, seed }),
  v.object({
    kind: v.literal('practice'),
    objective,
    count,
    seed,
    /** Without a level, the questions rise through all three. */
    level: v.optional(v.picklist(LEVELS)),
    /** Prefers questions in which this mistake gives a wrong answer. */
    mistake: v.optional(v.picklist(ITEM_MISTAKES)),
  }),
  v.object({
    kind: v.literal('test'),
    variant: v.picklist(DAMATH_VARIANTS),
    /** Tests with one variant and seed share a blueprint. */
    seed,
    stage: v.picklist(TEST_STAGES),
    form: integerIn(0, TEST_FORMS - 1),
  }),
])

export type Quiz = v.InferOutput<typeof QuizSchema>
export type QuizOf<Kind extends Quiz['kind']> = Extract<Quiz, { kind: Kind }>

/** How a quiz is asked. A check gives no hints, and a test gives one try and shows no marks. */
export type QuizMode = 'practice' | 'check' | 'test'

export const modeOf = ({ kind }: Quiz): QuizMode => (kind === 'set' ? 'practice' : kind)

const SHORT_TESTS: readonly DamathVariantId[] = ['counting']

/** A test asks each objective once at each of these levels. The youngest get a shorter one. */
export const testLevelsOf = (variant: DamathVariantId): readonly Level[] =>
  SHORT_TESTS.includes(variant) ? [1, 2] : LEVELS

export function lengthOf(quiz: Quiz): number {
  if (quiz.kind === 'check') return CHECK_LENGTH
  if (quiz.kind !== 'test') return quiz.count
  return TESTED_OBJECTIVES[quiz.variant].length * testLevelsOf(quiz.variant).length
}

/** Equal for equal quizzes, whatever the order of their fields. The ids of stored answers count on it. */
export function quizKeyOf(quiz: Quiz): string {
  switch (quiz.kind) {
    case 'set':
      return ['set', quiz.code, quiz.count].join(' ')
    case 'check':
      return ['check', quiz.objective, quiz.seed].join(' ')
    case 'practice':
      return ['practice', quiz.objective, quiz.count, quiz.seed, quiz.level, quiz.mistake].join(' ')
    case 'test':
      return ['test', quiz.variant, quiz.seed, quiz.stage, quiz.form].join(' ')
  }
}

/** The letter by which a form is known on paper. */
export const formLetterOf = (form: number): string => String.fromCharCode(65 + form)

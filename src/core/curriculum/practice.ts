import type { Level } from '../drills/levels/level'
import type { ModelTask } from '../models/task'
import type { Item } from '../quiz/item'
import { itemsOf } from '../quiz/items'
import type { QuizOf } from '../quiz/quiz'
import { contentOf } from './content'
import { exampleValuesOf } from './example-values'
import { FADING, helpAfter, MOST_PRACTICE_QUESTIONS, stepsFaded, type Help } from './fading'
import { modelFor } from './item-model'
import type { LessonId } from './units'

export interface ModelledItem {
  readonly item: Item
  /** The same question on the lesson's model, if that takes its numbers. */
  readonly task: ModelTask | undefined
}

export interface PracticeQuestion extends ModelledItem {
  readonly help: Help
  /** The quiz that it comes from and its place there, by which its answers are stored. */
  readonly quiz: QuizOf<'practice'>
  readonly index: number
}

/** The questions are drawn from twice as many as can be needed, so that enough of them fit a model. */
const POOL_SIZE = 2 * (MOST_PRACTICE_QUESTIONS + 1)

const USUAL_LEVELS = [1, 2] as const

const levelsOf = (lessonId: LessonId) => contentOf(lessonId).levels ?? USUAL_LEVELS

/** Equal for equal tasks, whatever the order of their fields. */
const fieldsOf = (task: ModelTask) => JSON.stringify(Object.entries(task).sort())

/** Whether signs are a part of the idea, as they are where most of the examples have a negative. */
function isAboutSigns(lessonId: LessonId): boolean {
  const { examples } = contentOf(lessonId)
  const signed = examples
    .map(exampleValuesOf)
    .filter(({ a, b }) => [a, b].some((n) => n?.startsWith('−')))
  return 2 * signed.length > examples.length
}

/**
 * A question teaches less if no model takes it, if it is trivial or was one of the examples, or if
 * its signs are unlike theirs. Each outweighs the next. A weakness that a whole pool shares changes nothing.
 */
function weaknessOf({ item, task }: ModelledItem, lessonId: LessonId): number {
  if (!task) return 4
  const { operator, numbers, answer, values } = item
  const trivial = operator === '×' || operator === '÷' ? ['0', '1', '−1'] : ['0']
  const isTrivial = [answer, ...numbers].some((number) => trivial.includes(number))
  const wasShown = contentOf(lessonId).examples.some((shown) => fieldsOf(shown) === fieldsOf(task))
  const hasOtherSigns =
    operator !== null && values.some(({ sign }) => sign < 0) !== isAboutSigns(lessonId)
  return 2 * Number(isTrivial || wasShown) + Number(hasOtherSigns)
}

function questionAt(lessonId: LessonId, seed: number, level: Level, place: number) {
  // A check may have this same seed, and must not ask what was just practised.
  const ownSeed = (seed + level) >>> 0
  const quiz = {
    kind: 'practice',
    objective: lessonId,
    count: POOL_SIZE,
    seed: ownSeed,
    level,
  } as const
  const pool = itemsOf(quiz)
    .map((item, index) => ({ quiz, item, index, task: modelFor(lessonId, item) }))
    .map((question) => ({ question, weakness: weaknessOf(question, lessonId) }))
    .sort((one, other) => one.weakness - other.weakness)
  const question = pool[place]?.question
  if (!question) throw new RangeError(`${lessonId} has no practice question ${place}`)
  return question
}

export const workedExampleOf = (lessonId: LessonId, seed: number): ModelledItem =>
  questionAt(lessonId, seed, levelsOf(lessonId)[0], 0)

/** The question that follows these first tries. The last is a level harder, as the check will be. */
export function practiceQuestionAfter(
  lessonId: LessonId,
  seed: number,
  firstTries: readonly boolean[],
): PracticeQuestion {
  const level = levelsOf(lessonId)[stepsFaded(firstTries) >= FADING.length - 1 ? 1 : 0]
  const help = helpAfter(firstTries) ?? 'none'
  return { ...questionAt(lessonId, seed, level, firstTries.length + 1), help }
}

/** The practice of a whole class, from the front or on paper, where nobody's miss can change it. */
export const classPracticeOf = (lessonId: LessonId, seed: number): PracticeQuestion[] =>
  FADING.map((_, count) => practiceQuestionAfter(lessonId, seed, Array<boolean>(count).fill(true)))

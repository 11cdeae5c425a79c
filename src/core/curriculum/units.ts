import {
  objectiveOfSkill,
  OBJECTIVES,
  variantOfObjective,
  type ObjectiveId,
} from '../quiz/objectives'
import { skillOf, type Skill } from '../sums/skill'
import { DAMATH_VARIANTS, type DamathVariantId } from '../variants/variants'

/** A lesson's id is also that of its objective, which supplies its questions. */
export type LessonId = ObjectiveId

/** What a list of lessons needs. What the lesson teaches is in `contentOf`, which is far larger. */
export interface Lesson {
  readonly id: LessonId
  readonly variant: DamathVariantId
  /** Its place in its unit, from 1. */
  readonly number: number
  /** At most three characters, which stand for it on a child's path. */
  readonly symbol: string
  /** The skill of the drills that is nearest to it. */
  readonly skill: Skill
}

export interface Unit {
  readonly variant: DamathVariantId
  readonly lessons: readonly Lesson[]
}

export function unitOf(variant: DamathVariantId): Unit {
  const lessons = OBJECTIVES.filter(({ id }) => variantOfObjective(id) === variant).map(
    ({ id, symbol, topic }, index) => ({
      id,
      variant,
      number: index + 1,
      symbol,
      skill: skillOf(variant, topic),
    }),
  )
  return { variant, lessons }
}

export const UNITS: readonly Unit[] = DAMATH_VARIANTS.map(unitOf)
export const LESSONS: readonly Lesson[] = UNITS.flatMap(({ lessons }) => lessons)
export const LESSON_IDS: readonly LessonId[] = LESSONS.map(({ id }) => id)

/** Takes any text, since a link or a fact from a later version may name a lesson that is not here. */
export const findLesson = (id: unknown): Lesson | undefined =>
  LESSONS.find((lesson) => lesson.id === id)

/** The lesson that teaches a skill. Doubling, chains and tallies fall to the unit's last lesson. */
export function lessonForSkill(skill: Skill): Lesson | undefined {
  const own = LESSONS.filter(({ variant }) => skill.startsWith(`${variant}.`))
  return findLesson(objectiveOfSkill(skill)) ?? own.at(-1)
}

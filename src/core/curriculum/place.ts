import * as v from 'valibot'
import { IdSchema, listUpTo } from '../schema'
import { checkSeedOf } from './check-seed'
import { contentOf } from './content'
import { helpAfter, MOST_PRACTICE_QUESTIONS } from './fading'
import { LESSON_PARTS, type LessonPart } from './lesson-links'
import { LESSON_IDS, type LessonId } from './units'

const WholeNumberSchema = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(2 ** 32 - 1))
const PartSchema = v.picklist(LESSON_PARTS)

/** Where a child is in a lesson. Their answers are facts, so none is lost if this is. */
export const PlaceSchema = v.object({
  lessonId: v.picklist(LESSON_IDS),
  assignmentId: v.optional(IdSchema),
  /** Chooses the practice questions, and sets out the positions. */
  seed: WholeNumberSchema,
  checkSeed: WholeNumberSchema,
  part: PartSchema,
  /** The screen within the part, from 0. */
  step: WholeNumberSchema,
  /** Whether each practice question was right at the first try. */
  firstTries: listUpTo(MOST_PRACTICE_QUESTIONS, v.boolean()),
  finished: listUpTo(LESSON_PARTS.length, PartSchema),
})

export type LessonPlace = v.InferOutput<typeof PlaceSchema>

export function firstPlace(lessonId: LessonId, seed: number, assignmentId?: string): LessonPlace {
  const checkSeed = assignmentId === undefined ? seed : checkSeedOf(assignmentId)
  return {
    lessonId,
    assignmentId,
    seed,
    checkSeed,
    part: 'see',
    step: 0,
    firstTries: [],
    finished: [],
  }
}

/** The screens of the current part. The practice grows by one for as long as its help has not faded. */
export function stepCountOf({ lessonId, part, firstTries }: LessonPlace): number {
  const { examples, positions, game } = contentOf(lessonId)
  switch (part) {
    case 'see':
      // The story comes before the examples, and the idea after them.
      return examples.length + 2
    case 'try':
      // The worked example comes first.
      return 1 + firstTries.length + (helpAfter(firstTries) ? 1 : 0)
    case 'play':
      return positions.length + (game ? 1 : 0)
    case 'check':
      return 1
  }
}

/** A practice that was left goes on with its next question, and one that is over starts afresh. */
export function openPart(place: LessonPlace, part: LessonPart, newSeed: number): LessonPlace {
  const { firstTries, finished, assignmentId } = place
  if (part === 'try') {
    if (!helpAfter(firstTries)) return { ...place, part, step: 0, firstTries: [], seed: newSeed }
    return { ...place, part, step: firstTries.length === 0 ? 0 : firstTries.length + 1 }
  }
  // An assignment counts only its own five questions, so that check is never dealt again.
  if (part === 'check' && finished.includes(part) && assignmentId === undefined) {
    const others = finished.filter((other) => other !== part)
    return { ...place, part, step: 0, checkSeed: newSeed, finished: others }
  }
  return { ...place, part, step: 0 }
}

export const withPartFinished = (place: LessonPlace): LessonPlace => ({
  ...place,
  finished: [...new Set([...place.finished, place.part])],
})

export function nextLessonPlace(place: LessonPlace, newSeed: number): LessonPlace {
  if (place.step + 1 < stepCountOf(place)) return { ...place, step: place.step + 1 }
  const next = LESSON_PARTS[LESSON_PARTS.indexOf(place.part) + 1]
  return next ? openPart(withPartFinished(place), next, newSeed) : withPartFinished(place)
}

/** Only the first try at the question on screen counts, even if a reload asks it again. */
export function withFirstTry(place: LessonPlace, isRight: boolean): LessonPlace {
  const isFirst = place.part === 'try' && place.step === place.firstTries.length + 1
  return isFirst ? { ...place, firstTries: [...place.firstTries, isRight] } : place
}

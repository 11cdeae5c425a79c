import type { AssignmentResults } from '../assignments/results'
import type { Student } from '../classroom/register'
import type { Lesson, LessonId } from '../curriculum/units'
import { TRIES_TO_JUDGE } from '../drills/mastery'
import type { Item } from '../quiz/item'
import { itemsOf } from '../quiz/items'
import { lessonRecordsOf, type Evidence, type LessonRecord } from './evidence'
import { MASTERY_PERCENT, type Gain, type StudentGain } from './gain'
import { habitsOf } from './habits'

/** What a parent is told. All of it is about their own child. */
export interface ParentSlip {
  readonly student: Student
  /** Null if they were set nothing. */
  readonly assignments: { readonly finished: number; readonly set: number } | null
  readonly test: (Pick<Gain, 'variant' | 'outOf'> & Pick<StudentGain, 'pre' | 'post'>) | null
  readonly strength: LessonId | null
  readonly need: LessonId | null
  /** A question to work out together. It needs no picture. */
  readonly question: Item | null
}

const isMastered = ({ right, tried }: LessonRecord) => 100 * right >= MASTERY_PERCENT * tried

/** One wrong answer is too little to write home about. */
const isNeeded = (record: LessonRecord) => !isMastered(record) && record.tried - record.right > 1

const needsNoPicture = (item: Item) =>
  item.kind === 'jump' ? item.question.kind === 'jump' : !item.figure

function homeQuestionOf(objective: LessonId): Item | null {
  return (
    itemsOf({ kind: 'practice', objective, count: 10, seed: 1, level: 1 }).find(needsNoPicture) ??
    null
  )
}

/** The question for home is from the lesson that the child needs, or else from the class's. */
export function slipOf(
  evidence: Evidence,
  assignments: readonly AssignmentResults[],
  gain: Gain | undefined,
  classLesson: Lesson,
): ParentSlip {
  const { student } = evidence
  const isOwn = (one: { student: Student }) => one.student.id === student.id
  // Work that a child was absent for is not held against them.
  const states = assignments
    .flatMap(({ students }) => students.find(isOwn)?.state ?? [])
    .filter((state) => state !== 'absent')
  const finished = states.filter((state) => state === 'finished').length
  const { pre = null, post = null } = gain?.students.find(isOwn) ?? {}

  const records = lessonRecordsOf([evidence], TRIES_TO_JUDGE)
  const need =
    records.find(isNeeded)?.lessonId ?? habitsOf(evidence.tries)[0]?.made.at(-1)?.lessonId ?? null
  const strength = records.filter((one) => isMastered(one) && one.lessonId !== need).at(-1)
  return {
    student,
    assignments: states.length > 0 ? { finished, set: states.length } : null,
    test:
      gain && (pre ?? post) !== null
        ? { pre, post, variant: gain.variant, outOf: gain.outOf }
        : null,
    strength: strength?.lessonId ?? null,
    need,
    question: homeQuestionOf(need ?? classLesson.id),
  }
}

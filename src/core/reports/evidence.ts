import type { AssignmentResults } from '../assignments/results'
import { quizOf } from '../assignments/work'
import type { Student } from '../classroom/register'
import { lessonForSkill, type LessonId } from '../curriculum/units'
import { RECENT_TRIES } from '../drills/mastery'
import type { AnswerFact, QuizAnswerFact } from '../facts/fact'
import { grouped } from '../grouped'
import type { ItemMistake } from '../quiz/mistakes'
import type { Quiz } from '../quiz/quiz'
import { SKILLS, type Skill } from '../sums/skill'
import type { DamathVariantId } from '../variants/variants'
import { objectivesOfItems } from './item-objectives'

export const RECENT_DAYS = 28
export const DAY_MS = 86_400_000

/** One first try at a question, from a drill, a game, a quiz or a paper. */
export interface FirstTry {
  readonly at: number
  /** Null for a mark on a paper of which only the total is known. */
  readonly lessonId: LessonId | null
  /** Null for a question that is not known to be a jump. */
  readonly skill: Skill | null
  readonly right: boolean
  readonly mistake: ItemMistake | null
  /** Wrong, with no answer to look at, so it says nothing about which mistake was made. */
  readonly unseen?: boolean
  /** The question and what was written for it. Drills and games keep neither. */
  readonly written?: { readonly quiz: Quiz; readonly index: number; readonly given: string }
}

export interface Evidence {
  readonly student: Student
  /** Oldest first. */
  readonly tries: readonly FirstTry[]
}

export interface EvidenceSources {
  readonly students: readonly Student[]
  readonly answers: ReadonlyMap<string, readonly Pick<AnswerFact, 'at' | 'answer'>[]>
  readonly quizAnswers: ReadonlyMap<string, readonly QuizAnswerFact[]>
  /** Only their paper marks are read. */
  readonly assignments: readonly AssignmentResults[]
  /** Work in other numbers counts only if it was assigned. With null, all work counts. */
  readonly variant: DamathVariantId | null
}

const LESSON_OF_SKILL = new Map(SKILLS.map((skill) => [skill, lessonForSkill(skill)?.id]))

function lessonIdOf(objective: LessonId | null, skill: Skill | null): LessonId | null {
  return objective ?? (skill && LESSON_OF_SKILL.get(skill)) ?? null
}

function tryOfAnswer({ at, answer }: Pick<AnswerFact, 'at' | 'answer'>): FirstTry {
  const { skill, right, mistake } = answer
  return { at, lessonId: lessonIdOf(null, skill), skill, right, mistake }
}

function tryOfQuizAnswer(fact: QuizAnswerFact): FirstTry {
  const { at, objective, skill, right, mistake, quiz, index, given } = fact
  const lessonId = lessonIdOf(objective, skill)
  return { at, lessonId, skill, right, mistake, unseen: !given, written: { quiz, index, given } }
}

/** A paper is dated by the day that it was set, since it may be marked much later. */
function paperTries(
  { assignment, students, outOf }: AssignmentResults,
  studentId: string,
): FirstTry[] {
  const result = students.find(({ student }) => student.id === studentId)
  const quiz = result?.source === 'paper' && quizOf(assignment, result.form)
  if (!quiz) return []
  const at = assignment.setAt
  if (result.items.length === 0) {
    // The right answers are spread evenly, so that any part of the paper has the paper's own score.
    const rightUpTo = (count: number) => Math.round(((result.score ?? 0) * count) / outOf)
    return Array.from({ length: outOf }, (_, index) => {
      const right = rightUpTo(index + 1) > rightUpTo(index)
      return { at, lessonId: null, skill: null, right, mistake: null }
    })
  }
  return objectivesOfItems(quiz).flatMap((objective, index): FirstTry | [] => {
    const mark = result.items[index]
    if (!mark) return []
    const { right, mistake, given } = mark
    const seen = given ? { written: { quiz, index, given } } : { unseen: !right && !mistake }
    const skill = SKILLS.find((one) => one === objective) ?? null
    return { at, lessonId: objective, skill, right, mistake, ...seen }
  })
}

/**
 * Four weeks before the latest of these moments. The weeks do not end today, so that the groups are
 * still there after a holiday. Nor do they end later, whatever a tablet's clock says.
 */
export function startOfRecent(times: readonly number[], nowMs: number): number {
  const latest = times.reduce((one, other) => Math.max(one, other), 0)
  return Math.min(nowMs, latest) - RECENT_DAYS * DAY_MS
}

/** Each student's first tries in the four weeks up to the class's latest work. */
export function recentEvidence(sources: EvidenceSources, nowMs: number): Evidence[] {
  const { students, answers, quizAnswers, assignments, variant } = sources
  const isOfClass = (id: string | null) => variant === null || !!id?.startsWith(`${variant}.`)
  const all = students.map((student) => ({
    student,
    tries: [
      ...(answers.get(student.id) ?? [])
        .filter(({ answer }) => answer.attempt === 1 && isOfClass(answer.skill))
        .map(tryOfAnswer),
      ...(quizAnswers.get(student.id) ?? [])
        .filter(({ attempt }) => attempt === 1)
        .filter((fact) => fact.assignmentId ?? isOfClass(fact.objective ?? fact.skill))
        .map(tryOfQuizAnswer),
      ...assignments.flatMap((results) => paperTries(results, student.id)),
    ].sort((one, other) => one.at - other.at),
  }))
  const lastTimes = all.map(({ tries }) => tries.at(-1)?.at ?? 0)
  const startMs = startOfRecent(lastTimes, nowMs)
  return all.map(({ student, tries }) => ({
    student,
    tries: tries.filter(({ at }) => at > startMs),
  }))
}

/** The latest tries of each kind of question, so that a mistake which has been mended soon drops out. */
export function latestByKind(tries: readonly FirstTry[]): FirstTry[][] {
  const known = tries.filter(({ lessonId, unseen }) => lessonId && !unseen)
  return [...grouped(known, ({ skill, lessonId }) => skill ?? `concept ${lessonId}`).values()].map(
    (ofKind) => ofKind.slice(-RECENT_TRIES),
  )
}

export const countRightTries = (tries: readonly FirstTry[]): number =>
  tries.filter(({ right }) => right).length

export interface LessonRecord {
  readonly lessonId: LessonId
  readonly right: number
  readonly tried: number
}

/** The latest tries of one or more students, added up for each lesson. The weakest lesson is first. */
export function lessonRecordsOf(evidence: readonly Evidence[], leastTries: number): LessonRecord[] {
  const latest = evidence.flatMap(({ tries }) =>
    [...grouped(tries, ({ lessonId }) => lessonId).values()].flatMap((own) =>
      own.slice(-RECENT_TRIES),
    ),
  )
  return [...grouped(latest, ({ lessonId }) => lessonId)]
    .flatMap(([lessonId, tries]) =>
      lessonId && tries.length >= leastTries
        ? { lessonId, right: countRightTries(tries), tried: tries.length }
        : [],
    )
    .sort((one, other) => one.right / one.tried - other.right / other.tried)
}

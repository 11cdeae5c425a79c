import { LESSONS, type Lesson } from '../curriculum/units'
import { inLogicalOrder, type Stamp } from '../facts/envelope'
import { finishedChecks, lessonShownBy, type StarsByStop } from './earned-stars'
import type { JourneyWork } from './work'

const DAY_MS = 24 * 60 * 60_000

/** The wait after a check has been passed on one day, on two, and on more. */
const WAIT_DAYS = [3, 7, 21] as const

/** When each lesson was last practised. The order of the facts says which was last, and no clock does. */
function lastPractised({ runs, answers }: JourneyWork): Map<string, Stamp> {
  const last = new Map<string, Stamp>()
  function note(lessonId: string | null | undefined, fact: Stamp) {
    const before = last.get(lessonId ?? '')
    if (lessonId && (!before || inLogicalOrder(fact, before) > 0)) last.set(lessonId, fact)
  }
  for (const fact of runs.flatMap(({ tries }) => tries)) note(fact.objective, fact)
  const lastOfSkill = new Map(answers.map((fact) => [fact.answer.skill, fact]))
  for (const [skill, fact] of lastOfSkill) note(lessonShownBy(skill)?.id, fact)
  return last
}

/**
 * The finished lesson that has waited longest past its time, if any has. A date far in the future
 * counts as far in the past, so a wrong clock can bring a review early but never hold one back.
 */
export function dueReview(
  work: JourneyWork,
  stars: StarsByStop,
  nowMs: number,
): Lesson | undefined {
  const last = lastPractised(work)
  const passed = finishedChecks(work.runs).filter((check) => check.stars > 0)
  function overdueMs({ id }: Lesson): number {
    // Of a lesson that was done on another tablet, only the teacher's records know the date.
    if (!last.has(id) && work.told?.summary.reviewId === id) return 0
    const at = last.get(id)?.at ?? work.told?.at ?? nowMs
    const own = passed.filter(({ lessonId }) => lessonId === id)
    const passes = new Set(own.map(({ run }) => Math.floor(run.lastAt / DAY_MS))).size
    const days = WAIT_DAYS[Math.max(0, passes - 1)] ?? Math.max(...WAIT_DAYS)
    return Math.abs(nowMs - at) - days * DAY_MS
  }
  return LESSONS.filter((lesson) => stars.has(lesson.id) && overdueMs(lesson) >= 0).sort(
    (one, other) => overdueMs(other) - overdueMs(one),
  )[0]
}

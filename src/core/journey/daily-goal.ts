import { fingerprint } from '../fingerprint'
import type { JourneyWork } from './work'

/** Right answers in a day. It is about two checks. */
export const DAILY_GOAL = 10

const TOKEN_LENGTH = 8

/** Names the day of a time. Days are only told apart, never put in order, as a clock may be wrong. */
export type DayOf = (at: number) => string

const rightTries = ({ answers, runs }: JourneyWork) => [
  ...answers.filter(({ answer }) => answer.right),
  ...runs.flatMap(({ tries }) => tries.filter(({ right }) => right)),
]

/** How many answers were right on each day that had any. */
export function rightByDay(work: JourneyWork, dayOf: DayOf): Map<string, number> {
  const counts = new Map<string, number>()
  for (const day of rightTries(work).map(({ at }) => dayOf(at)))
    counts.set(day, (counts.get(day) ?? 0) + 1)
  return counts
}

/**
 * A token for each right answer of a day, here or on another tablet, up to the goal. A bare count
 * would not do, since a tablet could not tell which of its own answers the teacher had counted.
 */
export function goalTokens(work: JourneyWork, dayOf: DayOf, day: string): string[] {
  const told = work.told?.summary.goal
  const own = rightTries(work)
    .filter(({ at }) => dayOf(at) === day)
    .map(({ id }) => fingerprint(id).slice(0, TOKEN_LENGTH))
  return [...new Set([...(told?.day === day ? told.tokens : []), ...own])].slice(0, DAILY_GOAL)
}

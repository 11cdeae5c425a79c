import type { JourneyWork } from './work'

/**
 * A turn at a device by a child who gave no name. Their work is the nameless facts whose counter is
 * above `after`, up to the next visit. Visits with the same `visitor` are those of one child, and
 * null is a child who has since taken their stars to a name.
 */
export type Visit = readonly [after: number, visitor: number | null]

/** All nameless work from before a device's first visit, such as that done with the first release. */
export const EARLIEST_VISIT: Visit = [-1, -1]

/** Begins a new child's visit. One in which nothing at all was stored is dropped. */
export const withNewVisit = (visits: readonly Visit[], highestCounter: number): Visit[] => [
  ...visits.filter(([after]) => after < highestCounter),
  [highestCounter, highestCounter],
]

/** Says that one visitor's visits were another's, or with null that they are no visitor's any more. */
export const reassigned = (visits: readonly Visit[], from: number, to: number | null): Visit[] =>
  visits.map(([after, visitor]) => [after, visitor === from ? to : visitor])

/** Every visitor, beginning with the one who came last. */
export const visitorsOf = (visits: readonly Visit[]): number[] => [
  ...new Set(visits.flatMap(([, visitor]) => visitor ?? []).reverse()),
]

/** One visitor's share of a device's nameless work. A check is theirs if they gave its last answer. */
export function workOfVisitor(
  work: JourneyWork,
  visits: readonly Visit[],
  visitor: number,
): JourneyWork {
  const spans = visits.flatMap(([after, whose], place) =>
    whose === visitor ? { after, upTo: visits[place + 1]?.[0] ?? Infinity } : [],
  )
  const isTheirs = ({ counter }: { counter: number }) =>
    spans.some(({ after, upTo }) => counter > after && counter <= upTo)
  return {
    runs: work.runs.filter(({ tries }) => tries.slice(-1).some(isTheirs)),
    answers: work.answers.filter(isTheirs),
    smallGames: work.smallGames.filter(isTheirs),
    matches: work.matches.filter(isTheirs),
    carried: work.carried.filter(isTheirs),
    choices: work.choices.filter(isTheirs),
  }
}

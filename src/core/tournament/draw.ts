import type { Arrangement } from './format'
import { roundRobinRounds, scheduledRound } from './round-robin'
import { arrangedApart, inSchoolOrder, type Schools } from './schoolmates'
import { shuffledBySeed } from './shuffle'

/** An order in which the circle method has schoolmates meet late. */
function meetingLate(studentIds: readonly string[], schools: Schools): string[] {
  const { length } = studentIds
  const roundsLeft = (low: number, high: number) =>
    roundRobinRounds(length) - scheduledRound(low, high, length)
  // The power makes one early meeting cost more than several later ones.
  return arrangedApart(studentIds, schools, (low, high) => roundsLeft(low, high) ** 4)
}

/** The order of entry, by lot. It decides the groups, and the order of a round robin's games. */
export function drawEntrants(
  studentIds: readonly string[],
  { system, format }: Arrangement,
  seed: number,
  schools: Schools,
): string[] {
  const drawn = shuffledBySeed(studentIds, seed)
  if (system !== 'roundRobin' || schools.size === 0) return drawn
  const count = format.groups?.count ?? 1
  const dealt = inSchoolOrder(drawn, schools)
  const groups = Array.from({ length: count }, (_, group) =>
    meetingLate(
      dealt.filter((_, place) => place % count === group),
      schools,
    ),
  )
  return dealt.flatMap((_, place) => groups[place % count]?.[Math.floor(place / count)] ?? [])
}

/** The students of the draw are dealt into the groups in turn, and a late one joins the smallest. */
export function tournamentGroupsOf(
  drawn: readonly string[],
  everyone: Iterable<string>,
  count: number,
): Map<string, number> {
  const groups = new Map(drawn.map((id, place) => [id, place % count]))
  for (const id of everyone) {
    if (!groups.has(id)) groups.set(id, groups.size % count)
  }
  return groups
}

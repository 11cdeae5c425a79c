import { newId, newSeed } from '@/client/device/ids'
import { meetOf } from '@/core/classroom/meets'
import type { FactBody } from '@/core/facts/fact'
import type { CategorySettings, Entrant, MeetDetails } from '@/core/meet/facts'
import { openCategory, playersIn, type Meet } from '@/core/meet/meet'
import type { Refusal } from '@/core/outcome'
import { MOST_ENTRANTS } from '@/core/tournament/facts'
import type { PairingContext, PairingFault } from '@/core/tournament/pairing'
import { readFacts, storedFacts } from './facts'
import { appendFacts, inWriteTransaction } from './ingest'
import { tournamentFacts } from './tournament-facts'

/** Nobody is marked absent at a meet. They are withdrawn, or forfeit a game. */
export const NOBODY_ABSENT: PairingContext = { absent: new Set(), newId }

/** Null if it is deleted, or was never on this device. */
export async function readMeet(meetId: string): Promise<Meet | null> {
  const [meets, categories, entrants, tournaments] = await Promise.all([
    storedFacts('meet'),
    storedFacts('meetCategory'),
    storedFacts('meetEntrant'),
    tournamentFacts({ classId: meetId }),
  ])
  const own = [...meets, ...categories, ...entrants].filter((fact) => fact.meetId === meetId)
  return meetOf([...own, ...tournaments])
}

/** Newest first. */
export async function readMeets(): Promise<Meet[]> {
  const meets = await Promise.all((await readFacts('meet')).map(({ meetId }) => readMeet(meetId)))
  return meets.filter((meet) => meet !== null).reverse()
}

export const saveMeet = (meetId: string, details: MeetDetails): Promise<void> =>
  appendFacts([{ ...details, kind: 'meet', meetId }])

/** Erases the meet with its entrants, pairings and results, for good. */
export const deleteMeet = (meetId: string): Promise<void> =>
  appendFacts([{ kind: 'erased', ids: [meetId] }])

/** Erases an entrant's name for good. Their opponents keep their results. */
export const deleteEntrant = (learnerId: string): Promise<void> =>
  appendFacts([{ kind: 'erased', ids: [learnerId] }])

/** Those who have come into a category since its first round was paired join its tournament. */
function lateEntries(meet: Meet): FactBody[] {
  return meet.categories.flatMap((category): FactBody | [] => {
    const { tournament, drawId: tournamentId } = category
    if (!tournament) return []
    const studentIds = playersIn(meet, category)
      .flatMap(({ learnerId }) => (tournament.entrants.has(learnerId) ? [] : learnerId))
      .slice(0, MOST_ENTRANTS)
    if (studentIds.length === 0) return []
    return { kind: 'entrantsSet', classId: meet.id, tournamentId, studentIds, status: 'playing' }
  })
}

/** Adds or changes entrants, with any new categories that they are in. */
export function saveEntrants(
  meetId: string,
  entrants: readonly Entrant[],
  categories: readonly CategorySettings[] = [],
): Promise<void> {
  return inWriteTransaction(async () => {
    await appendFacts([
      ...categories.map((category) => ({ ...category, kind: 'meetCategory' as const, meetId })),
      ...entrants.map((entrant) => ({ ...entrant, kind: 'meetEntrant' as const, meetId })),
    ])
    const meet = await readMeet(meetId)
    if (meet) await appendFacts(lateEntries(meet))
  })
}

/** A change of tie-breaks also reaches a tournament that has begun. */
export function saveCategory(meetId: string, category: CategorySettings): Promise<void> {
  return inWriteTransaction(async () => {
    await saveEntrants(meetId, [], [category])
    const { drawId: tournamentId, tieBreaks } = category
    const hasBegun = (await tournamentFacts({ tournamentId })).length > 0
    if (!hasBegun || !tieBreaks) return
    await appendFacts([{ kind: 'tournamentRankingSet', classId: meetId, tournamentId, tieBreaks }])
  })
}

/** Pairs a category's first round, unless a second tap or another tab already has. */
export function startCategory(
  meetId: string,
  categoryId: string,
): Promise<Refusal<PairingFault> | null> {
  return inWriteTransaction(async () => {
    const meet = await readMeet(meetId)
    const category = meet?.categories.find((one) => one.categoryId === categoryId)
    if (!meet || !category || category.tournament) return null
    const facts = openCategory(meet, category, newSeed(), NOBODY_ABSENT)
    if (!facts.ok) return facts
    await appendFacts(facts.value.map((fact) => ({ ...fact, classId: meetId })))
    return null
  })
}

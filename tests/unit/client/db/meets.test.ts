import 'fake-indexeddb/auto'
import { beforeEach, describe, expect, it } from 'vitest'
import {
  deleteEntrant,
  deleteMeet,
  readMeet,
  readMeets,
  saveCategory,
  saveEntrants,
  saveMeet,
  startCategory,
} from '@/client/db/meets'
import { readRegister } from '@/client/db/register'
import { appendTournamentFacts, changeTournament, readTournament } from '@/client/db/tournaments'
import { coachesOf, medalTally } from '@/core/meet/awards'
import { newCategory } from '@/core/meet/category'
import { pairNextRound } from '@/core/tournament/pairing'
import { defaultPlan } from '@/core/variants/plan'
import { emptyDatabase, storedText } from '../../../support/classroom'
import { backUp, restore } from '../../../support/records'

const CATEGORY = {
  ...newCategory({ name: 'Integer', grades: [7], plan: defaultPlan('integer') }, [], () => 'cup'),
  system: 'knockout',
}
const entrant = (learnerId, school) => ({
  learnerId,
  school,
  name: `Sample ${learnerId}`,
  coach: 'Sample Coach',
  categoryId: 'cup',
  grade: 7,
  withdrawn: false,
})
const ENTRANTS = [
  entrant('ana', 'North'),
  entrant('ben', 'NORTH'),
  entrant('cai', 'South'),
  entrant('dan', 'South'),
]

const tournament = async () => (await readTournament('cup')).tournament

/** Whoever is first in the alphabet wins. */
async function finishRound() {
  const results = (await tournament()).rounds.at(-1).tables.map(({ id, a, b }) => ({
    kind: 'resultTyped',
    tournamentId: 'cup',
    pairingId: id,
    result: { by: 'play', winner: a < b ? 'a' : 'b' },
  }))
  await appendTournamentFacts('meet', results)
}

beforeEach(async () => {
  await emptyDatabase()
  await saveMeet('meet', { title: 'Sample Meet', venue: '', dates: '', signatories: [] })
  await saveEntrants('meet', ENTRANTS, [CATEGORY])
  await Promise.all([startCategory('meet', 'cup'), startCategory('meet', 'cup')])
})

describe('a meet', () => {
  it('adds no class, and is paired once however often it is started', async () => {
    expect((await readRegister()).classes).toEqual([])
    expect((await tournament()).rounds.map(({ ids }) => ids.length)).toEqual([1])
  })

  it('gives medals once a category ends, and a bronze to both who lose a semi-final', async () => {
    const tally = async () =>
      medalTally(await readMeet('meet')).map(({ school, gold, silver, bronze }) =>
        [school, gold, silver, bronze].join(),
      )
    await finishRound()
    expect(await tally()).toEqual(['North,0,0,0', 'South,0,0,0'])
    await changeTournament('cup', (now, today) => pairNextRound(now, today).value)
    await finishRound()
    expect(await tally()).toEqual(['North,1,1,0', 'South,0,0,2'])
    expect(coachesOf(await readMeet('meet'))).toHaveLength(2)
  })

  it('follows a late entry, a withdrawal and a fresh start', async () => {
    await saveEntrants('meet', [entrant('eva', 'East'), { ...ENTRANTS[0], withdrawn: true }])
    const { entrants } = await tournament()
    expect([entrants.get('eva'), entrants.get('ana')]).toEqual(['playing', 'withdrawn'])
    await saveCategory('meet', { ...CATEGORY, drawId: 'again' })
    expect(await readTournament('cup')).toBeNull()
  })

  it('comes back whole from a backup', async () => {
    await finishRound()
    const [before, backup] = [await readMeets(), await backUp()]
    await emptyDatabase()
    await restore(backup)
    expect(await readMeets()).toEqual(before)
  })

  it('forgets a deleted entrant and a deleted meet, even after a restore', async () => {
    const backup = await backUp()
    await deleteEntrant('ana')
    await restore(backup)
    expect(await storedText()).not.toContain('Sample ana')
    expect(await storedText()).toContain('Sample ben')
    await deleteMeet('meet')
    await restore(backup)
    expect(await storedText()).not.toMatch(/Sample|roundPublished/)
  })
})

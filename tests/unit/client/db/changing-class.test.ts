import 'fake-indexeddb/auto'
import { beforeEach, describe, expect, it } from 'vitest'
import { eraseClass, eraseLearner, markAbsent } from '@/client/db/classes'
import { storedFacts } from '@/client/db/facts'
import { appendFacts } from '@/client/db/ingest'
import { mergeStudents, separateStudent } from '@/client/db/merge-students'
import { absentToday } from '@/client/db/register'
import { readTournament } from '@/client/db/tournaments'
import { defaultPlan } from '@/core/variants/plan'
import {
  answerBody,
  emptyDatabase,
  gameBody,
  playedLog,
  storedText,
  studentBody,
} from '../../../support/classroom'
import { backUp, reportedWork, restore, SCHOOL, studentOf, tallies } from '../../../support/records'

const CUP = { tournamentId: 't', classId: 'rizal' }
const LOG = playedLog(['ana', 'Ana R.'], ['ben', 'Ben S.'])
const round = (number) => ({
  ...CUP,
  kind: 'roundPublished',
  roundId: `r${number}`,
  number,
  pairings: [{ id: `p${number}`, a: 'ana', b: 'ben' }],
})
const typed = (pairingId, result) => ({ ...CUP, kind: 'resultTyped', pairingId, result })

// A friendly, and a tournament: a game in the app, one on paper, a corrected one and a forfeit.
const WORK = [
  ...[answerBody('ana'), answerBody('ben'), gameBody(LOG, 9)],
  { ...CUP, kind: 'tournamentOpened', system: 'swiss', plan: defaultPlan('integer'), seed: 1 },
  { ...CUP, kind: 'entrantsSet', studentIds: ['ana', 'ben'], status: 'playing' },
  ...[1, 2, 3, 4].map(round),
  ...[1, 3, 4].map((number) => gameBody(LOG, number, { pairingId: `p${number}` })),
  typed('p2', { by: 'play', winner: 'a', totals: { a: '30', b: '-2/3' } }),
  typed('p3', { by: 'play', winner: 'draw' }),
  typed('p4', { by: 'forfeit', winner: 'b' }),
]

const moveToLuna = (id) => appendFacts([studentBody(id, 'luna', `Moved, ${id}`)])

async function recordOf(id) {
  const { answers, results } = await reportedWork(id)
  const shown = results.map(({ verdict, totals, gameId }) =>
    JSON.stringify([verdict, totals, gameId]),
  )
  return [answers.length, shown.sort()]
}

beforeEach(async () => {
  await emptyDatabase()
  await appendFacts([...SCHOOL, ...WORK])
})

describe('a student who has moved', () => {
  it.each([[['ana']], [['ana', 'ben']]])(
    'keeps every answer and result when the old class is deleted, as %j do',
    async (ids) => {
      const before = await recordOf('ana')
      expect(before[1]).toHaveLength(4)
      for (const id of ids) await moveToLuna(id)
      const older = await backUp()
      await eraseClass('rizal')
      expect(await recordOf('ana')).toEqual(before)
      const newer = await backUp()
      await emptyDatabase()
      for (const file of [newer, older]) await restore(file)
      expect(await recordOf('ana')).toEqual(before)
    },
  )

  it('takes those results along when deleted in turn', async () => {
    await moveToLuna('ana')
    await eraseClass('rizal')
    expect(await storedFacts('resultKept')).toHaveLength(3)
    await eraseLearner('ana')
    expect(await storedText()).not.toMatch(/Ana|Ben|resultKept|drill/)
  })
})

describe('merging two students', () => {
  it('gives one the work, absence and missing details of both, until it is undone', async () => {
    await appendFacts([
      studentBody('ana', 'rizal', 'Reyes, Ana', { lrn: '900000000001', sex: 'F' }),
    ])
    await markAbsent('ana', true)
    const before = await tallies()
    await Promise.all([mergeStudents('dan', 'ana'), mergeStudents('dan', 'ana')])
    expect(await tallies()).toEqual({ ben: [1, 4], dan: [1, 4] })
    expect(await studentOf('dan')).toMatchObject({ classId: 'luna', lrn: '900000000001', sex: 'F' })
    expect([...(await absentToday())]).toEqual(['dan'])
    await separateStudent('ana')
    expect(await tallies()).toEqual(before)
    expect(await studentOf('dan')).toMatchObject({ lrn: null, sex: null })
    await mergeStudents('dan', 'ana')
    expect(await studentOf('ana')).toBeUndefined()
  })

  it('leaves nobody playing themselves', async () => {
    await mergeStudents('ana', 'ben')
    const { tournament } = await readTournament('t')
    expect([...tournament.entrants.keys()]).toEqual(['ana'])
    expect(tournament.rounds.flatMap(({ tables }) => tables)).toEqual([])
    expect(await tallies()).toEqual({ ana: [2, 0] })
  })

  it('holds through a chain when the class that it began in is deleted', async () => {
    await mergeStudents('cora', 'ana')
    await mergeStudents('dan', 'cora')
    await eraseClass('rizal')
    expect(await tallies()).toEqual({ dan: [1, 4] })
  })

  it('erases both when the one is deleted', async () => {
    await mergeStudents('dan', 'ana')
    await eraseLearner('dan')
    expect(await storedText()).not.toMatch(/Ana|Reyes|Dan/)
  })
})

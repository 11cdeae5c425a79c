import 'fake-indexeddb/auto'
import { beforeEach, expect, it, vi } from 'vitest'
import { eraseLearner } from '@/client/db/classes'
import { storedFacts } from '@/client/db/facts'
import { appendFacts } from '@/client/db/ingest'
import { workToHandIn } from '@/client/db/outbox'
import { readSmallGames, recordPlayed } from '@/client/db/played-games'
import { readRehearsals } from '@/client/db/rehearsals'
import { moveWork, readSittings } from '@/client/db/sittings'
import { validateWork } from '@/core/facts/work'
import { DEFAULT_OPTIONS } from '@/core/variants/presets'
import { emptyDatabase } from '../../../support/classroom'
import { SCHOOL, studentOf } from '../../../support/records'

vi.mock('@/client/db/origin', () => ({ originOf: () => 'tablet' }))

const GAME = { kind: 'smallGamePlayed', variant: 'integer', game: 'best', seed: 1, unaided: false }
const win = (learnerId, stars) => recordPlayed({ ...GAME, learnerId, stars }, 'best:1')
const starsOf = async (id) => (await readSmallGames(id)).map(({ stars }) => stars)

beforeEach(async () => {
  await emptyDatabase()
  await appendFacts(SCHOOL)
  await win('ana', 2)
})

it('counts only a learner’s first win of a small game', async () => {
  await win('ana', 3)
  await win('ben', 3)
  expect([await starsOf('ana'), await starsOf('ben'), await starsOf(null)]).toEqual([[2], [3], []])
})

it('hands it in', async () => {
  const work = await workToHandIn(SCHOOL[0].classId)
  expect(work.map((fact) => validateWork(fact).value)).toMatchObject([
    { ...GAME, learnerId: 'ana' },
  ])
})

it('moves it with its sitting, and erases it with its new owner', async () => {
  const [{ storedId, soloGames }] = await readSittings(await studentOf('ana'))
  await moveWork(storedId, [soloGames[0].id], { learnerId: 'ben', struck: false })
  expect([await starsOf('ana'), await starsOf('ben')]).toEqual([[], [2]])
  await eraseLearner('ben')
  expect(await storedFacts('smallGamePlayed')).toEqual([])
})

it('hands in, moves and erases a rehearsal in the same way', async () => {
  const rehearsal = {
    kind: 'rehearsed',
    learnerId: 'ana',
    variant: 'integer',
    options: DEFAULT_OPTIONS,
    side: 'a',
    level: 3,
    verdict: 'draw',
    moves: [],
    written: { rows: [], count: { score: '', total: '' } },
    asked: 2,
    slips: [],
    costlyMoves: null,
  }
  const counts = async () => ['ana', 'ben'].map(await readRehearsals()).map(({ length }) => length)
  await recordPlayed(rehearsal, '7 a')
  await recordPlayed(rehearsal, '7 a')
  expect(await counts()).toEqual([1, 0])
  expect(await workToHandIn(SCHOOL[0].classId)).toContainEqual(expect.objectContaining(rehearsal))

  const [{ storedId, soloGames }] = await readSittings(await studentOf('ana'))
  const ids = soloGames.map(({ id }) => id)
  await moveWork(storedId, ids, { learnerId: 'ben', struck: false })
  expect(await counts()).toEqual([0, 1])
  await eraseLearner('ben')
  expect(await storedFacts('rehearsed')).toEqual([])
})

import 'fake-indexeddb/auto'
import { readFileSync } from 'node:fs'
import { gunzipSync } from 'node:zlib'
import { Dexie } from 'dexie'
import { beforeEach, expect, it } from 'vitest'
import { answersOf, recordAnswer } from '@/client/db/answers'
import { database } from '@/client/db/database'
import { gamesOfStudents } from '@/client/db/filed-games'
import { loadGame } from '@/client/db/games'
import { ingest } from '@/client/db/ingest'
import { readNameLists } from '@/client/db/name-lists'
import { workToHandIn } from '@/client/db/outbox'
import { quizAnswersOf } from '@/client/db/quiz-answers'
import { readRegister } from '@/client/db/register'
import { restoreBackup } from '@/client/db/restore'
import { readTournaments } from '@/client/db/tournaments'
import { workOf } from '@/client/db/work'
import { BACKUP_FORMAT } from '@/core/transfer/backup-format'
import { answer, studentBody } from '../../../support/classroom'
import { backUp, restore, tallies } from '../../../support/records'

// The samples hold invented students. Each was saved by the version that it names and is never made
// again: a new version adds a sample of its own, with the same records.

const sample = (name) => readFileSync(`tests/fixtures/formats/${name}`)
const versionsUpTo = (latest) => Array.from({ length: latest }, (_, index) => index + 1)

async function expectSampleRecords() {
  const { classes } = await readRegister()
  expect(classes.map(({ name, archived }) => [name, archived])).toEqual([
    ['Sample 6', true],
    ['Sample 7', false],
  ])
  const { students } = classes[1]
  expect(students.map(({ name, sex, lrn }) => [name, sex, lrn])).toEqual([
    ['Santos, Ben', 'M', '900000000002'],
    ['Uy, Al', 'M', null],
    ['Peña, Ana', 'F', '900000000001'],
    ['Jo Li', null, null],
  ])
  expect((await gamesOfStudents(students)).map(({ summary }) => summary)).toMatchObject([
    { learners: { a: 'al', b: null }, winner: 'b', damaPoints: { a: 2, b: 20 } },
    { learners: { a: 'ana', b: 'ben' }, winner: 'a', totals: { a: '535/3', b: '103/10' } },
  ])
  expect(await readTournaments(classes[1])).toMatchObject([
    { title: 'Sample cup', rounds: [{ number: 1 }] },
  ])
  expect((await loadGame('open')).value.game.entries).toHaveLength(6)
  expect(await database.facts.get('later')).toMatchObject({ stars: 3 })

  await recordAnswer('ana', answer())
  expect(await answersOf('ana')).toEqual([
    { ...answer(false), mistake: 'signRule' },
    { ...answer(), attempt: 2, source: 'game' },
    answer(),
  ])
  const deleted = { ...studentBody('gone', 'rizal', 'Gone'), id: 'late', counter: 99, at: 0 }
  expect(await ingest([deleted])).toEqual({ added: 0, refused: [] })
}

beforeEach(() => database.delete({ disableAutoOpen: false }))

it.each(versionsUpTo(database.verno))('opens a database of version %i', async (version) => {
  const tables = Object.entries(JSON.parse(sample(`database-${version}.json`)).tables)
  const old = new Dexie(database.name)
  old
    .version(version)
    .stores(Object.fromEntries(tables.map(([name, { schema }]) => [name, schema])))
  for (const [name, { rows, keys }] of tables) await old.table(name).bulkAdd(rows, keys)
  old.close()
  expect(await readNameLists()).toMatchObject([{ title: 'Sample 8', names: [{ name: 'Dan C.' }] }])
  expect(await workToHandIn('rizal')).toMatchObject([{ kind: 'answer', learnerId: 'ana' }])
  await expectSampleRecords()
})

it.each(versionsUpTo(BACKUP_FORMAT))('restores a backup of format %i', async (format) => {
  const restored = await restoreBackup(new Blob([sample(`backup-${format}.damath`)]), () => {})
  expect(restored.value.refused).toBe(0)
  await expectSampleRecords()
})

it('restores a backup in which two copies of a class are joined', async () => {
  const restored = await restoreBackup(new Blob([sample('backup-1-joined.damath')]), () => {})
  expect(restored.value.refused).toBe(0)
  const register = await readRegister()
  expect(register.classes.map(({ name }) => name)).toEqual(['7 Rizal'])
  const works = await workOf(register, register.classes[0].students)
  expect(works.map(({ student, results }) => [student.displayName, results.length])).toEqual([
    ['Ana R.', 1],
    ['Ben S.', 1],
    ['Dan C.', 0],
    ['Joy U.', 0],
  ])
})

it('restores moved work, an undone merge and a kept result from format 2', async () => {
  await restore(new Blob([sample('backup-2.damath')]))
  expect(await tallies()).toEqual({ ben: [0, 1], al: [1, 3], ana: [2, 1], jo: [0, 1] })
})

it('restores pages of answers from format 2', async () => {
  expect((await restore(new Blob([sample('backup-2-pages.damath')]))).value.refused).toBe(0)
  await expectSampleRecords()
  expect(await quizAnswersOf('ben')).toMatchObject([{ given: '−7', assignmentId: 'sample-work' }])
})

it.each([1, 2])('backs up the records of format %i in that format', async (format) => {
  await restore(new Blob([sample(`backup-${format}.damath`)]))
  const [opening] = gunzipSync(await (await backUp()).arrayBuffer())
    .toString()
    .split('\n')
  expect(JSON.parse(opening).damathBackup).toBe(format)
})

import 'fake-indexeddb/auto'
import { gunzipSync } from 'node:zlib'
import fc from 'fast-check'
import { beforeEach, expect, it, vi } from 'vitest'
import { storedTries } from '@/client/db/answer-pages'
import { writeBackup } from '@/client/db/backup'
import { database } from '@/client/db/database'
import { factOfRow } from '@/client/db/filed-game-rows'
import { changeCount, ingest, ingestBatch } from '@/client/db/ingest'
import { StoredKeys } from '@/client/db/stored-keys'
import { packQuizAnswers } from '@/core/facts/quiz-page'
import { validateFact } from '@/core/facts/validation'
import {
  answerBody,
  emptyDatabase,
  gameBody,
  playedLog,
  stamped,
  studentBody,
} from '../../../support/classroom'
import { restore } from '../../../support/records'
import { backupOf, pagedBackupOf } from '../../../support/sample-backup'
import { anyAnswer, anyQuizAnswer } from '../../../support/sample-tries'

const LEARNERS = ['ana', 'ben', 'cora']
const learner = fc.constantFrom(...LEARNERS)
const LOGS = [
  ['ana', 'ben'],
  ['ben', 'ana'],
  ['ana', 'cora'],
].flatMap(([a, b]) => [1, 2].map((seed) => playedLog([a, 'Ñ'], [b, 'B'], seed)))

/** Few logs, times and ids, so that games are often copies of each other. */
const anyGame = fc
  .tuple(fc.constantFrom(...LOGS), fc.nat(2), fc.nat(8), fc.boolean())
  .map(([log, startedAt, id, refereed]) =>
    gameBody(log, startedAt, { gameId: `g${id}`, ...(refereed && { refereed }) }),
  )
const anyBody = fc.oneof(
  { weight: 8, arbitrary: anyGame },
  { weight: 6, arbitrary: anyAnswer(fc.option(learner)) },
  { weight: 6, arbitrary: anyQuizAnswer(fc.option(learner)) },
  { weight: 3, arbitrary: learner.map((id) => studentBody(id, 'rizal', 'Peña, Al')) },
  { weight: 1, arbitrary: learner.map((id) => ({ kind: 'erased', ids: [id] })) },
)
const anyFacts = (prefix) =>
  fc.array(anyBody, { maxLength: 25, size: 'max' }).map((bodies) => stamped(bodies, prefix))

const holds = (numRuns, ...parts) => fc.assert(fc.asyncProperty(...parts), { seed: 19, numRuns })

async function records() {
  return {
    facts: await database.facts.toArray(),
    games: (await database.filedGames.toArray()).map(factOfRow),
    tries: await Promise.all([null, ...LEARNERS].map(storedTries)),
  }
}

/** The records that some steps leave in an empty database. */
async function recordsAfter(...steps) {
  await emptyDatabase()
  for (const step of steps) await step()
  return records()
}

/** Only a device that has stored many facts writes pages. */
const seemLarge = () => database.counters.put(1e6, 'added')
const blobOf = ({ buffer }) => new Blob([buffer])

beforeEach(emptyDatabase)

it('brings back any records, with pages or without', async () => {
  await holds(40, anyFacts('f'), fc.boolean(), async (facts, isLarge) => {
    const before = await recordsAfter(() => ingest(facts))
    if (isLarge) await seemLarge()
    const file = await writeBackup()
    await emptyDatabase()
    expect((await restore(file)).value.refused).toBe(0)
    expect(await records()).toEqual(before)
    expect((await restore(file)).value.added).toBe(0)
    expect(await records()).toEqual(before)
  })
})

it('merges a backup into other records just as its facts would merge', async () => {
  const fileOf = fc.constantFrom(backupOf, pagedBackupOf)
  await holds(40, anyFacts('f'), anyFacts('g'), fileOf, async (ours, theirs, fileOf) => {
    const begin = () => ingest(ours)
    expect(await recordsAfter(begin, () => restore(blobOf(fileOf(theirs))))).toEqual(
      await recordsAfter(begin, () => ingest(theirs)),
    )
  })
})

it('stores batches as `ingest` does, even if other work arrives between them', async () => {
  const writes = fc.array(fc.tuple(anyFacts('f'), fc.boolean()), { minLength: 2, maxLength: 3 })
  await holds(40, writes, async (writes) => {
    const expected = await recordsAfter(
      ...writes.map(
        ([facts]) =>
          () =>
            ingest(facts),
      ),
    )
    await emptyDatabase()
    const keys = await StoredKeys.read(await changeCount())
    for (const [facts, isOfRestore] of writes) {
      const valid = facts.map((fact) => validateFact(fact).value)
      await (isOfRestore ? ingestBatch(valid, keys) : ingest(facts))
    }
    expect(await records()).toEqual(expected)
  })
})

it('writes many answers as pages, and restores them in many batches', async () => {
  const bodies = Array.from({ length: 12_000 }, (_, n) => answerBody(LEARNERS[n % 3], n % 7 > 0))
  await ingest(stamped(bodies, 'a-long-id-'.repeat(5)))
  const [before, file] = [await records(), await writeBackup()]
  const lines = String(gunzipSync(await file.arrayBuffer()))
    .trim()
    .split('\n')
  expect(JSON.parse(lines[0]).damathBackup).toBe(2)
  expect(lines).toHaveLength(24 + 2)

  await emptyDatabase()
  expect((await restore(file.slice(0, file.size >> 1))).code).toBe('cutShort')
  expect((await restore(file)).value).toEqual({ added: 12_000, refused: 0 })
  expect(JSON.stringify(await records())).toBe(JSON.stringify(before))
})

it('loses nothing of an overlong page that the upgrade of a database made', async () => {
  const [sample] = fc.sample(anyQuizAnswer(fc.constant('ana')), { seed: 1, numRuns: 1 })
  const facts = Array.from({ length: 700 }, (_, n) => ({ ...sample, id: `q${n}` }))
  await database.quizPages.add({ owner: 'ana', number: 0, ...packQuizAnswers(facts) })
  await seemLarge()
  const file = await writeBackup()
  expect((await recordsAfter(() => restore(file))).tries[1]).toEqual(facts)
})

it.each([
  ['answers', (n) => answerBody(LEARNERS[n % 3])],
  ['games', (n) => gameBody(LOGS[0], n)],
  ['other facts', (n) => studentBody(`s${n}`, 'rizal', 'Uy, Al')],
])('stores none of a batch of %s if its last write fails', async (_, bodyOf) => {
  const file = blobOf(pagedBackupOf(stamped(Array.from({ length: 110 }, (_, n) => bodyOf(n)))))
  const put = database.counters.put.bind(database.counters)
  const spy = vi
    .spyOn(database.counters, 'put')
    .mockImplementation((count, key) =>
      key === 'added' ? Promise.reject(new Error('full')) : put(count, key),
    )
  await expect(restore(file)).rejects.toThrow('full')
  spy.mockRestore()
  expect(await records()).toEqual({ facts: [], games: [], tries: [[], [], [], []] })
  expect((await restore(file)).value.added).toBe(110)
})

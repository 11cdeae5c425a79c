import 'fake-indexeddb/auto'
import { beforeEach, expect, it, vi } from 'vitest'
import { database } from '@/client/db/database'
import { readFacts } from '@/client/db/facts'
import { writeLocal } from '@/client/db/local-storage'
import { savePaperEntries, unsavedPaperEntries } from '@/client/db/paper-marks'
import { emptyDatabase } from '../../../support/classroom'

const total = (learnerId, score) => ({
  kind: 'paperMark',
  assignmentId: 'quiz',
  learnerId,
  form: 0,
  mark: { kind: 'total', score },
})

const stored = async () =>
  Object.fromEntries((await readFacts('paperMark')).map((one) => [one.learnerId, one.mark.score]))

beforeEach(emptyDatabase)

it('saves entries that come faster than the database, in their order', async () => {
  const entries = [total('ana', 1), total('ben', 0), total('ana', 3)]
  const saving = entries.map((entry) => savePaperEntries([entry]))
  expect(unsavedPaperEntries()).toEqual(entries)
  await Promise.all(saving)
  expect(await stored()).toEqual({ ana: 3, ben: 0 })
  expect(unsavedPaperEntries()).toEqual([])
})

it('keeps an entry that could not be saved, and saves it at the next try', async () => {
  const failing = vi.spyOn(database, 'transaction').mockRejectedValueOnce(new Error('Full'))
  await expect(savePaperEntries([total('ana', 2)])).rejects.toThrow('Full')
  failing.mockRestore()
  await savePaperEntries([])
  expect(await stored()).toEqual({ ana: 2 })
})

it('is not held up by a damaged entry', async () => {
  writeLocal('unsavedPaperMarks', JSON.stringify([total('ana', -1), total('ben', 4)]))
  await savePaperEntries([])
  expect(await stored()).toEqual({ ben: 4 })
})

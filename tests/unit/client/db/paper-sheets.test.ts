// @vitest-environment happy-dom
import 'fake-indexeddb/auto'
import { beforeEach, expect, it } from 'vitest'
import { writeBackup } from '@/client/db/backup'
import { storedFacts } from '@/client/db/facts'
import { deleteMeet } from '@/client/db/meets'
import { deleteSheet, readSheets, recordDrafts, saveSheetDraft } from '@/client/db/paper-sheets'
import { restoreBackup } from '@/client/db/restore'
import { DEFAULT_OPTIONS } from '@/core/variants/presets'
import { emptyDatabase } from '../../../support/classroom'

const CELLS = { move: '6 → (3,3)', score: '', total: '0', meant: '6 → (4,3)' }
const LOOSE = {
  id: 'loose',
  startedAt: 1,
  revision: 1,
  variant: 'integer',
  options: DEFAULT_OPTIONS,
  sheet: { names: { a: 'Ana', b: 'Ben' }, rows: [{ line: 1, a: CELLS, b: CELLS }] },
  countUp: false,
  ownerIds: [],
  firstSeat: 'a',
}
const OF_TABLE = { ...LOOSE, id: 'table-p', ownerIds: ['meet', 'ana', 'ben'] }

async function onAnotherLaptop() {
  localStorage.clear()
  await emptyDatabase()
}

beforeEach(async () => {
  await onAnotherLaptop()
  saveSheetDraft(LOOSE)
  saveSheetDraft(OF_TABLE)
  await recordDrafts()
})

it('brings sheets back from a backup, and a table’s without its names', async () => {
  const backup = await writeBackup()
  await onAnotherLaptop()
  await restoreBackup(backup, () => {})
  const sheets = await readSheets()
  expect(sheets.get('loose')).toEqual(LOOSE)
  expect(sheets.get('table-p').sheet).toEqual({ ...LOOSE.sheet, names: { a: '', b: '' } })
})

it('reads the later of a draft and a fact, and records a change once', async () => {
  saveSheetDraft({ ...LOOSE, revision: 2, countUp: true })
  expect((await readSheets()).get('loose').countUp).toBe(true)
  await Promise.all([recordDrafts(), recordDrafts()])
  expect(await storedFacts('sheetTyped')).toHaveLength(3)
  saveSheetDraft(LOOSE)
  expect((await readSheets()).get('loose').countUp).toBe(true)
})

it('keeps a draft that changes while it is being recorded', async () => {
  saveSheetDraft({ ...LOOSE, revision: 2 })
  const recording = recordDrafts()
  saveSheetDraft({ ...LOOSE, revision: 3 })
  await recording
  expect((await readSheets()).get('loose').revision).toBe(3)
})

it('erases a sheet for good, and a table’s with its meet', async () => {
  const backup = await writeBackup()
  saveSheetDraft({ ...LOOSE, revision: 2 })
  await deleteSheet('loose')
  await deleteMeet('meet')
  await restoreBackup(backup, () => {})
  expect((await readSheets()).size).toBe(0)
})

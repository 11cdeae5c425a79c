import * as v from 'valibot'
import { fingerprint } from '@/core/fingerprint'
import type { Log } from '@/core/game/events'
import { EMPTY_SHEET } from '@/core/sheet-check/editing'
import { SavedSheetSchema, type SavedSheet } from '@/core/sheet-check/saved-sheet'
import { database } from './database'
import { readFacts } from './facts'
import { newGameRow } from './games'
import { appendFacts, inWriteTransaction } from './ingest'
import { localIdsOf, readLocal, tryOrNull, wasRefused, writeLocal } from './local-storage'

// A sheet has a draft in localStorage, which follows every key, and a fact, which backups hold.

const readDraft = (id: string): SavedSheet | null =>
  tryOrNull(() => v.parse(SavedSheetSchema, JSON.parse(readLocal(`paperSheet.${id}`) ?? '')))

const readDrafts = () => localIdsOf('paperSheet').flatMap((id) => readDraft(id) ?? [])

const recordedSheets = async () => (await readFacts('sheetTyped')).map(({ saved }) => saved)

/** The latest copy of each sheet, by its id. The drafts are enough if the database cannot be read. */
export async function readSheets(): Promise<Map<string, SavedSheet>> {
  const recorded = await recordedSheets().catch(() => [])
  const copies = [...recorded, ...readDrafts()].sort((one, other) => one.revision - other.revision)
  return new Map(copies.map((saved) => [saved.id, saved]))
}

/** The sheets that belong to no table, newest first. */
export const readLooseSheets = async (): Promise<SavedSheet[]> =>
  [...(await readSheets()).values()]
    .filter(({ ownerIds }) => ownerIds.length === 0)
    .sort((one, other) => other.startedAt - one.startedAt)

/** False if the browser refused it, so that it lasts only while the app stays open. */
export function saveSheetDraft(saved: SavedSheet): boolean {
  writeLocal(`paperSheet.${saved.id}`, JSON.stringify(saved))
  return !wasRefused(`paperSheet.${saved.id}`)
}

/** Makes a fact of each draft that has changed, and then drops the drafts that are no longer needed. */
export async function recordDrafts(): Promise<void> {
  const drafts = readDrafts()
  if (drafts.length === 0) return
  await inWriteTransaction(async () => {
    const revisions = new Map((await recordedSheets()).map(({ id, revision }) => [id, revision]))
    const changed = drafts.filter(({ id, revision }) => revision > (revisions.get(id) ?? -1))
    await appendFacts(changed.map((saved) => ({ kind: 'sheetTyped', saved: forTheRecord(saved) })))
  })
  for (const { id, revision } of drafts) {
    if (readDraft(id)?.revision === revision) writeLocal(`paperSheet.${id}`, null)
  }
}

/** A table's names are its tournament's, so that deleting a player leaves none behind. */
const forTheRecord = (saved: SavedSheet): SavedSheet =>
  saved.ownerIds.length > 0
    ? { ...saved, sheet: { ...saved.sheet, names: EMPTY_SHEET.names } }
    : saved

/** Erases a sheet that belongs to no table, for good. */
export const deleteSheet = (id: string): Promise<void> =>
  appendFacts([{ kind: 'erased', ids: [id] }])

/** Puts a game among the past games, once, and gives its id. It counts on nobody's record. */
export async function keepGameToStudy(log: Log): Promise<string> {
  const id = `sheet-${fingerprint(JSON.stringify(log))}`
  return database.games.put({ ...newGameRow(log), id })
}

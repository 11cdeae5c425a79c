import { yieldToFrame } from '@/client/device/yield-to-frame'
import { ANSWERS_PER_PAGE } from '@/core/facts/answer-page'
import { BackupWriter, FIRST_PAGED_FORMAT } from '@/core/transfer/backup-format'
import { unpackPage, type BackupPage } from '@/core/transfer/backup-pages'
import { trimOversizedGame } from '@/core/transfer/oversized-game'
import { gzipInPlace, gzipInWorker } from './backup-gzip'
import { database, type FiledGameRow, type PageKey } from './database'
import { neededBackupFormat } from './facts'
import { factOfRow, factTextOfRow } from './filed-game-rows'
import { saveRescuedGames } from './game-drafts'
import { changeCount } from './ingest'
import { slicesOf } from './slices'

/** Is told the share of the work that is done, from 0 to 1. */
export type OnProgress = (share: number) => void

/** Up to this many facts, a line for each is quick, and older versions can open the file. */
const MOST_UNPAGED_FACTS = 10_000
/** A record with a list that is over its limit is longer than this. */
const LONGEST_USUAL_RECORD = 8192
const ROWS_PER_READ = 250
const LARGE_ROWS_PER_READ = 20
const CHARACTERS_PER_PIECE = 2 ** 17

async function formatOfRecords(): Promise<number> {
  const needed = await neededBackupFormat()
  return (await changeCount()) > MOST_UNPAGED_FACTS ? Math.max(needed, FIRST_PAGED_FORMAT) : needed
}

/** The text of each row of the database, as entries. A learner's answers come together. */
async function* textByRow(writer: BackupWriter, format: number): AsyncGenerator<string> {
  const { facts, answerPages, quizPages, filedGames, games } = database
  const idOf = ({ id }: { id: string }) => id
  const pageKeyOf = ({ owner, number }: PageKey) => [owner, number]

  function textOfPage(page: BackupPage): string {
    // The upgrade to version 2 of the database may have made a page that is too long.
    const { length } = page.kind === 'answer' ? page.ids : page.tries
    if (format >= FIRST_PAGED_FORMAT && length <= ANSWERS_PER_PAGE) return writer.entry({ page })
    return unpackPage(page).reduce((text, fact) => text + writer.entry({ fact }), '')
  }
  function textOfGame(row: FiledGameRow): string {
    return row.record.length > LONGEST_USUAL_RECORD
      ? writer.entry({ fact: trimOversizedGame(factOfRow(row)) })
      : writer.factText(factTextOfRow(row))
  }

  for await (const rows of slicesOf(facts, idOf, ROWS_PER_READ)) {
    for (const fact of rows) yield writer.entry({ fact })
  }
  for await (const rows of slicesOf(answerPages, pageKeyOf, LARGE_ROWS_PER_READ)) {
    for (const { owner, ids, counters, times, picks, distinct } of rows) {
      const learnerId = owner || null
      yield textOfPage({ kind: 'answer', learnerId, ids, counters, times, picks, distinct })
    }
  }
  for await (const rows of slicesOf(quizPages, pageKeyOf, LARGE_ROWS_PER_READ)) {
    for (const { owner, runs, tries } of rows) {
      yield textOfPage({ kind: 'quizAnswer', learnerId: owner || null, runs, tries })
    }
  }
  for await (const rows of slicesOf(filedGames, idOf, ROWS_PER_READ)) {
    for (const row of rows) yield textOfGame(row)
  }
  for await (const rows of slicesOf(games, idOf, LARGE_ROWS_PER_READ)) {
    for (const game of rows) yield writer.entry({ game })
  }
}

/** The text of a backup, a piece at a time. The page is free between pieces. */
async function* piecesOfBackup(onProgress?: OnProgress): AsyncGenerator<Uint8Array<ArrayBuffer>> {
  await saveRescuedGames()
  const { facts, answerPages, quizPages, filedGames, games } = database
  const tables = [facts, answerPages, quizPages, filedGames, games]
  const counts = await Promise.all(tables.map((table) => table.count()))
  const rows = counts.reduce((sum, count) => sum + count, 0)
  const [writer, encoder] = [new BackupWriter(), new TextEncoder()]
  const format = await formatOfRecords()

  let [text, done] = [writer.opening(Date.now(), format), 0]
  for await (const textOfRow of textByRow(writer, format)) {
    text += textOfRow
    done++
    if (text.length < CHARACTERS_PER_PIECE) continue
    yield encoder.encode(text)
    text = ''
    onProgress?.(Math.min(1, done / rows))
    await yieldToFrame()
  }
  yield encoder.encode(text + writer.closing())
  onProgress?.(1)
}

/** Every fact and every game on this device, as one gzipped file. */
export const writeBackup = (onProgress?: OnProgress): Promise<Blob> =>
  gzipInWorker(piecesOfBackup(onProgress))

/** The same file, made wholly on the calling thread. */
export const writeBackupInPlace = (): Promise<Blob> => gzipInPlace(piecesOfBackup())

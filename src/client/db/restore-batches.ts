import * as v from 'valibot'
import { yieldToFrame } from '@/client/device/yield-to-frame'
import type { AnyFact } from '@/core/facts/fact'
import { validateFact } from '@/core/facts/validation'
import { parseEntry, type BackupEntry } from '@/core/transfer/backup-format'
import { validatePage } from '@/core/transfer/backup-pages'
import { linesOfBackup } from './backup-lines'
import type { GameRow } from './game-row'
import { GameRowSchema } from './restore-games'

const CHARACTERS_PER_BATCH = 2 ** 18

/** What is valid in a stretch of a backup. */
export interface Batch {
  readonly facts: AnyFact[]
  readonly games: GameRow[]
  refused: number
  /** The length of the stretch. */
  characters: number
}

const emptyBatch = (): Batch => ({ facts: [], games: [], refused: 0, characters: 0 })

function addEntry(batch: Batch, entry: BackupEntry): void {
  if ('fact' in entry) {
    const checked = validateFact(entry.fact)
    if (checked.ok) batch.facts.push(checked.value)
    else batch.refused++
  } else if ('page' in entry) {
    const { facts, refused } = validatePage(entry.page)
    batch.facts.push(...facts)
    batch.refused += refused
  } else {
    const parsed = v.safeParse(GameRowSchema, entry.game, { abortEarly: true })
    if (parsed.success) batch.games.push(parsed.output)
    else batch.refused++
  }
}

/** Validates every entry of a backup that is known to be whole, and replays every filed game. */
export async function* restoreBatchesOf(file: Blob): AsyncGenerator<Batch, void> {
  let batch = emptyBatch()
  for await (const lineBatch of linesOfBackup(file)) {
    if (!lineBatch.ok) throw new Error('The backup changed while it was being read')
    for (const line of lineBatch.value.lines) {
      const entry = parseEntry(line)
      if (entry) addEntry(batch, entry)
      batch.characters += line.length
      if (batch.characters >= CHARACTERS_PER_BATCH) {
        yield batch
        batch = emptyBatch()
      }
      await yieldToFrame()
    }
  }
  yield batch
}

import { accept, refuse, type Outcome } from '@/core/outcome'
import { BackupChecker, type BackupFault } from '@/core/transfer/backup-format'
import type { OnProgress } from './backup'
import { linesOfBackup } from './backup-lines'
import { fileFinishedGames } from './filed-games'
import { changeCount, ingestBatch } from './ingest'
import { restoreBatchesOf, type Batch } from './restore-batches'
import { restoreGames } from './restore-games'
import { StoredKeys } from './stored-keys'

export interface Restored {
  /** Facts and games that this device did not have. */
  readonly added: number
  /** Entries of a whole file that were not valid, such as a game with an illegal move. */
  readonly refused: number
}

/** About how much of the time the first reading takes. */
const CHECKING_SHARE = 0.1

/**
 * Reads the file twice: to see that it is whole, and only then to merge it. It rejects if the
 * database refuses a write. What was merged by then stays, and restoring again finishes the job.
 */
export async function restoreBackup(
  file: Blob,
  onProgress: OnProgress,
): Promise<Outcome<Restored, BackupFault>> {
  const checked = await checkBackup(file, (share) => onProgress(share * CHECKING_SHARE))
  if (!checked.ok) return checked

  const restored = { added: 0, refused: 0 }
  const keys = await StoredKeys.read(await changeCount())
  const allCharacters = checked.value
  let done = 0
  async function store({ facts, games, refused, characters }: Batch): Promise<void> {
    restored.added += await ingestBatch(facts, keys)
    if (games.length > 0) restored.added += await restoreGames(games)
    restored.refused += refused
    done += characters
    onProgress(CHECKING_SHARE + (1 - CHECKING_SHARE) * (done / allCharacters))
  }

  // The next batch is validated while this one waits for the disk.
  const batches = restoreBatchesOf(file)
  let next = await batches.next()
  while (!next.done) [, next] = await Promise.all([store(next.value), batches.next()])
  await fileFinishedGames()
  return accept(restored)
}

/** Resolves to the number of characters in its lines. */
async function checkBackup(
  file: Blob,
  onProgress: OnProgress,
): Promise<Outcome<number, BackupFault>> {
  if (file.size === 0) return refuse('empty')
  const checker = new BackupChecker()
  let characters = 0
  for await (const lineBatch of linesOfBackup(file)) {
    if (!lineBatch.ok)
      return checker.hasOpened || lineBatch.code === 'tooLarge' ? lineBatch : refuse('notABackup')
    for (const line of lineBatch.value.lines) {
      const fault = checker.take(line)
      if (fault) return fault
      characters += line.length
    }
    onProgress(lineBatch.value.progress)
  }
  return checker.finish() ?? accept(characters)
}

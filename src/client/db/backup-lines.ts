import { yieldToFrame } from '@/client/device/yield-to-frame'
import { LineSplitter } from '@/core/line-splitter'
import { accept, refuse, type Outcome } from '@/core/outcome'
import {
  LARGEST_BACKUP_MB,
  LONGEST_ENTRY_MB,
  type BackupFault,
} from '@/core/transfer/backup-format'
import { bytesOfBackup } from './backup-bytes'

const LONGEST_LINE = LONGEST_ENTRY_MB * 2 ** 20

interface LineBatch {
  /** Trimmed, and none of them blank. */
  readonly lines: readonly string[]
  /** How much of the file has been read, from 0 to 1. */
  readonly progress: number
}

/** The lines of a backup, which may have been unzipped on its way. It ends after any refusal. */
export async function* linesOfBackup(file: Blob): AsyncGenerator<Outcome<LineBatch, BackupFault>> {
  const splitter = new LineSplitter(LONGEST_LINE)
  let [progress, bytesUnpacked] = [0, 0]
  const onRead = (bytesRead: number) => (progress = Math.max(progress, bytesRead / file.size))
  const batchOf = (lines: readonly string[]) =>
    accept({ lines: lines.map((line) => line.trim()).filter(Boolean), progress })

  for await (const bytes of bytesOfBackup(file, onRead)) {
    if (!bytes) {
      yield refuse('damaged')
      return
    }
    bytesUnpacked += bytes.length
    if (Math.max(file.size, bytesUnpacked) > LARGEST_BACKUP_MB * 2 ** 20) {
      yield refuse('tooLarge', { limit: LARGEST_BACKUP_MB })
      return
    }
    const lines = splitter.push(bytes)
    if (lines.some((line) => line.length > LONGEST_LINE)) {
      yield refuse('damaged')
      return
    }
    yield batchOf(lines)
    await yieldToFrame()
  }
  yield batchOf(splitter.finish())
}

import * as v from 'valibot'
import { fingerprint } from '../fingerprint'
import { refuse, type Refusal } from '../outcome'
import { textUpTo } from '../schema'
import { trimOversizedGame } from './oversized-game'

// A backup is lines of JSON: an opening line, one line for each entry, and a closing line whose
// check covers all the lines before it. So it is written and read a piece at a time.

/** It rises when an older app would refuse or misread something that a backup can hold. */
export const BACKUP_FORMAT = 2
/** From this format on, an entry may be a page of answers. */
export const FIRST_PAGED_FORMAT = 2
export const LARGEST_BACKUP_MB = 512
/** Version 0.1 could store a game from a parcel of 16 MB, which may be four times as long written out. */
export const LONGEST_ENTRY_MB = 64

export type BackupFault =
  'empty' | 'notABackup' | 'newerFormat' | 'cutShort' | 'damaged' | 'tooLarge'

/** A fact, a page of one learner's answers, or a row of the device's own games. */
export type BackupEntry =
  { readonly fact: unknown } | { readonly page: unknown } | { readonly game: unknown }

const OpeningSchema = v.looseObject({
  damathBackup: v.pipe(v.number(), v.integer(), v.minValue(1)),
})
const ClosingSchema = v.object({ end: v.object({ entries: v.number(), check: textUpTo(64) }) })
const CLOSING = /^\{\s*"end"/

function parse(line: string): unknown {
  try {
    return JSON.parse(line)
  } catch {
    return undefined
  }
}

/** Each method gives the next text of the file. */
export class BackupWriter {
  private entries = 0
  private check = ''

  /** Give the oldest format that can hold the entries, so that older versions open the file. */
  opening(madeAt: number, format = BACKUP_FORMAT): string {
    return this.line(JSON.stringify({ damathBackup: format, madeAt }))
  }

  entry(entry: BackupEntry): string {
    this.entries++
    return this.line(JSON.stringify(entry))
  }

  /** The entry of a fact that is already JSON, on one line. */
  factText(json: string): string {
    this.entries++
    return this.line(`{"fact":${json}}`)
  }

  closing(): string {
    return this.line(JSON.stringify({ end: { entries: this.entries, check: this.check } }))
  }

  private line(line: string): string {
    this.check = fingerprint(this.check + line)
    return `${line}\n`
  }
}

/** Is given every line that is not blank, trimmed, and says whether they make a whole backup. */
export class BackupChecker {
  entries = 0
  format = 0
  madeAt = 0
  private check = ''
  private stage: 'opening' | 'entries' | 'closed' = 'opening'

  /** Null while all is well. */
  take(line: string): Refusal<BackupFault> | null {
    if (this.stage === 'closed') return refuse('damaged')
    if (this.stage === 'entries' && CLOSING.test(line)) return this.close(parse(line))
    this.check = fingerprint(this.check + line)
    if (this.stage === 'opening') return this.open(line)
    this.entries++
    return null
  }

  /** The fault of a file that ends here. */
  finish(): Refusal<BackupFault> | null {
    return this.stage === 'closed' ? null : refuse('cutShort')
  }

  get hasOpened(): boolean {
    return this.stage !== 'opening'
  }

  private open(line: string): Refusal<BackupFault> | null {
    const opening = parse(line)
    if (!v.is(OpeningSchema, opening)) {
      if (!line.includes('"damathBackup"')) return refuse('notABackup')
      return refuse(line.endsWith('}') ? 'damaged' : 'cutShort')
    }
    this.stage = 'entries'
    this.format = opening.damathBackup
    if (typeof opening.madeAt === 'number') this.madeAt = opening.madeAt
    return opening.damathBackup > BACKUP_FORMAT ? refuse('newerFormat') : null
  }

  private close(closing: unknown): Refusal<BackupFault> | null {
    if (closing === undefined) return refuse('cutShort')
    this.stage = 'closed'
    const { entries, check } = v.is(ClosingSchema, closing) ? closing.end : { entries: -1 }
    return entries === this.entries && check === this.check ? null : refuse('damaged')
  }
}

/** Null for the opening and closing lines. */
export function parseEntry(line: string): BackupEntry | null {
  const entry = parse(line)
  if (typeof entry !== 'object' || entry === null) return null
  if ('fact' in entry) return { fact: trimOversizedGame(entry.fact) }
  if ('page' in entry) return { page: entry.page }
  return 'game' in entry ? { game: entry.game } : null
}

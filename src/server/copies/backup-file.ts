import { buffer } from 'node:stream/consumers'
import { pipeline } from 'node:stream/promises'
import { createGunzip, createGzip } from 'node:zlib'
import { isKind, type AnyFact, type FactOf } from '@/core/facts/fact'
import { movesOf } from '@/core/facts/moved-work'
import { definitionOf } from '@/core/facts/registry'
import { validateFact } from '@/core/facts/validation'
import { LineSplitter } from '@/core/line-splitter'
import { accept, refuse, type Outcome } from '@/core/outcome'
import {
  BackupChecker,
  BackupWriter,
  LARGEST_BACKUP_MB,
  LONGEST_ENTRY_MB,
  parseEntry,
  type BackupEntry,
  type BackupFault,
} from '@/core/transfer/backup-format'
import { countAnswers } from '@/core/transfer/backup-pages'
import { redactEntry } from '@/core/transfer/backup-redaction'

// A backup is unpacked and packed a piece at a time, so the rooms keep answering meanwhile.

export type Deletion = FactOf<'erased'>

/** A gzipped backup that is known to be whole. */
export interface BackupFile {
  readonly bytes: Uint8Array
  /** A page counts once for each of its answers, so that files of any format can be compared. */
  readonly entries: number
}

export interface CheckedBackup extends BackupFile {
  readonly format: number
  readonly madeAt: number
  /** Its deletions and moved work, which decide what a deletion takes out of it. */
  readonly erasureFacts: readonly AnyFact[]
}

const LONGEST_LINE = LONGEST_ENTRY_MB * 2 ** 20
const MAY_AFFECT_ERASURE = /"(erased|workMoved)"/
const PAGE = /^\{\s*"page"/

const sizeOf = (entry: BackupEntry) => ('page' in entry ? countAnswers(entry.page) : 1)

export const deletionsAmong = (facts: readonly AnyFact[]): Deletion[] =>
  facts.filter((fact) => isKind(fact, 'erased'))

export function validFacts(inputs: readonly unknown[]): AnyFact[] {
  return inputs.map(validateFact).flatMap((checked) => (checked.ok ? checked.value : []))
}

/** It throws if the bytes are not gzip, or unpack to more than a backup may. */
async function* lineBatchesOf(bytes: Uint8Array): AsyncGenerator<string[]> {
  const splitter = new LineSplitter(LONGEST_LINE)
  const tidy = (lines: string[]) => lines.map((line) => line.trim()).filter(Boolean)
  let size = 0
  for await (const chunk of createGunzip().end(bytes) as AsyncIterable<Buffer>) {
    size += chunk.length
    if (size > LARGEST_BACKUP_MB * 2 ** 20) throw new RangeError('The backup is too large')
    yield tidy(splitter.push(chunk))
  }
  yield tidy(splitter.finish())
}

export async function checkBackup(bytes: Uint8Array): Promise<Outcome<CheckedBackup, BackupFault>> {
  const checker = new BackupChecker()
  const erasureFacts: AnyFact[] = []
  let extraAnswers = 0
  try {
    for await (const lines of lineBatchesOf(bytes)) {
      for (const line of lines) {
        const fault = line.length > LONGEST_LINE ? refuse('damaged') : checker.take(line)
        if (fault) return fault
        const entry = (PAGE.test(line) || MAY_AFFECT_ERASURE.test(line)) && parseEntry(line)
        if (!entry) continue
        if ('fact' in entry) erasureFacts.push(...validFacts([entry.fact]))
        extraAnswers += sizeOf(entry) - 1
      }
    }
  } catch {
    return refuse('damaged')
  }
  const { format, madeAt } = checker
  const entries = checker.entries + extraAnswers
  return checker.finish() ?? accept({ bytes, entries, format, madeAt, erasureFacts })
}

/** A backup with these facts added, and without anyone whom they, or it, delete. */
export async function withFacts(
  backup: CheckedBackup | undefined,
  facts: readonly AnyFact[],
  madeAt: number,
): Promise<BackupFile> {
  const held = backup?.erasureFacts ?? []
  const heldIds = new Set(held.map(({ id }) => id))
  const added = facts.filter(({ id }) => !heldIds.has(id))
  const all = [...held, ...added]
  const erased = new Set(deletionsAmong(all).flatMap(({ ids }) => ids))
  const moves = movesOf(all.filter((fact) => isKind(fact, 'workMoved')))
  const format = added.reduce(
    (highest, { kind }) => Math.max(highest, definitionOf(kind)?.backupFormat ?? 1),
    backup?.format ?? 1,
  )

  const writer = new BackupWriter()
  let size = 0
  function textOf(entries: readonly (BackupEntry | null)[]): string {
    const kept = entries.flatMap((entry) => (entry && redactEntry(entry, erased, moves)) ?? [])
    for (const entry of kept) size += sizeOf(entry)
    return kept.map((entry) => writer.entry(entry)).join('')
  }
  async function* text() {
    yield writer.opening(madeAt, format)
    if (backup)
      for await (const lines of lineBatchesOf(backup.bytes)) yield textOf(lines.map(parseEntry))
    yield textOf(added.map((fact) => ({ fact })))
    yield writer.closing()
  }
  const bytes = await pipeline(text, createGzip({ level: 1 }), buffer)
  return { bytes, entries: size }
}

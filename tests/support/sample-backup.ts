import { gzipSync } from 'node:zlib'
import { ANSWERS_PER_PAGE } from '@/core/facts/answer-page'
import { isTry } from '@/core/facts/tries'
import { grouped } from '@/core/grouped'
import { BackupWriter } from '@/core/transfer/backup-format'
import { packPage } from '@/core/transfer/backup-pages'

/** A backup file of these entries, in the form that Playwright's `setInputFiles` takes. */
export function backupOfEntries(entries, format?: number) {
  const writer = new BackupWriter()
  const lines = [
    writer.opening(0, format),
    ...entries.map((entry) => writer.entry(entry)),
    writer.closing(),
  ]
  const buffer = gzipSync(lines.join(''), { level: 1 })
  return { name: 'sample.damath', mimeType: 'application/octet-stream', buffer }
}

/** A backup with a line for each fact. */
export const backupOf = (facts, format?: number) =>
  backupOfEntries(
    facts.map((fact) => ({ fact })),
    format,
  )

/** A backup with each learner's answers in pages, as the app writes a large one. */
export function pagedBackupOf(facts) {
  const entries = facts.filter((fact) => !isTry(fact)).map((fact) => ({ fact }))
  for (const own of grouped(facts.filter(isTry), (fact) => fact.kind + fact.learnerId).values()) {
    while (own.length > 0) entries.push({ page: packPage(own.splice(0, ANSWERS_PER_PAGE)) })
  }
  return backupOfEntries(entries)
}

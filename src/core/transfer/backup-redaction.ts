import { redactFact, redactLog, type ErasedIds } from '../facts/erasure'
import type { AnyFact } from '../facts/fact'
import type { WorkMoves } from '../facts/moved-work'
import type { Log } from '../game/events'
import type { BackupEntry } from './backup-format'
import { packPage, validatePage } from './backup-pages'

/** A malformed entry cannot be edited, so it goes whole if it mentions anyone who is deleted. */
function redactMalformed(entry: BackupEntry, erased: ErasedIds): BackupEntry | null {
  const text = JSON.stringify(entry)
  return [...erased].some((id) => text.includes(id)) ? null : entry
}

/** Some of a page's answers may have been moved to another student, so each is judged alone. */
function redactPage(input: unknown, erased: ErasedIds, moves: WorkMoves): BackupEntry | null {
  if (erased.size === 0) return { page: input }
  const { facts, refused } = validatePage(input)
  const kept = facts.filter((fact) => redactFact(fact, erased, moves))
  if (kept.length === facts.length) {
    const whole = refused === 0 ? { page: input } : redactMalformed({ page: input }, erased)
    if (whole) return whole
  }
  const page = packPage(kept)
  return page && { page }
}

/** What a backup may keep of an entry once these classes and learners are deleted. Null is nothing. */
export function redactEntry(
  entry: BackupEntry,
  erased: ErasedIds,
  moves: WorkMoves,
): BackupEntry | null {
  if ('page' in entry) return redactPage(entry.page, erased, moves)
  // Validating would replay every game of the year, so the entry is taken to be well formed.
  try {
    if ('fact' in entry) {
      const fact = redactFact(entry.fact as AnyFact, erased, moves)
      return fact && { fact }
    }
    const game = entry.game as { log: Log }
    return { game: { ...game, log: redactLog(game.log, erased) } }
  } catch {
    return redactMalformed(entry, erased)
  }
}

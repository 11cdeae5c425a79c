import { isKind, type AnyFact } from '@/core/facts/fact'
import { RivalIndex } from '@/core/facts/rival-index'
import { isTry } from '@/core/facts/tries'
import { database } from './database'
import { slicesOf } from './slices'

/**
 * Which facts and games may be stored, so that a restore need not ask the database about each one.
 * It may name rows that have gone, and misses none while `changeCount` is the database's.
 */
export class StoredKeys {
  readonly games = new RivalIndex()

  private constructor(
    readonly factIds: Set<string>,
    public changeCount: number,
  ) {}

  /** Read the count first, so that a write during this reading shows as a later change. */
  static async read(changeCount: number): Promise<StoredKeys> {
    const factIds = await database.facts.toCollection().primaryKeys()
    const keys = new StoredKeys(new Set(factIds), changeCount)
    for await (const rows of slicesOf(database.filedGames, ({ id }) => id)) {
      for (const row of rows) keys.games.add(row)
    }
    return keys
  }

  /** Takes note of a write, and of the count that it led to. */
  add(facts: readonly AnyFact[], changeCount: number): void {
    for (const fact of facts) {
      if (isKind(fact, 'game')) this.games.add(fact)
      else if (!isTry(fact)) this.factIds.add(fact.id)
    }
    this.changeCount = changeCount
  }
}

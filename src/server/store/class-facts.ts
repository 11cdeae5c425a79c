import { FACTS_PER_MESSAGE } from '@/core/protocol/constants'
import type { Replies } from '@/core/protocol/replies'
import { storageKeyOf, lockRoom, type Database } from './tables'

const MOST_FACTS = 5000
const MOST_BYTES = 4 * 2 ** 20

/** The facts that a room's host has published for its class, numbered in the order that they came. */
export class ClassFactStore {
  constructor(private readonly db: Database) {}

  /** A fact that is already here is left as it is. Resolves to false, and adds none, if they do not fit. */
  add(code: string, facts: readonly { id: string }[]): Promise<boolean> {
    const offered = new Map(
      facts.map((fact) => [storageKeyOf('fact', fact.id), JSON.stringify(fact)]),
    )
    return this.db.transaction().execute(async (db) => {
      if (!(await lockRoom(db, code))) return false
      const inRoom = db.selectFrom('class_facts').where('code', '=', code)
      const held = await inRoom.select(['key', 'bytes']).execute()
      for (const { key } of held) offered.delete(key)
      if (offered.size === 0) return true

      const rows = [...offered].map(([key, fact], index) => {
        return { code, seq: held.length + index + 1, key, fact, bytes: Buffer.byteLength(fact) }
      })
      const bytes = [...held, ...rows].reduce((total, row) => total + row.bytes, 0)
      if (held.length + rows.length > MOST_FACTS || bytes > MOST_BYTES) return false
      await db.insertInto('class_facts').values(rows).execute()
      return true
    })
  }

  async after(code: string, cursor: number): Promise<Replies['classFacts']> {
    const rows = await this.db
      .selectFrom('class_facts')
      .select(['seq', 'fact'])
      .where('code', '=', code)
      .where('seq', '>', Math.min(cursor, MOST_FACTS))
      .orderBy('seq')
      .limit(FACTS_PER_MESSAGE)
      .execute()
    const facts = rows.map(({ fact }) => JSON.parse(fact) as unknown)
    return { facts, cursor: rows.at(-1)?.seq ?? cursor }
  }
}

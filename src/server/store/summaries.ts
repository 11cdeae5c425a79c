import type { PersonSummary } from '@/core/protocol/summaries'
import { storageKeyOf, lockRoom, type Database } from './tables'

const keysOf = (personIds: readonly string[]) => personIds.map((id) => storageKeyOf('learner', id))

/** The summary of each student's journey, as the host last gave it. */
export class SummaryStore {
  constructor(private readonly db: Database) {}

  put(code: string, summaries: readonly PersonSummary[]): Promise<void> {
    // One statement may not write a row twice.
    const texts = new Map(
      summaries.map((one) => [storageKeyOf('learner', one.personId), JSON.stringify(one)]),
    )
    return this.db.transaction().execute(async (db) => {
      if (texts.size === 0 || !(await lockRoom(db, code))) return
      await db
        .insertInto('summaries')
        .values([...texts].map(([key, summary]) => ({ code, key, summary })))
        .onConflict((conflict) =>
          conflict
            .columns(['code', 'key'])
            .doUpdateSet((row) => ({ summary: row.ref('excluded.summary') })),
        )
        .execute()
    })
  }

  async of(code: string, personIds: readonly string[]): Promise<PersonSummary[]> {
    if (personIds.length === 0) return []
    const rows = await this.db
      .selectFrom('summaries')
      .select('summary')
      .where('code', '=', code)
      .where('key', 'in', keysOf(personIds))
      .execute()
    return rows.map(({ summary }) => JSON.parse(summary) as PersonSummary)
  }

  async keepOnly(code: string, personIds: readonly string[]): Promise<void> {
    await this.db
      .deleteFrom('summaries')
      .where('code', '=', code)
      .$if(personIds.length > 0, (rows) => rows.where('key', 'not in', keysOf(personIds)))
      .execute()
  }
}

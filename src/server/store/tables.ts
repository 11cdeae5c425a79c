import { createHash } from 'node:crypto'
import { DEFAULT_MIGRATION_TABLE, Migrator, sql, type Kysely, type Migration } from 'kysely'

/** Times are doubles, because `pg` would return a bigint as text. JSON is text, so both databases agree. */
export interface Tables {
  rooms: { code: string; host_id: string; version: number; touched_at: number; state: string }
  steps: { code: string; game_id: string; seq: number; command_id: string | null; events: string }
  /** A parcel becomes null once the teacher has stored it, and the row is then its receipt. */
  inbox: {
    code: string
    key: string
    parcel: string | null
    /** Null for a room's own result, and for work that came before there were quotas. */
    device_id: string | null
    bytes: number
    stored_at: number
  }
  /** The learners that a room has taken work for, though they are not on its list. */
  guests: { code: string; key: string; device_id: string }
  devices: {
    code: string
    device_id: string
    roll_call: 'neverReports' | 'asked' | 'answered'
    note: string
  }
  class_facts: { code: string; seq: number; key: string; fact: string; bytes: number }
  /** One row for each student on a class room's list. */
  summaries: { code: string; key: string; summary: string }
  /** When each question of a closed room stopped taking answers. It names nobody. */
  deadlines: { key: string; at_ms: number; stored_at: number }
  nodes: { id: string; up_ms: number; seen_at: number }
}

export type Database = Kysely<Tables>

/** An id from a device may hold any character, and PostgreSQL's text may not, so its hash is the key. */
export const storageKeyOf = (
  kind: 'fact' | 'result' | 'learner' | 'question',
  id: string,
): string => createHash('sha256').update(`${kind} ${id}`).digest('base64url')

/**
 * Makes other nodes' transactions on this room wait for this one, so that a limit that it checks
 * still holds when it writes. Resolves to false if the room has gone.
 */
export async function lockRoom(transaction: Database, code: string): Promise<boolean> {
  const { numUpdatedRows } = await transaction
    .updateTable('rooms')
    .set((row) => ({ version: row.ref('version') }))
    .where('code', '=', code)
    .executeTakeFirstOrThrow()
  return numUpdatedRows > 0n
}

/** A table whose rows are deleted with their room. */
const createRoomTable = (schema: Database['schema'], name: string) =>
  schema
    .createTable(name)
    .addColumn('code', 'text', (code) =>
      code.notNull().references('rooms.code').onDelete('cascade'),
    )

const rooms: Migration = {
  async up({ schema }) {
    await schema
      .createTable('rooms')
      .addColumn('code', 'text', (column) => column.primaryKey())
      .addColumn('host_id', 'text', (column) => column.notNull().unique())
      .addColumn('version', 'integer', (column) => column.notNull())
      .addColumn('touched_at', 'double precision', (column) => column.notNull())
      .addColumn('state', 'text', (column) => column.notNull())
      .execute()
    await createRoomTable(schema, 'steps')
      .addColumn('game_id', 'text', (column) => column.notNull())
      .addColumn('seq', 'integer', (column) => column.notNull())
      .addColumn('command_id', 'text')
      .addColumn('events', 'text', (column) => column.notNull())
      .addPrimaryKeyConstraint('steps_key', ['code', 'game_id', 'seq'])
      .execute()
    await createRoomTable(schema, 'inbox')
      .addColumn('key', 'text', (column) => column.notNull())
      .addColumn('parcel', 'text')
      .addPrimaryKeyConstraint('inbox_key', ['code', 'key'])
      .execute()
    await schema
      .createTable('nodes')
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('up_ms', 'double precision', (column) => column.notNull())
      .addColumn('seen_at', 'double precision', (column) => column.notNull())
      .execute()
  },
}

const exchange: Migration = {
  async up({ schema }) {
    const inbox = schema.alterTable('inbox')
    await inbox.addColumn('device_id', 'text').execute()
    await inbox.addColumn('bytes', 'integer', (column) => column.notNull().defaultTo(0)).execute()
    await inbox
      .addColumn('stored_at', 'double precision', (column) => column.notNull().defaultTo(0))
      .execute()
    await schema
      .createIndex('inbox_waiting')
      .on('inbox')
      .columns(['code', 'key', 'device_id', 'bytes'])
      .where(sql.ref('parcel'), 'is not', null)
      .execute()
    await schema
      .createIndex('inbox_receipts')
      .on('inbox')
      .columns(['code', 'device_id', 'stored_at'])
      .where(sql.ref('parcel'), 'is', null)
      .execute()
    await createRoomTable(schema, 'guests')
      .addColumn('key', 'text', (column) => column.notNull())
      .addColumn('device_id', 'text', (column) => column.notNull())
      .addPrimaryKeyConstraint('guests_key', ['code', 'key'])
      .execute()
    await createRoomTable(schema, 'devices')
      .addColumn('device_id', 'text', (column) => column.notNull())
      .addColumn('roll_call', 'text', (column) => column.notNull())
      .addColumn('note', 'text', (column) => column.notNull())
      .addPrimaryKeyConstraint('devices_key', ['code', 'device_id'])
      .execute()
    await createRoomTable(schema, 'class_facts')
      .addColumn('seq', 'integer', (column) => column.notNull())
      .addColumn('key', 'text', (column) => column.notNull())
      .addColumn('fact', 'text', (column) => column.notNull())
      .addColumn('bytes', 'integer', (column) => column.notNull())
      .addPrimaryKeyConstraint('class_facts_key', ['code', 'seq'])
      .execute()
  },
}

const summaries: Migration = {
  async up({ schema }) {
    await createRoomTable(schema, 'summaries')
      .addColumn('key', 'text', (column) => column.notNull())
      .addColumn('summary', 'text', (column) => column.notNull())
      .addPrimaryKeyConstraint('summaries_key', ['code', 'key'])
      .execute()
  },
}

const deadlines: Migration = {
  async up({ schema }) {
    await schema
      .createTable('deadlines')
      .addColumn('key', 'text', (column) => column.primaryKey())
      .addColumn('at_ms', 'double precision', (column) => column.notNull())
      .addColumn('stored_at', 'double precision', (column) => column.notNull())
      .execute()
  },
}

/** A released migration never changes. They run in the order of their names. */
export const MIGRATIONS: Readonly<Record<string, Migration>> = {
  '001-rooms': rooms,
  '002-exchange': exchange,
  '003-summaries': summaries,
  '004-deadlines': deadlines,
}

class NewerDatabaseError extends Error {
  override readonly name = 'NewerDatabaseError'
}

async function appliedMigrations(db: Database): Promise<string[]> {
  const query = sql<{ name: string }>`select name from ${sql.table(DEFAULT_MIGRATION_TABLE)}`
  return (await query.execute(db)).rows.map(({ name }) => name)
}

/** It rejects, and changes nothing, if a newer version has migrated this database further. */
export async function migrate(db: Database, more: Record<string, Migration> = {}): Promise<void> {
  const known = { ...MIGRATIONS, ...more }
  const provider = { getMigrations: () => Promise.resolve(known) }
  const { error } = await new Migrator({ db, provider }).migrateToLatest()
  if (!error) return
  const applied = await appliedMigrations(db).catch(() => [])
  throw applied.every((name) => name in known) ? (error as Error) : new NewerDatabaseError()
}

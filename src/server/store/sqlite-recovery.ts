import { existsSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { open } from 'node:fs/promises'
import { connect, type SqliteConnection } from './sqlite-driver'
import {
  columnNamesOf,
  garbledRows,
  identifier,
  literal,
  tablesOf,
  columnValuesOf,
  withAttached,
} from './sqlite-inspection'
import { withWriteLock } from './sqlite-statements'

export interface Recovery {
  /** Where the damaged file now is. */
  readonly damagedPath: string
  readonly recoveredRooms: number
}

/** Whether all of these statements ran. If not, none of them has any effect. */
function tryAll(connection: SqliteConnection, statements: readonly string[]): boolean {
  try {
    withWriteLock(connection, () => connection.exec(statements.join(';')))
    return true
  } catch {
    return false
  }
}

/**
 * Copies each room whose every row can be read, since a room that lacked a move or a result would
 * be false. The tables are made by `schema`, or else as the source has them, and migrated later.
 * Returns the number of rooms. It returns 0 or throws if what all rooms share, such as their clock,
 * cannot be read.
 */
function copyWholeRooms(target: SqliteConnection, schema?: readonly string[]): number {
  if (garbledRows(target, 'source', 'sqlite_master').length > 0) return 0
  target.exec(
    (schema ?? columnValuesOf(target, 'sql', 'source.sqlite_master WHERE sql NOT NULL')).join(';'),
  )
  const copy = (table: string, clause: string) =>
    `INSERT INTO main.${identifier(table)} SELECT * FROM source.${identifier(table)} ${clause}`
  const tables = tablesOf(target, 'main')
  const roomTables = tables.filter((table) => columnNamesOf(target, 'main', table).includes('code'))
  const copyRooms = (clause: string) =>
    tryAll(
      target,
      roomTables.map((table) => copy(table, clause)),
    )

  // The condition stops SQLite from copying a table's indexes as they are, damage and all.
  const everyRow = 'NOT INDEXED WHERE 1'
  for (const table of tables) if (!roomTables.includes(table)) target.exec(copy(table, everyRow))
  if (!copyRooms(everyRow)) {
    for (const code of columnValuesOf(target, 'code', 'source.rooms ORDER BY code'))
      copyRooms(`WHERE code = ${literal(code)}`)
  }
  for (const table of tables) {
    const ids = garbledRows(target, 'main', table)
    if (ids.length === 0) continue
    if (!roomTables.includes(table)) return 0
    const codes = `SELECT code FROM main.${identifier(table)} WHERE rowid IN (${ids.join()})`
    target.exec(`DELETE FROM main.rooms WHERE code IN (${codes})`)
  }
  return columnValuesOf(target, 'code', 'main.rooms').length
}

/** Writes what can be saved of `path` to the empty file `newPath`, and returns the number of rooms. */
function salvage(path: string, newPath: string, schema?: readonly string[]): number {
  const target = connect(':memory:')
  let rooms = 0
  try {
    // Without a writable schema, SQLite refuses all of a file that was cut short.
    target.exec('PRAGMA foreign_keys = ON; PRAGMA writable_schema = ON')
    rooms = withAttached(target, path, () => copyWholeRooms(target, schema))
  } catch {
    // Nothing can be trusted, so the new file stays empty.
  }
  if (rooms > 0) target.exec(`VACUUM INTO ${literal(newPath)}`)
  target.close()
  return rooms
}

/** Moves a damaged database aside, and puts its intact rooms in its place. Nothing may have it open. */
export async function recover(path: string, schema?: readonly string[]): Promise<Recovery> {
  const newPath = `${path}.new`
  writeFileSync(newPath, '', { mode: 0o600 })
  const recoveredRooms = salvage(path, newPath, schema)
  const written = await open(newPath, 'r+')
  await written.sync().finally(() => written.close())

  const damagedPath = `${path}.damaged-${new Date().toISOString().replaceAll(':', '-')}`
  renameSync(path, damagedPath)
  if (existsSync(`${path}-wal`)) renameSync(`${path}-wal`, `${damagedPath}-wal`)
  rmSync(`${path}-shm`, { force: true })
  renameSync(newPath, path)
  return { damagedPath, recoveredRooms }
}

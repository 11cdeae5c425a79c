import { isUtf8 } from 'node:buffer'
import { connect, isDamageError, type SqliteConnection } from './sqlite-driver'

// Text is read here as bytes, because the driver ends the process if it meets text that is not UTF-8.

const JSON_COLUMNS: Partial<Record<string, string>> = {
  rooms: 'state',
  steps: 'events',
  inbox: 'parcel',
  devices: 'note',
  class_facts: 'fact',
  summaries: 'summary',
}

export const literal = (text: string) => `'${text.replaceAll("'", "''")}'`
export const identifier = (name: string) => `"${name.replaceAll('"', '""')}"`

/** The values of one column. `source` is all that follows FROM. */
export function columnValuesOf(
  connection: SqliteConnection,
  column: string,
  source: string,
): string[] {
  const query = `SELECT CAST(${column} AS BLOB) AS bytes FROM ${source}`
  const rows = connection.prepare(query).all([]) as { bytes: Uint8Array }[]
  return rows.map(({ bytes }) => Buffer.from(bytes).toString())
}

export const tablesOf = (connection: SqliteConnection, schema: string): string[] =>
  columnValuesOf(connection, 'name', `${schema}.sqlite_master WHERE type = 'table'`)

export const columnNamesOf = (
  connection: SqliteConnection,
  schema: string,
  table: string,
): string[] =>
  columnValuesOf(connection, 'name', `pragma_table_info(${literal(table)}, '${schema}')`)

/** The ids of the rows whose text is not UTF-8, or not the JSON that it should be. */
export function garbledRows(connection: SqliteConnection, schema: string, table: string): number[] {
  const columns = columnNamesOf(connection, schema, table)
  const allText = columns.map((column) => `coalesce(${identifier(column)}, '')`).join(" || ' ' || ")
  const json = columns.find((column) => column === JSON_COLUMNS[table]) ?? 'NULL'
  const query = `SELECT rowid AS id, CAST(${allText} AS BLOB) AS bytes,
    ${json} NOT NULL AND NOT json_valid(${json}) AS isBadJson FROM ${schema}.${identifier(table)}`
  const ids = []
  for (const row of connection.prepare(query).iterate([])) {
    const { id, bytes, isBadJson } = row as { id: number; bytes: Uint8Array; isBadJson: number }
    if (isBadJson || !isUtf8(bytes)) ids.push(id)
  }
  return ids
}

/**
 * Attaches the file as `source` for the length of `use`. Closing a connection leaves its file open
 * until its statements are garbage-collected, and Windows cannot rename an open file.
 */
export function withAttached<Result>(
  connection: SqliteConnection,
  path: string,
  use: () => Result,
) {
  connection.exec(`ATTACH ${literal(path)} AS source`)
  try {
    return use()
  } finally {
    connection.exec('DETACH source')
  }
}

/** Reads the whole file. It throws if that fails for another reason, such as a lock. */
export function isDamaged(path: string): boolean {
  const connection = connect(':memory:')
  const hasFault = () =>
    columnValuesOf(connection, 'integrity_check', "pragma_integrity_check(NULL, 'source')")[0] !==
      'ok' ||
    ['sqlite_master', ...tablesOf(connection, 'source')].some(
      (table) => garbledRows(connection, 'source', table).length > 0,
    )
  try {
    connection.exec('PRAGMA busy_timeout = 5000')
    return withAttached(connection, path, hasFault)
  } catch (error) {
    if (isDamageError(error)) return true
    throw error
  } finally {
    connection.close()
  }
}

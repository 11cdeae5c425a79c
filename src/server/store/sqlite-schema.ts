import { DEFAULT_MIGRATION_TABLE, Kysely, Migrator, SqliteDialect } from 'kysely'
import { connect, type SqliteConnection } from './sqlite-driver'
import { columnNamesOf, tablesOf, columnValuesOf, withAttached } from './sqlite-inspection'
import { withCachedStatements } from './sqlite-statements'
import { MIGRATIONS } from './tables'

/** The last migration of the attached file that this version knows. */
function lastMigrationOf(connection: SqliteConnection): string | undefined {
  if (!tablesOf(connection, 'source').includes(DEFAULT_MIGRATION_TABLE)) return undefined
  const applied = columnValuesOf(
    connection,
    'name',
    `source.${DEFAULT_MIGRATION_TABLE} ORDER BY name`,
  )
  return applied.every((name) => name in MIGRATIONS) ? applied.at(-1) : undefined
}

function lacksColumns(connection: SqliteConnection, table: string): boolean {
  const present = columnNamesOf(connection, 'source', table)
  return columnNamesOf(connection, 'main', table).some((column) => !present.includes(column))
}

/**
 * SQLite finds no fault in a file where the name of a table or column is garbled into another valid
 * name. This compares the file with what its migrations make. If they differ, it resolves to the
 * statements that make the right tables.
 */
export async function schemaToRestore(path: string): Promise<string[] | undefined> {
  const model = connect(':memory:')
  try {
    model.exec('PRAGMA busy_timeout = 5000')
    const migration = withAttached(model, path, () => lastMigrationOf(model))
    if (!migration) return undefined
    const db = new Kysely({ dialect: new SqliteDialect({ database: withCachedStatements(model) }) })
    const provider = { getMigrations: () => Promise.resolve(MIGRATIONS) }
    const { error } = await new Migrator({ db, provider }).migrateTo(migration)
    if (error) throw error as Error
    const differs = () => tablesOf(model, 'main').some((table) => lacksColumns(model, table))
    return withAttached(model, path, differs)
      ? columnValuesOf(model, 'sql', 'main.sqlite_master WHERE sql NOT NULL')
      : undefined
  } finally {
    model.close()
  }
}

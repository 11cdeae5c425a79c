import { resolve } from 'node:path'
import { startRooms, type Rooms, type RoomSettings } from '@/server/rooms/start'
import { InputError } from './command'
import { printError } from './output'
import { t } from './text'

/** A fault that lasts would otherwise be printed several times a second. */
const REPEAT_AFTER_MS = 60_000

const reasonOf = (error: unknown) =>
  error instanceof Error ? error.message || String('code' in error && error.code) : String(error)

function withoutRepeats(write: (line: string) => void): (line: string) => void {
  const recent = new Set<string>()
  return (line) => {
    if (recent.has(line)) return
    recent.add(line)
    setTimeout(() => recent.delete(line), REPEAT_AFTER_MS).unref()
    write(line)
  }
}

/** Starts the rooms, and describes their faults in plain words. */
export async function openRooms(
  settings: Omit<RoomSettings, 'report' | 'onDamage' | 'onRecovery'>,
): Promise<Rooms> {
  const folder = resolve(settings.dataFolder)
  const warn = withoutRepeats(printError)
  try {
    return await startRooms({
      ...settings,
      report: (error) => warn(t('cli.rooms.fault', { reason: reasonOf(error) })),
      onDamage: () => warn(t('cli.rooms.damaged', { folder })),
      onRecovery: ({ damagedPath, recoveredRooms: count }) =>
        warn(t('cli.rooms.recovered', { file: resolve(damagedPath), count })),
    })
  } catch (error) {
    if (error instanceof Error && error.name === 'DamagedWhileSharedError')
      throw new InputError('cli.rooms.damagedAndShared', { folder })
    if (error instanceof Error && error.name === 'NewerDatabaseError') {
      const key = settings.databaseUrl ? 'cli.rooms.newerPostgres' : 'cli.rooms.newerSqlite'
      throw new InputError(key, { folder })
    }
    const key = settings.databaseUrl ? 'cli.rooms.noPostgres' : 'cli.rooms.noSqlite'
    throw new InputError(key, { folder, reason: reasonOf(error) })
  }
}

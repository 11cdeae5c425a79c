import { startRooms, type Rooms, type RoomSettings } from '@/server/rooms/start'
import { InputError } from './command'
import { t } from './text'

const reasonOf = (error: unknown) =>
  error instanceof Error ? error.message || String('code' in error && error.code) : String(error)

/** Starts the rooms, with their faults told in plain words. */
export function openRooms(settings: Omit<RoomSettings, 'report'>): Promise<Rooms> {
  const report = (error: unknown) =>
    console.error(t('cli.rooms.fault', { reason: reasonOf(error) }))
  return startRooms({ ...settings, report }).catch((error: unknown) => {
    const details = { folder: settings.dataFolder, reason: reasonOf(error) }
    throw settings.databaseUrl
      ? new InputError('cli.rooms.noPostgres', details)
      : new InputError('cli.rooms.noSqlite', details)
  })
}

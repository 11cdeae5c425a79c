import { homedir } from 'node:os'
import { join } from 'node:path'
import * as v from 'valibot'
import type { IceServer } from '@/core/protocol/replies'
import { startRooms, type Rooms } from '@/server/rooms/start'
import { InputError } from './command'
import { t } from './text'

const IceUrl = v.pipe(v.string(), v.regex(/^(stun|turn)s?:\S+$/))
const IceServersSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.array(
    v.object({
      urls: v.union([IceUrl, v.array(IceUrl)]),
      username: v.optional(v.string()),
      credential: v.optional(v.string()),
    }),
  ),
)

/** An empty variable is an unset one. */
const setting = (name: string) => process.env[name]?.trim() || undefined

const reasonOf = (error: unknown) =>
  error instanceof Error ? error.message || String('code' in error && error.code) : String(error)

export const usualDataFolder = (): string =>
  setting('DAMATH_DATA') ?? join(homedir(), '.damath-classroom')

function iceServers(): IceServer[] {
  const parsed = v.safeParse(IceServersSchema, setting('DAMATH_ICE_SERVERS') ?? '[]')
  if (!parsed.success) throw new InputError('cli.rooms.badIceServers')
  return parsed.output
}

function publicUrl(): string | undefined {
  const url = setting('DAMATH_PUBLIC_URL')
  if (url === undefined) return undefined
  if (!/^https?:\/\//i.test(url) || !URL.canParse(url))
    throw new InputError('cli.rooms.badPublicUrl', { url })
  return new URL(url).href
}

/** Starts the rooms with the settings in the environment. */
export function openRooms(dataFolder: string): Promise<Rooms> {
  const databaseUrl = setting('DATABASE_URL')
  if (databaseUrl && !/^postgres(ql)?:\/\//.test(databaseUrl))
    throw new InputError('cli.rooms.badDatabaseUrl')
  return startRooms({
    dataFolder,
    databaseUrl,
    hostKey: setting('DAMATH_HOST_KEY'),
    publicUrl: publicUrl(),
    iceServers: iceServers(),
    report: (error) => console.error(t('cli.rooms.fault', { reason: reasonOf(error) })),
  }).catch((error: unknown) => {
    const details = { folder: dataFolder, reason: reasonOf(error) }
    throw databaseUrl
      ? new InputError('cli.rooms.noPostgres', details)
      : new InputError('cli.rooms.noSqlite', details)
  })
}

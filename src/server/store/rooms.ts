import { deadlineOf } from '@/core/room/deadlines'
import type { RoomResult, GameStep } from '@/core/room/draft'
import type { Room } from '@/core/room/room'
import { resultRow } from './inbox'
import { insertStep, StepWriter } from './step-writer'
import { storageKeyOf, type Database } from './tables'

const DAY_MS = 24 * 60 * 60_000

/** A room is deleted after this long without a change, or longer while it holds uncollected work. */
export const KEPT_MS = { idle: 3 * DAY_MS, withWork: 30 * DAY_MS } as const

export interface StoredRoom {
  readonly room: Room
  readonly version: number
}

interface RoomChange {
  /** The room as it becomes, and the version that it replaces. Absent if only games change. */
  readonly next?: StoredRoom
  readonly steps: readonly GameStep[]
  readonly results: readonly RoomResult[]
  /** The games that leave the room. */
  readonly dropped: readonly string[]
}

class WriteConflict extends Error {}

const deadlineKey = (code: string, activityId: string) =>
  storageKeyOf('question', `${code} ${activityId}`)

/** Rooms and their games. Primary keys and the room's version decide every race between nodes. */
export class RoomStore {
  private readonly stepWriter: StepWriter

  constructor(
    private readonly db: Database,
    /** Wipes what the database still holds of deleted rows, where it can. */
    private readonly scrub?: () => void,
  ) {
    this.stepWriter = new StepWriter(db)
  }

  /** Resolves to the code of this host's room, new or not, or to null if another has the code. */
  async create(room: Room, wallMs: number): Promise<string | null> {
    const { code, hostId } = room
    await this.db
      .insertInto('rooms')
      .values({
        code,
        host_id: hostId,
        version: 1,
        touched_at: wallMs,
        state: JSON.stringify(room),
      })
      .onConflict((conflict) => conflict.doNothing())
      .execute()
    const own = this.db.selectFrom('rooms').select('code').where('host_id', '=', hostId)
    return (await own.executeTakeFirst())?.code ?? null
  }

  async count(): Promise<number> {
    const rooms = this.db.selectFrom('rooms').select(({ fn }) => fn.countAll().as('count'))
    return Number((await rooms.executeTakeFirstOrThrow()).count)
  }

  /** Resolves to `known` itself if the room has not changed since, and to null if it has gone. */
  async read(code: string, known?: StoredRoom): Promise<StoredRoom | null> {
    const row = await this.db
      .selectFrom('rooms')
      .select(['version', 'state'])
      .where('code', '=', code)
      .executeTakeFirst()
    if (!row) return null
    return row.version === known?.version
      ? known
      : { room: JSON.parse(row.state) as Room, version: row.version }
  }

  /** Where each game's last step begins. */
  async heads(code: string): Promise<Map<string, number>> {
    const rows = await this.db
      .selectFrom('steps')
      .select(({ fn }) => ['game_id', fn.max('seq').as('seq')])
      .where('code', '=', code)
      .groupBy('game_id')
      .execute()
    return new Map(rows.map(({ game_id, seq }) => [game_id, seq]))
  }

  async stepsFrom(code: string, gameId: string, seq: number): Promise<GameStep[]> {
    const rows = await this.db
      .selectFrom('steps')
      .select(['seq', 'command_id', 'events'])
      .where('code', '=', code)
      .where('game_id', '=', gameId)
      .where('seq', '>=', seq)
      .orderBy('seq')
      .execute()
    return rows.map((row) => ({
      gameId,
      seq: row.seq,
      events: JSON.parse(row.events) as GameStep['events'],
      ...(row.command_id !== null && { commandId: row.command_id }),
    }))
  }

  /** Stores all of a change, or resolves to false and stores none if another came first. */
  async commit(code: string, change: RoomChange, wallMs: number): Promise<boolean> {
    const [step, ...more] = change.steps
    if (step && more.length === 0 && !change.next) return this.stepWriter.insert(code, step)
    try {
      await this.db.transaction().execute((db) => write(db, code, change, wallMs))
      return true
    } catch (error) {
      if (error instanceof WriteConflict) return false
      throw error
    }
  }

  /** Keeps a closing room's deadlines, for the tablets that are offline and hold an answer. */
  async keepDeadlines({ code, deadlines = [] }: Room, wallMs: number): Promise<void> {
    if (deadlines.length === 0) return
    const rows = deadlines.map(({ activityId, atMs }) => ({
      key: deadlineKey(code, activityId),
      at_ms: atMs,
      stored_at: wallMs,
    }))
    await this.db
      .insertInto('deadlines')
      .values(rows)
      .onConflict((conflict) => conflict.doNothing())
      .execute()
  }

  /** A question's deadline, whether its room is open or closed, or null if it has none. */
  async readDeadline(code: string, activityId: string): Promise<number | null> {
    const stored = await this.read(code)
    const inRoom = stored ? deadlineOf(stored.room, activityId) : undefined
    if (inRoom !== undefined) return inRoom
    const kept = await this.db
      .selectFrom('deadlines')
      .select('at_ms')
      .where('key', '=', deadlineKey(code, activityId))
      .executeTakeFirst()
    return kept?.at_ms ?? null
  }

  /** Resolves to false, and deletes nothing, while work waits in the room for the teacher. */
  async deleteIfCollected(code: string): Promise<boolean> {
    const room = this.db.deleteFrom('rooms').where('code', '=', code)
    await room.where('code', 'not in', this.codesWithWork().where('code', '=', code)).execute()
    this.scrub?.()
    return (await this.read(code)) === null
  }

  private codesWithWork() {
    return this.db.selectFrom('inbox').select('code').where('parcel', 'is not', null)
  }

  async expire(wallMs: number): Promise<void> {
    await this.db
      .deleteFrom('rooms')
      .where((row) =>
        row.or([
          row('touched_at', '<', wallMs - KEPT_MS.idle).and('code', 'not in', this.codesWithWork()),
          row('touched_at', '<', wallMs - KEPT_MS.withWork),
        ]),
      )
      .execute()
    await this.db
      .deleteFrom('deadlines')
      .where('stored_at', '<', wallMs - KEPT_MS.withWork)
      .execute()
    this.scrub?.()
  }
}

async function write(
  db: Database,
  code: string,
  change: RoomChange,
  wallMs: number,
): Promise<void> {
  const { next, steps, results, dropped } = change
  if (next) {
    const { numUpdatedRows } = await db
      .updateTable('rooms')
      .set({ version: next.version + 1, touched_at: wallMs, state: JSON.stringify(next.room) })
      .where('code', '=', code)
      .where('version', '=', next.version)
      .executeTakeFirstOrThrow()
    if (numUpdatedRows === 0n) throw new WriteConflict()
  }
  for (const step of steps) if (!(await insertStep(db, code, step))) throw new WriteConflict()
  for (const result of results)
    await db.insertInto('inbox').values(resultRow(code, result)).execute()
  for (const gameId of dropped) {
    await db.deleteFrom('steps').where('code', '=', code).where('game_id', '=', gameId).execute()
  }
}

import { FACTS_PER_MESSAGE } from '@/core/protocol/constants'
import type { InboxItem, Replies } from '@/core/protocol/replies'
import type { RoomResult } from '@/core/room/draft'
import { MOST_GUESTS, MOST_RECEIPTS, spaceLeft, type Sender } from './quota'
import { storageKeyOf, lockRoom, type Database, type Tables } from './tables'

function rowOf(code: string, key: string, item: InboxItem, deviceId: string | null) {
  const parcel = JSON.stringify(item)
  return { code, key, parcel, device_id: deviceId, bytes: Buffer.byteLength(parcel), stored_at: 0 }
}

export function resultRow(code: string, result: RoomResult): Tables['inbox'] {
  return rowOf(code, storageKeyOf('result', result.gameId), { result }, null)
}

const rowsOf = (db: Database, code: string) => db.selectFrom('inbox').where('code', '=', code)

const ANONYMOUS: Sender = { deviceId: '', namedDeviceIds: new Set() }

/** Work that waits in a room until the teacher's device says that it has stored it. */
export class Inbox {
  constructor(private readonly db: Database) {}

  /**
   * Takes the facts in order, for as long as the sender's quota lasts, and resolves to whether it
   * took them all. One that is already here, collected or not, is left as it is and costs nothing.
   */
  async add(code: string, facts: readonly { id: string }[], sender = ANONYMOUS): Promise<boolean> {
    if (facts.length === 0) return true
    const offered = new Map(facts.map((fact) => [storageKeyOf('fact', fact.id), fact]))
    return this.db.transaction().execute(async (db) => {
      if (!(await lockRoom(db, code))) return false
      const held = rowsOf(db, code).where('key', 'in', [...offered.keys()])
      for (const { key } of await held.select('key').execute()) offered.delete(key)

      const space = spaceLeft(sender, await usageIn(db, code))
      let bytes = 0
      const rows = [...offered]
        .map(([key, fact]) => rowOf(code, key, { fact }, sender.deviceId))
        .filter((row, index) => index < space.count && (bytes += row.bytes) <= space.bytes)
      if (rows.length > 0) await db.insertInto('inbox').values(rows).execute()
      return rows.length === offered.size
    })
  }

  /** Resolves to those of these learners, who are not on the room's list, that the room takes work for. */
  async admitGuests(
    code: string,
    learnerIds: readonly string[],
    { deviceId, namedDeviceIds }: Sender,
  ): Promise<Set<string>> {
    if (learnerIds.length === 0) return new Set()
    const idOf = new Map(learnerIds.map((id) => [storageKeyOf('learner', id), id]))
    const most = MOST_GUESTS[namedDeviceIds.has(deviceId) ? 'named' : 'unnamed']
    return this.db.transaction().execute(async (db) => {
      if (!(await lockRoom(db, code))) return new Set()
      const guests = await db.selectFrom('guests').selectAll().where('code', '=', code).execute()
      const known = new Set(guests.map(({ key }) => key))
      const own = guests.filter((guest) => guest.device_id === deviceId)
      const places = Math.max(0, Math.min(most.device - own.length, most.room - guests.length))
      const added = [...idOf.keys()].filter((key) => !known.has(key)).slice(0, places)
      const rows = added.map((key) => ({ code, key, device_id: deviceId }))
      if (rows.length > 0) await db.insertInto('guests').values(rows).execute()
      return new Set([...known, ...added].flatMap((key) => idOf.get(key) ?? []))
    })
  }

  /** One page of what waits, in the order of its keys. */
  async waiting(code: string, afterKey = ''): Promise<Replies['collect']> {
    const rows = await rowsOf(this.db, code)
      .select(['key', 'parcel'])
      .where('parcel', 'is not', null)
      .where('key', '>', afterKey)
      .orderBy('key')
      .limit(FACTS_PER_MESSAGE)
      .$narrowType<{ parcel: string }>()
      .execute()
    return rows.map(({ key, parcel }) => ({ key, ...(JSON.parse(parcel) as InboxItem) }))
  }

  async markStored(code: string, keys: readonly string[], wallMs = Date.now()): Promise<void> {
    if (keys.length === 0) return
    await this.db.transaction().execute(async (db) => {
      await lockRoom(db, code)
      const rows = db.updateTable('inbox').where('code', '=', code).where('key', 'in', keys)
      await rows.set({ parcel: null, bytes: 0, stored_at: wallMs }).execute()
      await dropOldReceipts(db, code)
    })
  }

  /** Deletes all that waits. It gets no receipt, so its tablets go on offering it. */
  async discardWaiting(code: string): Promise<void> {
    const rows = this.db.deleteFrom('inbox').where('code', '=', code)
    await rows.where('parcel', 'is not', null).execute()
  }

  /** Those of the facts that the teacher has stored. */
  async receipts(code: string, factIds: readonly string[]): Promise<string[]> {
    if (factIds.length === 0) return []
    const idOf = new Map(factIds.map((id) => [storageKeyOf('fact', id), id]))
    const rows = await rowsOf(this.db, code)
      .select('key')
      .where('key', 'in', [...idOf.keys()])
      .where('parcel', 'is', null)
      .execute()
    return rows.flatMap(({ key }) => idOf.get(key) ?? [])
  }
}

async function usageIn(db: Database, code: string) {
  const rows = await rowsOf(db, code)
    .select(({ fn }) => ['device_id', fn.countAll().as('count'), fn.sum('bytes').as('bytes')])
    .where('parcel', 'is not', null)
    .groupBy('device_id')
    .execute()
  return rows.map(({ device_id, count, bytes }) => ({
    deviceId: device_id,
    count: Number(count),
    bytes: Number(bytes),
  }))
}

/** A device's own receipts go first, so that one busy device does not push out the others'. */
async function dropOldReceipts(db: Database, code: string): Promise<void> {
  const receipts = rowsOf(db, code).where('parcel', 'is', null)
  async function dropOldest(among: typeof receipts, count: number): Promise<number> {
    if (count <= 0) return 0
    const oldest = among.select('key').orderBy('stored_at').limit(count)
    await db.deleteFrom('inbox').where('code', '=', code).where('key', 'in', oldest).execute()
    return count
  }

  const devices = await receipts
    .select(({ fn }) => ['device_id', fn.countAll().as('count')])
    .groupBy('device_id')
    .execute()
  let total = 0
  for (const { device_id, count } of devices) {
    total += Number(count)
    if (device_id === null) continue
    const own = receipts.where('device_id', '=', device_id)
    total -= await dropOldest(own, Number(count) - MOST_RECEIPTS.device)
  }
  await dropOldest(receipts, total - MOST_RECEIPTS.room)
}

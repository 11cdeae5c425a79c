import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { Inbox } from '@/server/store/inbox'
import { openPostgres } from '@/server/store/postgres'
import { KEPT_MS, RoomStore } from '@/server/store/rooms'
import { openSqlite } from '@/server/store/sqlite'
import { migrate } from '@/server/store/tables'
import { Uptime } from '@/server/store/uptime'
import { fakeRoom } from '../../support/fake-room'
import { hasPostgres, newDatabase, sayIfSkipped } from '../../support/postgres'

sayIfSkipped('the store’s tests on PostgreSQL')

const NOW = Date.UTC(2027, 0, 1)
const NOTHING = { steps: [], results: [], dropped: [] }
const step = (seq, commandId = `c${seq}`) => ({
  gameId: 'g',
  seq,
  commandId,
  events: [{ type: 'paused', atMs: seq }],
})
const result = { gameId: 'g', record: { variant: 'integer', moves: [] } }

async function sqlite() {
  const folder = mkdtempSync(join(tmpdir(), 'damath-'))
  return {
    folder,
    ...(await openSqlite(join(folder, 'rooms.sqlite'))),
    drop: () => rmSync(folder, { recursive: true, force: true }),
  }
}

async function postgres() {
  const { url, drop } = await newDatabase()
  // Nodes that start together all migrate at once.
  const [first, second] = await Promise.all([openPostgres(url), openPostgres(url)])
  await second.db.destroy()
  return { db: first.db, drop }
}

for (const [name, open] of [
  ['SQLite', sqlite],
  ['PostgreSQL', postgres],
]) {
  describe.skipIf(open === postgres && !hasPostgres)(`the store on ${name}`, () => {
    let opened, store, inbox
    let made = 0
    beforeAll(async () => {
      opened = await open()
      store = new RoomStore(opened.db)
      inbox = new Inbox(opened.db)
    })
    afterAll(async () => {
      await opened.db.destroy()
      await opened.drop()
    })

    async function stored(wallMs = NOW) {
      const room = {
        ...fakeRoom().room,
        code: `R${made}`,
        hostId: `h${made++}`,
        title: "Ñ\u0000'); drop table rooms; --",
      }
      await store.create(room, wallMs)
      return room
    }

    it('makes one room for a host who asks twice, and refuses a code in use', async () => {
      const room = await stored()
      expect(await store.create({ ...room, code: 'OTHER' }, NOW)).toBe(room.code)
      expect(await store.create({ ...room, hostId: 'another' }, NOW)).toBeNull()
      expect(await store.read(room.code)).toEqual({ room, version: 1 })
      expect(await store.count()).toBe(made)
    })

    it('lets exactly one of several racing steps in', async () => {
      const { code } = await stored()
      const rivals = ['a', 'b', 'c', 'd', 'e'].map((id) => step(0, id))
      const won = await Promise.all(
        rivals.map((one) => store.commit(code, { ...NOTHING, steps: [one] }, NOW)),
      )
      expect(await store.stepsFrom(code, 'g', 0)).toEqual(rivals.filter((_, index) => won[index]))
      expect(won.filter(Boolean)).toHaveLength(1)
    })

    it('saves one room’s move though another’s, sent with it, fails', async () => {
      const { code } = await stored()
      const both = ['GONE', code].map((to) =>
        store.commit(to, { ...NOTHING, steps: [step(0)] }, NOW),
      )
      expect(await Promise.allSettled(both)).toMatchObject([
        { status: 'rejected' },
        { value: true },
      ])
    })

    it('stores a game’s last step, its result and the room together or not at all', async () => {
      const room = await stored()
      const { code } = room
      const ending = (version, seq) => ({
        ...NOTHING,
        next: { room: { ...room, locked: true }, version },
        steps: [step(seq)],
        results: [result],
      })
      await store.commit(code, { ...NOTHING, steps: [step(0)] }, NOW)
      expect([
        await store.commit(code, ending(1, 0), NOW),
        await store.commit(code, ending(9, 1), NOW),
      ]).toEqual([false, false])
      expect([await store.read(code), await inbox.waiting(code)]).toEqual([
        { room, version: 1 },
        [],
      ])
      expect(await store.commit(code, ending(1, 1), NOW)).toBe(true)
      expect(await store.heads(code)).toEqual(new Map([['g', 1]]))
      expect(await store.stepsFrom(code, 'g', 1)).toEqual([step(1)])
      expect(await inbox.waiting(code)).toMatchObject([{ result }])
    })

    it('holds work once, and gives a receipt only when the teacher has stored it', async () => {
      const [{ code }, other] = [await stored(), await stored()]
      const facts = [{ id: 'one\u0000' }, { id: 'two' }]
      const ids = facts.map(({ id }) => id)
      await inbox.add(code, [...facts, facts[0]])
      await inbox.add(code, facts)
      const waiting = await inbox.waiting(code)
      expect([
        waiting.length,
        await inbox.receipts(code, ids),
        await inbox.waiting(other.code),
      ]).toEqual([2, [], []])
      expect(await store.deleteIfCollected(code)).toBe(false)

      await inbox.markStored(
        other.code,
        waiting.map(({ key }) => key),
      )
      await inbox.markStored(code, [waiting[0].key])
      await inbox.add(code, facts)
      expect(await inbox.receipts(code, ids)).toEqual([waiting[0].fact.id])
      expect(await inbox.waiting(code)).toEqual([waiting[1]])
    })

    it('deletes an idle room with all its data, later if work waits in it', async () => {
      const [idle, withWork] = [await stored(0), await stored(0)]
      await store.commit(idle.code, { ...NOTHING, steps: [step(0)] }, 0)
      await inbox.add(withWork.code, [{ id: 'work' }])
      const leftAt = async (wallMs) => {
        await store.expire(wallMs)
        return [(await store.read(idle.code)) !== null, (await store.read(withWork.code)) !== null]
      }
      expect(await leftAt(KEPT_MS.idle)).toEqual([true, true])
      expect(await leftAt(KEPT_MS.idle + 1)).toEqual([false, true])
      expect(await leftAt(KEPT_MS.withWork + 1)).toEqual([false, false])
      expect([
        await store.stepsFrom(idle.code, 'g', 0),
        await inbox.waiting(withWork.code),
      ]).toEqual([[], []])
    })

    it('keeps a clock that stands still while no node is up, and notices a dead node', async () => {
      let ticks = 0
      const run = async (node, seconds) => {
        for (let beat = 0; beat < seconds; beat++) {
          ticks += 1000
          await node.heartbeat()
        }
      }
      const first = new Uptime(opened.db, () => ticks)
      await run(first, 10)
      ticks += 3_600_000
      const second = new Uptime(opened.db, () => ticks)
      await second.heartbeat()
      expect([second.nowMs, second.diedAtMs(first.nodeId)]).toEqual([10_000, null])
      await run(second, 6)
      expect([second.nowMs, second.diedAtMs(first.nodeId), second.diedAtMs('new')]).toEqual([
        16_000,
        10_000,
        null,
      ])
      // A laptop that sleeps for an hour.
      ticks += 3_600_000
      await second.heartbeat()
      expect([second.nowMs, second.isAlone]).toEqual([19_000, false])
      await run(second, 22)
      expect(second.isAlone).toBe(true)
      await first.heartbeat()
      await second.heartbeat()
      expect(second.isAlone).toBe(false)
    })

    it('keeps a closed room’s deadlines for 30 days', async () => {
      const room = { code: 'CLOSED', deadlines: [{ activityId: 'q\u0000', atMs: 1234 }] }
      await store.keepDeadlines(room, NOW)
      await store.keepDeadlines(room, NOW)
      expect(await store.readDeadline('OTHERS', 'q\u0000')).toBeNull()
      await store.expire(NOW + KEPT_MS.withWork)
      expect(await store.readDeadline('CLOSED', 'q\u0000')).toBe(1234)
      await store.expire(NOW + KEPT_MS.withWork + 1)
      expect(await store.readDeadline('CLOSED', 'q\u0000')).toBeNull()
    })

    it('refuses a database that a newer version has migrated', async () => {
      await opened.db
        .insertInto('kysely_migration')
        .values({ name: '999-later', timestamp: '9999' })
        .execute()
      await expect(migrate(opened.db)).rejects.toHaveProperty('name', 'NewerDatabaseError')
    })
  })
}

it('leaves no name of a deleted room in SQLite’s files', async () => {
  const { db, scrub, folder, drop } = await sqlite()
  const store = new RoomStore(db, scrub)
  const onDisk = () =>
    readdirSync(folder)
      .map((file) => readFileSync(join(folder, file), 'latin1'))
      .join()
  await store.create(fakeRoom().room, 0)
  expect(onDisk()).toContain('Student 1')
  await store.deleteIfCollected('FHJKLM')
  expect(onDisk().includes('Student 1')).toBe(false)
  await db.destroy()
  drop()
})

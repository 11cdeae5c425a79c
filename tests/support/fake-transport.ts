import { randomUUID } from 'node:crypto'
import { EventEmitter } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { onTestFinished, vi } from 'vitest'
import { refuse } from '@/core/outcome'
import { checkReply } from '@/core/protocol/incoming'
import { defaultPlan } from '@/core/variants/plan'
import { ConnectionHandler } from '@/server/rooms/connection-handler'
import { RoomRegistry } from '@/server/rooms/room-registry'
import { ClassFactStore } from '@/server/store/class-facts'
import { DeviceStore } from '@/server/store/devices'
import { Inbox } from '@/server/store/inbox'
import { openPostgres } from '@/server/store/postgres'
import { RoomStore } from '@/server/store/rooms'
import { openSqlite } from '@/server/store/sqlite'
import { SummaryStore } from '@/server/store/summaries'
import { Uptime } from '@/server/store/uptime'
import { newDatabase } from './postgres'

const overTheWire = (value) => JSON.parse(JSON.stringify(value ?? null))

/** The rate limits have their own tests, and would only make these wait. */
const NO_LIMITS = {
  maySend: () => true,
  mayOpen: () => true,
  admitsHost: () => true,
  answerGuess: () => undefined,
  wait: () => undefined,
  stopWaiting: () => undefined,
}

async function openDatabase(kind) {
  if (kind === 'PostgreSQL') {
    const { url, drop } = await newDatabase()
    return { ...(await openPostgres(url)), drop }
  }
  const folder = mkdtempSync(join(tmpdir(), 'damath-'))
  const drop = () => rmSync(folder, { recursive: true, force: true })
  return { ...(await openSqlite(join(folder, 'rooms.sqlite'))), drop }
}

/** The real room server, which devices reach with no network, until the test ends. */
export async function fakeServer(databaseKind = 'SQLite') {
  const { db, drop } = await openDatabase(databaseKind)
  const errors = []
  const report = (error) => errors.push(error)
  const base = { store: new RoomStore(db), uptime: new Uptime(db), broadcast: () => undefined }
  const stores = {
    inbox: new Inbox(db),
    devices: new DeviceStore(db),
    classFacts: new ClassFactStore(db),
    summaries: new SummaryStore(db),
  }
  const services = {
    ...base,
    ...stores,
    report,
    registry: new RoomRegistry(base, report),
    guard: NO_LIMITS,
    iceServers: [],
    addressesFor: () => [],
    isLoopbackOnly: () => false,
  }
  const networks = []
  onTestFinished(async () => {
    for (const network of networks) network.setOnline(false)
    // The server still has each device's departure to write.
    await sleep(50)
    await db.destroy()
    await drop()
  })

  /** One device's way to the server. `intercept` may answer a request in the server's place. */
  function network() {
    const own = {
      isOnline: true,
      intercept: (request, forward) => forward(request),
      connections: new Set<FakeConnection>(),
      connect: () => new FakeConnection(own, services),
      setOnline(isOnline) {
        own.isOnline = isOnline
        for (const connection of own.connections) connection[isOnline ? 'open' : 'drop']()
      },
    }
    networks.push(own)
    return own
  }

  /** A connection that has sent `enter`, for sending requests exactly as they are. */
  async function enter(code, fields = {}) {
    const connection = network().connect()
    await connection.firstAttempt()
    const request = (sent) => connection.request(sent)
    const entry = await request({ type: 'enter', code, token: randomUUID(), known: [], ...fields })
    return { request, entry, connection }
  }

  /** Resolves to the host's credentials. */
  async function openRoom(list, kind = 'class') {
    const [connection, token] = [network().connect(), randomUUID()]
    await connection.firstAttempt()
    const plan = defaultPlan('integer')
    const { value } = await connection.request({ type: 'open', token, kind, plan, list })
    connection.close()
    return { role: 'host', code: value.code, token, server: 'fake' }
  }

  return { db, ...stores, errors, network, enter, openRoom }
}

/** Stands in for `RoomConnection`. */
class FakeConnection {
  socket = new EventEmitter()

  constructor(network, services) {
    Object.assign(this, { network, services })
    network.connections.add(this)
    this.attempt = Promise.resolve().then(() => this.open())
  }

  open() {
    if (!this.network.isOnline || !this.network.connections.has(this)) return 'offline'
    if (this.peer) return null
    const events = new EventEmitter()
    const peer = (this.peer = {
      id: randomUUID(),
      connected: true,
      disconnected: false,
      events,
      handshake: { address: '127.0.0.1', auth: { setVersion: 'B' } },
      on: (name, listener) => events.on(name, listener),
      emit: (name, ...values) =>
        setImmediate(() => peer === this.peer && this.socket.emit(name, ...overTheWire(values))),
    })
    new ConnectionHandler(peer, this.services)
    this.socket.id = peer.id
    this.socket.emit('connect')
    return null
  }

  drop() {
    const { peer } = this
    if (!peer) return
    this.peer = this.socket.id = undefined
    Object.assign(peer, { connected: false, disconnected: true }).events.emit('disconnect')
    this.socket.emit('disconnect')
  }

  async request(request) {
    const { peer } = this
    if (!peer) return refuse('offline')
    const forward = (sent) =>
      new Promise((resolve) => peer.events.emit('ask', overTheWire(sent), resolve))
    const reply = await this.network.intercept(request, forward)
    await new Promise(setImmediate)
    return peer === this.peer ? checkReply(request.type, overTheWire(reply)) : refuse('offline')
  }

  firstAttempt() {
    return this.attempt
  }

  reconnect() {
    this.drop()
    setImmediate(() => this.open())
  }

  close() {
    this.network.connections.delete(this)
    this.drop()
  }
}

/**
 * A device with its own copy of the client's modules and its own database, which has the exports of
 * the modules below. The test's file imports `fake-indexeddb/auto`. `more` loads further modules.
 */
export async function fakeDevice(server, more = () => []) {
  vi.resetModules()
  const { database } = await import('@/client/db/database')
  database.name = randomUUID()
  const modules = await Promise.all([
    import('@/client/db/answers'),
    import('@/client/db/facts'),
    import('@/client/db/ingest'),
    import('@/client/db/name-lists'),
    import('@/client/db/outbox'),
    import('@/client/db/room-keys'),
    import('@/client/sync/parcel-exchange'),
    import('@/client/sync/parcel-receipts'),
    import('@/client/sync/room-closing'),
    import('@/client/sync/sync'),
    ...more(),
  ])
  const device = Object.assign({ database, network: server.network(), laterMs: 0 }, ...modules)
  const nowMs = () => Date.now() + device.laterMs
  device.sync = new device.Sync({ connect: device.network.connect, nowMs })

  /** Opens a room as a screen does, and resolves once the room has answered. */
  device.open = async ({ code, role = 'guest', token, server: address = 'fake' }) => {
    const known = token ?? device.roomKey(role, code)?.token ?? randomUUID()
    const room = device.sync.room({ role, code, token: known, server: address })
    const { client, leave } = room.subscribe(() => undefined)
    onTestFinished(leave)
    await vi.waitUntil(() => client.state.isOnline || client.state.closedReason, { interval: 5 })
    return { room, client, leave }
  }
  return device
}

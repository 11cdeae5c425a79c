import { EventEmitter } from 'node:events'

/** Socket.IO gives up a connection after this much silence, at both ends. */
const PING_TIMEOUT_MS = 15_000
const REDIAL_MS = 1000

const overTheWire = (values) => JSON.parse(JSON.stringify(values))

/** One device's Wi-Fi. Its faults are silent: nothing tells either end that a message was lost. */
export class Wifi {
  /** Each is a count, since faults can overlap. */
  readonly faults = { silence: 0, lostReplies: 0 }

  constructor(
    readonly address: string,
    readonly server,
    readonly count: (event: string) => void,
  ) {}
}

/** Stands in for the socket of `socket.io-client`, as far as `RoomConnection` uses it. */
export class ClientSocket extends EventEmitter {
  id?: string
  readonly io = { engine: { close: () => this.drop() } }
  private link?
  private isClosed = false
  private readonly unanswered = new Set<(error: Error) => void>()

  constructor(
    private readonly wifi: Wifi,
    private readonly page,
    private readonly auth,
  ) {
    super()
    setImmediate(() => this.dial())
  }

  get connected(): boolean {
    return this.id !== undefined
  }

  timeout(ms: number) {
    const emit = (name, request, callback) => {
      const { link, page } = this
      const finish = (...values) => {
        page.clearTimer(timer)
        if (this.unanswered.delete(finish)) callback(...values)
      }
      const timer = page.setTimer(() => finish(new Error('timed out')), ms)
      this.unanswered.add(finish)
      const reply = (value) => {
        if (this.wifi.faults.lostReplies > 0 && !link.isBroken) this.wifi.count('replies lost')
        this.toDevice(link, () => finish(null, ...overTheWire([value])))
      }
      const [sent] = overTheWire([request])
      this.toServer(link, () => link.events.emit(name, sent, reply))
    }
    return { emit }
  }

  close(): void {
    this.isClosed = true
    this.drop()
  }

  /** The page has gone, so none of its code hears of this. */
  destroy(): void {
    this.removeAllListeners()
    this.unanswered.clear()
    this.close()
  }

  /** The device has gone to sleep, and finds the connection dead when it wakes. */
  suspend(): void {
    if (this.link) this.breakLink(this.link)
  }

  private dial(): void {
    if (this.isClosed || this.link) return
    const { server, faults, address } = this.wifi
    if (!server.io || faults.silence > 0) {
      this.page.setTimer(() => this.dial(), REDIAL_MS)
      this.emit('connect_error', new Error('websocket error'))
      return
    }
    const link = (this.link = { events: new EventEmitter(), isBroken: false })
    link.peer = {
      id: server.newSocketId(),
      connected: true,
      disconnected: false,
      handshake: { address, auth: this.auth },
      request: { socket: { remoteAddress: address }, headers: {} },
      conn: { close: () => (link === this.link ? this.drop() : this.endAtServer(link)) },
      on: (name, listener) => link.events.on(name, listener),
      emit: (name, ...values) => {
        const sent = overTheWire(values)
        this.toDevice(link, () => this.emit(name, ...sent))
      },
    }
    server.io.accept(link.peer)
    this.id = link.peer.id
    this.emit('connect')
  }

  private toServer(link, deliver: () => void): void {
    if (this.wifi.faults.silence > 0) this.breakLink(link)
    if (!link.isBroken) setImmediate(() => link.peer.connected && deliver())
  }

  private toDevice(link, deliver: () => void): void {
    const { silence, lostReplies } = this.wifi.faults
    if (silence + lostReplies > 0) this.breakLink(link)
    if (!link.isBroken) setImmediate(() => link === this.link && deliver())
  }

  /** A connection keeps its order, so nothing gets through after a lost message. */
  private breakLink(link): void {
    if (link.isBroken) return
    link.isBroken = true
    setTimeout(() => this.endAtServer(link), PING_TIMEOUT_MS)
    this.page.setTimer(() => link === this.link && this.drop(), PING_TIMEOUT_MS)
  }

  private endAtServer({ peer, events }): void {
    if (!peer.connected) return
    Object.assign(peer, { connected: false, disconnected: true })
    events.emit('disconnect')
  }

  private drop(): void {
    const { link } = this
    if (!link) return
    this.toServer(link, () => this.endAtServer(link))
    this.link = this.id = undefined
    this.emit('disconnect')
    for (const finish of this.unanswered) finish(new Error('disconnected'))
    if (!this.isClosed) this.page.setTimer(() => this.dial(), REDIAL_MS)
  }
}

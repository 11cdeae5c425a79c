import { IDBKeyRange } from 'fake-indexeddb'
import { Window } from 'happy-dom'
import { nextTask } from './clock'
import { ClientSocket } from './network'

/** A name that is reserved for tests. Nothing is ever sent to it. */
const ADDRESS = 'http://laptop.test/'

const FROM_NODE = {
  Blob,
  File,
  TextDecoder,
  TextEncoder,
  ReadableStream,
  URLSearchParams,
  DOMException,
  Uint8Array,
  ArrayBuffer,
  IDBKeyRange,
  queueMicrotask,
}

/** One load of the app, in a window and a JavaScript context of its own, with its device's storage. */
export class Page {
  readonly window
  private isOpen = true
  private uptimeMs = 0
  private lastTimerId = 0
  private readonly timers = new Map()
  private readonly sockets = new Set<ClientSocket>()
  private readonly connections = new Set()
  private readonly transactions = new Set()

  constructor(
    private readonly device,
    path: string,
  ) {
    const { school } = device
    const window = (this.window = new Window({ url: `${ADDRESS}#${path}` }))
    const report = (...parts) => this.isOpen && school.reportError(device.name, ...parts)
    const globals = {
      ...FROM_NODE,
      ...this.timeGlobals(),
      ...this.storageGlobals(),
      ...this.outputGlobals(),
      isSecureContext: false,
      console: { error: report, warn: report, log: report },
      crypto: {
        getRandomValues: (values) => values.map(() => device.chance.between(0, 2 ** 32 - 1)),
      },
      connectSocket: (_, { auth }) => {
        const socket = new ClientSocket(device.wifi, this, auth)
        this.sockets.add(socket)
        return socket
      },
    }
    for (const [name, value] of Object.entries(globals))
      Object.defineProperty(window, name, { value, configurable: true, writable: true })
    window.document.fonts = { ready: Promise.resolve(), addEventListener() {} }
    window.addEventListener('error', ({ error }) => report(error))
    window.document.body.innerHTML = '<div id="app"></div>'
    school.appScript.runInContext(window)
    this.wake()
  }

  setTimer(task: () => void, ms = 0, repeats = false): number {
    this.timers.set(++this.lastTimerId, { task, ms, repeats, dueMs: this.uptimeMs + ms })
    return this.lastTimerId
  }

  clearTimer(id: number): void {
    this.timers.delete(id)
  }

  /** An interval that is overdue runs once, as on a busy tablet. Returns whether any timer ran. */
  runTimers(passedMs: number): boolean {
    this.uptimeMs += passedMs
    const due = [...this.timers].filter(([, { dueMs }]) => dueMs <= this.uptimeMs)
    for (const [id, timer] of due) {
      if (!this.timers.has(id)) continue
      if (timer.repeats) timer.dueMs = this.uptimeMs + Math.max(1, timer.ms)
      else this.timers.delete(id)
      timer.task()
    }
    return due.length > 0
  }

  sleep(): void {
    this.setVisibility('hidden')
    this.device.school.clock.pages.delete(this)
    for (const socket of this.sockets) socket.suspend()
  }

  wake(): void {
    this.device.school.clock.pages.add(this)
    this.setVisibility('visible')
  }

  /** Closes the page with the warning that a browser gives. */
  async close(): Promise<void> {
    this.setVisibility('hidden')
    this.window.dispatchEvent(new this.window.Event('pagehide'))
    await nextTask()
    this.kill()
  }

  /** Ends the page with no warning. Writes that are under way are rolled back. */
  kill(): void {
    this.isOpen = false
    this.device.school.clock.pages.delete(this)
    for (const socket of this.sockets) socket.destroy()
    for (const transaction of this.transactions) {
      transaction.oncomplete = transaction.onabort = transaction.onerror = null
      try {
        transaction.abort()
      } catch {
        // It had already begun to commit.
      }
    }
    for (const connection of this.connections) connection.close()
    void this.window.happyDOM.close()
  }

  private setVisibility(value: string): void {
    const { document, Event } = this.window
    Object.defineProperty(document, 'visibilityState', { value, configurable: true })
    Object.defineProperty(document, 'hidden', { value: value === 'hidden', configurable: true })
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))
  }

  private timeGlobals() {
    const wallMs = () => Date.now() + this.device.clockErrorMs
    const clear = (id) => this.clearTimer(id)
    const post = (port) => setImmediate(() => this.isOpen && port.onmessage())
    return {
      setTimeout: (task, ms) => this.setTimer(task, ms),
      setInterval: (task, ms) => this.setTimer(task, ms, true),
      requestAnimationFrame: (task) => this.setTimer(() => task(this.uptimeMs), 16),
      clearTimeout: clear,
      clearInterval: clear,
      cancelAnimationFrame: clear,
      performance: { now: () => this.uptimeMs },
      Date: class extends this.window.Date {
        static now = wallMs
        constructor(...parts) {
          super(...(parts.length > 0 ? parts : [wallMs()]))
        }
      },
      MessageChannel: class {
        port1 = { close() {} }
        port2 = { postMessage: () => post(this.port1) }
      },
    }
  }

  private storageGlobals() {
    const { indexedDB, localStorage, sessionStorage } = this.device
    const open = (...parts) => {
      const request = indexedDB.open(...parts)
      request.addEventListener('success', () => this.follow(request.result))
      return request
    }
    return {
      localStorage,
      sessionStorage,
      BroadcastChannel: undefined,
      indexedDB: { open, cmp: (one, other) => indexedDB.cmp(one, other) },
    }
  }

  /** Makes a database connection refuse writes on a full device, and fall silent with its page. */
  private follow(connection): void {
    this.connections.add(connection)
    for (const type of ['success', 'error', 'abort'])
      connection.addEventListener(type, (event) => this.isOpen || event.stopPropagation(), true)
    const begin = connection.transaction.bind(connection)
    connection.transaction = (...parts) => {
      const transaction = begin(...parts)
      this.transactions.add(transaction)
      for (const type of ['complete', 'abort'])
        transaction.addEventListener(type, () => this.transactions.delete(transaction))
      if (this.device.fullCount > 0) this.refuseWrites(transaction)
      return transaction
    }
  }

  private refuseWrites(transaction): void {
    const storeOf = transaction.objectStore.bind(transaction)
    const refuse = () => {
      this.device.school.count('writes refused by a full device')
      throw new DOMException('The device is full.', 'QuotaExceededError')
    }
    transaction.objectStore = (name) => Object.assign(storeOf(name), { put: refuse, add: refuse })
  }

  /** Sounds go nowhere, and a download goes to the device's folder. */
  private outputGlobals() {
    const silent = new Proxy(function () {}, {
      get: (_, key) => (key === Symbol.toPrimitive ? () => 0 : silent),
      apply: () => silent,
      construct: () => silent,
    })
    const { downloads } = this.device
    const { document } = this.window
    const create = document.createElement.bind(document)
    document.createElement = (name, options) => {
      const element = create(name, options)
      if (name === 'a')
        element.addEventListener('click', (click) => element.download && click.preventDefault())
      return element
    }
    return {
      AudioContext: silent,
      OscillatorNode: silent,
      GainNode: silent,
      fetch: () => Promise.reject(new TypeError('The simulation has only a socket.')),
      URL: class extends URL {
        static createObjectURL = (contents) => `blob:${downloads.push(contents)}`
        static revokeObjectURL() {}
      },
    }
  }
}

import type { Changes, SentStep } from '@/core/protocol/replies'
import type { RequestOf } from '@/core/protocol/requests'
import type { RoomState } from '@/core/room/draft'
import type { Room } from '@/core/room/room'
import { canWatch, seesWholeRoom, viewFor, type RoomView } from '@/core/room/view'
import type { RelayedMessage } from './cluster-message'
import type { RoomSocket } from './socket'

/** A burst of changes, such as a whole class joining, goes out as one view. */
const VIEW_DELAY_MS = 40

interface Subscriber {
  readonly deviceId: string
  /** The view that it was last sent, and the room that last gave that view. */
  lastSent?: { readonly room: Room; readonly json: string; readonly gameIds: readonly string[] }
}

/** The subscriber's view, unless it already has it. Most heartbeats find the room unchanged. */
function takeUnsentView(subscriber: Subscriber, room: Room): RoomView | undefined {
  const before = subscriber.lastSent
  if (before?.room === room) return undefined
  const view = viewFor(room, subscriber.deviceId)
  const json = JSON.stringify(view)
  subscriber.lastSent = { room, json, gameIds: view.matches.map(({ id }) => id) }
  return json === before?.json ? undefined : view
}

/** The sockets on this node that are in one room, and what each of them may be sent. */
export class RoomSubscribers {
  private readonly subscribers = new Map<RoomSocket, Subscriber>()
  private viewTimer?: NodeJS.Timeout

  constructor(private readonly state: () => RoomState) {}

  get isEmpty(): boolean {
    return this.subscribers.size === 0
  }

  add(socket: RoomSocket, deviceId: string): void {
    this.subscribers.set(socket, { deviceId })
  }

  delete(socket: RoomSocket): void {
    this.subscribers.delete(socket)
  }

  /** All that a socket lacks, if it has `known` of each game's log. */
  catchUp(
    socket: RoomSocket,
    deviceId: string,
    known: RequestOf<'sync'>['known'],
    nowMs: number,
  ): Changes {
    const { room, games } = this.state()
    const subscriber = this.subscribers.get(socket) ?? { deviceId }
    const view = takeUnsentView(subscriber, room)
    const steps = (subscriber.lastSent?.gameIds ?? []).flatMap((gameId) => {
      const seq = known.find((one) => one.gameId === gameId)?.seq ?? 0
      const events = games.get(gameId)?.log.slice(seq) ?? []
      return events.length > 0 ? { gameId, seq, events } : []
    })
    return { nowMs, steps, ...(view && { view }) }
  }

  sendStep({ gameId, seq, events }: SentStep, nowMs: number): void {
    const { room } = this.state()
    const match = room.matches.find(({ id }) => id === gameId)
    if (!match) return
    const watches = canWatch(room, match)
    this.subscribers.forEach(({ deviceId }, socket) => {
      if (watches(deviceId)) socket.emit('step', { gameId, seq, events }, nowMs)
    })
  }

  scheduleViews(): void {
    this.viewTimer ??= setTimeout(() => {
      this.viewTimer = undefined
      this.sendViews(this.state().room)
    }, VIEW_DELAY_MS)
  }

  private sendViews(room: Room): void {
    for (const [socket, subscriber] of this.subscribers) {
      if (room.removed.includes(subscriber.deviceId)) {
        this.expel(socket, 'removed')
        continue
      }
      const view = takeUnsentView(subscriber, room)
      if (view) socket.emit('view', view)
    }
  }

  relay(message: RelayedMessage): void {
    const { room } = this.state()
    for (const [socket, { deviceId }] of this.subscribers) {
      if (message.type === 'work' && deviceId === room.hostId) socket.emit('work')
      if (message.type === 'exchange' && deviceId !== room.hostId) socket.emit('exchange')
      if (message.type === 'signal' && socket.id === message.to)
        socket.emit('signal', message.from, message.data)
      if (message.type === 'reaction' && seesWholeRoom(room, deviceId))
        socket.emit('reaction', message.personId, message.reaction)
    }
  }

  closeAll(): void {
    for (const socket of this.subscribers.keys()) this.expel(socket, 'noSuchRoom')
  }

  private expel(socket: RoomSocket, reason: 'noSuchRoom' | 'removed'): void {
    this.subscribers.delete(socket)
    socket.emit('shut', reason)
  }
}

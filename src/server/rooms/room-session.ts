import { accept, refuse } from '@/core/outcome'
import type { Changes, Reply } from '@/core/protocol/replies'
import type { Request, RequestOf } from '@/core/protocol/requests'
import { actAsGuest } from '@/core/room/guest'
import { actAsHost } from '@/core/room/host'
import { play } from '@/core/room/play'
import { addConnection, deviceHoldsPerson } from '@/core/room/presence'
import type { DeviceConnection } from '@/core/room/room'
import { ExchangeHandler, type ExchangeStores } from './exchange-handler'
import type { RoomMutation, LiveRoom, Dependencies } from './live-room'
import type { RoomSocket } from './socket'

type SessionRequest = Exclude<Request, { type: 'open' | 'enter' | 'deadline' }>

const HOST_ONLY: readonly SessionRequest['type'][] = [
  'host',
  'publish',
  'shareSummaries',
  'collect',
  'rollCall',
  'close',
]
const DONE = accept(null)

/** A connection inside one room. Who it is comes from its token, and never from a message. */
export class RoomSession {
  private readonly exchange: ExchangeHandler

  constructor(
    private readonly socket: RoomSocket,
    readonly link: DeviceConnection,
    readonly live: LiveRoom,
    /** False for a connection that only exchanges facts. */
    private readonly isPresent: boolean,
    private readonly services: Dependencies & ExchangeStores,
  ) {
    this.exchange = new ExchangeHandler(live, link.deviceId, services)
  }

  get isHost(): boolean {
    return this.link.deviceId === this.live.room.hostId
  }

  async reply(request: SessionRequest): Promise<Reply> {
    const { link, live, exchange } = this
    const { removed, kind, voice } = live.room
    if (live.isGone) return refuse('noSuchRoom')
    if (removed.includes(link.deviceId)) return refuse('removed')
    if (HOST_ONLY.includes(request.type) && !this.isHost) return refuse('hostOnly')

    switch (request.type) {
      case 'sync':
        return accept(await this.sync(request.known))
      case 'play':
        return this.change((draft) => play(draft, link.deviceId, request))
      case 'act':
        return this.act(request)
      case 'host':
        return this.host(request)
      case 'react':
        if (kind !== 'table') return refuse('notNow')
        if (!deviceHoldsPerson(live.room, link.deviceId, request.personId))
          return refuse('notYours')
        live.relay({ type: 'reaction', personId: request.personId, reaction: request.reaction })
        return DONE
      case 'signal': {
        const isInCall = (id: string) => voice.peers.some(({ linkId }) => linkId === id)
        if (!isInCall(link.id) || !isInCall(request.to)) return refuse('notNow')
        live.relay({ type: 'signal', from: link.id, to: request.to, data: request.data })
        return DONE
      }
      case 'handIn':
        return exchange.handIn(request)
      case 'receipts':
        return exchange.receipts(request)
      case 'report':
        return exchange.report(request)
      case 'classFacts':
        return exchange.classFacts(request)
      case 'publish':
        return exchange.publish(request)
      case 'summaries':
        return exchange.summaries()
      case 'shareSummaries':
        return exchange.shareSummaries(request)
      case 'collect':
        return exchange.collect(request)
      case 'rollCall':
        return exchange.rollCall()
      case 'close':
        return this.close(request)
    }
  }

  /** It also marks the device as here again, if this node was wrongly taken for dead. */
  async sync(known: RequestOf<'sync'>['known']): Promise<Changes> {
    const { socket, link, live } = this
    await live.change((draft) => {
      if (this.isPresent && socket.connected) addConnection(draft, link)
      return null
    })
    return live.subscribers.catchUp(socket, link.deviceId, known, this.services.uptime.nowMs)
  }

  private async change(act: RoomMutation): Promise<Reply<'act'>> {
    const fault = await this.live.change(act)
    return fault ? refuse(fault) : DONE
  }

  private async act({ command }: RequestOf<'act'>): Promise<Reply<'act'>> {
    if (!this.isPresent) return refuse('notNow')
    const reply = await this.change((draft) => actAsGuest(draft, this.link, command))
    if (reply.ok && (command.type === 'claim' || command.type === 'release'))
      await this.exchange.noteNames()
    return reply
  }

  private async host({ command }: RequestOf<'host'>): Promise<Reply<'host'>> {
    const reply = await this.change((draft) => actAsHost(draft, command))
    if (reply.ok && command.type === 'setNames') await this.exchange.dropUnlistedSummaries()
    return reply
  }

  private async close({ discard }: RequestOf<'close'>): Promise<Reply<'close'>> {
    const { code } = this.live.room
    const { store, broadcast } = this.services
    if (discard) await this.services.inbox.discardWaiting(code)
    await store.keepDeadlines(this.live.room, Date.now())
    if (!(await store.deleteIfCollected(code))) return refuse('workWaiting')
    broadcast(code, { type: 'changed' })
    await this.live.refresh()
    return DONE
  }
}

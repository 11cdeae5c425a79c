import * as v from 'valibot'
import { NEWEST_SET_VERSION, SET_VERSIONS, type SetVersion } from '@/core/drills/drill'
import { accept, refuse } from '@/core/outcome'
import { classTagOf } from '@/core/protocol/class-tag'
import type { IceServer, Reply } from '@/core/protocol/replies'
import { RequestSchema, type Request, type RequestOf } from '@/core/protocol/requests'
import { entryRefusalFor, removeConnections, isKnownDevice } from '@/core/room/presence'
import { viewFor } from '@/core/room/view'
import { hashOf, type AccessGuard } from './access-guard'
import type { ExchangeStores } from './exchange-handler'
import type { Dependencies } from './live-room'
import type { RoomRegistry } from './room-registry'
import { RoomSession } from './room-session'
import type { RoomSocket } from './socket'

const BYTES_PER_CREDIT = 2000
/** A report is a write to the disk. */
const REPORT_COST = 2
const HOST_COST = 0.25

/** An app that names a version which this server does not know is newer than the server. */
function setVersionOf({ handshake }: RoomSocket): SetVersion {
  const named: unknown = handshake.auth.setVersion ?? 'A'
  return SET_VERSIONS.find((version) => version === named) ?? NEWEST_SET_VERSION
}

interface Services extends Dependencies, ExchangeStores {
  readonly registry: RoomRegistry
  readonly guard: AccessGuard
  readonly iceServers: readonly IceServer[]
  readonly addressesFor: (socket: RoomSocket) => readonly string[]
  readonly isLoopbackOnly: (socket: RoomSocket) => boolean
  readonly report: (error: unknown) => void
}

/** One connection, from its first message until it is in a room. `RoomSession` answers it from then on. */
export class ConnectionHandler {
  private session?: RoomSession
  private isEntering = false

  constructor(
    private readonly socket: RoomSocket,
    private readonly services: Services,
  ) {
    const { guard, report } = services
    guard.wait(socket)
    socket.on('ask', (input, answer) => {
      if (typeof answer !== 'function') {
        socket.conn.close()
        return
      }
      this.reply(input)
        .catch((error: unknown) => {
          report(error)
          return refuse('serverFault')
        })
        .then(answer as (reply: Reply) => void, report)
    })
    socket.on('disconnect', () => {
      guard.stopWaiting(socket)
      this.leave()
    })
  }

  private async reply(input: unknown): Promise<Reply> {
    const { guard, store } = this.services
    const sender = this.session?.link.deviceId ?? this.socket.id
    if (!guard.maySend(sender, this.session?.isHost ? HOST_COST : 1)) return refuse('tooFast')
    const parsed = v.safeParse(RequestSchema, input, { abortEarly: true })
    if (!parsed.success) return refuse('badMessage', { at: v.getDotPath(parsed.issues[0]) ?? '' })

    const request = parsed.output
    if (request.type === 'open' || request.type === 'enter') return this.openOrEnter(request)
    if (request.type === 'deadline')
      return accept({ atMs: await store.readDeadline(request.code, request.activityId) })
    if (!guard.maySend(sender, extraCostOf(request))) return refuse('tooFast')
    return this.session?.reply(request) ?? refuse('notInRoom')
  }

  /** One guess at a time, and one room a connection. */
  private async openOrEnter(request: RequestOf<'open' | 'enter'>): Promise<Reply> {
    if (this.session) return refuse('notNow')
    if (this.isEntering) return refuse('tooFast')
    this.isEntering = true
    try {
      return await (request.type === 'open' ? this.open(request) : this.enter(request))
    } finally {
      this.isEntering = false
    }
  }

  private async open(request: RequestOf<'open'>): Promise<Reply<'open'>> {
    const { guard, registry } = this.services
    const { address } = this.socket.handshake
    if (!(await guard.admitsHost(address, request.hostKey))) return refuse('hostKey')
    if (!guard.mayOpen(address)) return refuse('tooFast')
    const code = await registry.open(hashOf(request.token), request)
    return code ? accept({ code }) : refuse('serverFull')
  }

  private async enter(request: RequestOf<'enter'>): Promise<Reply<'enter'>> {
    const { code, token, known, errand, classTags = [] } = request
    const { socket, services } = this
    const { guard, registry, uptime, iceServers } = services
    const deviceId = hashOf(token)
    const live = await registry.find(code)
    if (!live || !isKnownDevice(live.room, deviceId))
      await guard.answerGuess(socket.handshake.address, live !== null)
    if (!live || socket.disconnected) return refuse('noSuchRoom')
    const refusal = entryRefusalFor(live.room, deviceId)
    const { classId } = live.room
    const passesLock = errand && classId !== null && classTags.includes(classTagOf(code, classId))
    if (refusal && !(refusal === 'locked' && passesLock)) return refuse(refusal)

    const setVersion = setVersionOf(socket)
    const link = { id: socket.id, nodeId: uptime.nodeId, deviceId, setVersion }
    const session = (this.session = new RoomSession(socket, link, live, !errand, services))
    guard.stopWaiting(socket)
    if (!errand) live.subscribers.add(socket, deviceId)
    try {
      const { nowMs, steps, view = viewFor(live.room, deviceId) } = await session.sync(known)
      const addresses = session.isHost ? services.addressesFor(socket) : []
      const loopbackOnly = session.isHost && services.isLoopbackOnly(socket)
      return accept({
        nowMs,
        view,
        steps,
        linkId: link.id,
        addresses,
        iceServers,
        ...(loopbackOnly && { loopbackOnly }),
      })
    } catch (error) {
      this.leave()
      throw error
    }
  }

  private leave(): void {
    const { session, socket } = this
    if (!session) return
    this.session = undefined
    session.live.subscribers.delete(socket)
    const departure = session.live.change((draft) => {
      removeConnections(draft, ({ id }) => id === socket.id)
      return null
    })
    departure.catch(this.services.report)
  }
}

/** Checking facts can mean replaying games, so they are paid for by size. */
function extraCostOf(request: Request): number {
  if ('facts' in request)
    return request.facts.length / 10 + sizeOf(request.facts) / BYTES_PER_CREDIT
  return request.type === 'report' ? REPORT_COST : 0
}

function sizeOf(value: unknown): number {
  try {
    return JSON.stringify(value).length
  } catch {
    return Infinity
  }
}

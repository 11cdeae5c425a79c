import { randomBytes, randomInt } from 'node:crypto'
import pLimit from 'p-limit'
import type { ProtocolFault } from '@/core/protocol/replies'
import {
  RoomDraft,
  gameAfter,
  type LiveGame,
  type ChangeContext,
  type RoomState,
} from '@/core/room/draft'
import { removeConnections } from '@/core/room/presence'
import { refereeChange, nextDeadlineMs, referee } from '@/core/room/referee'
import type { Room } from '@/core/room/room'
import type { RoomStore, StoredRoom } from '../store/rooms'
import type { Uptime } from '../store/uptime'
import type { ClusterMessage, RelayedMessage } from './cluster-message'
import { RoomSubscribers } from './room-subscribers'

const MOST_TRIES = 50
const RANDOM_STEPS = 2 ** 32

export const secureRandom = (): number => randomInt(RANDOM_STEPS) / RANDOM_STEPS

export interface Dependencies {
  readonly store: RoomStore
  readonly uptime: Uptime
  /** Tells the other nodes. */
  readonly broadcast: (code: string, message: ClusterMessage) => void
}

/** Changes a draft of the room. If it returns a fault, the whole draft is discarded. */
export type RoomMutation = (draft: RoomDraft) => ProtocolFault | null

const gamesOfMatches = ({ matches }: Room, games: RoomState['games']) =>
  new Map([...games].filter(([gameId]) => matches.some(({ id }) => id === gameId)))

/**
 * This node's copy of one room. Its changes run one at a time: decide, save, and only then tell the devices. If
 * another node has saved first, the copy is read again and the change is decided again.
 */
export class LiveRoom implements RoomState {
  readonly subscribers = new RoomSubscribers(() => this)
  games: ReadonlyMap<string, LiveGame> = new Map()
  isGone = false
  private deadlineMs = -Infinity
  private readonly enqueue = pLimit(1)

  constructor(
    private stored: StoredRoom,
    private readonly dependencies: Dependencies,
  ) {}

  get room(): Room {
    return this.stored.room
  }

  /** Whether time, or a node's death, has given the referee something to do. */
  get isDue(): boolean {
    const { uptime } = this.dependencies
    return (
      this.deadlineMs <= uptime.nowMs ||
      this.room.links.some(({ nodeId }) => uptime.diedAtMs(nodeId) !== null)
    )
  }

  change(mutate: RoomMutation = () => null): Promise<ProtocolFault | null> {
    return this.enqueue(async () => {
      if (this.isDue) await this.save((draft) => this.applyElapsedTime(draft))
      return this.save(mutate)
    })
  }

  /** Reads what other nodes have saved: of one game, or of the whole room. */
  refresh(gameId?: string): Promise<void> {
    return this.enqueue(() =>
      gameId !== undefined && this.games.has(gameId) ? this.readGame(gameId) : this.read(),
    )
  }

  relay(message: RelayedMessage): void {
    this.subscribers.relay(message)
    this.dependencies.broadcast(this.room.code, message)
  }

  private applyElapsedTime(draft: RoomDraft): null {
    for (const { nodeId } of draft.room.links) {
      const diedAtMs = this.dependencies.uptime.diedAtMs(nodeId)
      if (diedAtMs !== null) removeConnections(draft, (link) => link.nodeId === nodeId, diedAtMs)
    }
    referee(draft)
    return null
  }

  private changeContext(): ChangeContext {
    const newId = () => randomBytes(9).toString('base64url')
    return {
      nowMs: this.dependencies.uptime.nowMs,
      wallMs: Date.now(),
      random: secureRandom,
      newId,
    }
  }

  private async save(mutate: RoomMutation): Promise<ProtocolFault | null> {
    for (let tries = 0; tries < MOST_TRIES && !this.isGone; tries++) {
      const draft = new RoomDraft(this, this.changeContext())
      const fault = mutate(draft)
      if (fault) return fault
      refereeChange(draft, this.room)
      if (await this.commit(draft)) return null
      await this.read()
    }
    return this.isGone ? 'noSuchRoom' : 'serverFault'
  }

  private async commit({ room, games, steps, results, context }: RoomDraft): Promise<boolean> {
    const { version } = this.stored
    const next = room === this.room ? undefined : { room, version }
    if (next || steps.length > 0) {
      const kept = next ? gamesOfMatches(room, games) : games
      const dropped = next ? [...games.keys()].filter((id) => !kept.has(id)) : []
      const change = { next, steps, results, dropped }
      if (!(await this.dependencies.store.commit(room.code, change, context.wallMs))) return false

      this.games = kept
      if (next) this.setStored({ room, version: version + 1 })
      for (const step of steps) this.subscribers.sendStep(step, this.dependencies.uptime.nowMs)
      const onlyGameId = !next && steps.length === 1 ? steps[0]?.gameId : undefined
      this.dependencies.broadcast(room.code, { type: 'changed', gameId: onlyGameId })
      if (results.length > 0) this.relay({ type: 'work' })
    }
    this.deadlineMs = nextDeadlineMs(this)
    return true
  }

  private setStored(stored: StoredRoom): void {
    if (stored !== this.stored) this.subscribers.scheduleViews()
    this.stored = stored
  }

  private async read(): Promise<void> {
    const { store } = this.dependencies
    const { code } = this.room
    const stored = await store.read(code, this.stored)
    if (stored?.room.hostId !== this.room.hostId) {
      this.isGone = true
      this.subscribers.closeAll()
      return
    }
    this.setStored(stored)
    this.games = gamesOfMatches(stored.room, this.games)
    const heads = await store.heads(code)
    for (const { id } of stored.room.matches) {
      if ((heads.get(id) ?? -1) >= (this.games.get(id)?.log.length ?? 0)) await this.readGame(id)
    }
    this.deadlineMs = nextDeadlineMs(this)
  }

  private async readGame(gameId: string): Promise<void> {
    const known = this.games.get(gameId)
    const steps = await this.dependencies.store.stepsFrom(
      this.room.code,
      gameId,
      known?.log.length ?? 0,
    )
    const live = steps.reduce(gameAfter, known)
    if (live) this.games = new Map(this.games).set(gameId, live)
    for (const step of steps) this.subscribers.sendStep(step, this.dependencies.uptime.nowMs)
    this.deadlineMs = nextDeadlineMs(this)
  }
}

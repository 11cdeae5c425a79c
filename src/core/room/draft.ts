import type { GameEvent, Log, StartEvent } from '../game/events'
import { evolve, replay } from '../game/evolve'
import type { Game } from '../game/game'
import type { Random } from '../math/random'
import type { GameRecord } from '../record/record'
import type { Room } from './room'

/** Events that were added to a game together. `seq` is the length of its log before them. */
export interface GameStep {
  readonly gameId: string
  readonly seq: number
  readonly events: readonly (StartEvent | GameEvent)[]
  /** The command that caused them, unless it was the server's own doing. */
  readonly commandId?: string
}

export interface LiveGame {
  readonly log: Log
  readonly game: Game
  readonly commandIds: readonly string[]
}

/** A finished game, on its way to the teacher. */
export interface RoomResult {
  readonly gameId: string
  readonly pairingId?: string
  readonly record: GameRecord
}

export interface RoomState {
  readonly room: Room
  /** The game of each match. */
  readonly games: ReadonlyMap<string, LiveGame>
}

/** The clock readings and sources of randomness for one change. */
export interface ChangeContext {
  readonly nowMs: number
  readonly wallMs: number
  readonly random: Random
  readonly newId: () => string
}

/** The step must be the game's next. */
export function gameAfter(live: LiveGame | undefined, { events, commandId }: GameStep): LiveGame {
  const log = [...(live?.log ?? []), ...events] as unknown as Log
  const game = live ? (events as GameEvent[]).reduce(evolve, live.game) : replay(log)
  return { log, game, commandIds: [...(live?.commandIds ?? []), ...(commandId ? [commandId] : [])] }
}

/** A room in the middle of one change. The server stores all of the change or none of it. */
export class RoomDraft implements RoomState {
  room: Room
  games: ReadonlyMap<string, LiveGame>
  readonly steps: GameStep[] = []
  readonly results: RoomResult[] = []

  constructor(
    { room, games }: RoomState,
    readonly context: ChangeContext,
  ) {
    this.room = room
    this.games = games
  }

  /** Even with no changes, it makes the server check that nobody else has changed the room meanwhile. */
  amend(changes: Partial<Room> = {}): void {
    this.room = { ...this.room, ...changes }
  }

  append(gameId: string, events: GameStep['events'], commandId?: string): Game {
    const before = this.games.get(gameId)
    const step = { gameId, seq: before?.log.length ?? 0, events, ...(commandId && { commandId }) }
    const after = gameAfter(before, step)
    this.steps.push(step)
    this.games = new Map(this.games).set(gameId, after)
    return after.game
  }
}

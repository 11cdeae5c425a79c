import type { SetVersion } from '../drills/drill'
import type { Name, NameList } from '../classroom/name-list'
import type { Result } from '../game/game'
import type { BySide } from '../rules/side'
import type { Plan } from '../variants/plan'
import type { Activity, Deadline } from './activity'
import { EMPTY_TABLE, type TableState } from './table'
import { VOICE_OFF, type Voice } from './voice'

/** The version of a stored room. */
export const ROOM_FORMAT = 1
export const ROOM_KINDS = ['class', 'table'] as const
export const MOST_PEOPLE = 128
/** A class may have fewer tablets than games, so one tablet holds a game and the next in line. */
export const NAMES_PER_DEVICE = { class: 4, table: 2 } as const

export type RoomKind = (typeof ROOM_KINDS)[number]

/**
 * One device's use of one name, until it gives the name up or is away for long. Work is tagged with
 * it, so that it can be moved after a wrong tap.
 */
export interface Claim {
  readonly id: string
  /** The games that were finished under it. */
  readonly gameIds: readonly string[]
  /** The room has seen an answer given under it. */
  readonly hasAnswers?: boolean
  /** The device runs the first release, which does not tag its answers. */
  readonly isFirstRelease?: boolean
}

/** A claim that is over, until the host says whose work was done under it. */
export interface EndedClaim extends Claim {
  readonly personId: string
  readonly mayHaveWork: boolean
  readonly reason: 'left' | 'freed' | 'removed' | 'mistake'
  /** After a mistake, the name that the student took instead. */
  readonly ownerId?: string
}

// The optional fields of a person, a match and a room may be missing from a stored room.

export interface Person extends Name {
  /** The device that has taken this name, if one has. */
  readonly deviceId: string | null
  /** That device is connected. */
  readonly isHere: boolean
  /** When `isHere` last changed. */
  readonly sinceMs: number
  readonly claim?: Claim
  /** The host freed this name in a locked room, so a new device may come in to take it. */
  readonly isExpected?: boolean
  /** How often work under this name turned out to be another's. Each time, its tries start afresh. */
  readonly restarts?: number
}

/** One open connection. A device's id is the hash of its token, and never leaves the server. */
export interface DeviceConnection {
  readonly id: string
  readonly nodeId: string
  readonly deviceId: string
  /** The newest set codes that its app reads. The first release does not say, and reads only A. */
  readonly setVersion?: SetVersion
}

/** A game as the room lists it. Its moves are in its own log. */
export interface Match {
  readonly id: string
  /** The table's number, from 1. */
  readonly number: number
  readonly players: BySide<Name>
  /** The tournament pairing that it settles. */
  readonly pairingId?: string
  readonly tossed: boolean
  /** When the game's own timeline begins. */
  readonly startMs: number
  /** The server's wall clock, for display. No two matches in a room share it. */
  readonly startedAt: number
  readonly result: Result | null
  /** It has a result, and its players owe no more sums. */
  readonly isSettled: boolean
  /** It has had its tablets, and keeps them until it is settled. */
  readonly hasBegun?: boolean
  /** Its clocks are stopped until then, while its tablet shows the result of the game before. */
  readonly handoverUntilMs?: number
}

/** Every time in a room is on the server's uptime clock, which stands still while it is down. */
export interface Room {
  readonly format: typeof ROOM_FORMAT
  readonly code: string
  readonly kind: RoomKind
  readonly hostId: string
  /** Null where people type their own names. */
  readonly classId: string | null
  readonly title: string
  readonly plan: Plan
  readonly locked: boolean
  readonly paused: boolean
  readonly people: readonly Person[]
  readonly links: readonly DeviceConnection[]
  /** The devices that the host has removed. */
  readonly removed: readonly string[]
  /** The devices that have held a name and given it up. */
  readonly formerDevices?: readonly string[]
  readonly endedClaims?: readonly EndedClaim[]
  /** Each person's latest game. */
  readonly matches: readonly Match[]
  /** The id of the last `pairAll` that was carried out. */
  readonly pairAllId?: string
  readonly activity: Activity | null
  /** The room's clock less the server's wall clock, when the latest question was asked. */
  readonly askedClockOffsetMs?: number
  readonly deadlines?: readonly Deadline[]
  /** The `questionKey` of each question whose answer the class has been shown. */
  readonly revealedKeys?: readonly string[]
  readonly table: TableState
  readonly voice: Voice
}

export const unclaimed = ({ id, name }: Name, sinceMs: number): Person => ({
  id,
  name,
  deviceId: null,
  isHere: false,
  sinceMs,
})

type NewRoomOptions = Pick<Room, 'code' | 'kind' | 'hostId' | 'plan'> & { list: NameList | null }

export function newRoom({ code, kind, hostId, plan, list }: NewRoomOptions, atMs: number): Room {
  return {
    format: ROOM_FORMAT,
    code,
    kind,
    hostId,
    classId: list?.classId ?? null,
    title: list?.title ?? '',
    plan,
    locked: false,
    paused: false,
    people: list?.names.map((name) => unclaimed(name, atMs)) ?? [],
    links: [],
    removed: [],
    matches: [],
    activity: null,
    table: EMPTY_TABLE,
    voice: VOICE_OFF,
  }
}

export const personOf = ({ people }: Room, personId: string): Person | undefined =>
  people.find(({ id }) => id === personId)

export const peopleOn = ({ people }: Room, deviceId: string): Person[] =>
  people.filter((person) => person.deviceId === deviceId)

export const withPerson = (
  people: readonly Person[],
  personId: string,
  changes: Partial<Person>,
): Person[] => people.map((person) => (person.id === personId ? { ...person, ...changes } : person))

export const playerIds = ({ players }: Match): string[] => [players.a.id, players.b.id]

export const isPlaying = ({ matches }: Pick<Room, 'matches'>, personId: string): boolean =>
  matches.some((match) => !match.result && playerIds(match).includes(personId))

/** Whether any work may have been done under a person's claim, counting answers still on their way. */
export const mayHaveWork = ({ activity, matches }: Room, { id, claim }: Person): boolean =>
  !!claim?.hasAnswers ||
  !!claim?.gameIds.length ||
  activity !== null ||
  matches.some((match) => playerIds(match).includes(id))

/** Both players are connected and have something left to do: moves, or scores to work out. */
export const isInUse = (room: Room, match: Match): boolean =>
  !match.isSettled && playerIds(match).every((id) => personOf(room, id)?.isHere)

/** Whether its games and answers go on a teacher's record. A table among friends has none. */
export const keepsRecord = ({ kind, classId }: Pick<Room, 'kind' | 'classId'>): boolean =>
  kind === 'class' || classId !== null

import type { Name } from '../classroom/name-list'
import { NEWEST_SET_VERSION, SET_VERSIONS, type SetVersion } from '../drills/drill'
import type { AskedQuestion, SentDrill } from './activity'
import { absencesFrom, forfeitOf, pauseReasonOf, type Absence, type PauseReason } from './pauses'
import { deviceHoldsPerson, mayClaim } from './presence'
import { seatChangesIn, type SeatChange } from './reseat'
import {
  mayHaveWork,
  peopleOn,
  personOf,
  playerIds,
  type EndedClaim,
  type Match,
  type Person,
  type Room,
} from './room'
import { inTabletOrder } from './shared-tablets'
import { EMPTY_TABLE } from './table'
import { VOICE_OFF } from './voice'

/** Only a claim that is over has a `reason`. */
export type ClaimView = Pick<
  EndedClaim,
  'id' | 'gameIds' | 'personId' | 'mayHaveWork' | 'isFirstRelease'
> &
  Partial<Pick<EndedClaim, 'reason' | 'ownerId'>>

export interface PersonView extends Name {
  readonly taken: boolean
  /** Taken on this device. */
  readonly mine: boolean
  /** The room is locked, and this device may not take this name. */
  readonly isLocked?: boolean
  /** For the host, and for the device that holds the name. */
  readonly claim?: ClaimView
  readonly restarts?: number
}

export interface MatchView extends Match {
  readonly hold: PauseReason | null
  readonly absences: readonly Absence[]
  /** The one absent player loses at the end of their countdown. */
  readonly forfeits: boolean
}

export interface QuestionView extends Omit<AskedQuestion, 'answers'> {
  /** For the host: every answer, sorted, with no name. */
  readonly texts: readonly string[]
  /** The answers of the people on this device. */
  readonly answers: AskedQuestion['answers']
}

type PublicField =
  'code' | 'kind' | 'classId' | 'title' | 'plan' | 'locked' | 'paused' | 'table' | 'voice'

/** A room as one device may see it. In a class room, a student sees no classmate's work. */
export interface RoomView extends Pick<Room, PublicField> {
  readonly isHost: boolean
  readonly people: readonly PersonView[]
  /** Taken names whose device is not connected. For the host, and for everyone at a table. */
  readonly away: readonly { readonly id: string; readonly sinceMs: number }[]
  /** For the host: each group that shares a device. */
  readonly sharing: readonly (readonly string[])[]
  /** For the host: the changes of seat that `reseat` would make. */
  readonly walks: readonly SeatChange[]
  /** For the host: the claims that are over and may have work, until the host says whose it was. */
  readonly endedClaims?: readonly ClaimView[]
  /** For the host: the newest set codes that every connected tablet reads. An older server reads only A. */
  readonly setVersion?: SetVersion
  /** A student's tablet gets its games in the order in which to show them. */
  readonly matches: readonly MatchView[]
  /** A drill's progress is everyone's for the host, and otherwise that of this device. */
  readonly activity: QuestionView | SentDrill | null
}

/** The host sees the whole room, and so does everyone at a table who has given a name. */
export const seesWholeRoom = (room: Room, deviceId: string): boolean =>
  deviceId === room.hostId || (room.kind === 'table' && peopleOn(room, deviceId).length > 0)

/** A test of which devices may watch this game. */
export function canWatch(room: Room, match: Match): (deviceId: string) => boolean {
  const seated = playerIds(match).map((id) => personOf(room, id)?.deviceId)
  return (deviceId) => seated.includes(deviceId) || seesWholeRoom(room, deviceId)
}

function activityFor(room: Room, deviceId: string): RoomView['activity'] {
  const { activity } = room
  const isHost = deviceId === room.hostId
  const isOwn = ({ personId }: { personId: string }) => deviceHoldsPerson(room, deviceId, personId)
  if (activity?.kind !== 'question') {
    return (
      activity && { ...activity, progress: activity.progress.filter((one) => isHost || isOwn(one)) }
    )
  }
  const texts = isHost ? activity.answers.map(({ text }) => text).sort() : []
  return { ...activity, texts, answers: activity.answers.filter(isOwn) }
}

function personFor(room: Room, deviceId: string, person: Person): PersonView {
  const { id, name, claim, restarts, deviceId: holder } = person
  const [taken, mine] = [holder !== null, holder === deviceId]
  return {
    id,
    name,
    taken,
    mine,
    ...(!taken && !mayClaim(room, deviceId, person) && { isLocked: true }),
    ...((mine || deviceId === room.hostId) && {
      claim: claim && claimView({ ...claim, personId: id, mayHaveWork: mayHaveWork(room, person) }),
      restarts,
    }),
  }
}

function claimView(claim: ClaimView): ClaimView {
  const { id, gameIds, personId, mayHaveWork, isFirstRelease, reason, ownerId } = claim
  return { id, gameIds, personId, mayHaveWork, isFirstRelease, reason, ownerId }
}

const endedClaimsIn = ({ endedClaims = [] }: Room): ClaimView[] =>
  endedClaims.filter((claim) => claim.mayHaveWork).map(claimView)

function sharersIn(room: Room): string[][] {
  const deviceIds = new Set(room.people.flatMap(({ deviceId }) => deviceId ?? []))
  return [...deviceIds]
    .map((deviceId) => peopleOn(room, deviceId).map(({ id }) => id))
    .filter((ids) => ids.length > 1)
}

function setVersionIn({ links }: Room): SetVersion {
  const isNewestOfSome = (version: SetVersion) =>
    links.some(({ setVersion = 'A' }) => setVersion === version)
  return SET_VERSIONS.find(isNewestOfSome) ?? NEWEST_SET_VERSION
}

export function viewFor(room: Room, deviceId: string): RoomView {
  const { code, kind, classId, title, plan, locked, paused, people } = room
  const isHost = deviceId === room.hostId
  const seesAll = seesWholeRoom(room, deviceId)
  return {
    code,
    kind,
    classId,
    title,
    plan,
    locked,
    paused,
    isHost,
    people: people.map((person) => personFor(room, deviceId, person)),
    away: people.flatMap(({ id, deviceId: holder, isHere, sinceMs }) =>
      seesAll && holder !== null && !isHere ? { id, sinceMs } : [],
    ),
    sharing: isHost ? sharersIn(room) : [],
    walks: isHost ? seatChangesIn(room) : [],
    endedClaims: isHost ? endedClaimsIn(room) : undefined,
    setVersion: isHost ? setVersionIn(room) : undefined,
    matches: (isHost ? room.matches : inTabletOrder(room.matches))
      .filter((match) => canWatch(room, match)(deviceId))
      .map((match) => ({
        ...match,
        hold: pauseReasonOf(room, match, 0)?.hold ?? null,
        absences: absencesFrom(room, match),
        forfeits: forfeitOf(room, match) !== undefined,
      })),
    activity: activityFor(room, deviceId),
    table: seesAll ? room.table : EMPTY_TABLE,
    voice: seesAll ? room.voice : VOICE_OFF,
  }
}

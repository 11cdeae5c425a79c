import type { NameList } from '../classroom/name-list'
import { reassignActivity } from './activity-commands'
import type { GuestCommandOf, HostCommandOf, RoomRefusal } from './commands'
import type { RoomDraft } from './draft'
import { addConnection, deviceHoldsPerson, mayClaim, newClaim, setPresence } from './presence'
import {
  isPlaying,
  mayHaveWork,
  MOST_PEOPLE,
  NAMES_PER_DEVICE,
  peopleOn,
  personOf,
  playerIds,
  unclaimed,
  withPerson,
  type DeviceConnection,
  type EndedClaim,
  type Person,
  type Room,
} from './room'
import { joinQueue, leaveQueue, pointsAt } from './table'

const isSameName = (one: string, other: string) => one.toLowerCase() === other.toLowerCase()

/** Gives a device a name. With `insteadOf`, the device gives up a name that it took by mistake. */
export function claimName(
  draft: RoomDraft,
  link: DeviceConnection,
  { personId, name, insteadOf }: GuestCommandOf<'claim'>,
): RoomRefusal | null {
  const { deviceId } = link
  if (insteadOf && insteadOf !== personId && deviceHoldsPerson(draft.room, deviceId, insteadOf)) {
    const claim = personOf(draft.room, insteadOf)?.claim
    releaseName(draft, insteadOf, { reason: 'mistake', ownerId: personId })
    if (claim) reassignActivity(draft, { ...claim, personId: insteadOf }, personId)
  }

  const { room, context } = draft
  const typed = room.classId === null ? name : undefined
  const known =
    personOf(room, personId) ?? room.people.find((one) => typed && isSameName(one.name, typed))
  if (known?.deviceId === deviceId) return null
  if (known?.deviceId) return 'nameTaken'
  if (room.removed.includes(deviceId)) return 'removed'
  if (!mayClaim(room, deviceId, known)) return 'locked'
  if (peopleOn(room, deviceId).length >= NAMES_PER_DEVICE[room.kind]) return 'deviceFull'
  if (!known && room.people.length >= MOST_PEOPLE) return 'roomFull'
  const person = known ?? (typed && unclaimed({ id: personId, name: typed }, context.nowMs))
  if (!person) return 'noSuchName'

  const people = known ? room.people : [...room.people, person]
  // The student's game must not take this tablet from one that is being played on it.
  const moved = room.matches.filter((one) => one.hasBegun && playerIds(one).includes(person.id))
  draft.amend({ matches: [...room.matches.filter((match) => !moved.includes(match)), ...moved] })
  // Even on the same tablet, this may be another child than last time, so the claim is always new.
  const claim = newClaim(context, link)
  setPresence(draft, {
    people: withPerson(people, person.id, {
      deviceId,
      claim,
      sinceMs: context.nowMs,
      isExpected: undefined,
    }),
  })
  addConnection(draft, link)
  if (room.kind === 'table') draft.amend({ table: joinQueue(room.table, person.id) })
  return null
}

function hasHistory({ matches, table, activity }: Room, personId: string): boolean {
  const entries = activity?.kind === 'drill' ? activity.progress : (activity?.answers ?? [])
  return (
    matches.some((match) => playerIds(match).includes(personId)) ||
    entries.some((entry) => entry.personId === personId) ||
    pointsAt(table, personId) > 0
  )
}

/**
 * Takes a name from its device. A typed name with no history in the room is forgotten. Any other can
 * be taken again, with its game, and one that `isExpected` can be taken through a lock.
 */
export function releaseName(
  draft: RoomDraft,
  personId: string,
  ending: Pick<EndedClaim, 'reason' | 'ownerId'>,
  isExpected = false,
): void {
  const { room } = draft
  const person = personOf(room, personId)
  if (!person?.deviceId) return
  const { deviceId, claim } = person
  const isKept = room.classId !== null || isExpected || hasHistory(room, personId)
  const released: Partial<Person> = {
    deviceId: null,
    claim: undefined,
    isExpected: isExpected || undefined,
  }
  const ended =
    claim && room.classId !== null
      ? [{ ...claim, ...ending, personId, mayHaveWork: mayHaveWork(room, person) }]
      : []
  draft.amend({
    formerDevices: [...new Set([...(room.formerDevices ?? []), deviceId])].slice(-MOST_PEOPLE),
    endedClaims: [...(room.endedClaims ?? []), ...ended].slice(-MOST_PEOPLE),
  })
  setPresence(draft, {
    people: isKept
      ? withPerson(room.people, personId, released)
      : room.people.filter(({ id }) => id !== personId),
  })
  if (!isPlaying(room, personId)) draft.amend({ table: leaveQueue(room.table, personId) })
}

/** With `claimId`, a command that is sent again cannot free the name from its next tablet. */
export function freeName(draft: RoomDraft, { personId, claimId }: HostCommandOf<'free'>): void {
  const { room } = draft
  if (claimId === undefined || personOf(room, personId)?.claim?.id === claimId)
    releaseName(draft, personId, { reason: 'freed' }, room.locked)
}

/** The device cannot come back. Those who only shared it can join again, even through a lock. */
export function removeDevice(draft: RoomDraft, personId: string): void {
  const { room } = draft
  const deviceId = personOf(room, personId)?.deviceId
  if (!deviceId || deviceId === room.hostId) return
  for (const { id } of peopleOn(room, deviceId))
    releaseName(draft, id, { reason: 'removed' }, room.locked && id !== personId)
  draft.amend({ removed: [...room.removed, deviceId].slice(-MOST_PEOPLE) })
}

/** Locking shuts out everyone who is outside at that moment, whoever was freed before. */
export function setLock(draft: RoomDraft, locked: boolean): void {
  if (locked === draft.room.locked) return
  const people = draft.room.people.map((person) => ({ ...person, isExpected: undefined }))
  draft.amend({ locked, people })
}

/** The host has said whose work was done under an ended claim. */
export function settleClaim(
  draft: RoomDraft,
  { claimId, ownerId }: HostCommandOf<'settleClaim'>,
): void {
  const { endedClaims = [] } = draft.room
  const ended = endedClaims.find(({ id }) => id === claimId)
  if (!ended) return
  draft.amend({ endedClaims: endedClaims.filter((other) => other !== ended) })
  // A student who corrected their own mistake took their place in the activity with them.
  if (ownerId !== ended.personId && ended.reason !== 'mistake')
    reassignActivity(draft, ended, ownerId)
}

/** Follows the teacher's class list. A student who has left it leaves the room, with their game. */
export function setNames(
  draft: RoomDraft,
  { classId, title, names }: NameList,
): RoomRefusal | null {
  const { room, context } = draft
  if (classId !== room.classId) return 'notNow'
  const people = names.map((one) => ({
    ...(personOf(room, one.id) ?? unclaimed(one, context.nowMs)),
    ...one,
  }))
  const gone = room.people.map(({ id }) => id).filter((id) => !names.some((one) => one.id === id))
  setPresence(draft, { people })
  draft.amend({
    title,
    matches: room.matches.filter((match) => !playerIds(match).some((id) => gone.includes(id))),
    endedClaims: room.endedClaims?.filter(({ personId }) => !gone.includes(personId)),
    table: gone.reduce(leaveQueue, room.table),
  })
  return null
}

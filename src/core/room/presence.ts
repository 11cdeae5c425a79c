import type { RoomRefusal } from './commands'
import type { ChangeContext, RoomDraft } from './draft'
import {
  peopleOn,
  personOf,
  type Claim,
  type DeviceConnection,
  type Person,
  type Room,
} from './room'

const CONNECTIONS_PER_DEVICE = 4

/** After a longer absence, another child may be holding the tablet. */
const LONGEST_ABSENCE_IN_A_CLAIM_MS = 15 * 60_000

export const newClaim = ({ newId }: ChangeContext, link: DeviceConnection): Claim => ({
  id: newId(),
  gameIds: [],
  ...((link.setVersion ?? 'A') === 'A' && { isFirstRelease: true }),
})

/** The host, or a device that holds a name in this room or once did. */
export const isKnownDevice = (room: Room, deviceId: string): boolean =>
  deviceId === room.hostId ||
  peopleOn(room, deviceId).length > 0 ||
  !!room.formerDevices?.includes(deviceId)

/** In a locked room, a new device may take only a name that the host has freed for it. */
export const mayClaim = (room: Room, deviceId: string, person?: Person): boolean =>
  !room.locked || !!person?.isExpected || isKnownDevice(room, deviceId)

/** Why a device may not be in the room, if it may not. A lock keeps out only newcomers. */
export function entryRefusalFor(room: Room, deviceId: string): RoomRefusal | null {
  if (room.removed.includes(deviceId)) return 'removed'
  const expected = room.people.find(({ isExpected }) => isExpected)
  return mayClaim(room, deviceId, expected) ? null : 'locked'
}

/** Sets who holds which name and who is connected, and updates presence and the voice call to match. */
export function setPresence(
  draft: RoomDraft,
  { people = draft.room.people, links = draft.room.links }: Partial<Room>,
  atMs = draft.context.nowMs,
): void {
  const named = links.filter((link) => people.some(({ deviceId }) => deviceId === link.deviceId))
  const withPresence = (person: Person): Person => {
    const link = named.find(({ deviceId }) => deviceId === person.deviceId)
    const isHere = link !== undefined
    if (isHere === person.isHere) return person
    const isAfterRest = isHere && atMs - person.sinceMs > LONGEST_ABSENCE_IN_A_CLAIM_MS
    const claim = isAfterRest ? newClaim(draft.context, link) : person.claim
    return { ...person, claim, isHere, sinceMs: atMs }
  }
  draft.amend({ people: people.map(withPresence), links: named })

  const { voice } = draft.room
  const peers = voice.peers.flatMap((peer) => {
    const link = named.find(({ id }) => id === peer.linkId)
    return link
      ? { ...peer, personIds: peopleOn(draft.room, link.deviceId).map(({ id }) => id) }
      : []
  })
  draft.amend({ voice: { ...voice, peers } })
}

/** Only a device that holds a name is listed, so onlookers cannot fill the room. */
export function addConnection(draft: RoomDraft, link: DeviceConnection): void {
  const { room } = draft
  if (peopleOn(room, link.deviceId).length === 0 || room.links.some(({ id }) => id === link.id))
    return
  const own = [...room.links, link].filter(({ deviceId }) => deviceId === link.deviceId)
  const others = room.links.filter(({ deviceId }) => deviceId !== link.deviceId)
  setPresence(draft, { links: [...others, ...own.slice(-CONNECTIONS_PER_DEVICE)] })
}

export function removeConnections(
  draft: RoomDraft,
  hasGone: (link: DeviceConnection) => boolean,
  atMs?: number,
): void {
  const links = draft.room.links.filter((link) => !hasGone(link))
  if (links.length < draft.room.links.length) setPresence(draft, { links }, atMs)
}

export function deviceHoldsPerson(room: Room, deviceId: string, personId: string): boolean {
  return personOf(room, personId)?.deviceId === deviceId
}

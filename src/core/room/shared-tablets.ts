import { isInUse, personOf, playerIds, type Match, type Room } from './room'

/** How long a result is shown before the next game on its tablet starts its clocks. */
export const HANDOVER_MS = 8000

/** The other games that have a player on one of this game's tablets. */
export function gamesSharingTablets(room: Room, match: Match): Match[] {
  const devices = playerIds(match).map((id) => personOf(room, id)?.deviceId)
  const sharers = room.people
    .filter(({ deviceId }) => deviceId !== null && devices.includes(deviceId))
    .map(({ id }) => id)
  const hasSharer = ({ players: { a, b } }: Match) =>
    sharers.includes(a.id) || sharers.includes(b.id)
  return room.matches.filter((other) => other !== match && hasSharer(other))
}

/** A game that has begun keeps its tablets while a player is away, until it ends or is called off. */
export const needsTablets = (room: Room, match: Match): boolean =>
  isInUse(room, match) || (!!match.hasBegun && !match.isSettled)

/** Games in the order in which a tablet shows them: the finished, the begun, and then the rest. */
export function inTabletOrder<Listed extends Match>(matches: readonly Listed[]): Listed[] {
  const rank = ({ isSettled, hasBegun }: Match) => (isSettled ? 0 : hasBegun ? 1 : 2)
  return [...matches].sort((one, other) => rank(one) - rank(other))
}

export function isTabletBusy(room: Room, match: Match): boolean {
  const comesFirst = (other: Match) =>
    !!other.hasBegun === !!match.hasBegun
      ? room.matches.indexOf(other) < room.matches.indexOf(match)
      : !!other.hasBegun
  return gamesSharingTablets(room, match).some(
    (other) => comesFirst(other) && needsTablets(room, other),
  )
}

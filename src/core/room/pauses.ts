import { opponent, SIDES, type Side } from '../rules/side'
import type { LiveGame } from './draft'
import { personOf, type Match, type Room } from './room'
import { isTabletBusy } from './shared-tablets'

export const SEAT_HELD_MS = 60_000
/** Long enough to read an offer of a draw, and too short to be a way of stopping the clock. */
const DRAW_OFFER_MS = 30_000

/**
 * Why a game's clocks are stopped. `tabletBusy`: a player's tablet is still needed for another
 * game.
 */
export type PauseReason = 'paused' | 'activity' | 'tabletBusy' | 'away'

/** A dropped player. After `untilMs` a class room waits for a ruling, and a table is forfeit. */
export interface Absence {
  readonly side: Side
  readonly sinceMs: number
  readonly untilMs: number
}

function presenceAt(room: Room, match: Match, side: Side) {
  const { isHere = false, sinceMs = 0 } = personOf(room, match.players[side].id) ?? {}
  return { isHere, sinceMs: Math.max(sinceMs, match.startMs) }
}

/** Earliest first. */
export function absencesFrom(room: Room, match: Match): Absence[] {
  return SIDES.flatMap((side) => {
    const { isHere, sinceMs } = presenceAt(room, match, side)
    if (isHere || match.result) return []
    // When both lost the network, the first to return must not win on the spot.
    const other = presenceAt(room, match, opponent(side))
    const fromMs =
      room.kind === 'table' && other.isHere ? Math.max(sinceMs, other.sinceMs) : sinceMs
    return { side, sinceMs, untilMs: fromMs + SEAT_HELD_MS }
  }).sort((one, other) => one.sinceMs - other.sinceMs)
}

/** The absence that will lose the game. Only someone who is there can be awarded it. */
export function forfeitOf(room: Room, match: Match): Absence | undefined {
  if (room.kind !== 'table' || room.paused) return undefined
  const absences = absencesFrom(room, match)
  return absences.length === 1 ? absences[0] : undefined
}

/** In a class room, one dropped player stops the clocks. At one table, it takes both. */
export function pauseReasonOf(
  room: Room,
  match: Match,
  nowMs: number,
): { hold: PauseReason; sinceMs: number } | null {
  if (match.result) return null
  if (room.paused) return { hold: 'paused', sinceMs: nowMs }
  if (room.activity) return { hold: 'activity', sinceMs: nowMs }
  const absence = absencesFrom(room, match)[room.kind === 'class' ? 0 : 1]
  if (absence) return { hold: 'away', sinceMs: absence.sinceMs }
  const isWaiting = match.handoverUntilMs !== undefined || isTabletBusy(room, match)
  return isWaiting ? { hold: 'tabletBusy', sinceMs: nowMs } : null
}

/**
 * The clocks are stopped until then, if an offer of a draw covers the board of the player to move.
 */
export function drawOfferPauseEndMs(room: Room, match: Match, { game, log }: LiveGame): number {
  const { drawOffer, position, setup } = game
  if (!drawOffer || (setup.clock.moveMs ?? setup.clock.gameMs) === null) return -Infinity
  const deviceOf = (side: Side) => personOf(room, match.players[side].id)?.deviceId
  if (deviceOf(opponent(drawOffer)) !== deviceOf(position.toMove)) return -Infinity
  const offeredMs = log.filter(({ type }) => type === 'drawOffered').at(-1)?.atMs ?? -Infinity
  return match.startMs + offeredMs + DRAW_OFFER_MS
}

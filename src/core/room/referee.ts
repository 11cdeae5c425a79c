import { gameDeadlineMs, moveDeadlineMs, PENALTY_STEP_MS } from '../game/clock'
import type { GameEvent } from '../game/events'
import type { Game } from '../game/game'
import { dueEvent } from '../game/timeout'
import { recordOfGame } from '../record/convert'
import { bySide, opponent } from '../rules/side'
import type { LiveGame, RoomDraft, RoomState } from './draft'
import { drawOfferPauseEndMs, forfeitOf, pauseReasonOf, SEAT_HELD_MS } from './pauses'
import { keepsRecord, personOf, playerIds, withPerson, type Match, type Room } from './room'
import { nextGameMs, seatNextGame } from './seating'
import { gamesSharingTablets, HANDOVER_MS } from './shared-tablets'
import { leaveQueue, seatedAt, tableAfter } from './table'

const MOST_GAMES_PER_CLAIM = 100

/** A time in the room, on the game's own timeline. It never runs backward. */
export const gameTime = ({ startMs }: Match, game: Game, roomMs: number): number =>
  Math.max(game.clock.atMs, Math.floor(roomMs - startMs))

/** Applies timeouts, pauses, forfeits and results. With `gameId`, it looks at that game alone. */
export function referee(draft: RoomDraft, gameId?: string): void {
  const before = draft.room
  const ids = gameId === undefined ? before.matches.map(({ id }) => id) : [gameId]
  for (const id of ids) refereeGame(draft, id)
  if (draft.room.kind === 'table') refereeTable(draft)
  // One game's end can free a tablet for another, or start the next.
  if (draft.room.matches !== before.matches) referee(draft)
}

/** Runs after every change. After a move, only that game needs to be checked. */
export function refereeChange(draft: RoomDraft, before: Room): void {
  if (draft.room !== before) referee(draft)
  else for (const { gameId } of [...draft.steps]) referee(draft, gameId)
}

function amendMatch(draft: RoomDraft, gameId: string, changes: Partial<Match>): void {
  const { matches } = draft.room
  draft.amend({ matches: matches.map((one) => (one.id === gameId ? { ...one, ...changes } : one)) })
}

/** Gives a game its tablets as soon as it can start, once the last result on them has been read. */
function refereeTablets(draft: RoomDraft, gameId: string): void {
  const { room, context } = draft
  const match = room.matches.find(({ id }) => id === gameId)
  if (!match) return
  if ((match.handoverUntilMs ?? Infinity) <= context.nowMs)
    amendMatch(draft, gameId, { handoverUntilMs: undefined })
  if (match.hasBegun || match.result || pauseReasonOf(room, match, context.nowMs)) return
  const hasWaited = draft.games.get(gameId)?.game.paused
  const followsResult = hasWaited && gamesSharingTablets(room, match).some(({ result }) => result)
  const handoverUntilMs = followsResult ? context.nowMs + HANDOVER_MS : undefined
  amendMatch(draft, gameId, { hasBegun: true, handoverUntilMs })
}

/** When a finished game stops waiting for a score from a player whose name nobody holds. */
function owedSumDeadlineMs(room: Room, match: Match, { result, owed: [sum] }: Game): number {
  const answerer = result && sum && personOf(room, match.players[sum.side].id)
  return room.kind === 'class' && answerer?.deviceId === null
    ? answerer.sinceMs + SEAT_HELD_MS
    : Infinity
}

function refereeGame(draft: RoomDraft, gameId: string): void {
  refereeTablets(draft, gameId)
  const { room, context } = draft
  const match = room.matches.find(({ id }) => id === gameId)
  const live = draft.games.get(gameId)
  if (!match || !live || match.isSettled) return
  let { game } = live

  // The server may learn late that someone has gone, and the time since is not charged to them.
  const pause = pauseReasonOf(room, match, context.nowMs)
  const forfeit = forfeitOf(room, match)
  const untilMs = Math.min(context.nowMs, pause?.sinceMs ?? Infinity, forfeit?.untilMs ?? Infinity)
  for (let due; (due = dueEvent(game, gameTime(match, game, untilMs)));) {
    game = draft.append(gameId, [due])
  }

  const atMs = gameTime(match, game, untilMs)
  const isPaused =
    pause !== null || context.nowMs < drawOfferPauseEndMs(room, match, { ...live, game })
  let event: GameEvent | undefined
  if (forfeit && forfeit.untilMs <= context.nowMs) {
    event = { type: 'awarded', atMs, ending: 'abandoned', winner: opponent(forfeit.side) }
  } else if (game.paused !== isPaused) {
    event = { type: isPaused ? 'paused' : 'resumed', atMs }
  }
  if (event && !game.result) {
    draft.amend()
    game = draft.append(gameId, [event])
  }
  while (owedSumDeadlineMs(room, match, game) <= context.nowMs) {
    draft.amend()
    game = draft.append(gameId, [{ type: 'sumClosed', atMs }])
  }
  recordResult(draft, match, game)
}

function recordResult(draft: RoomDraft, match: Match, game: Game): void {
  const { result, owed } = game
  const isSettled = owed.length === 0
  if (!result || (match.result && !isSettled)) return
  const { room } = draft
  const { id: gameId, pairingId, players, startedAt } = match
  amendMatch(draft, gameId, { result, isSettled, handoverUntilMs: undefined })
  if (match.result) return

  if (keepsRecord(room)) {
    draft.results.push({
      gameId,
      ...(pairingId && { pairingId }),
      record: recordOfGame(game, startedAt),
    })
    for (const id of playerIds(match)) {
      const claim = personOf(room, id)?.claim
      if (!claim) continue
      const gameIds = [...claim.gameIds, gameId].slice(-MOST_GAMES_PER_CLAIM)
      draft.amend({ people: withPerson(draft.room.people, id, { claim: { ...claim, gameIds } }) })
    }
  }
  if (room.kind === 'table') {
    const ids = bySide((side) => players[side].id)
    draft.amend({ table: tableAfter(room.table, game, ids) })
  }
}

/** Between games, the seated players who are not connected, and when each loses their seat. */
function emptySeats(room: Room): { id: string; untilMs: number }[] {
  if (room.kind !== 'table' || room.matches.some(({ result }) => !result)) return []
  return seatedAt(room.table).flatMap((id) => {
    const { isHere = false, sinceMs = -Infinity } = personOf(room, id) ?? {}
    return isHere ? [] : { id, untilMs: sinceMs + SEAT_HELD_MS }
  })
}

function refereeTable(draft: RoomDraft): void {
  const expiredSeat = () =>
    emptySeats(draft.room).find(({ untilMs }) => untilMs <= draft.context.nowMs)
  for (let seat; (seat = expiredSeat());)
    draft.amend({ table: leaveQueue(draft.room.table, seat.id) })
  seatNextGame(draft)
}

function nextDueMs(game: Game): number {
  const isPenalised = game.setup.clock.overrun === 'penalty'
  const graceMs = isPenalised ? (game.overrunPoints + 1) * PENALTY_STEP_MS : 0
  return Math.min(gameDeadlineMs(game), moveDeadlineMs(game) + graceMs)
}

function matchDeadlineMs(room: Room, match: Match, live: LiveGame): number {
  if (match.result) return owedSumDeadlineMs(room, match, live.game)
  const isPausedForOffer = live.game.paused && !pauseReasonOf(room, match, 0)
  return Math.min(
    match.startMs + nextDueMs(live.game),
    forfeitOf(room, match)?.untilMs ?? Infinity,
    match.handoverUntilMs ?? Infinity,
    isPausedForOffer ? drawOfferPauseEndMs(room, match, live) : Infinity,
  )
}

/** When the referee next has something to do, if nobody does anything. */
export function nextDeadlineMs(state: RoomState): number {
  const { room, games } = state
  let earliestMs = Math.min(nextGameMs(state), ...emptySeats(room).map(({ untilMs }) => untilMs))
  for (const match of room.matches) {
    const live = games.get(match.id)
    if (live) earliestMs = Math.min(earliestMs, matchDeadlineMs(room, match, live))
  }
  return earliestMs
}

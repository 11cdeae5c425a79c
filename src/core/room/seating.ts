import { openGame, createStartEvent, TOSS_MS } from '../game/start-event'
import { playedBy, type Player } from '../game/players'
import { setUp } from '../game/setup'
import { bySide } from '../rules/side'
import { shuffledBySeed } from '../tournament/shuffle'
import type { Plan } from '../variants/plan'
import type { HostCommandOf, RoomRefusal } from './commands'
import type { RoomDraft, RoomState } from './draft'
import { sumsDeadlineMs } from './last-sums'
import {
  isInUse,
  isPlaying,
  keepsRecord,
  personOf,
  playerIds,
  type Match,
  type Person,
  type Room,
} from './room'
import { pointsAt, seatedAt } from './table'
import { viewFor } from './view'

type PersonPair = readonly [Person, Person]

const newSeed = ({ context }: RoomDraft) => Math.floor(context.random() * 2 ** 32)

/** In a tournament and in Dama, the first of the pair plays side `a`. Otherwise a toss decides. */
function startMatch(
  draft: RoomDraft,
  pair: PersonPair,
  plan: Plan,
  number: number,
  pairingId?: string,
): void {
  const { room, context } = draft
  const setup = setUp(plan)
  const player = (number: 1 | 2, { id, name }: Person): Player => {
    const carried = setup.scoreRules ? 0 : Math.floor(pointsAt(room.table, id))
    return playedBy({ number, name, carried }, keepsRecord(room) ? { id, name } : { name })
  }
  const entrants = [player(1, pair[0]), player(2, pair[1])] as const
  const seed = newSeed(draft)
  const first = pairingId
    ? createStartEvent(setup, { a: entrants[0], b: entrants[1] }, seed)
    : openGame(setup, entrants, seed)
  const players = bySide((side) => {
    const { id, name } = first.players[side].number === 1 ? pair[0] : pair[1]
    return { id, name }
  })

  const tossed = setup.scoreRules !== null && !pairingId
  const others = room.matches.filter(
    (match) => room.kind === 'class' && pair.every(({ id }) => !playerIds(match).includes(id)),
  )
  const match = {
    id: context.newId(),
    number,
    players,
    tossed,
    result: null,
    isSettled: false,
    ...(pairingId && { pairingId }),
    startMs: context.nowMs + (tossed ? TOSS_MS : 0),
    // A filed game is known by its start and its moves, and two games can have the same moves.
    startedAt: Math.max(context.wallMs, ...room.matches.map(({ startedAt }) => startedAt + 1)),
  }
  draft.amend({ matches: [...others, match] })
  draft.append(match.id, [first])
}

/** When a table's next game is due: once both players are ready, and the last one's sums are done. */
export function nextGameMs({ room, games }: RoomState): number {
  const ready = room.table.ready.filter((id) => personOf(room, id)?.isHere)
  const [last] = room.matches
  if (seatedAt(room.table).filter((id) => ready.includes(id)).length < 2) return Infinity
  if (last && !last.result) return Infinity
  const game = last && games.get(last.id)?.game
  return game ? sumsDeadlineMs(viewFor(room, room.hostId), last, game) : -Infinity
}

/** Starts a table's game if it is due. The challenger moves first in Dama. */
export function seatNextGame(draft: RoomDraft): void {
  const { room } = draft
  const [holder, challenger] = seatedAt(room.table).map((id) => personOf(room, id))
  if (!holder || !challenger || nextGameMs(draft) > draft.context.nowMs) return
  draft.amend({ table: { ...room.table, ready: [] } })
  startMatch(draft, [challenger, holder], room.plan, 1)
}

/**
 * Those who share a tablet play each other. The rest are drawn by lot, each passing over their last
 * opponent while anyone else is left. Whoever has not just played is drawn first.
 */
function pairsAmong(room: Room, people: readonly Person[], seed: number): PersonPair[] {
  const lastOf = ({ id }: Person) => room.matches.find((match) => playerIds(match).includes(id))
  const drawn = shuffledBySeed(
    people.map(({ id }) => id),
    seed,
  )
    .flatMap((id) => personOf(room, id) ?? [])
    .sort((one, other) => Number(!!lastOf(one)) - Number(!!lastOf(other)))

  const pairs = [...new Set(people.map(({ deviceId }) => deviceId))].flatMap((tablet) =>
    drawn
      .filter(({ deviceId }) => deviceId === tablet)
      .flatMap((one, place, sharers): PersonPair[] => {
        const sharer = place % 2 === 0 && sharers[place + 1]
        return sharer ? [[one, sharer]] : []
      }),
  )

  let alone = drawn.filter((one) => !pairs.flat().includes(one))
  for (;;) {
    const [one, ...rivals] = alone
    const other =
      one && (rivals.find((rival) => !lastOf(one) || lastOf(rival) !== lastOf(one)) ?? rivals[0])
    if (!one || !other) return pairs
    pairs.push([one, other])
    alone = rivals.filter((rival) => rival !== other)
  }
}

/** Gives a game to everyone who is here and has none. Those still adding up are paired only if nobody else waits. */
export function pairAll(
  draft: RoomDraft,
  { commandId }: HostCommandOf<'pairAll'>,
): RoomRefusal | null {
  const { room } = draft
  if (commandId !== undefined && commandId === room.pairAllId) return null
  const presentOutside = (matches: readonly Match[]) =>
    room.people.filter(({ id, isHere }) => isHere && !matches.flatMap(playerIds).includes(id))
  const busy = room.matches.filter((match) => !match.result || isInUse(room, match))
  const kept = presentOutside(busy).length > 1 ? busy : busy.filter(({ result }) => !result)
  const pairs = pairsAmong(room, presentOutside(kept), newSeed(draft))
  if (pairs.length === 0) return 'nobodyToPair'

  draft.amend({ matches: kept, pairAllId: commandId })
  let number = 1
  for (const pair of pairs) {
    while (draft.room.matches.some((match) => match.number === number)) number++
    startMatch(draft, pair, room.plan, number)
  }
  return null
}

/** Starts those of a tournament round's games that the room does not have yet. */
export function pairTables(
  draft: RoomDraft,
  { plan, tables }: HostCommandOf<'pairTables'>,
): RoomRefusal | null {
  const isListed = (pairingId?: string) => tables.some((table) => table.pairingId === pairingId)
  const kept = draft.room.matches.filter(({ result, pairingId }) => !result || isListed(pairingId))
  draft.amend({ matches: kept })

  for (const { pairingId, number, a, b } of tables) {
    const { room } = draft
    if (room.matches.some((match) => match.pairingId === pairingId)) continue
    const [first, second] = [personOf(room, a), personOf(room, b)]
    if (!first || !second || first === second) return 'noSuchName'
    if (isPlaying(room, a) || isPlaying(room, b)) return 'stillPlaying'
    startMatch(draft, [first, second], plan, number, pairingId)
  }
  return null
}

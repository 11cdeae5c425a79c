import type { GameEvent, Log } from '../game/events'
import type { Player } from '../game/players'
import { bySide, SIDES } from '../rules/side'
import { isKind, type AnyFact, type GameFact } from './fact'
import { learnersOf } from './game-summary'
import { placementOf, type WorkMoves } from './moved-work'
import { definitionOf } from './registry'

/** The ids of the classes and learners that have been deleted. */
export type ErasedIds = ReadonlySet<string>

const isErased = (id: unknown, erased: ErasedIds) => typeof id === 'string' && erased.has(id)

function redactPlayer(player: Player, erased: ErasedIds): Player {
  const { number, carried, learnerId } = player
  return isErased(learnerId, erased) ? { number, name: '', carried } : player
}

/**
 * A game stays on the other player's record, with nobody in the deleted player's seat. A seat that
 * was moved from a deleted student to another loses the name and keeps the id, which the move needs.
 */
function redactGame(fact: GameFact, erased: ErasedIds, moves: WorkMoves): GameFact | null {
  const { record, summary } = fact
  const players = record.classroom?.players
  if (!record.classroom || !players || learnersOf(summary).length === 0) return null

  const after = bySide((side): Player => {
    const player = players[side]
    const { number, carried, learnerId, name } = player
    if (learnerId === undefined) return player
    if (erased.has(placementOf(moves, learnerId, fact).learnerId))
      return { number, name: '', carried }
    return erased.has(learnerId) && name !== '' ? { ...player, name: '' } : player
  })
  if (SIDES.every((side) => after[side] === players[side])) return fact
  if (SIDES.every((side) => after[side].learnerId === undefined)) return null
  // An empty seat matches any pairing, so a game that a move took off its table must stay off it.
  const isOffItsTable = learnersOf(summary).some((id) => {
    const { learnerId, struck } = placementOf(moves, id, fact)
    return erased.has(learnerId) && (struck || learnerId !== id)
  })
  return {
    ...fact,
    ...(isOffItsTable && { pairingId: undefined }),
    record: { ...record, classroom: { ...record.classroom, players: after } },
    summary: { ...summary, learners: bySide((side) => after[side].learnerId ?? null) },
  }
}

/**
 * What may be kept of a fact: itself, a game with a name taken out, or nothing. Work that was moved
 * is erased with the student that it was moved to.
 */
export function redactFact(fact: AnyFact, erased: ErasedIds, moves: WorkMoves): AnyFact | null {
  if (isKind(fact, 'game')) return redactGame(fact, erased, moves)
  if (erased.size === 0) return fact
  const learnerId = 'learnerId' in fact && fact.learnerId
  const owners = [
    'classId' in fact && fact.classId,
    learnerId && placementOf(moves, learnerId, { id: fact.id }).learnerId,
    definitionOf(fact.kind)?.erasedWith?.(fact),
  ]
  return owners.some((id) => isErased(id, erased)) ? null : fact
}

/** The log without deleted players' names. It is the same object if it had none. */
export function redactLog(log: Log, erased: ErasedIds): Log {
  const [first, ...events] = log
  const seated = events.flatMap((event) => (event.type === 'seated' ? event.player : []))
  const everyone = [first.players.a, first.players.b, ...seated]
  if (!everyone.some(({ learnerId }) => isErased(learnerId, erased))) return log

  const eventAfter = (event: GameEvent): GameEvent =>
    event.type === 'seated' ? { ...event, player: redactPlayer(event.player, erased) } : event
  const players = bySide((side) => redactPlayer(first.players[side], erased))
  return [{ ...first, players }, ...events.map(eventAfter)]
}

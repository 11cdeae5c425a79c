import type { GameEvent, Log, StartEvent } from '../game/events'
import { initialGame, evolve } from '../game/evolve'
import { AWARDED_ENDINGS, turnsOf, type Game } from '../game/game'
import { createStartEvent } from '../game/start-event'
import { UNNAMED_PLAYERS } from '../game/players'
import { setUp, type Setup } from '../game/setup'
import { accept, refuse, type Outcome } from '../outcome'
import { findMove, writeMove } from '../rules/moves'
import { positionKey } from '../rules/position'
import { opponent } from '../rules/side'
import { defaultPlan, type Plan } from '../variants/plan'
import { DEFAULT_OPTIONS } from '../variants/presets'
import { startPosition } from '../variants/start'
import { VARIANTS } from '../variants/variants'
import { CALLED_ENDINGS, RECORD_FORMAT, type GameRecord } from './record'
import { skipMoves } from './skip-moves'

export const REPLAY_FAULTS = ['illegalMove', 'impossibleEnding', 'impossiblePenalty'] as const

export type ReplayFault = (typeof REPLAY_FAULTS)[number]

/** Take-backs, pauses and clock readings are left out. All that the sheet shows is kept. */
export function recordOfGame(game: Game, startedAt?: number): GameRecord {
  const { setup, players, entries, result } = game
  const { variant, position, scoreRules, moveRules } = setup
  const turns = turnsOf(game)
  const forced = turns.flatMap((turn, index) => (turn.forced ? [index] : []))
  const penalties = entries
    .flatMap((entry, index) => (entry.kind === 'penalty' ? [{ ...entry, index }] : []))
    .map(({ side, points, index }, earlier) => ({ afterMoves: index - earlier, side, points }))
  const ending = CALLED_ENDINGS.find((called) => called === result?.ending)
  const winner = result?.winner ?? 'draw'
  const isUsualStart = positionKey(position) === positionKey(startPosition(VARIANTS[variant].chips))

  return {
    variant,
    ...(scoreRules && { options: { ...scoreRules, liftTaken: moveRules.liftTaken } }),
    ...(!isUsualStart && { position: { ...position, pieces: [...position.pieces] } }),
    moves: turns.map(({ move }) => writeMove(move)),
    classroom: {
      format: RECORD_FORMAT,
      ...(startedAt !== undefined && { startedAt }),
      players,
      ...(forced.length > 0 && { forced }),
      ...(penalties.length > 0 && { penalties }),
      ...(ending && { ending }),
      ...(ending === 'resigned' && winner !== 'draw' && { resigner: opponent(winner) }),
      ...(AWARDED_ENDINGS.some((awarded) => awarded === ending) && { awardedTo: winner }),
    },
  }
}

function setupOf({ variant, options, position }: GameRecord): Setup {
  const plan: Plan = {
    ...defaultPlan(variant),
    options: { ...DEFAULT_OPTIONS, ...options },
    clock: 'none',
  }
  return setUp(plan, position ?? undefined)
}

function startEventOf({ classroom }: GameRecord, setup: Setup): StartEvent {
  const players = classroom?.players ?? { a: UNNAMED_PLAYERS[0], b: UNNAMED_PLAYERS[1] }
  return createStartEvent(setup, players, 0)
}

/** The event behind a called ending, or null if this kind of game cannot end so. */
function endingEvent({ setup }: Game, extras: GameRecord['classroom']): GameEvent | null {
  const isDamath = setup.scoreRules !== null
  switch (extras?.ending) {
    case 'timeUp':
      return isDamath ? { type: 'timeRanOut', atMs: 0 } : null
    case 'counted':
      return isDamath ? { type: 'countedUp', atMs: 0 } : null
    case 'timeouts':
      return isDamath ? null : { type: 'forfeitedOnTime', atMs: 0 }
    case 'agreed':
      return isDamath ? null : { type: 'drawAnswered', atMs: 0, accepted: true }
    case 'resigned':
      return extras.resigner ? { type: 'resigned', atMs: 0, side: extras.resigner } : null
    case 'abandoned':
    case 'ruled': {
      const { ending, awardedTo: winner } = extras
      return winner ? { type: 'awarded', atMs: 0, ending, winner } : null
    }
    case undefined:
      return null
  }
}

/** Plays a record through. The game has no clock, so an unfinished one can be carried on. */
export function playRecord(record: GameRecord): Outcome<{ log: Log; game: Game }, ReplayFault> {
  const { moves, classroom: extras } = record
  const first = startEventOf(record, setupOf(record))
  const events: GameEvent[] = []
  const forced = new Set(extras?.forced)
  const penalties = [...(extras?.penalties ?? [])]
  let game = initialGame(first)
  const append = (event: GameEvent) => {
    events.push(event)
    game = evolve(game, event)
  }

  for (let index = 0; index <= moves.length; index++) {
    while (penalties[0]?.afterMoves === index && game.setup.scoreRules && !game.result) {
      const { side, points } = penalties[0]
      append({ type: 'overran', atMs: 0, side, points })
      penalties.shift()
    }
    const move = moves[index]
    if (move === undefined) break
    if (!findMove(game.legal, move)) {
      return refuse('illegalMove', { index, number: index + 1, move })
    }
    append({ type: 'moved', atMs: 0, move, ...(forced.has(index) && { forced: true }) })
  }
  if (penalties.length > 0) return refuse('impossiblePenalty')

  if (extras?.ending) {
    const event = game.result ? null : endingEvent(game, extras)
    if (!event) return refuse('impossibleEnding')
    append(event)
  }
  return accept({ log: [first, ...events], game })
}

/**
 * The game at the end of a record, or null if `playRecord` would refuse it. Only its players, board,
 * points and result are to be read, since its earlier turns may have been skipped.
 */
export function endOfRecord(record: GameRecord): Game | null {
  const { moves, classroom: extras } = record
  const setup = setupOf(record)
  const reached = extras?.penalties?.length ? null : skipMoves(setup, moves)
  if (!reached) {
    const played = playRecord(record)
    return played.ok ? played.value.game : null
  }

  const { position, banked } = reached
  const game = initialGame(startEventOf(record, { ...setup, position }), banked)
  if (!extras?.ending) return game
  const event = game.result ? null : endingEvent(game, extras)
  return event && evolve(game, event)
}

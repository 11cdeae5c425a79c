import { Exact } from '../math/exact'
import { findMove, legalMoves, movesAlong, playMove } from '../rules/moves'
import type { Position } from '../rules/position'
import { bySide, opponent, type BySide, type Side } from '../rules/side'
import { pointsOf, scoreMove } from '../scoring/jump'
import { readClock } from './clock'
import { boardEnding, winnerAt } from './ending'
import type { GameEvent, Log, StartEvent } from './events'
import { turnsOf, type Ending, type Game, type Penalty, type Turn, type Winner } from './game'
import {
  arithmeticOf,
  earnsCredit,
  lastClosedSum,
  owedForTally,
  owedForTurn,
  seenArithmetic,
} from './owed'

/** `banked` is for a game that is taken up at a later position. */
export function initialGame(
  { setup, players, seed, atMs }: StartEvent,
  banked = bySide(() => Exact.ZERO),
): Game {
  return endIfOver({
    setup,
    players,
    seed,
    position: setup.position,
    legal: legalMoves(setup.position, setup.moveRules),
    touched: null,
    entries: [],
    banked,
    drawOffer: null,
    result: null,
    clock: { atMs, gameMs: 0, moveMs: 0 },
    paused: false,
    timeouts: bySide(() => 0),
    overrunPoints: 0,
    projected: false,
    owed: [],
    tries: [],
    seenSums: [],
    accuracy: bySide(() => ({ right: 0, tried: 0 })),
  })
}

/** Throws if the log holds an event that `decide` could not have made. */
export function replay([startEvent, ...events]: Log): Game {
  return events.reduce(evolve, initialGame(startEvent))
}

export function evolve(previous: Game, event: GameEvent): Game {
  const game = { ...previous, clock: readClock(previous, event.atMs) }
  const { toMove } = game.position
  switch (event.type) {
    case 'moved':
      return moved(game, event.move, event.forced ?? false)
    case 'touched':
      return { ...game, touched: event.square, legal: movesAlong(game.legal, [event.square]) }
    case 'tookBack':
      return tookBack(game)
    case 'overran':
      return overran(game, event.side, event.points)
    case 'timeRanOut':
      return end(game, 'timeUp', winnerAt(game))
    case 'countedUp':
      return end(game, 'counted', winnerAt(game))
    case 'forfeitedOnTime':
      return end(addTimeouts(game, toMove, 1), 'timeouts', opponent(toMove))
    case 'paused':
    case 'resumed':
      return { ...game, paused: event.type === 'paused' }
    case 'resigned':
      return end(game, 'resigned', opponent(event.side))
    case 'awarded':
      return end(game, event.ending, event.winner)
    case 'drawOffered':
      return { ...game, drawOffer: event.side }
    case 'drawAnswered':
      return event.accepted ? end(game, 'agreed', 'draw') : { ...game, drawOffer: null }
    case 'seated':
      return { ...game, players: { ...game.players, [event.side]: event.player } }
    case 'projected':
      // What the projector may have revealed is not asked again.
      return { ...game, ...(!event.on && { owed: [], tries: [] }), projected: event.on }
    case 'sumTried':
      return sumTried(game, event.right)
    case 'sumClosed':
      return { ...game, owed: game.owed.slice(1), tries: [] }
    case 'sumReopened':
      return sumReopened(game)
  }
}

function moved(game: Game, text: string, forced: boolean): Game {
  const move = findMove(game.legal, text)
  if (!move) throw new RangeError(`The log holds an illegal move, ${text}`)
  const { position: before, setup } = game
  const jumps = setup.scoreRules ? scoreMove(before, move, setup.scoreRules) : []
  const turn: Turn = { kind: 'turn', side: before.toMove, before, move, jumps, forced }
  return endIfOver({
    ...startTurn(forced ? addTimeouts(game, turn.side, 1) : game, playMove(before, move)),
    entries: [...game.entries, turn],
    banked: addPoints(game, turn.side, pointsOf(jumps)),
    // An offer stands until the other side moves instead of answering.
    drawOffer: game.drawOffer === turn.side ? game.drawOffer : null,
    owed: owedForTurn(game, turn),
  })
}

/** A move that the app played takes its timeout with it. Game time and penalty points stand. */
function tookBack(game: Game): Game {
  const turn = turnsOf(game).at(-1)
  if (!turn) throw new RangeError('The log takes back a move that was never made')
  return {
    ...startTurn(turn.forced ? addTimeouts(game, turn.side, -1) : game, turn.before),
    owed: [],
    tries: [],
    seenSums: [...game.seenSums, ...seenArithmetic(game)],
    entries: game.entries.filter((entry) => entry !== turn),
    banked: addPoints(game, turn.side, pointsOf(turn.jumps).negated()),
    drawOffer: null,
    result: null,
  }
}

/** All the points for one slow move share one entry. */
function overran(game: Game, side: Side, points: number): Game {
  const last = game.entries.at(-1)
  const running = last?.kind === 'penalty' && last.side === side ? last : undefined
  const penalty: Penalty = { kind: 'penalty', side, points: (running?.points ?? 0) + points }
  return {
    ...game,
    overrunPoints: game.overrunPoints + points,
    entries: [...game.entries.filter((entry) => entry !== running), penalty],
    banked: addPoints(game, side, Exact.of(points)),
  }
}

function sumTried(game: Game, right: boolean): Game {
  const [sum] = game.owed
  if (!sum) throw new RangeError('The log answers a sum that was never asked')
  const tries = [...game.tries, right]
  if (tries.length > 1 || !earnsCredit(game)) return { ...game, tries }
  const before = game.accuracy[sum.side]
  const after = { right: before.right + Number(right), tried: before.tried + 1 }
  return { ...game, tries, accuracy: { ...game.accuracy, [sum.side]: after } }
}

function sumReopened(game: Game): Game {
  const sum = lastClosedSum(game)
  if (!sum) return game
  return {
    ...game,
    owed: [sum, ...game.owed],
    seenSums: [...game.seenSums, arithmeticOf(game, sum)],
  }
}

function startTurn(game: Game, position: Position): Game {
  return {
    ...game,
    position,
    legal: legalMoves(position, game.setup.moveRules),
    touched: null,
    clock: { ...game.clock, moveMs: 0 },
    overrunPoints: 0,
  }
}

function addTimeouts(game: Game, side: Side, count: number): Game {
  return { ...game, timeouts: { ...game.timeouts, [side]: game.timeouts[side] + count } }
}

function addPoints({ banked }: Game, side: Side, points: Exact): BySide<Exact> {
  return { ...banked, [side]: banked[side].plus(points) }
}

function endIfOver(game: Game): Game {
  const ending = boardEnding(game)
  return ending ? end(game, ending, winnerAt(game)) : game
}

function end(game: Game, ending: Ending, winner: Winner): Game {
  const result = { ending, winner }
  const ended = { ...game, result, legal: [], touched: null, paused: false, drawOffer: null }
  return { ...ended, owed: [...game.owed, ...owedForTally(ended)] }
}

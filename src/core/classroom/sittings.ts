import { sittingOfAnswer } from '../facts/answer-id'
import type { Body, FactOf, GameFact } from '../facts/fact'
import { MOST_MOVED_IDS } from '../facts/kinds'
import { placementOf, type WorkMoves, type Placement, type WorkRef } from '../facts/moved-work'
import type { TryFact } from '../facts/tries'
import { grouped } from '../grouped'

/** A longer pause ends a sitting. A tablet whose clock is wrong still measures a pause rightly. */
const LONGEST_PAUSE_MS = 20 * 60_000

/** One tablet's counter rises by less than this between two answers, even if children share it. */
const LARGEST_COUNTER_STEP = 100

type Game = Omit<GameFact, 'record'>

/** A small game, a game against the computer, or a contest rehearsal. */
type SoloGame = FactOf<'smallGamePlayed' | 'opponentPlayed' | 'rehearsed'>

type Work = Game | SoloGame | TryFact

/** Work that was done in one go, under one name. */
export interface Sitting {
  readonly id: string
  /** The id of the name that it was done under. */
  readonly storedId: string
  readonly placement: Placement
  /** When it began, by the clock of the device that it was done on. */
  readonly at: number
  readonly answers: readonly TryFact[]
  /** The ids by which a move names all of those answers. */
  readonly answerIds: readonly string[]
  readonly games: readonly Game[]
  readonly soloGames: readonly SoloGame[]
}

interface Run {
  readonly first: WorkRef
  readonly at: number
  untilAt: number
  readonly answers: TryFact[]
  readonly games: Game[]
  readonly soloGames: SoloGame[]
}

const byTime = (one: Work, other: Work) => one.at - other.at || one.counter - other.counter

const newRun = (first: Work): Run => ({
  first,
  at: first.at,
  untilAt: first.at,
  answers: [],
  games: [],
  soloGames: [],
})

/** The item with the least distance, of those from 0 to `limit`. */
function nearest<Item>(items: readonly Item[], limit: number, distance: (item: Item) => number) {
  return items
    .filter((item) => distance(item) >= 0 && distance(item) <= limit)
    .sort((one, other) => distance(one) - distance(other))[0]
}

/**
 * Splits answers at each long pause. Those stored by the first release do not say which tablet they
 * came from, so two tablets in use at the same time are told apart by their counters.
 */
function runsOf(answers: readonly TryFact[]): Run[] {
  const runs: Run[] = []
  let open: Run[] = []
  for (const answer of [...answers].sort(byTime)) {
    open = open.filter(({ untilAt }) => answer.at - untilAt <= LONGEST_PAUSE_MS)
    const step = (run: Run) => answer.counter - (run.answers.at(-1)?.counter ?? 0)
    const run = nearest(open, LARGEST_COUNTER_STEP, step) ?? newRun(answer)
    if (run.answers.length === 0) for (const list of [runs, open]) list.push(run)
    run.answers.push(answer)
    run.untilAt = answer.at
  }
  return runs
}

/** Puts each game with the run nearest in time that may take it, or else in a run of its own. */
function addGames<Played extends Game | SoloGame>(
  runs: Run[],
  games: readonly Played[],
  listOf: (run: Run) => Played[],
  mayJoin: (game: Played, run: Run) => boolean,
) {
  for (const game of [...games].sort(byTime)) {
    const gap = ({ at, untilAt }: Run) => Math.max(0, at - game.at, game.at - untilAt)
    const close = runs.filter((run) => gap(run) <= LONGEST_PAUSE_MS && mayJoin(game, run))
    const run = nearest(close, LONGEST_PAUSE_MS, gap) ?? newRun(game)
    if (close.length === 0) runs.push(run)
    listOf(run).push(game)
    run.untilAt = Math.max(run.untilAt, game.at)
  }
}

/** All the work stored under one id as sittings, in no order. Each is on one record as a whole. */
export function sittingsOf(
  storedId: string,
  answers: readonly TryFact[],
  games: readonly Game[],
  soloGames: readonly SoloGame[],
  moves: WorkMoves,
): Sitting[] {
  const placeOf = (work: WorkRef) => JSON.stringify(placementOf(moves, storedId, work))
  /** A sitting that was moved by its own id stays whole, so that its late answers go along with it. */
  const movedSittingOf = ({ id }: WorkRef) => {
    const sittingId = sittingOfAnswer(id)
    return sittingId !== null && moves.get(storedId)?.has(sittingId) ? [sittingId] : null
  }

  const groups = grouped(answers, (fact) => `${sittingOfAnswer(fact.id) ?? ''} ${placeOf(fact)}`)
  const runs = [...groups.values()].flatMap((group) =>
    movedSittingOf(group[0]) ? { ...newRun(group[0]), answers: group } : runsOf(group),
  )
  const isPlacedWith = (game: WorkRef, run: Run) => placeOf(game) === placeOf(run.first)
  addGames(runs, games, (run) => run.games, isPlacedWith)
  addGames(
    runs,
    soloGames,
    (run) => run.soloGames,
    (game, run) =>
      isPlacedWith(game, run) && sittingOfAnswer(game.id) === sittingOfAnswer(run.first.id),
  )

  return runs.map(({ first, at, answers, games, soloGames }) => ({
    id: `${storedId} ${first.id}`,
    storedId,
    at,
    answers,
    games,
    soloGames,
    placement: placementOf(moves, storedId, first),
    answerIds: movedSittingOf(first) ?? answers.map(({ id }) => id),
  }))
}

/** The facts that put this work, stored under `fromId`, on a record. */
export function moveBodies(
  fromId: string,
  workIds: readonly string[],
  { learnerId: toId, struck }: Placement,
): Body<'workMoved'>[] {
  return Array.from({ length: Math.ceil(workIds.length / MOST_MOVED_IDS) }, (_, index) => ({
    kind: 'workMoved',
    fromId,
    toId,
    struck,
    workIds: workIds.slice(index * MOST_MOVED_IDS, (index + 1) * MOST_MOVED_IDS),
  }))
}

import { grouped } from '../grouped'
import { Exact } from '../math/exact'
import { opponent } from '../rules/side'
import { VARIANTS } from '../variants/variants'
import { bracketOf, knockedOut, thirdPlaceMatch } from './bracket'
import type { PairingSystem, TieBreak } from './facts'
import { isPlain } from './format'
import { historiesIn, type PairingHistory } from './history'
import { POINTS, pointsFor, playerOutcomeOf, type PlayerOutcome } from './points'
import { groupStageOf, type Tournament } from './tournament'

/** `lastMatch` is 1 for a student who is still in a knockout, or who won its match for third place. */
export type RankingMeasure = 'reach' | 'lastMatch' | 'points' | TieBreak

/** `margin` is a student's Damath totals less their opponents', in the games that have totals. */
type Measured = Readonly<Record<Exclude<RankingMeasure, 'margin'>, number> & { margin: Exact }>

export const USUAL_TIE_BREAKS: Readonly<Record<PairingSystem, readonly TieBreak[]>> = {
  swiss: ['opponents', 'beaten', 'wins'],
  roundRobin: ['headToHead', 'beaten', 'wins'],
  knockout: [],
}

/** What ranks the students, the most important first. */
export function rankingMeasuresOf({ system, format, tieBreaks }: Tournament): RankingMeasure[] {
  if (system !== 'knockout') return ['points', ...new Set(tieBreaks ?? USUAL_TIE_BREAKS[system])]
  return ['reach', isPlain(format) && !tieBreaks ? 'points' : 'lastMatch']
}

export interface Standing extends Measured {
  readonly studentId: string
  /** From 0, while groups are being played. Places are then within the group. */
  readonly group: number | null
  /**
   * The last measure that was needed to tell this student's place from the places next to it. Null
   * if the first was enough.
   */
  readonly decidedBy: RankingMeasure | null
  readonly isPlaceShared: boolean
  /** From 1. Students who are level on every measure share a place. */
  readonly place: number
  /** Like `wins`, these count only games that were played. */
  readonly draws: number
  readonly losses: number
  /** Byes, and games that the opponent did not come to. */
  readonly unplayed: number
  readonly byes: number
  readonly walkovers: number
}

const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0)

/** The last round that each student has earned a place in. The champion's is one past the final. */
function reachOf(tournament: Tournament): Map<string, number> {
  const reach = new Map<string, number>()
  if (tournament.system !== 'knockout') return reach
  for (const [index, stage] of bracketOf(tournament).entries()) {
    for (const { students, through } of stage) {
      for (const id of students) reach.set(id, index + (id === through ? 2 : 1))
    }
  }
  return reach
}

/** Whether each student's last match in a knockout, if it has ended, went their way. */
function lastMatchOf(tournament: Tournament): (studentId: string) => number {
  if (tournament.system !== 'knockout') return () => 0
  const [out, third] = [knockedOut(tournament), thirdPlaceMatch(tournament)?.through]
  return (id) => Number(id === third || !out.has(id))
}

const gapIn = (measure: RankingMeasure, one: Measured, other: Measured) =>
  measure === 'margin' ? other.margin.compare(one.margin) : other[measure] - one[measure]

function placed<One extends Measured>(field: readonly One[], measures: readonly RankingMeasure[]) {
  const byRank = (one: One, other: One) =>
    measures.reduce((gap, measure) => gap || gapIn(measure, one, other), 0)
  return [...field].sort(byRank).map((standing, _index, all) => {
    const above = all.filter((other) => byRank(other, standing) < 0)
    const below = all.filter((other) => byRank(other, standing) > 0)
    const depths = [above.at(-1), below[0]].map((other) =>
      other ? measures.findIndex((measure) => gapIn(measure, standing, other) !== 0) : 0,
    )
    const depth = Math.max(...depths)
    return {
      ...standing,
      place: above.length + 1,
      decidedBy: depth > 0 ? (measures[depth] ?? null) : null,
      isPlaceShared: above.length + below.length < all.length - 1,
    }
  })
}

const decided = ({ meetings }: PairingHistory) =>
  meetings.flatMap(({ result, ...meeting }) =>
    result ? { ...meeting, result, verdict: playerOutcomeOf(result, meeting.side) } : [],
  )

/** Every entrant, best first, and group by group while there are groups. A withdrawn student keeps what they earned. */
export function standingsOf(tournament: Tournament): Standing[] {
  const { system, plan, entrants, groups, roundsBeforeBracket } = tournament
  const rounds = tournament.rounds.filter(({ number }) => number > roundsBeforeBracket)
  const { family } = VARIANTS[plan.variant]
  const histories = [...entrants.keys()].map(historiesIn(rounds))
  const [reach, lastMatch] = [reachOf(tournament), lastMatchOf(tournament)]

  // In a round robin everyone gets the same games in the end, so a rest earns nothing.
  const paidByes = ({ byes }: PairingHistory) => (system === 'roundRobin' ? 0 : byes)
  const earned = (meetings: ReturnType<typeof decided>) =>
    sum(meetings.map(({ result, side }) => pointsFor(result, side, family)))
  const totals = new Map(
    histories.map((history) => [
      history.studentId,
      earned(decided(history)) + paidByes(history) * POINTS[family].win,
    ]),
  )
  const pointsOf = (id: string) => totals.get(id) ?? 0

  const unplaced = histories.map((history) => {
    const { studentId } = history
    const points = pointsOf(studentId)
    const meetings = decided(history)
    const games = meetings.filter(({ result }) => result.by === 'play')
    const count = (verdict: PlayerOutcome) =>
      games.filter((game) => game.verdict === verdict).length
    const wins = count('win')
    const walkovers = meetings.filter(({ verdict }) => verdict === 'win').length - wins
    // FIDE's tie-break regulations count a bye, a forfeit and a missed round alike: as a game against
    // an opponent on the student's own score, with the result that the student was given.
    const roundsWithoutGame = Math.max(
      0,
      rounds.length - games.length - (history.meetings.length - meetings.length),
    )
    const dummyPoints = tournament.countsUnplayedRounds ? points : 0
    return {
      studentId,
      points,
      wins,
      draws: count('draw'),
      losses: count('loss'),
      byes: history.byes,
      walkovers,
      unplayed: history.byes + walkovers,
      group: system === 'knockout' ? null : (groups.get(studentId) ?? null),
      reach: reach.get(studentId) ?? 0,
      lastMatch: reach.has(studentId) ? lastMatch(studentId) : 0,
      margin: games.reduce((margin, { result, side }) => {
        const totals = result.by === 'play' ? result.totals : undefined
        const [own, rival] = [side, opponent(side)].map((one) => totals && Exact.parse(totals[one]))
        return own && rival ? margin.plus(own).minus(rival) : margin
      }, Exact.ZERO),
      opponents:
        sum(games.map(({ opponentId }) => pointsOf(opponentId))) + roundsWithoutGame * dummyPoints,
      beaten:
        sum(games.map((game) => POINTS.damath[game.verdict] * pointsOf(game.opponentId))) +
        (history.byes + walkovers) * dummyPoints,
      headToHead: earned(meetings.filter(({ opponentId }) => pointsOf(opponentId) === points)),
    }
  })

  const byGroup = [...grouped(unplaced, ({ group }) => group).values()]
  return byGroup.flatMap((field) => placed(field, rankingMeasuresOf(tournament)))
}

/** Standings that are ranked together: a whole tournament's, a group's, or a knockout's after groups. */
export interface StandingsTable {
  readonly stage: Tournament
  readonly group: number | null
  readonly standings: readonly Standing[]
}

/** Every entrant is in one of these, and those who came through a group are in two. */
export function standingsTablesOf(tournament: Tournament): StandingsTable[] {
  const stage = groupStageOf(tournament)
  const tables = [...grouped(standingsOf(stage), ({ group }) => group)].map(
    ([group, standings]) => ({ stage, group, standings }),
  )
  if (stage === tournament) return tables
  const standings = standingsOf(tournament).filter(({ reach }) => reach > 0)
  return [{ stage: tournament, group: null, standings }, ...tables]
}

import { bracketOf, bracketRounds, latestStage, survivorsOf, thirdPlaceMatch } from './bracket'
import { MOST_ROUNDS } from './facts'
import { qualifiersOf } from './groups'
import { gamesLeft } from './round-robin'
import { MOST_SWISS_ROUNDS } from './swiss'
import { isAwaited, type TournamentTable, type Tournament } from './tournament'

export const lastRoundNumber = ({ rounds }: Tournament): number => rounds.at(-1)?.number ?? 0

/** Whether a round robin, or any of its groups, has a game that is not yet paired. */
const hasGamesLeft = (tournament: Tournament): boolean =>
  [...gamesLeft(tournament, tournament.rounds).values()].some((left) => left > 0)

/** Whether the next round is a knockout's, which cannot be paired until every result is in. */
export const needsEveryResult = (tournament: Tournament): boolean =>
  tournament.system === 'knockout' || (!!tournament.format.groups && !hasGamesLeft(tournament))

/** Whether the system itself has another round to give, whatever length the teacher has set. */
export function canExtend(tournament: Tournament): boolean {
  const played = lastRoundNumber(tournament)
  if (played === 0) return true
  switch (tournament.system) {
    case 'swiss':
      return played < MOST_SWISS_ROUNDS
    case 'roundRobin':
      return (
        played < MOST_ROUNDS &&
        (hasGamesLeft(tournament) ||
          (!!tournament.format.groups && qualifiersOf(tournament).length > 1))
      )
    case 'knockout': {
      if (bracketRounds(tournament).length >= bracketOf(tournament).length) return false
      if (thirdPlaceMatch(tournament)?.students.length === 2) return true
      const stage = latestStage(tournament)
      const open = stage.filter(({ state }) => state !== 'settled')
      return open.length + survivorsOf(tournament, stage).length > 1
    }
  }
}

export function hasNextRound(tournament: Tournament): boolean {
  return lastRoundNumber(tournament) < (tournament.length ?? Infinity) && canExtend(tournament)
}

/**
 * The tables that need a result. In a knockout a draw is none, and only the latest round matters.
 */
export function openTables(tournament: Tournament): TournamentTable[] {
  if (tournament.system === 'knockout') {
    return latestStage(tournament).flatMap(({ state, tables }) =>
      state === 'settled' ? [] : (tables.find(({ result }) => !result) ?? tables.slice(-1)),
    )
  }
  return tournament.rounds.flatMap(({ tables }) =>
    tables.filter((table) => isAwaited(tournament, table)),
  )
}

export function isOver(tournament: Tournament): boolean {
  return !hasNextRound(tournament) && openTables(tournament).length === 0
}

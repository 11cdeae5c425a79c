import { accept, refuse, type Outcome } from '../outcome'
import type { Plan } from '../variants/plan'
import { drawEntrants, tournamentGroupsOf } from './draw'
import { MOST_ENTRANTS, type Pairing, type TournamentFact } from './facts'
import { isPlain, PLAIN_FORMAT, type Arrangement } from './format'
import { drawQualifiers } from './groups'
import { drawBracket, pairSurvivors } from './knockout'
import { hasNextRound, lastRoundNumber, needsEveryResult, openTables } from './progress'
import { pairRoundRobin } from './round-robin'
import { NO_SCHOOLS, type Schools } from './schoolmates'
import { shuffledBySeed } from './shuffle'
import { pairSwiss } from './swiss'
import { readyStudents, type TournamentRound, type Seating, type Tournament } from './tournament'

export type PairingFault =
  'tooFew' | 'tooMany' | 'noMoreRounds' | 'undecided' | 'allHaveMet' | 'tooFewForGroups'

/** What pairing takes from outside the tournament. */
export interface PairingContext {
  readonly absent: ReadonlySet<string>
  readonly newId: () => string
}

interface TournamentSettings extends Partial<Arrangement> {
  readonly title: string
  readonly system: Arrangement['system']
  readonly schools?: Schools
  readonly plan: Plan
  readonly seed: number
  readonly length: number | null
  readonly studentIds: readonly string[]
}

export function withIds(seatings: readonly Seating[], newId: () => string): Pairing[] {
  return seatings.map((seating) => ({ id: newId(), ...seating }))
}

/** Games for as many of these students as possible. Only a whole Swiss round may hold a repeat. */
export function pairStudents(
  tournament: Tournament,
  ids: readonly string[],
  played: readonly TournamentRound[],
  options: { mayRepeat: boolean },
): Seating[] {
  if (tournament.system !== 'swiss') return pairRoundRobin(ids, played, tournament)
  // In the second half, the leaders must be free to meet, whatever their schools.
  const isEarly = played.length < (tournament.length ?? 1) / 2
  const schools = isEarly ? tournament.schools : NO_SCHOOLS
  const shuffled = shuffledBySeed(ids, tournament.seed + played.length)
  return pairSwiss(shuffled, played, { ...options, schools })
}

export function unpaired(ids: readonly string[], games: readonly Seating[]): string[] {
  return ids.filter((id) => !games.some(({ a, b }) => id === a || id === b))
}

export const byeFor = (studentId: string): Seating => ({ a: studentId, b: null })

function seatNextRound(
  tournament: Tournament,
  today: PairingContext,
): Outcome<Seating[], PairingFault> {
  const { system, rounds } = tournament
  if (!hasNextRound(tournament)) return refuse('noMoreRounds')
  if (rounds.length > 0 && needsEveryResult(tournament)) {
    const count = openTables(tournament).length
    if (count > 0) return refuse('undecided', { count })
    return accept(system === 'knockout' ? pairSurvivors(tournament) : drawQualifiers(tournament))
  }

  const ready = readyStudents(tournament, today.absent)
  if (ready.length < 2) return refuse('tooFew')
  if (ready.length > MOST_ENTRANTS) return refuse('tooMany', { most: MOST_ENTRANTS })
  if (system === 'knockout') return accept(drawBracket(ready, tournament.schools))
  const games = pairStudents(tournament, ready, rounds, { mayRepeat: true })
  if (games.length === 0) return refuse('allHaveMet')
  return accept([...games, ...unpaired(ready, games).map(byeFor)])
}

/** The fact that publishes the next round. */
export function pairNextRound(
  tournament: Tournament,
  today: PairingContext,
): Outcome<TournamentFact, PairingFault> {
  const seatings = seatNextRound(tournament, today)
  if (!seatings.ok) return seatings
  return accept({
    kind: 'roundPublished',
    tournamentId: tournament.id,
    roundId: today.newId(),
    number: lastRoundNumber(tournament) + 1,
    pairings: withIds(seatings.value, today.newId),
  })
}

/** The facts of a new tournament with its first round. Absent students are entered, and sit it out. */
export function openTournament(
  tournamentId: string,
  chosen: TournamentSettings,
  today: PairingContext,
): Outcome<TournamentFact[], PairingFault> {
  const { title, system, plan, seed, length, studentIds } = chosen
  const { format = PLAIN_FORMAT, tieBreaks = null, schools = NO_SCHOOLS } = chosen
  if (studentIds.length > MOST_ENTRANTS) return refuse('tooMany', { most: MOST_ENTRANTS })
  const least = 2 * (format.groups?.count ?? 0)
  if (studentIds.length < least) return refuse('tooFewForGroups', { least })
  const arrangement = { system, format, tieBreaks }
  const drawn = drawEntrants(studentIds, arrangement, seed, schools)
  const groups = format.groups
    ? tournamentGroupsOf(drawn, [], format.groups.count)
    : new Map<string, number>()
  const entrants = new Map(drawn.map((id) => [id, 'playing' as const]))
  const countsUnplayedRounds = system === 'swiss'
  const settings = { id: tournamentId, title, plan, seed, length, countsUnplayedRounds }
  const field = { entrants, groups, schools, rounds: [], roundsBeforeBracket: 0 }
  const round = pairNextRound({ ...settings, ...arrangement, ...field }, today)
  if (!round.ok) return round
  return accept([
    isPlain(format)
      ? { kind: 'tournamentOpened', tournamentId, system, plan, seed }
      : { kind: 'tournamentOpenedInFormat', tournamentId, system, plan, seed, format },
    ...(tieBreaks
      ? [{ kind: 'tournamentRankingSet' as const, tournamentId, tieBreaks: [...tieBreaks] }]
      : []),
    { kind: 'tournamentNamed', tournamentId, title },
    { kind: 'tournamentLengthSet', tournamentId, rounds: length },
    ...(countsUnplayedRounds
      ? [{ kind: 'tournamentTieBreaksSet', tournamentId, unplayedRounds: 'ownScore' } as const]
      : []),
    { kind: 'entrantsSet', tournamentId, studentIds: drawn, status: 'playing' },
    round.value,
  ])
}

import { SIDES } from '../rules/side'
import { tournamentGroupsOf } from './draw'
import type { Pairing, PairingResult, EntrantStatus, TournamentFact } from './facts'
import { PLAIN_FORMAT } from './format'
import { NO_SCHOOLS, type Schools } from './schoolmates'
import {
  studentsAt,
  type AppGame,
  type TournamentRound,
  type TournamentTable,
  type Tournament,
} from './tournament'

type FactOf<Kind extends TournamentFact['kind']> = Extract<TournamentFact, { kind: Kind }>

/** What a tournament needs to know of the world outside its own facts. */
interface FoldContext {
  /** Oldest first. */
  readonly games: readonly AppGame[]
  /** A student who has left the class counts as withdrawn. */
  readonly isInClass: (studentId: string) => boolean
  readonly schools?: Schools
}

function ofKind<Kind extends TournamentFact['kind']>(facts: readonly TournamentFact[], kind: Kind) {
  return facts.filter((fact): fact is FactOf<Kind> => fact.kind === kind)
}

/** Folds one tournament's standing facts, oldest first. Null if it was deleted, or is not yet opened. */
export function tournamentOf(
  facts: readonly TournamentFact[],
  { games, isInClass, schools = NO_SCHOOLS }: FoldContext,
): Tournament | null {
  const [inFormat] = ofKind(facts, 'tournamentOpenedInFormat')
  const opened = inFormat ?? ofKind(facts, 'tournamentOpened')[0]
  if (!opened || ofKind(facts, 'tournamentDeleted').length > 0) return null

  const entrants = new Map<string, EntrantStatus>()
  for (const { studentIds, status } of ofKind(facts, 'entrantsSet')) {
    for (const id of studentIds) entrants.set(id, isInClass(id) ? status : 'withdrawn')
  }
  const { tournamentId: id, plan, seed } = opened
  const format = inFormat?.format ?? PLAIN_FORMAT
  const rounds = roundsOf(facts, games)
  const drawn = ofKind(facts, 'entrantsSet')[0]?.studentIds ?? []
  const bracketStart = format.groups && firstBracketRound(facts, rounds)
  return {
    id,
    plan,
    seed,
    entrants,
    format,
    schools,
    rounds,
    system: bracketStart ? 'knockout' : opened.system,
    roundsBeforeBracket: bracketStart ? bracketStart.number - 1 : 0,
    groups: format.groups
      ? tournamentGroupsOf(drawn, entrants.keys(), format.groups.count)
      : new Map(),
    tieBreaks: ofKind(facts, 'tournamentRankingSet')[0]?.tieBreaks ?? null,
    title: ofKind(facts, 'tournamentNamed')[0]?.title ?? '',
    length: ofKind(facts, 'tournamentLengthSet')[0]?.rounds ?? null,
    countsUnplayedRounds: ofKind(facts, 'tournamentTieBreaksSet').length > 0,
  }
}

/** Only a knockout's pairings are published with slots. */
function firstBracketRound(facts: readonly TournamentFact[], rounds: readonly TournamentRound[]) {
  const slotted = ofKind(facts, 'roundPublished').flatMap(({ roundId, pairings }) =>
    pairings.some(({ slot }) => slot !== undefined) ? roundId : [],
  )
  return rounds.find(({ ids }) => slotted.includes(ids[0]))
}

function roundsOf(facts: readonly TournamentFact[], games: readonly AppGame[]): TournamentRound[] {
  const takenBack = new Set(ofKind(facts, 'roundTakenBack').map(({ roundId }) => roundId))
  const amendments = ofKind(facts, 'roundAmended')
  const cancelled = new Set(amendments.flatMap((amendment) => amendment.cancelled))
  const typed = new Map(ofKind(facts, 'resultTyped').map((fact) => [fact.pairingId, fact.result]))

  const gamesOf = new Map<string, AppGame[]>()
  for (const game of games) {
    gamesOf.set(game.pairingId, [...(gamesOf.get(game.pairingId) ?? []), game])
  }

  const byNumber = new Map<number, TournamentRound>()
  for (const { roundId, number, pairings: first } of ofKind(facts, 'roundPublished')) {
    const later = amendments.flatMap((fact) => (fact.roundId === roundId ? fact.added : []))
    const pairings = [...first, ...later]
    const isLive = ({ id }: { id: string }) => !takenBack.has(roundId) && !cancelled.has(id)
    const round: TournamentRound = {
      ids: [roundId],
      number,
      // Only an unplayed pairing can be cancelled, so a result that comes in late still counts.
      tables: pairings
        .filter(isGame)
        .map((pairing, index) =>
          tableOf(pairing, index + 1, typed.get(pairing.id), gamesOf.get(pairing.id)),
        )
        .filter((table) => table.result !== null || isLive(table)),
      byes: pairings
        .filter((pairing) => !isGame(pairing) && isLive(pairing))
        .map(({ id, slot = 0, a }) => ({ id, slot, studentId: a })),
    }
    if (takenBack.has(roundId) && round.tables.length === 0) continue
    const existing = byNumber.get(number)
    const existingLeads =
      existing && !takenBack.has(existing.ids[0]) && (isStarted(existing) || !isStarted(round))
    if (!existing) byNumber.set(number, round)
    else if (existingLeads || takenBack.has(roundId))
      byNumber.set(number, mergedRound(existing, round))
    else byNumber.set(number, mergedRound(round, existing))
  }
  return [...byNumber.values()].sort((one, other) => one.number - other.number)
}

const isGame = (pairing: Pairing): pairing is Pairing & { b: string } => pairing.b !== null

const isStarted = ({ tables }: TournamentRound) => tables.some(({ result }) => result)

/** The first game between the right two students settles a pairing. Any other is a friendly. */
function tableOf(
  { id, slot = 0, a, b }: Pairing & { b: string },
  number: number,
  typed: PairingResult | null = null,
  games: readonly AppGame[] = [],
): TournamentTable {
  const isTheirs = ({ seats }: AppGame) =>
    SIDES.every((side) => seats[side] === null || seats[side] === { a, b }[side])
  const game = games.find(isTheirs) ?? null
  return { id, number, slot, a, b, game, result: typed ?? game?.result ?? null, isTyped: !!typed }
}

/** Two publications of one round become one: the leader's pairings, and the other's played games. */
function mergedRound(leader: TournamentRound, other: TournamentRound): TournamentRound {
  const lastNumber = Math.max(0, ...leader.tables.map(({ number }) => number))
  const played = other.tables
    .filter(({ result }) => result)
    .map((table, index) => ({ ...table, number: lastNumber + index + 1 }))
  const hasPlayed = (id: string) => played.some((table) => studentsAt(table).includes(id))
  const kept = leader.tables.filter(
    (table) => table.result !== null || !studentsAt(table).some(hasPlayed),
  )
  return {
    ids: [...leader.ids, ...other.ids],
    number: leader.number,
    tables: [...kept, ...played],
    byes: leader.byes.filter(({ studentId }) => !hasPlayed(studentId)),
  }
}

import * as v from 'valibot'
import { WINNERS } from '../game/game'
import { Exact } from '../math/exact'
import { SIDES } from '../rules/side'
import { IdSchema as Id, listUpTo, textUpTo } from '../schema'
import { PlanSchema } from '../variants/plan-schema'

export const PAIRING_SYSTEMS = ['swiss', 'roundRobin', 'knockout'] as const
export const ENTRANT_STATUSES = ['playing', 'sittingOut', 'withdrawn'] as const
export const TIE_BREAKS = ['headToHead', 'opponents', 'beaten', 'wins', 'margin'] as const
export const MOST_TOURNAMENT_GROUPS = 32
export const MOST_THROUGH = 4
export const MOST_ENTRANTS = 128
export const MOST_ROUNDS = 300
export const LONGEST_TITLE = 60

const LONGEST_TOTAL = 400

export type PairingSystem = (typeof PAIRING_SYSTEMS)[number]
export type EntrantStatus = (typeof ENTRANT_STATUSES)[number]
export type TieBreak = (typeof TIE_BREAKS)[number]

const between = (least: number, most: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most))
const listOf = <Item extends v.GenericSchema>(item: Item) => listUpTo(MOST_ENTRANTS, item)

const Side = v.picklist(SIDES)
export const RoundNumber = between(1, MOST_ROUNDS)

export const FormatSchema = v.object({
  /** How many times two students of a round robin meet. */
  legs: v.picklist([1, 2]),
  /** The losers of a knockout's semi-finals play each other. */
  thirdPlace: v.boolean(),
  /** A round robin is played in groups, and the first few of each go through to a knockout. */
  groups: v.nullable(
    v.object({ count: between(2, MOST_TOURNAMENT_GROUPS), through: between(1, MOST_THROUGH) }),
  ),
})

export const TieBreaksSchema = listUpTo(TIE_BREAKS.length, v.picklist(TIE_BREAKS))

const OPENING = { system: v.picklist(PAIRING_SYSTEMS), plan: PlanSchema, seed: between(0, 2 ** 32) }

export const TotalSchema = v.pipe(
  textUpTo(LONGEST_TOTAL),
  v.check((text) => Exact.parse(text) !== null),
)

const PairingSchema = v.object({
  id: Id,
  /** Knockout: its place in the round, from 0. Slots 2n and 2n + 1 feed slot n of the next. */
  slot: v.optional(between(0, MOST_ENTRANTS / 2 - 1)),
  a: Id,
  /** Null for a bye. */
  b: v.nullable(Id),
})

const ResultSchema = v.variant('by', [
  v.object({
    by: v.literal('play'),
    winner: v.picklist(WINNERS),
    /** Damath: the final totals, as `Exact` writes them. */
    totals: v.optional(v.object({ a: TotalSchema, b: TotalSchema })),
    /** Dama: the winner earned Saaf jeet. */
    cleanWin: v.optional(v.literal(true)),
    /** Knockout: who goes on from a draw. */
    through: v.optional(Side),
  }),
  /** No game was played. With no winner, neither student came. */
  v.object({ by: v.literal('forfeit'), winner: v.nullable(Side) }),
])

/**
 * The fields of each kind of a tournament's facts, besides `tournamentId`. They name students by id
 * alone, so deleting a student deletes none of them. Their merge rules are in `facts/kinds.ts`.
 */
export const TOURNAMENT_FIELDS = {
  tournamentOpened: OPENING,
  /** A kind of its own, so that a version which cannot run the format does not show the tournament. */
  tournamentOpenedInFormat: { ...OPENING, format: FormatSchema },
  /** The tie-breaks that follow points, the most important first. */
  tournamentRankingSet: { tieBreaks: TieBreaksSchema },
  tournamentNamed: { title: textUpTo(LONGEST_TITLE) },
  /** Null plays on until the system itself ends. */
  tournamentLengthSet: { rounds: v.nullable(RoundNumber) },
  /** A tournament without this fact counts nothing in its tie-breaks for an unplayed round. */
  tournamentTieBreaksSet: { unplayedRounds: v.literal('ownScore') },
  /** Final: no other fact brings the tournament back. */
  tournamentDeleted: {},
  /** The first mention of a student enters them, and each later one changes their status. */
  entrantsSet: { studentIds: listOf(Id), status: v.picklist(ENTRANT_STATUSES) },
  roundPublished: { roundId: Id, number: RoundNumber, pairings: listOf(PairingSchema) },
  /** Seats late arrivals and replays, and cancels pairings that were never played. */
  roundAmended: { roundId: Id, added: listOf(PairingSchema), cancelled: listOf(Id) },
  roundTakenBack: { roundId: Id },
  /** The teacher's decision, which outranks a game played in the app. Null takes it back. */
  resultTyped: { pairingId: Id, result: v.nullable(ResultSchema) },
}

type Fields = typeof TOURNAMENT_FIELDS
type Values<Entries> = {
  [Field in keyof Entries]: Entries[Field] extends v.GenericSchema
    ? v.InferOutput<Entries[Field]>
    : never
}

export type TournamentFact = {
  [Kind in keyof Fields]: { kind: Kind; tournamentId: string } & Values<Fields[Kind]>
}[keyof Fields]

export type Format = v.InferOutput<typeof FormatSchema>
export type Pairing = v.InferOutput<typeof PairingSchema>
export type PairingResult = v.InferOutput<typeof ResultSchema>

import * as v from 'valibot'
import { LIFT_TAKEN, PRIORITIES } from '../rules/move-rules'
import { SIDES } from '../rules/side'
import { SQUARES } from '../rules/square'
import { parseChip } from '../scoring/chip'
import { DAMA_TAKES_DAMA, DIFFERENCES, QUOTIENTS } from '../scoring/score-rules'
import { VARIANT_IDS } from '../variants/variants'
import { AWARDED_ENDINGS, WINNERS } from './game'
import { PlayerSchema } from './players'
import { OVERRUNS, type Setup } from './setup'

/** The version of the events below. It rises when an older app would misread a log. */
export const LOG_FORMAT = 1

const Side = v.picklist(SIDES)
const Limit = v.nullable(v.pipe(v.number(), v.minValue(1)))
const Chip = v.pipe(
  v.string(),
  v.check((label) => parseChip(label) !== null),
)

const SetupSchema: v.GenericSchema<Setup> = v.object({
  variant: v.picklist(VARIANT_IDS),
  position: v.object({
    toMove: Side,
    pieces: v.array(
      v.object({
        at: v.picklist(SQUARES),
        side: Side,
        chip: v.optional(Chip),
        crowned: v.boolean(),
      }),
    ),
  }),
  moveRules: v.object({
    captureBackward: v.boolean(),
    flying: v.boolean(),
    priority: v.array(v.picklist(PRIORITIES)),
    liftTaken: v.picklist(LIFT_TAKEN),
  }),
  scoreRules: v.nullable(
    v.object({
      damaTakesDama: v.picklist(DAMA_TAKES_DAMA),
      quotients: v.picklist(QUOTIENTS),
      differences: v.picklist(DIFFERENCES),
    }),
  ),
  clock: v.object({
    gameMs: Limit,
    moveMs: Limit,
    overrun: v.picklist(OVERRUNS),
    timeoutsToLose: Limit,
  }),
  strict: v.boolean(),
  playerSums: v.nullable(v.object({ clocksRun: v.boolean(), calculator: v.boolean() })),
})

/** `atMs` is on the game's own timeline, which starts at 0 and owes nothing to the wall clock. */
function event<const Type extends string, const Entries extends v.ObjectEntries>(
  type: Type,
  entries: Entries,
) {
  return v.object({ type: v.literal(type), atMs: v.pipe(v.number(), v.minValue(0)), ...entries })
}

const StartedSchema = event('started', {
  format: v.literal(LOG_FORMAT),
  setup: SetupSchema,
  players: v.object({ a: PlayerSchema, b: PlayerSchema }),
  seed: v.number(),
})

const GameEventSchema = v.variant('type', [
  event('moved', { move: v.string(), forced: v.optional(v.literal(true)) }),
  event('touched', { square: v.picklist(SQUARES) }),
  event('tookBack', {}),
  event('overran', { side: Side, points: v.pipe(v.number(), v.safeInteger(), v.minValue(1)) }),
  event('timeRanOut', {}),
  event('countedUp', {}),
  event('forfeitedOnTime', {}),
  event('paused', {}),
  event('resumed', {}),
  event('resigned', { side: Side }),
  event('awarded', { ending: v.picklist(AWARDED_ENDINGS), winner: v.picklist(WINNERS) }),
  event('drawOffered', { side: Side }),
  event('drawAnswered', { accepted: v.boolean() }),
  event('seated', { side: Side, player: PlayerSchema }),
  event('projected', { on: v.boolean() }),
  event('sumTried', { right: v.boolean() }),
  event('sumClosed', {}),
  event('sumReopened', {}),
])

export const LogSchema = v.tupleWithRest([StartedSchema], GameEventSchema)

export type Started = v.InferOutput<typeof StartedSchema>
export type GameEvent = v.InferOutput<typeof GameEventSchema>

/** A game is its log. */
export type Log = readonly [Started, ...GameEvent[]]

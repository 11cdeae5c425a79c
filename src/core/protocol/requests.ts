import * as v from 'valibot'
import { CODE_LENGTH } from '../room/code'
import {
  GuestCommandSchema,
  HostCommandSchema,
  messageSchema,
  RoomListSchema,
  SeatCommandSchema,
} from '../room/commands'
import { MOST_PEOPLE, ROOM_KINDS } from '../room/room'
import { IdSchema, listUpTo, textUpTo } from '../schema'
import { PlanSchema } from '../variants/plan-schema'
import {
  FACTS_PER_MESSAGE,
  LONGEST_SIGNAL,
  MOST_CLASS_TAGS,
  REACTIONS,
  RECEIPTS_PER_MESSAGE,
} from './constants'
import { SummaryListSchema } from './summaries'

const Key = v.pipe(textUpTo(64), v.regex(/^[\w-]+$/))
const RoomCode = v.pipe(Key, v.length(CODE_LENGTH))
const Seq = v.pipe(v.number(), v.safeInteger(), v.minValue(0))
/** A device makes its own token, so that a lost reply can be asked for again. */
const Token = v.pipe(Key, v.minLength(32))
/** How much of each game's log the device already has. */
const Known = listUpTo(MOST_PEOPLE, v.object({ gameId: Key, seq: Seq }))
/** Each is checked by itself, so that a bad one holds up no other. */
const Facts = listUpTo(FACTS_PER_MESSAGE, v.unknown())

export const RequestSchema = v.variant('type', [
  messageSchema('open', {
    token: Token,
    kind: v.picklist(ROOM_KINDS),
    plan: PlanSchema,
    list: v.nullable(RoomListSchema),
    hostKey: v.optional(textUpTo(200)),
  }),
  messageSchema('enter', {
    code: RoomCode,
    token: Token,
    known: Known,
    /** Only to exchange facts. The device's people are not marked as here, and nothing is pushed. */
    errand: v.optional(v.boolean()),
    /** With the tag of the room's class among these, a request with `errand` passes a lock. */
    classTags: v.optional(listUpTo(MOST_CLASS_TAGS, Key)),
  }),
  /** When a question stopped taking answers. It needs no `enter`, since the room may have closed. */
  messageSchema('deadline', { code: RoomCode, activityId: IdSchema }),
  messageSchema('sync', { known: Known }),
  messageSchema('play', { gameId: Key, commandId: Key, afterSeq: Seq, command: SeatCommandSchema }),
  messageSchema('act', { command: GuestCommandSchema }),
  messageSchema('react', { personId: textUpTo(64), reaction: v.picklist(REACTIONS) }),
  messageSchema('signal', { to: Key, data: textUpTo(LONGEST_SIGNAL) }),
  /** A locked room asks `classId` of a device that has held no name in it. */
  messageSchema('handIn', { facts: Facts, classId: v.nullish(IdSchema) }),
  messageSchema('receipts', { factIds: listUpTo(RECEIPTS_PER_MESSAGE, textUpTo(64)) }),
  /** The learners whose work the device holds and could not hand in. */
  messageSchema('report', { unsentIds: listUpTo(MOST_PEOPLE, IdSchema) }),
  messageSchema('classFacts', { cursor: Seq }),
  /** The summaries of the students whose names this device holds. */
  messageSchema('summaries', {}),
  messageSchema('host', { command: HostCommandSchema }),
  messageSchema('publish', { facts: Facts }),
  messageSchema('shareSummaries', { summaries: SummaryListSchema }),
  /** `after` is the last key of the page before, or empty for the first page. */
  messageSchema('collect', {
    stored: listUpTo(FACTS_PER_MESSAGE, Key),
    after: v.optional(v.union([v.literal(''), Key])),
  }),
  messageSchema('rollCall', {}),
  /** `discard` gives up whatever still waits in the room. */
  messageSchema('close', { discard: v.optional(v.boolean()) }),
])

export type Request = v.InferOutput<typeof RequestSchema>
export type RequestOf<Type extends Request['type']> = Extract<Request, { type: Type }>

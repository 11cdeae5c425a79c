import * as v from 'valibot'
import { refuse, type Outcome } from '../outcome'
import { MOST_PEOPLE } from '../room/room'
import { IdSchema, listUpTo, textUpTo } from '../schema'
import { FACTS_PER_MESSAGE, RECEIPTS_PER_MESSAGE } from './constants'
import type { ProtocolFault, Replies } from './replies'
import { SummaryListSchema } from './summaries'

// What a device checks of all that a server sends, before anything parses it.

const LONGEST_TEXT = 2000
const LONGEST_LIST = 50_000
const DEEPEST = 16

/** Whether every string and list in a value is within limits that no honest server comes near. */
export function isBounded(value: unknown, depth = DEEPEST): boolean {
  if (typeof value === 'string') return value.length <= LONGEST_TEXT
  if (typeof value !== 'object' || value === null) return true
  const items: unknown[] = Array.isArray(value) ? value : Object.entries(value).flat()
  return (
    depth > 0 && items.length <= LONGEST_LIST && items.every((one) => isBounded(one, depth - 1))
  )
}

const Bounded = v.custom((value) => isBounded(value))

/** Facts are left for their own schemas, so that a bad one does not spoil the page that it is on. */
const VALUE_SCHEMAS: { readonly [Type in keyof Replies]?: v.GenericSchema } = {
  collect: listUpTo(FACTS_PER_MESSAGE, v.object({ key: IdSchema })),
  classFacts: v.object({
    facts: listUpTo(FACTS_PER_MESSAGE, v.unknown()),
    cursor: v.pipe(v.number(), v.safeInteger()),
  }),
  deadline: v.object({ atMs: v.nullable(v.number()) }),
  summaries: SummaryListSchema,
  receipts: v.object({ factIds: listUpTo(RECEIPTS_PER_MESSAGE, IdSchema) }),
  rollCall: v.object({ personIds: listUpTo(MOST_PEOPLE, IdSchema) }),
}

const RefusalSchema = v.object({
  ok: v.literal(false),
  code: textUpTo(64),
  details: v.custom((details) => typeof details === 'object' && !!details && isBounded(details)),
})

export function checkReply<Type extends keyof Replies>(
  type: Type,
  reply: unknown,
): Outcome<Replies[Type], ProtocolFault | 'badReply'> {
  const accepted = v.object({ ok: v.literal(true), value: VALUE_SCHEMAS[type] ?? Bounded })
  return v.is(v.variant('ok', [accepted, RefusalSchema]), reply)
    ? (reply as Outcome<Replies[Type], ProtocolFault>)
    : refuse('badReply')
}

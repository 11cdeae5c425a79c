import * as v from 'valibot'
import { fingerprint } from '../fingerprint'
import { accept, refuse, type Outcome } from '../outcome'
import { endOfRecord } from '../record/convert'
import { checkRecord } from '../record/parse'
import { EnvelopeSchema, type Stamp } from './envelope'
import type { AnyFact, Body, FactBody, GameFact } from './fact'
import { summaryOf } from './game-summary'
import { definitionOf } from './registry'

const LONGEST_UNKNOWN_FACT_KB = 256

export type FactFault = 'notAFact' | 'badFact' | 'impossibleGame' | 'unfinishedGame'

/** Checks one fact from anywhere. A fact of a known kind keeps only the fields of that kind. */
export function validateFact(input: unknown): Outcome<AnyFact, FactFault> {
  const envelope = v.safeParse(EnvelopeSchema, input, { abortEarly: true })
  if (!envelope.success) return refuse('notAFact')
  const { id, kind, counter, at } = envelope.output

  const schema = definitionOf(kind)?.schema
  if (!schema) {
    return isStorable(envelope.output) ? accept(envelope.output) : refuse('badFact', { kind })
  }
  const body = v.safeParse(schema, input, { abortEarly: true })
  if (!body.success) return refuse('badFact', { kind })
  const stamp = { id, counter, at }
  const output = body.output as FactBody
  return output.kind === 'game' ? validateGame(stamp, output) : accept(Object.assign(stamp, output))
}

const DEEPEST_UNKNOWN_FACT = 16

function isShallow(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return true
  return depth > 0 && Object.values(value).every((inner) => isShallow(inner, depth - 1))
}

function isStorable(fact: unknown): boolean {
  return (
    isShallow(fact, DEEPEST_UNKNOWN_FACT) &&
    JSON.stringify(fact).length <= LONGEST_UNKNOWN_FACT_KB * 1024
  )
}

/**
 * A game's id comes from when it began and how it went. So it counts once however it arrives, even
 * if it was exported and then imported as a new game.
 */
function validateGame(stamp: Stamp, body: Body<'game'>): Outcome<GameFact, FactFault> {
  const { record } = body
  // The kind's schema has checked all of the record but whether its position is possible.
  const game = !record.position || checkRecord(record).ok ? endOfRecord(record) : null
  if (!game) return refuse('impossibleGame')
  const summary = summaryOf(game)
  if (!summary) return refuse('unfinishedGame')
  const identity = [record.classroom?.startedAt ?? stamp.at, record.variant, ...record.moves]
  return accept({ ...stamp, ...body, id: `game-${fingerprint(identity.join(' '))}`, summary })
}

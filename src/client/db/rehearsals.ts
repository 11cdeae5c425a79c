import * as v from 'valibot'
import { byLearner } from '@/core/classroom/credited-facts'
import { LogSchema } from '@/core/game/events'
import { SHEET_GAME_FIELDS, WrittenColumnSchema } from '@/core/sheet-check/rehearsal-fields'
import { replay } from '@/core/game/evolve'
import { storedFacts } from './facts'
import { readLocal, tryOrNull, wasRefused, writeLocal } from './local-storage'
import { readRegister } from './register'

const OpenRehearsalSchema = v.object({
  ...SHEET_GAME_FIELDS,
  log: LogSchema,
  elapsedMs: v.pipe(v.number(), v.minValue(0)),
  written: v.object({ a: WrittenColumnSchema, b: WrittenColumnSchema }),
  isHandedIn: v.boolean(),
})

/** A rehearsal that is not yet a fact. It is kept apart from the past games, which show scores. */
export type OpenRehearsal = v.InferOutput<typeof OpenRehearsalSchema>

const keyOf = (learnerId: string | null) => `rehearsal.${learnerId ?? 'unnamed'}` as const

export function readOpenRehearsal(learnerId: string | null): OpenRehearsal | null {
  return tryOrNull(() => {
    const open = v.parse(OpenRehearsalSchema, JSON.parse(readLocal(keyOf(learnerId)) ?? ''))
    // A log that cannot be replayed throws here, and not on the screen.
    replay(open.log)
    return open
  })
}

/** Null removes it. It returns false if the browser refused it. */
export function saveOpenRehearsal(learnerId: string | null, open: OpenRehearsal | null): boolean {
  writeLocal(keyOf(learnerId), open && JSON.stringify(open))
  return !wasRefused(keyOf(learnerId))
}

/** Gives a learner's rehearsals, oldest first, after guests are matched and work is moved or struck. */
export async function readRehearsals() {
  const register = await readRegister()
  const rehearsalsOf = byLearner(await storedFacts('rehearsed'), register)
  // A trainee may use several tablets, whose counters say nothing about which day came first.
  return (id: string | null) => [...rehearsalsOf(id)].sort((one, other) => one.at - other.at)
}

import { newId } from '@/client/device/ids'
import { yieldToMain } from '@/client/device/yield-to-main'
import { HIGHEST_COUNTER } from '@/core/facts/envelope'
import { redactFact } from '@/core/facts/erasure'
import { isKind, type AnyFact, type FactBody } from '@/core/facts/fact'
import { movesOf, storedIdsOf } from '@/core/facts/moved-work'
import { isTry, type TryFact } from '@/core/facts/tries'
import { validateFact, type FactFault } from '@/core/facts/validation'
import { isWork, learnersOfWork, type WorkFact } from '@/core/facts/work'
import { grouped } from '@/core/grouped'
import type { Refusal } from '@/core/outcome'
import { addAnswers, addQuizAnswers } from './answer-pages'
import { announceOnCommit } from './changes'
import { database } from './database'
import { erasedIds, eraseNames, eraseWork } from './erase'
import { storedFacts } from './facts'
import { addGames, gamesNotYetFiled } from './filed-game-rows'
import { highestCounter } from './highest-counter'
import { inSlices } from './slices'
import type { StoredKeys } from './stored-keys'

const LEARNERS_AT_ONCE = 3

interface IngestResult {
  /** The facts that were new here. The rest were already held, erased or refused. */
  readonly added: number
  readonly refused: readonly Refusal<FactFault>[]
}

/**
 * The one way in for facts made elsewhere. It checks each, replays games, and stores all that pass
 * or, if it rejects, none. Giving it the same facts again, in any order, changes nothing.
 */
export async function ingest(inputs: readonly unknown[]): Promise<IngestResult> {
  const facts: AnyFact[] = []
  const refused: Refusal<FactFault>[] = []
  for (const input of inputs) {
    const checked = validateFact(input)
    if (checked.ok) facts.push(checked.value)
    else refused.push(checked)
    await yieldToMain()
  }
  return { added: await inWriteTransaction(() => merge(facts)), refused }
}

/**
 * Stores one batch of a restore, which `validateFact` or `validatePage` has passed. Resolves to how
 * many were new. Once anything else has changed the records, the keys are not trusted again.
 */
export function ingestBatch(facts: readonly AnyFact[], keys: StoredKeys): Promise<number> {
  return inWriteTransaction(async () => {
    if (keys.changeCount !== (await changeCount())) return await merge(facts)
    const added = await merge(facts, keys)
    keys.add(facts, await changeCount())
    return added
  })
}

/**
 * Stores what `validateWork` has passed. A tablet's word never overrules the records, so a game that
 * is a copy of a stored one is left out, whatever its counter.
 */
export function ingestWork(work: readonly WorkFact[]): Promise<Pick<IngestResult, 'added'>> {
  return inWriteTransaction(async () => {
    const games = await gamesNotYetFiled(work.filter((fact) => isKind(fact, 'game')))
    return { added: await merge([...work.filter(({ kind }) => kind !== 'game'), ...games]) }
  })
}

/**
 * Makes facts of what happened on this device, in the order given, and stores all or none. It
 * rejects if they could not be saved: show that with `saveFaultOf`. Called inside `inWriteTransaction`, it
 * joins that transaction.
 */
export function appendFacts(
  bodies: readonly (FactBody & { id?: string; at?: number })[],
): Promise<void> {
  return inWriteTransaction(async () => {
    const highest = await highestCounter()
    const facts = bodies.map((body, index) => {
      const counter = Math.min(highest + 1 + index, HIGHEST_COUNTER)
      const checked = validateFact({ id: newId(), at: Math.max(0, Date.now()), ...body, counter })
      if (!checked.ok) throw new RangeError(`This ${body.kind} is not valid: ${checked.code}`)
      return checked.value
    })
    await merge(facts)
    await addToOutbox(facts)
  })
}

/** Reads and then records, with no other write in between. Await only the database inside it. */
export function inWriteTransaction<Value>(work: () => Promise<Value>): Promise<Value> {
  // Dexie follows a transaction across awaits only inside a function that is itself async.
  return database.transaction('rw', database.tables, async () => await work())
}

/** It rises with every change to the records, so it shows whether a backup or a report is out of date. */
export const changeCount = async (): Promise<number> => (await database.counters.get('added')) ?? 0

async function merge(facts: readonly AnyFact[], keys?: StoredKeys): Promise<number> {
  await raiseCounter(facts)
  return storeFacts(facts, keys)
}

/** Makes sure that whatever this device writes next comes after these facts. */
export async function raiseCounter(facts: readonly AnyFact[]): Promise<void> {
  const highest = facts.reduce((most, { counter }) => Math.max(most, counter), 0)
  if (highest > (await highestCounter())) await database.counters.put(highest, 'highest')
}

/** Applies the deletions and moves among these facts to what is stored, and the stored ones to them. */
async function applyErasure(facts: readonly AnyFact[]): Promise<AnyFact[]> {
  const before = await erasedIds()
  const newlyErased = facts
    .flatMap((fact) => (isKind(fact, 'erased') ? fact.ids : []))
    .filter((id) => !before.has(id))
  const erased = new Set([...before, ...newlyErased])
  const newMoves = facts.filter((fact) => isKind(fact, 'workMoved'))
  const moves = movesOf(erased.size === 0 ? [] : [...(await storedFacts('workMoved')), ...newMoves])

  const affected = [
    ...storedIdsOf(moves, newlyErased),
    ...newMoves.flatMap(({ fromId, toId }) => (erased.has(toId) ? fromId : [])),
  ]
  if (affected.length > 0) await eraseWork(affected, erased, moves)
  if (newlyErased.length > 0) await eraseNames(new Set(newlyErased))
  return facts.map((fact) => redactFact(fact, erased, moves)).filter((fact) => fact !== null)
}

/** Stores valid facts, inside a write transaction. Resolves to how many were new. */
export async function storeFacts(facts: readonly AnyFact[], keys?: StoredKeys): Promise<number> {
  const kept = await applyErasure(facts)
  const games = await addGames(
    kept.filter((fact) => isKind(fact, 'game')),
    keys?.games,
  )
  let { added } = games
  added += await addPlainFacts(
    kept.filter((fact) => fact.kind !== 'game' && !isTry(fact)),
    keys,
  )
  added += await addTries(
    kept.filter((fact) => isKind(fact, 'answer')),
    addAnswers,
  )
  added += await addTries(
    kept.filter((fact) => isKind(fact, 'quizAnswer')),
    addQuizAnswers,
  )

  const changes = added + games.refiled
  if (changes > 0) {
    const count = (await changeCount()) + changes
    await database.counters.put(count, 'added')
    announceOnCommit(kept, count)
  }
  return added
}

/** Learners have pages of their own, so those of a few are read and written together. */
async function addTries<Fact extends TryFact>(
  facts: readonly Fact[],
  add: (learnerId: string | null, own: readonly Fact[]) => Promise<number>,
): Promise<number> {
  const counts = await inSlices(
    [...grouped(facts, (fact) => fact.learnerId)],
    (slice) => Promise.all(slice.map(([learnerId, own]) => add(learnerId, own))),
    LEARNERS_AT_ONCE,
  )
  return counts.flat().reduce((sum, count) => sum + count, 0)
}

async function addPlainFacts(facts: readonly AnyFact[], keys?: StoredKeys): Promise<number> {
  const unstored = new Map(facts.map((fact) => [fact.id, fact]))
  const mayBeHeld = [...unstored.keys()].filter((id) => keys?.factIds.has(id) ?? true)
  for (const held of (await inSlices(mayBeHeld, (ids) => database.facts.bulkGet(ids))).flat()) {
    if (held) unstored.delete(held.id)
  }
  await inSlices([...unstored.values()], (slice) => database.facts.bulkAdd(slice))
  return unstored.size
}

async function addToOutbox(facts: readonly AnyFact[]): Promise<void> {
  const rows = facts.filter(isWork).flatMap((fact) => {
    const { id, kind } = fact
    return kind === 'guest'
      ? []
      : learnersOfWork(fact).map((learnerId) => ({ id, kind, learnerId }))
  })
  if (rows.length === 0) return
  const erased = await erasedIds()
  await database.outbox.bulkPut(rows.filter(({ learnerId }) => !erased.has(learnerId)))
}

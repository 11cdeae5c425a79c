import * as v from 'valibot'
import { NameSchema, type Name } from '../classroom/name-list'
import { learnersOfWork, type WorkFact } from '../facts/work'
import { accept, refuse, type Outcome } from '../outcome'
import { IdSchema, listUpTo } from '../schema'
import { decodeParcel, encodeParcel, type Parcel } from './parcel'
import { MOST_CODES, qrFramesOf, type ParcelFault } from './qr-frames'

/** More than fit into the largest parcel. */
const MOST_PARCEL_FACTS = 200_000
const MOST_NAMES = 10_000

/**
 * A column for each field of a fact's stamp, with numbers as differences from the one before. The
 * rest of
 * a fact goes as it is, so a field that a later version adds needs nothing here.
 */
const ColumnsSchema = v.object({
  names: listUpTo(MOST_NAMES, NameSchema),
  ids: listUpTo(MOST_PARCEL_FACTS, IdSchema),
  counters: listUpTo(MOST_PARCEL_FACTS, v.number()),
  times: listUpTo(MOST_PARCEL_FACTS, v.number()),
  bodies: listUpTo(MOST_PARCEL_FACTS, v.looseObject({})),
})

interface HandIn {
  /** What the tablet calls these learners, in case the teacher's device does not know them. */
  readonly names: readonly Name[]
  /** Not yet checked: they are for `validateWork`. */
  readonly facts: readonly unknown[]
}

/** The receiver derives a game's summary, and takes no pairing or room's mark. */
const NOT_IN_BODY = new Set(['id', 'counter', 'at', 'summary', 'pairingId', 'refereed'])

const deltasOf = (numbers: readonly number[]) =>
  numbers.map((number, index) => number - (numbers[index - 1] ?? 0))

function runningTotalsOf(deltas: readonly number[]): number[] {
  let sum = 0
  return deltas.map((step) => (sum += step))
}

/** Of `names`, only those of the learners in `work` are sent. */
export function encodeWorkParcel(work: readonly WorkFact[], names: readonly Name[]): Parcel {
  const workers = new Set(work.flatMap(learnersOfWork))
  return encodeParcel('work', {
    names: names.filter(({ id }) => workers.has(id)),
    ids: work.map(({ id }) => id),
    counters: deltasOf(work.map(({ counter }) => counter)),
    times: deltasOf(work.map(({ at }) => at)),
    bodies: work.map((fact) =>
      Object.fromEntries(Object.entries(fact).filter(([field]) => !NOT_IN_BODY.has(field))),
    ),
  })
}

export function decodeWorkParcel(parcel: Parcel): Outcome<HandIn, ParcelFault> {
  const contents = decodeParcel(parcel)
  if (!contents.ok) return contents
  const parsed = v.safeParse(ColumnsSchema, contents.value, { abortEarly: true })
  if (!parsed.success) return refuse('damaged')
  const { names, ids, bodies } = parsed.output
  const [counters, times] = [
    runningTotalsOf(parsed.output.counters),
    runningTotalsOf(parsed.output.times),
  ]
  if ([ids, counters, times].some(({ length }) => length !== bodies.length))
    return refuse('damaged')
  const facts = bodies.map((body, index) => ({
    ...body,
    id: ids[index],
    counter: counters[index],
    at: times[index],
  }))
  return accept({ names, facts })
}

/** No more than this many facts fit, since each has an id of ten random bytes. */
const MOST_FACTS = 500
const SHRINKING = 0.8

/**
 * The latest of this work that fits a short round of codes, with its guests' names. Today's lesson
 * then gets through even on a tablet that has never been given a receipt.
 */
export function latestThatFits(work: readonly WorkFact[], names: readonly Name[]): WorkFact[] {
  const done = work.filter(({ kind }) => kind !== 'guest')
  for (let count = Math.min(done.length, MOST_FACTS); ; count = Math.floor(count * SHRINKING)) {
    const latest = done.slice(done.length - count)
    const workers = new Set(latest.flatMap(learnersOfWork))
    const guests = work.filter((fact) => fact.kind === 'guest' && workers.has(fact.learnerId))
    const portion = [...guests, ...latest]
    if (count <= 1 || qrFramesOf(encodeWorkParcel(portion, names)).count <= MOST_CODES)
      return portion
  }
}

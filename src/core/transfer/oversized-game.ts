import * as v from 'valibot'
import { MOST_MOVES, MOST_PENALTIES, PenaltySchema, type RecordPenalty } from '../record/record'
import { DAMA_VARIANTS } from '../variants/variants'

// Version 0.1 stored a handed-in game whatever the size of its lists. Such a game may be in a
// teacher's database or backup, and must still restore. The size of an entry bounds what is read here.

const StoredGameSchema = v.looseObject({
  kind: v.literal('game'),
  record: v.looseObject({
    variant: v.string(),
    moves: v.array(v.unknown()),
    position: v.nullish(v.looseObject({ pieces: v.array(v.looseObject({})) })),
    classroom: v.optional(
      v.looseObject({
        forced: v.optional(v.array(v.number())),
        penalties: v.optional(v.array(PenaltySchema)),
      }),
    ),
  }),
})

/** Far quicker than the schema at passing over the facts that are not games. */
const hasRecord = (fact: unknown) => typeof fact === 'object' && fact !== null && 'record' in fact

/** One penalty for each side at each move, which gives the same totals. */
function merged(penalties: readonly RecordPenalty[]): RecordPenalty[] {
  const byPlace = new Map<string, RecordPenalty>()
  for (const penalty of penalties) {
    const place = `${penalty.afterMoves} ${penalty.side}`
    byPlace.set(place, { ...penalty, points: penalty.points + (byPlace.get(place)?.points ?? 0) })
  }
  return [...byPlace.values()]
}

/** The same game without what had no effect on its result. Any other fact is returned as it is. */
export function trimOversizedGame(fact: unknown): unknown {
  if (!hasRecord(fact) || !v.is(StoredGameSchema, fact)) return fact
  const record = { ...fact.record }
  const { forced = [], penalties = [] } = record.classroom ?? {}

  if (forced.length > MOST_MOVES) {
    const ofMoves = new Set(forced.filter((index) => index < record.moves.length))
    record.classroom = { ...record.classroom, forced: [...ofMoves] }
  }
  if (penalties.length > MOST_PENALTIES) {
    record.classroom = { ...record.classroom, penalties: merged(penalties) }
  }
  // Dama ignores a piece's label, so it was stored unchecked.
  if (record.position && DAMA_VARIANTS.some((variant) => variant === record.variant)) {
    const pieces = record.position.pieces.map(({ at, side, crowned }) => ({ at, side, crowned }))
    record.position = { ...record.position, pieces }
  }
  return { ...fact, record }
}

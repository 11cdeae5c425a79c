import type { GameFact } from '@/core/facts/fact'
import { compareFilings, isCopyOf } from '@/core/facts/game-filing'
import { learnersOf } from '@/core/facts/game-summary'
import { RivalIndex } from '@/core/facts/rival-index'
import type { GameRecord } from '@/core/record/record'
import { database, type FiledGameRow } from './database'
import { inSlices } from './slices'

export function rowOfFact(fact: GameFact): FiledGameRow {
  return { ...fact, learnerIds: learnersOf(fact.summary), record: JSON.stringify(fact.record) }
}

function factWith<Record>(row: FiledGameRow, record: Record) {
  const { id, counter, at, kind, gameId, pairingId, refereed, summary } = row
  const marks = { ...(pairingId && { pairingId }), ...(refereed && { refereed }) }
  return { id, counter, at, kind, gameId, ...marks, record, summary }
}

export const factOfRow = (row: FiledGameRow): GameFact =>
  factWith(row, JSON.parse(row.record) as GameRecord)

/** The row's fact as JSON. The record is JSON already, so it is not parsed and written again. */
export const factTextOfRow = (row: FiledGameRow): string =>
  `${JSON.stringify(factWith(row, undefined)).slice(0, -1)},"record":${row.record}}`

async function storedGames(ids: readonly string[]): Promise<GameFact[]> {
  const read = async (slice: string[]) =>
    (await database.filedGames.bulkGet(slice)).flatMap((row) => (row ? factOfRow(row) : []))
  return (await inSlices([...new Set(ids)], read)).flat()
}

/** The stored games that any of these could be a copy of: those with its ids, or its two players. */
async function relatedIds(facts: readonly GameFact[]): Promise<string[]> {
  const { filedGames } = database
  const keysWhere = (index: string, key: string) =>
    filedGames.where(index).equals(key).primaryKeys()
  const learnerIds = [...new Set(facts.flatMap(({ summary }) => learnersOf(summary)))]
  const played = new Map(
    await Promise.all(
      learnerIds.map(async (id) => [id, new Set(await keysWhere('learnerIds', id))] as const),
    ),
  )
  const ofSamePlayers = facts.flatMap(({ summary: { learners } }) =>
    [...(played.get(learners.a ?? '') ?? [])].filter((id) => played.get(learners.b ?? '')?.has(id)),
  )
  const ofSameGame = await Promise.all(facts.map(({ gameId }) => keysWhere('gameId', gameId)))
  return [...facts.map(({ id }) => id), ...ofSamePlayers, ...ofSameGame.flat()]
}

/** Those of these games that are no copy of a stored one, or of an earlier one in the list. */
export async function gamesNotYetFiled(facts: readonly GameFact[]): Promise<GameFact[]> {
  const held = await storedGames(await relatedIds(facts))
  const unfiled: GameFact[] = []
  for (const fact of facts) {
    if (![...held, ...unfiled].some((other) => isCopyOf(fact, other))) unfiled.push(fact)
  }
  return unfiled
}

/** Two filings compete if they have one id, or if one is a room's own and the other a copy of it. */
function areRivals(one: GameFact, other: GameFact): boolean {
  if (one.id === other.id) return true
  if (one.refereed === other.refereed) return false
  return one.refereed ? isCopyOf(other, one) : isCopyOf(one, other)
}

/**
 * Keeps one filing of each game. Counts the games that were new, and those filed anew. An index of
 * all the stored games saves asking the database which of them are related.
 */
export async function addGames(facts: readonly GameFact[], stored?: RivalIndex) {
  if (facts.length === 0) return { added: 0, refiled: 0 }
  const held = await storedGames(
    stored ? facts.flatMap((fact) => stored.idsFor(fact)) : await relatedIds(facts),
  )
  const standing = new Map(held.map((fact) => [fact.id, fact]))
  const index = new RivalIndex()
  for (const fact of held) index.add(fact)

  let [added, refiled] = [0, 0]
  for (const fact of facts) {
    const rivals = index
      .idsFor(fact)
      .flatMap((id) => standing.get(id) ?? [])
      .filter((other) => areRivals(fact, other))
    if (rivals.some((rival) => compareFilings(fact, rival) <= 0)) continue
    for (const rival of rivals) standing.delete(rival.id)
    standing.set(fact.id, fact)
    index.add(fact)
    if (rivals.length > 0) refiled++
    else added++
  }

  const { filedGames } = database
  const stands = (fact: GameFact) => standing.get(fact.id) === fact
  await filedGames.bulkDelete(held.flatMap((fact) => (stands(fact) ? [] : fact.id)))
  await inSlices(facts.filter(stands), (slice) => filedGames.bulkPut(slice.map(rowOfFact)))
  return { added, refiled }
}

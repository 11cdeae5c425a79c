import type { Table } from 'dexie'
import { ANSWERS_PER_PAGE } from '@/core/facts/answer-page'
import type { PageKey } from './database'

/** `flat` takes many times as long over a year's answers. */
export const concatLists = <Item>(lists: readonly (readonly Item[])[]): Item[] =>
  ([] as Item[]).concat(...lists)

/** Reads and writes a table whose rows each hold many facts of one learner. */
export function pagedFacts<Fact extends { readonly id: string }, Page>(
  table: () => Table<Page & PageKey, [string, number]>,
  pack: (facts: readonly Fact[]) => Page,
  unpack: (page: Page, learnerId: string | null) => Fact[],
  idsOf: (page: Page) => readonly string[],
) {
  /** A range of primary keys is read in one sweep, where an index would look up each row. */
  const pagesOf = (learnerId: string | null) =>
    table()
      .where(':id')
      .between([learnerId ?? '', 0], [learnerId ?? '', Infinity])

  const factsOf = (page: Page & PageKey) => unpack(page, page.owner === '' ? null : page.owner)

  const storedPages = (learnerId: string | null) => pagesOf(learnerId).toArray()

  /** The facts stored under one id, in the order that they arrived. */
  async function stored(learnerId: string | null): Promise<Fact[]> {
    return concatLists((await storedPages(learnerId)).map(factsOf))
  }

  /** Fills up the learner's last page and adds more. Resolves to the number that were new. */
  async function add(learnerId: string | null, facts: readonly Fact[]): Promise<number> {
    const pages = await storedPages(learnerId)
    const unstored = new Map<string, Fact>()
    for (const fact of facts) if (!unstored.has(fact.id)) unstored.set(fact.id, fact)
    for (const page of pages) for (const id of idsOf(page)) unstored.delete(id)
    if (unstored.size === 0) return 0

    const last = pages.at(-1)
    const unpaged = [...(last ? factsOf(last) : []), ...unstored.values()]
    const length = Math.ceil(unpaged.length / ANSWERS_PER_PAGE)
    const rows = Array.from({ length }, (_, index) => ({
      owner: learnerId ?? '',
      number: (last?.number ?? 0) + index,
      ...pack(unpaged.slice(index * ANSWERS_PER_PAGE, (index + 1) * ANSWERS_PER_PAGE)),
    }))
    await table().bulkPut(rows)
    return unstored.size
  }

  /** Deletes the facts stored under one id that do not pass the test. */
  async function keep(learnerId: string, isKept: (fact: Fact) => boolean): Promise<void> {
    const all = await stored(learnerId)
    const kept = all.filter(isKept)
    if (kept.length === all.length) return
    await pagesOf(learnerId).delete()
    await add(learnerId, kept)
  }

  return { storedPages, stored, add, keep }
}

import type { IndexableType, Table } from 'dexie'

// The browser copies rows on the page's thread, so many rows at once would hold up a frame.

const ROWS_PER_SLICE = 50

/** Reads a table a slice at a time, so that it is never in memory whole. */
export async function* slicesOf<Row>(
  table: Table<Row>,
  keyOf: (row: Row) => IndexableType,
  size = ROWS_PER_SLICE,
): AsyncGenerator<Row[]> {
  let rows = await table.limit(size).toArray()
  for (let last = rows.at(-1); last; last = rows.at(-1)) {
    const next = table.where(':id').above(keyOf(last)).limit(size).toArray()
    // The next slice is read while this one is used. If that fails, the await below says so.
    next.catch(() => {})
    yield rows
    rows = await next
  }
}

/** Makes one request of the database for each slice of a list, in turn. It keeps a transaction open. */
export async function inSlices<Item, Result>(
  items: readonly Item[],
  request: (slice: Item[]) => Promise<Result>,
  size = ROWS_PER_SLICE,
): Promise<Result[]> {
  const results: Result[] = []
  for (let start = 0; start < items.length; start += size) {
    results.push(await request(items.slice(start, start + size)))
  }
  return results
}

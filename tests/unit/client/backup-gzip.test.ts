import { gunzipSync } from 'node:zlib'
import { describe, expect, it } from 'vitest'
import { gzipInPlace, gzipInWorker } from '@/client/db/backup-gzip'

const PIECE_BYTES = 2 ** 19

describe.each([
  ['in a worker', gzipInWorker],
  ['in place', gzipInPlace],
])('gzip %s', (_, gzip) => {
  it('keeps every piece in order, when they come faster than they are compressed', async () => {
    const values = [1, 2, 3, 4, 5, 6, 7, 8]
    async function* pieces() {
      for (const value of values) yield new Uint8Array(PIECE_BYTES).fill(value)
    }
    const file = await gzip(pieces())
    const expected = Buffer.concat(values.map((value) => Buffer.alloc(PIECE_BYTES, value)))
    expect(gunzipSync(await file.arrayBuffer()).equals(expected)).toBe(true)
  })

  it('gives no file if the records cannot be read to their end', async () => {
    async function* pieces() {
      yield new Uint8Array(10)
      throw new Error('Unreadable')
    }
    await expect(gzip(pieces())).rejects.toThrow('Unreadable')
  })
})

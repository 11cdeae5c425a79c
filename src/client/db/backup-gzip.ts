import { AsyncGzip } from 'fflate'

/** More than this waiting to be compressed would only take up memory. */
const MOST_QUEUED_BYTES = 2 ** 20

/** Compressing takes as long as making the pieces, so another thread does it meanwhile. */
export async function gzipped(pieces: AsyncIterable<Uint8Array>): Promise<Blob> {
  const parts: Blob[] = []
  const gzip = new AsyncGzip({ level: 1, mtime: 0 })
  const finished = new Promise<void>((resolve, reject) => {
    gzip.ondata = (error, part, isLast) => {
      if (error) reject(error)
      // Copying every part into a blob at the end would hold up a frame.
      else parts.push(new Blob([part]))
      if (isLast) resolve()
    }
  })

  async function pushPieces(): Promise<void> {
    for await (const piece of pieces) {
      gzip.push(piece)
      while (gzip.queuedSize > MOST_QUEUED_BYTES)
        await new Promise((resolve) => (gzip.ondrain = resolve))
    }
    gzip.push(new Uint8Array(), true)
  }

  await Promise.all([pushPieces(), finished]).finally(gzip.terminate)
  return new Blob(parts, { type: 'application/octet-stream' })
}

import { AsyncGzip, Gzip } from 'fflate'

const OPTIONS = { level: 1, mtime: 0 } as const
/** More than this waiting to be compressed would only take up memory. */
const MOST_QUEUED_BYTES = 2 ** 20

const fileOf = (parts: Blob[]) => new Blob(parts, { type: 'application/octet-stream' })

/** Compressing takes as long as making the pieces, so another thread does it meanwhile. */
export async function gzipInWorker(pieces: AsyncIterable<Uint8Array>): Promise<Blob> {
  const parts: Blob[] = []
  const gzip = new AsyncGzip(OPTIONS)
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
  return fileOf(parts)
}

/** For a caller that is itself a worker. Safari before 16.4 cannot start one from another. */
export async function gzipInPlace(pieces: AsyncIterable<Uint8Array>): Promise<Blob> {
  const parts: Blob[] = []
  const gzip = new Gzip(OPTIONS, (part) => parts.push(new Blob([part])))
  for await (const piece of pieces) gzip.push(piece)
  gzip.push(new Uint8Array(), true)
  return fileOf(parts)
}

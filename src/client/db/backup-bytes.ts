import { Gunzip } from 'fflate'

const BYTES_PER_READ = 2 ** 20
const BYTES_PER_CHUNK = 2 ** 16
/** Gzip grows at most a thousandfold, so one chunk unpacks to a few megabytes at worst. */
const BYTES_PER_GZIP_CHUNK = 8192

/** Is told how many of the file's own bytes have been read. */
type OnRead = (bytesRead: number) => void

async function* chunksOf(
  file: Blob,
  size: number,
  onRead: OnRead,
): AsyncGenerator<Uint8Array<ArrayBuffer>, void> {
  for (let start = 0; start < file.size; start += BYTES_PER_READ) {
    const bytes = new Uint8Array(await file.slice(start, start + BYTES_PER_READ).arrayBuffer())
    for (let at = 0; at < bytes.length; at += size) {
      const chunk = bytes.subarray(at, at + size)
      onRead(start + at + chunk.length)
      yield chunk
    }
  }
}

async function* gunzipped(file: Blob, onRead: OnRead): AsyncGenerator<Uint8Array | null> {
  const parts: Uint8Array[] = []
  const gunzip = new Gunzip((part) => parts.push(part))
  for await (const chunk of chunksOf(file, BYTES_PER_GZIP_CHUNK, onRead)) {
    try {
      gunzip.push(chunk)
    } catch {
      yield null
      return
    }
    yield* parts.splice(0)
  }
}

/**
 * The bytes of a backup's text, whether or not it was unzipped on its way. They end in null if the
 * gzip is damaged, and simply stop if it is cut short.
 */
export async function* bytesOfBackup(
  file: Blob,
  onRead: OnRead,
): AsyncGenerator<Uint8Array | null> {
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer())
  const isGzip = first === 0x1f && second === 0x8b
  yield* isGzip ? gunzipped(file, onRead) : chunksOf(file, BYTES_PER_CHUNK, onRead)
}

import { readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { brotliCompress, gzip } from 'node:zlib'

const TEXT_FILE = /\.(html|js|css|svg|webmanifest)$/

/** @type {Record<'gz' | 'br', (plain: Buffer) => Promise<Buffer>>} */
const PACKERS = {
  gz: (plain) => promisify(gzip)(plain, { level: 9 }),
  br: (plain) => promisify(brotliCompress)(plain),
}

/**
 * Writes packed copies beside each built text file, so that a laptop serving a whole class
 * compresses nothing on demand.
 * @param {('gz' | 'br')[]} endings
 * @returns {import('vite').Plugin}
 */
export function precompress(endings) {
  return {
    name: 'precompress',
    apply: 'build',
    async writeBundle({ dir = '.' }, bundle) {
      const names = Object.keys(bundle)
      const paths = names.filter((name) => TEXT_FILE.test(name)).map((name) => join(dir, name))
      await Promise.all(
        paths.map(async (path) => {
          const plain = await readFile(path)
          for (const ending of endings)
            await writeFile(`${path}.${ending}`, await PACKERS[ending](plain))
        }),
      )
    },
  }
}

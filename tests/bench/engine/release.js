import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { build } from 'vite'
import { buildRelease } from '../../released/release.js'

/** The first release's `Engine`, bundled as ours is. It takes the same problems. */
export async function importReleasedEngine() {
  const root = join(buildRelease(), '../../..')
  const outDir = await mkdtemp(join(tmpdir(), 'damath-engine-'))
  try {
    await build({
      root,
      configFile: false,
      logLevel: 'warn',
      publicDir: false,
      ssr: { noExternal: true },
      build: {
        ssr: 'src/core/search/engine.ts',
        target: 'node20',
        outDir,
        emptyOutDir: true,
        rolldownOptions: { output: { entryFileNames: 'engine.mjs', topLevelVar: false } },
      },
    })
    return (await import(pathToFileURL(join(outDir, 'engine.mjs')).href)).Engine
  } finally {
    await rm(outDir, { recursive: true })
  }
}

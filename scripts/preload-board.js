/** @typedef {import('vite').Rolldown.OutputChunk} Chunk */

/** What a link to a board shows first. */
const FIRST_PARTS = ['/PlayScreen.vue', '/LearnerGate.vue']

/**
 * Runs in the page, so it can use nothing outside itself.
 * @param {string[]} files
 */
function preloadForBoard(files) {
  if (!location.hash.startsWith('#/play')) return
  for (const href of files) {
    const kind = href.endsWith('.css') ? { rel: 'preload', as: 'style' } : { rel: 'modulepreload' }
    const link = Object.assign(document.createElement('link'), kind, { crossOrigin: '', href })
    document.head.append(link)
  }
}

/**
 * The scripts, styles and English text that a board needs beyond those of the page itself.
 * @param {Chunk[]} chunks
 * @param {(id: string) => string[]} textOf The names of the files of text that a module uses.
 */
function filesOfBoard(chunks, textOf) {
  /** @param {string[]} paths */
  const holding = (paths) =>
    chunks.filter(({ moduleIds }) =>
      moduleIds.some((id) => paths.some((path) => id.endsWith(path))),
    )

  const needed = new Set(holding(FIRST_PARTS))
  if (needed.size === 0) throw new Error('The build has no board to preload')
  for (const { imports, moduleIds } of needed) {
    const text = holding(moduleIds.flatMap(textOf).map((name) => `/locales/en/${name}.json`))
    const code = chunks.filter(({ fileName }) => imports.includes(fileName))
    for (const chunk of [...code, ...text]) if (!chunk.isEntry) needed.add(chunk)
  }
  return [...needed].flatMap(({ fileName, viteMetadata }) => [
    fileName,
    ...(viteMetadata?.importedCss ?? []),
  ])
}

/**
 * A link to a board is often a first visit, and the server never sees its hash. This adds a tiny
 * script that asks for the board's files while the app's own script is still arriving.
 * @returns {import('vite').Plugin}
 */
export function preloadBoard() {
  return {
    name: 'preload-board',
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const page = bundle['index.html']
        if (page?.type !== 'asset') return
        const files = filesOfBoard(
          Object.values(bundle).filter((file) => file.type === 'chunk'),
          (id) => /** @type {string[] | undefined} */ (this.getModuleInfo(id)?.meta.text) ?? [],
        )
        const source = `(${String(preloadForBoard)})(${JSON.stringify(files)})`
        const script = this.getFileName(this.emitFile({ type: 'asset', name: 'board.js', source }))
        const tag = `<script async src="./${script}"></script>`
        page.source = String(page.source).replace('</head>', `${tag}$&`)
      },
    },
  }
}

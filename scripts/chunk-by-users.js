import { basename, dirname } from 'node:path'

/** @typedef {import('vite').Rolldown.ChunkingContext} Graph */

/** The home screen's parts stay apart, so that each loads only when it is shown. */
const FEATURE = /\/features\/(?!home\/)([^/]+)\//

/** @param {string} id A module outside the other features that is loaded on demand. */
const partOf = (id) =>
  id.includes('/features/home/') ? basename(id) : `${basename(dirname(id))}-parts`

/**
 * Names each module's file after the features that use it. So a feature is one file, code that the
 * same features share is one more, and no screen waits on the code of another feature.
 * @returns {(id: string, graph: Graph) => string | null}
 */
export function chunkByUsers() {
  /** @type {Map<string, string[]>} */
  const known = new Map()

  /**
   * @param {string} id
   * @param {Graph} graph
   * @returns {string[]}
   */
  function usersOf(id, graph) {
    const feature = FEATURE.exec(id)?.[1]
    if (feature) return [feature]
    if (!known.has(id)) {
      // A library's modules may import each other in a circle.
      known.set(id, [])
      const { importers = [], dynamicImporters = [] } = graph.getModuleInfo(id) ?? {}
      const users = importers.flatMap((importer) => usersOf(importer, graph))
      if (dynamicImporters.length > 0) users.push(partOf(id))
      known.set(id, [...new Set(users)].sort())
    }
    return known.get(id) ?? []
  }

  return (id, graph) => {
    // Text is fetched in one language only, and the guide is short enough to come whole.
    if (id.endsWith('.md')) return `guide-${basename(dirname(dirname(id)))}`
    return id.includes('/locales/') ? null : usersOf(id, graph).join('~')
  }
}

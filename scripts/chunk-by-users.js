import { basename, dirname } from 'node:path'

/** @typedef {import('vite').Rolldown.ChunkingContext} Graph */

const FEATURE = /\/features\/([^/]+)\//
/** The screens and parts of these features need very different code, so each has its own file. */
const SPLIT_FEATURES = ['home', 'reports']

/** @param {string} id A module that is loaded on demand, and is in no feature's one file. */
function partOf(id) {
  const feature = FEATURE.exec(id)?.[1]
  return feature ? `${feature}-${basename(id)}` : `${basename(dirname(id))}-parts`
}

/** Features that one person opens in one sitting. */
const AREAS = Object.entries({
  teaching:
    /^(teacher|classes|reports|assignments|paper-marks|first-run|tournaments|print|projected-quiz|room-host)/,
  home: /^(home|journey)/,
  rooms: /^(room-|class-question|hand-in|sync)/,
  contests: /^(meet|checker)/,
})

/**
 * Shared code is filed by area, since every file slows the opening of each screen that needs it.
 * @param {string[]} users
 */
function fileNameFor(users) {
  if (users.length === 1) return users.join()
  const areas = users.map((user) => AREAS.find(([, pattern]) => pattern.test(user))?.[0] ?? user)
  return `shared~${[...new Set(areas)].sort().join('~')}`
}

/**
 * Names each module's file after the features that use it. So a feature is one file, code that the
 * same areas share is one more, and no screen waits on another feature's screens.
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
    if (feature && !SPLIT_FEATURES.includes(feature)) return [feature]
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
    return id.includes('/locales/') ? null : fileNameFor(usersOf(id, graph))
  }
}

import { existsSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { mergeConfig } from 'vite'

/** The start of a key in quotes: its file's name, and then its next part or a gap. */
const KEY_START = /['"`]([a-z][\w-]*)\.(\w+|\$\{)/g

/** @param {string} json */
function parseText(json) {
  /** @type {unknown} */
  const text = JSON.parse(json)
  return /** @type {Record<string, unknown>} */ (text)
}

/**
 * @param {string} root
 * @param {string} name A file's name without `.json`.
 */
function englishText(root, name) {
  const path = join(root, 'locales/en', `${name}.json`)
  return existsSync(path) ? parseText(readFileSync(path, 'utf8')) : null
}

/**
 * Makes each module of the app ask for the files of text whose keys it names. A screen therefore
 * gets the text of all its parts, and nobody keeps a list. Other plugins find the names in `meta.text`.
 * @returns {import('vite').Plugin}
 */
export function findText() {
  let root = ''
  return {
    name: 'find-text',
    enforce: 'post',
    configResolved: (config) => void (root = config.root),
    transform: {
      filter: { id: { include: /\/src\/client\/.*\.(ts|vue)(\?|$)/, exclude: /type=style/ } },
      handler(code) {
        const names = [...code.matchAll(KEY_START)].flatMap(([, name = '', next = '']) => {
          const text = englishText(root, name)
          return text && (next === '${' || next in text) ? name : []
        })
        if (names.length === 0) return null
        const request = `import { requireText as __requireText } from '@/client/i18n/i18n'
__requireText(${JSON.stringify([...new Set(names)])})`
        return { code: `${code}\n${request}`, map: null, meta: { text: names } }
      },
    },
  }
}

/**
 * Fills the gaps in a translation with English as the app is built, so that a device downloads
 * only one language.
 * @returns {import('vite').Plugin}
 */
export function englishFallback() {
  let root = ''
  return {
    name: 'english-fallback',
    enforce: 'pre',
    configResolved: (config) => void (root = config.root),
    transform: {
      filter: { id: /\/locales\/(?!en\/)[\w-]+\/[a-z][\w-]*\.json$/ },
      handler(json, id) {
        const english = englishText(root, basename(id, '.json')) ?? {}
        return { code: JSON.stringify(mergeConfig(english, parseText(json), false)), map: null }
      },
    },
  }
}

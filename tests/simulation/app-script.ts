import { Script } from 'node:vm'
import { build } from 'vite'
import { vi } from 'vitest'
import appConfig from '../../vite.config'

const BLANK = 'export default { inheritAttrs: false, render: () => null }'
const BOARD = `export default {
  inheritAttrs: false,
  props: ['pieces', 'onPick'],
  setup: (_, { expose }) => (expose({ focus() {} }), () => null),
}`
/** A simulated page has no workers. */
const GZIP = `export { gzipInPlace, gzipInPlace as gzipInWorker } from '@/client/db/backup-gzip.ts'`

/** Drawing is most of what a page costs, and decides nothing about whose work is whose. */
const STAND_INS = [
  [/^\.\/Icon\.m?js$/, BLANK],
  [/\/GameBoard\.vue$/, BOARD],
  [/\/(QrCode|MathText|SumKeypad|WorkedSteps|DeferredSheet|SheetPrintout)\.vue$/, BLANK],
  [/\.css$|\?worker$/, 'export default undefined'],
  [/\/backup-gzip$/, GZIP],
  [/\/cached-page$/, 'export const keepPageCached = () => undefined'],
  [/^socket\.io-client$/, 'export const io = (...parts) => window.connectSocket(...parts)'],
] as const

const standIns = {
  name: 'stand-ins',
  enforce: 'pre',
  resolveId: {
    filter: { id: STAND_INS.map(([pattern]) => pattern) },
    handler: (id) => `\0stand-in:${STAND_INS.findIndex(([pattern]) => pattern.test(id))}`,
  },
  load: { filter: { id: /stand-in:/ }, handler: (id) => STAND_INS[id.split(':')[1]][1] },
}

/** Reading a global of another context is slow, so the script keeps the commonest at hand. */
const BUILT_INS =
  'Array, BigInt, JSON, Map, Math, Number, Object, Reflect, Set, String, Symbol, WeakMap'

/** Builds the app as one script, with no styles, workers or pictures, and with a simulated socket. */
export async function buildAppScript(): Promise<Script> {
  vi.stubEnv('NODE_ENV', 'production')
  const { resolve, plugins } = appConfig({ command: 'build', mode: 'production' })
  const isWanted = ({ name }) => !/pwa|precompress|policy/.test(name)
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    resolve,
    plugins: [standIns, ...plugins.flat().filter(isWanted)],
    build: {
      write: false,
      minify: false,
      modulePreload: false,
      copyPublicDir: false,
      rolldownOptions: {
        input: 'tests/simulation/probe.ts',
        output: { format: 'iife' },
      },
    },
  })
  vi.unstubAllEnvs()
  return new Script(`{ const { ${BUILT_INS} } = globalThis; ${output[0].code} }`, {
    filename: 'app.js',
  })
}

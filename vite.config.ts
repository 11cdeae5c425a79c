import { fileURLToPath } from 'node:url'
import vueI18n from '@intlify/unplugin-vue-i18n/vite'
import vue from '@vitejs/plugin-vue'
import icons from 'unplugin-icons/vite'
import type { BuildOptions, PluginOption, Rolldown } from 'vite'
import { VitePWA } from 'vite-plugin-pwa'
import { defineConfig, type ViteUserConfig } from 'vitest/config'
import text from './locales/en/common.json' with { type: 'json' }
import { chunkByUsers } from './scripts/chunk-by-users.js'
import { guidePages, guidePictures } from './scripts/guide.js'
import { oneFile, statePolicy } from './scripts/one-file.js'
import { precompress } from './scripts/precompress.js'
import { preloadBoard } from './scripts/preload-board.js'
import { englishFallback, findText } from './scripts/text-plugins.js'
import { contentPolicy } from './src/server/content-policy.ts'

const fromRoot = (path: string) => fileURLToPath(new URL(path, import.meta.url))

const resolve = { alias: { '@': fromRoot('src'), '#locales': fromRoot('locales') } }

/** A constant that stays a `const` is folded into the engine's compiled code. */
const output = { topLevelVar: false }

/** A slow laptop is no fault, and whoever starts the app should not be warned of one. */
const checks = { bundlerTimings: false }

/** Makes a component of each picture that is imported as `~icons/fluent-emoji-flat/NAME`. */
const pictures = () => icons({ compiler: 'vue3', scale: 1 })

const page = (plugins: PluginOption[], build: BuildOptions = {}): ViteUserConfig => ({
  resolve,
  // Relative addresses let the app run from any folder of any static host.
  base: './',
  build: {
    outDir: 'dist/app',
    target: ['chrome95', 'safari15.4'],
    reportCompressedSize: false,
    rolldownOptions: { checks },
    ...build,
  },
  worker: { rolldownOptions: { output, checks } },
  plugins: [
    vue({ features: { optionsAPI: false } }),
    pictures(),
    englishFallback(),
    // Text stays JSON, and is compiled as it is shown. Compiled ahead, it is a third larger.
    vueI18n({ fullInstall: false }),
    findText(),
    guidePages(),
    ...plugins,
  ],
})

/**
 * Left alone, the bundler makes a file for each set of screens that share some code, and a board
 * then needs sixty requests. A group takes with it all that its module imports.
 */
const codeSplitting: Rolldown.CodeSplittingOptions = {
  groups: [
    { name: 'app', tags: ['$initial'] },
    { name: 'icons', test: /@lucide/, minShareCount: 2 },
    { name: 'schemas', test: /core\/schema\.ts$/ },
    { name: 'board', test: /PlayScreen\.vue$/ },
    { name: 'records', test: /stores\/register\.ts$/ },
    { name: 'controls', test: /components\/(base|forms)\//, minShareCount: 4 },
    { name: 'pictures', test: /fluent-emoji/, minShareCount: 2 },
    { name: chunkByUsers(), includeDependenciesRecursively: false },
  ],
}

/** Files list the names of the files that they need, so long names would add 30 kB. */
const shortNames = { chunkFileNames: 'assets/[hash].js', assetFileNames: 'assets/[hash][extname]' }

/** The app in many files, which a service worker keeps. */
const app = () =>
  page(
    [
      statePolicy(contentPolicy),
      preloadBoard(),
      guidePictures(),
      VitePWA({
        registerType: 'prompt',
        injectRegister: false,
        // A device that installs the app keeps its icon itself.
        includeManifestIcons: false,
        strategies: 'injectManifest',
        srcDir: 'src/client/service-worker',
        filename: 'sw.ts',
        integration: { configureCustomSWViteBuild: (config) => void (config.logLevel = 'warn') },
        injectManifest: {
          globPatterns: ['index.html', '**/*.{js,css,woff2,svg}'],
          rollupFormat: 'iife',
        },
        manifest: {
          name: text.appName,
          short_name: text.appShortName,
          description: text.tagline,
          theme_color: '#2f5d50',
          background_color: '#faf6ec',
          icons: [
            { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
            { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
            { src: 'icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
          ],
        },
      }),
      precompress(['gz', 'br']),
    ],
    { rolldownOptions: { checks, output: { codeSplitting, ...shortNames } } },
  )

/** The same app as `damath.html`. It is for plain HTTP, where no browser asks for Brotli. */
const file = () =>
  page([oneFile(contentPolicy), precompress(['gz'])], {
    emptyOutDir: false,
    copyPublicDir: false,
    modulePreload: false,
  })

const cli: ViteUserConfig = {
  resolve,
  publicDir: false,
  build: {
    outDir: 'dist/cli',
    ssr: true,
    target: 'node20',
    assetsDir: '',
    rolldownOptions: { input: { damath: 'src/cli/main.ts' }, output, checks },
  },
}

/** These libraries come in hundreds of files, which every test file would load one by one. */
const manyFiles = { enabled: true, include: ['mathjs', 'mathjs/number', '@lucide/vue'] }

const tests: ViteUserConfig = {
  resolve,
  plugins: [vue(), pictures(), guidePages()],
  test: {
    include: ['**/*.test.ts'],
    dir: 'tests',
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 10_000 } },
    // A shared CI machine can stall for longer than a test waits.
    retry: process.env.CI ? 1 : 0,
    maxWorkers: '100%',
    deps: { optimizer: { ssr: manyFiles, client: manyFiles } },
  },
}

export default defineConfig(({ mode }) =>
  mode === 'test' ? tests : mode === 'cli' ? cli : mode === 'file' ? file() : app(),
)

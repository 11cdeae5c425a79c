// How fast the built app opens and answers a tap, beside the first release in the same run.
// A tablet has 4× CPU slowdown, 1.6 Mbit/s and 150 ms of latency, and an empty profile for each load.
// The 20 tablets share one 20 Mbit/s link instead, and this machine's cores at their full speed.
import { cpus } from 'node:os'
import { chromium } from '@playwright/test'
import { launchOptions } from '../../scripts/find-browser.js'
import { buildRelease } from '../released/release.js'
import { untilCopyIsCached } from '../support/cached-copy.js'
import { startServer } from '../support/server.js'
import { startSharedLink } from './load/shared-link.js'
import { newTablet, overPlainHttp, PLAIN_HTTP_FLAG, timeOpening } from './load/tablet.js'
import { tapThroughGame, tapThroughJourney, tapThroughModels } from './load/taps.js'
import { quantile } from './quantile.js'

const LOADS = 5
const CLASS_TABLETS = 20
const SHARED_BITS_PER_SECOND = 20e6
const [HOME, BOARD] = ['a[href^="#/play"]', '[data-square]']

const options = launchOptions()
const browser = await chromium.launch({ ...options, args: [...options.args, PLAIN_HTTP_FLAG] })
const servers = [await startServer({ command: buildRelease() }), await startServer()]

async function withTablet(use) {
  const page = await newTablet(browser)
  return use(page).finally(() => page.close())
}

const LOADINGS = {
  Home: (url) => withTablet((page) => timeOpening(page, url, HOME)),
  'Board from a link': (url) =>
    withTablet((page) => timeOpening(page, `${url}#/play?variant=integer`, BOARD)),
  'Home over plain HTTP': (url) =>
    withTablet((page) => timeOpening(page, overPlainHttp(url), HOME)),
  'The same, opened again from its copy': (url) =>
    withTablet(async (page) => {
      await timeOpening(page, overPlainHttp(url), HOME)
      await untilCopyIsCached(page)
      await page.goto('about:blank')
      return timeOpening(page, overPlainHttp(url), HOME)
    }),
}

/** The time until the last of a class's tablets shows its home, and until the last has its copy. */
async function timeClass(url) {
  const link = await startSharedLink(url, SHARED_BITS_PER_SECOND)
  const pages = []
  while (pages.length < CLASS_TABLETS) pages.push(await newTablet(browser, false))
  const startMs = performance.now()
  await Promise.all(pages.map((page) => timeOpening(page, overPlainHttp(link.url), HOME)))
  const usableMs = performance.now() - startMs
  await Promise.all(pages.map(untilCopyIsCached))
  const cachedMs = performance.now() - startMs
  await Promise.all(pages.map((page) => page.close()))
  link.stop()
  return [usableMs, cachedMs]
}

/** Measures the release, and then this build. */
const forBoth = async (measure) => [await measure(servers[0].url), await measure(servers[1].url)]

function summaryOf(times) {
  const [median, p95, p99] = [0.5, 0.95, 0.99].map((share) => quantile(times, share))
  return { taps: times.length, median, p95, p99 }
}

const rows = {}
const report = (name, [release, now]) =>
  (rows[name] = { 'release, ms': Math.round(release), 'now, ms': Math.round(now) })

try {
  console.log(`Chromium ${browser.version()}, ${cpus().length} cores of ${cpus()[0].model}`)
  for (const [name, load] of Object.entries(LOADINGS)) {
    const times = []
    while (times.length < LOADS) times.push(await forBoth(load))
    const medianOf = (build) =>
      quantile(
        times.map((pair) => pair[build]),
        0.5,
      )
    const row = report(name, [medianOf(0), medianOf(1)])
    row['times the release’s home'] = Number((medianOf(1) / rows.Home['release, ms']).toFixed(2))
  }
  const [release, now] = await forBoth(timeClass)
  report(`${CLASS_TABLETS} tablets show their home`, [release[0], now[0]])
  report(`${CLASS_TABLETS} tablets have their copy`, [release[1], now[1]])
  console.table(rows)

  const [releaseUrl, url] = servers.map((server) => server.url)
  console.table({
    'Taps of a game in the release, ms': summaryOf(await tapThroughGame(browser, releaseUrl)),
    'Taps of a game, ms': summaryOf(await tapThroughGame(browser, url)),
    'Taps of the journey, ms': summaryOf(await tapThroughJourney(browser, url)),
    'Taps of the models, ms': summaryOf(await tapThroughModels(browser, url)),
  })
} finally {
  await browser.close()
  await Promise.all(servers.map((server) => server.stop()))
}

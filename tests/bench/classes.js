// How the teacher's area copes with a school year of records, and with a tenth of one.
//
// The year is seeded sample data: 6 classes of 45, 5,000 whole games, 200,000 answers, and for each
// class 10 paper tournaments and 10 units of assignments: a pre-test on paper, lessons and a post-test.
// The tenth has the same students and a tenth of their work. Each size gets
// the built app, served on loopback, in a new browser profile on disk, with the page's CPU slowed 4×
// through the DevTools protocol. (That slows the page's thread, not the browser's database threads.)
//
// - Restore: from choosing the file to "Backup restored". Every game is replayed on the way in.
// - Backup: from the tap to "Did the backup arrive?".
// - Progress: the different values of the progress bar that reached a frame, and the longest wait
//   between two frames.
// - Scoreboard: from the tap on the class's page to the end of the first frame that has all 45
//   rows, for all dates. The page is reloaded before each tap, so nothing is in memory. Each class
//   is opened once. Its totals are checked against the sample, so a wrong scoreboard fails the run.
// - Today: the same, from the tap on the class's card to the first frame with its assignments and
//   groups. The groups must hold all 45 students, and the last assignment's count must be the sample's.
//   Each group's example and links are drawn after that frame, and the target is held to those.
// - Memory: the page's JavaScript heap. A peak is the highest of samples taken as the work runs, and
//   includes garbage. "Held" is what remains after a collection, with the scoreboard open.
//
// The first release is measured in the same run, on the year without its assignments, which it cannot
// hold. Each build restores a file of the release's format, makes a backup and opens the scoreboards.
// This build then restores its own backup in another profile, which is the restore that is compared.
//
// Growth is no worse than linear if ten times the data costs at most ten times as much, with a
// fifth more allowed for noise. The exit code is 1 if a target is missed.
//
// `--release SHARE` makes only the comparison with the release, on that share of a year, such as 0.1 or 1.
// `--growth` measures only this build, on a tenth and on a year.
//
// `--today FOLDER` times only Today. It makes the year in that folder once, and uses it again after that.
//
// `--copy SHARE` measures only an automatic copy, of that share of a year, such as 0.1 or 1. A class is
// added, and the copy that follows is held back until a Today page has been drawn and its garbage
// collected. While the copy runs, a trace gives the longest task of the page's thread, a write
// transaction asks for every table ten times a second, and the server, whose one thread also runs the
// rooms, is asked for a small file. The worker and the server are not slowed. The run fails unless the
// copy holds the new class.
import { existsSync } from 'node:fs'
import { mkdtemp, readFile, rm, stat, writeFile } from 'node:fs/promises'
import { cpus, loadavg, tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'
import { chromium } from '@playwright/test'
import { runnerImport } from 'vite'
import { launchOptions } from '../../scripts/find-browser.js'
import { buildRelease } from '../released/release.js'
import { startServer } from '../support/server.js'
import { timedCopy } from './automatic-copy.js'

const [CLASSES, STUDENTS, GAMES, ANSWERS, TOURNAMENTS] = [6, 45, 5000, 200_000, 10]
const UNITS = 10
const SLOWDOWN = 4
const TARGET_MS = 1000
const MOST_GROWTH = 10 * 1.2
const LEAST_PROGRESS_STEPS = 3
const LEAST_SPEED_UP = 4
const LONGEST_FRAME_MS = 100
const MOST_SCOREBOARD_SHARE = 0.6
const PATIENCE_MS = 10 * 60_000

const fromRoot = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url))
const load = async (path) =>
  (await runnerImport(fromRoot(path), { resolve: { alias: { '@': fromRoot('src') } } })).module
const { sampleSchool } = await load('tests/support/sample-school.ts')
const { backupOf, pagedBackupOf } = await load('tests/support/sample-backup.ts')

/** Runs in the page. It times from the next `trigger` event until a frame shows `isDone`. */
function watchFrames({ trigger, doneWhen, name = 'watched' }) {
  const isDone = () => document.querySelector(doneWhen) !== null
  window[name] = new Promise((resolve) => {
    const begin = ({ timeStamp: startMs }) => {
      const steps = new Set()
      let [lastMs, stallMs] = [startMs, 0]
      requestAnimationFrame(function onFrame() {
        stallMs = Math.max(stallMs, performance.now() - lastMs)
        lastMs = performance.now()
        const bar = document.querySelector('dialog progress')
        if (bar) steps.add(bar.value)
        if (!isDone()) return requestAnimationFrame(onFrame)
        // A timer set in a frame fires once that frame has been laid out and painted.
        setTimeout(() => resolve({ ms: performance.now() - startMs, steps: steps.size, stallMs }))
      })
    }
    addEventListener(trigger, begin, { capture: true, once: true })
  })
}

async function timed(page, watch, act) {
  await page.evaluate(watchFrames, watch)
  await act()
  const late = sleep(PATIENCE_MS, null, { ref: false })
  const timing = await Promise.race([page.evaluate(() => window.watched), late])
  if (!timing) throw new Error(`The page never showed ${watch.doneWhen}`)
  return timing
}

const heapMb = async (devtools) => (await devtools.send('Runtime.getHeapUsage')).usedSize / 2 ** 20

/** Times a backup or a restore, and closes its dialog. */
async function timedJob({ page, devtools }, trigger, title, act) {
  await devtools.send('HeapProfiler.collectGarbage')
  let [timing, peakMb] = [null, 0]
  const job = timed(page, { trigger, doneWhen: 'dialog .actions' }, act)
  while (!timing) {
    timing = await Promise.race([job, sleep(100)])
    peakMb = Math.max(peakMb, await heapMb(devtools))
  }
  const said = await page.getByRole('dialog').innerText()
  if (!title.test(said) || said.includes('left out')) throw new Error(`The app said: ${said}`)
  await page.getByRole('button', { name: /^(Done|Yes, I have the file)$/ }).click()
  console.log(`  ${title.exec(said)} in ${Math.round(timing.ms)} ms`)
  return { ...timing, peakMb }
}

/** The games and first tries that a class's scoreboard must add up to, counted from the facts. */
function expectedOf(facts, classId) {
  const count = (isCounted) => facts.filter(isCounted).length
  const games =
    count(({ kind, gameId }) => kind === 'game' && gameId.startsWith(classId)) +
    count((fact) => fact.kind === 'resultTyped' && fact.classId === classId)
  // A quiz's answer counts on the scoreboard if its question is a jump, and so has a skill.
  const tried = count((fact) => {
    const { attempt, skill } = fact.answer ?? fact
    return attempt === 1 && skill && fact.learnerId.startsWith(classId)
  })
  return [2 * games, tried]
}

async function timedScoreboard({ page, devtools }, url, facts, classId) {
  await page.goto(`${url}#/teacher/classes/${classId}`)
  await page.reload()
  const link = page.getByRole('link', { name: /^(Reports|Scoreboard)/ })
  await link.waitFor()
  const watch = { trigger: 'click', doneWhen: `tbody tr:nth-child(${STUDENTS}) .points` }
  const { ms } = await timed(page, watch, () => link.click())

  const totalOf = async (column) =>
    (await page.locator(`td.${column}`).allTextContents()).reduce((sum, n) => sum + Number(n), 0)
  const [shown, expected] = [
    [await totalOf('games'), await totalOf('tried')],
    expectedOf(facts, classId),
  ]
  if (String(shown) !== String(expected)) throw new Error(`${classId}: ${shown}, not ${expected}`)
  console.log(`  Scoreboard of ${classId} in ${Math.round(ms)} ms`)
  await devtools.send('HeapProfiler.collectGarbage')
  return { ms, heldMb: await heapMb(devtools) }
}

/** Each class's name, and how many of its students have handed in its last assignment. */
function expectedTodays(facts) {
  return facts
    .filter(({ kind }) => kind === 'class')
    .map(({ classId, name }) => {
      const last = facts.findLast((fact) => fact.kind === 'assignment' && fact.classId === classId)
      const isOfLast = (fact) => fact.assignmentId === last.assignmentId && fact.index === 0
      return { classId, name, handedIn: facts.filter(isOfLast).length }
    })
}

async function timedToday({ page }, url, { classId, name, handedIn }) {
  await page.goto(`${url}#/teacher`)
  await page.reload()
  const link = page.getByRole('link', { name })
  await link.waitFor()
  const whole = { trigger: 'click', doneWhen: '.group:last-child .actions', name: 'whole' }
  await page.evaluate(watchFrames, whole)
  const { ms } = await timed(page, { trigger: 'click', doneWhen: '.group' }, () => link.click())
  await page.locator(whole.doneWhen).waitFor()
  const { ms: wholeMs } = await page.evaluate(() => window.whole)

  const sizes = await page.locator('.group .size > [aria-hidden]').allTextContents()
  const grouped = sizes.reduce((sum, size) => sum + Number(size), 0)
  if (grouped !== STUDENTS) throw new Error(`${classId}: ${grouped} students are in groups`)
  const line = await page.locator('.line').last().innerText()
  if (!line.includes(`${handedIn} of ${STUDENTS}`)) throw new Error(`${classId}: ${line}`)
  console.log(
    `  Today of ${classId} in ${Math.round(ms)} ms, with examples ${Math.round(wholeMs)} ms`,
  )
  return { ms, wholeMs }
}

const medianOf = (sorted) => (sorted[CLASSES / 2 - 1] + sorted[CLASSES / 2]) / 2

function costsOfToday(timings) {
  const sorted = (key) => timings.map((timing) => timing[key]).sort((one, other) => one - other)
  return {
    'Today, median (ms)': medianOf(sorted('wholeMs')),
    'Today, slowest (ms)': sorted('wholeMs').at(-1),
    'Before its examples, median (ms)': medianOf(sorted('ms')),
    'Before its examples, slowest (ms)': sorted('ms').at(-1),
  }
}

const schoolOf = (share, units = UNITS * share) =>
  sampleSchool({
    classes: CLASSES,
    students: STUDENTS,
    games: Math.ceil((GAMES * share) / CLASSES),
    answers: (ANSWERS * share) / CLASSES,
    tournaments: TOURNAMENTS * share,
    units,
    endMs: Date.UTC(2026, 2, 31),
  })

function openProfile(profile) {
  const options = { ...launchOptions(), locale: 'en-PH', viewport: { width: 1366, height: 768 } }
  return chromium.launchPersistentContext(profile, options)
}

async function openTab(context, url) {
  const page = await context.newPage()
  await page.goto(`${url}#/teacher`)
  await page.evaluate(() => navigator.serviceWorker.ready)
  return { page, devtools: await context.newCDPSession(page) }
}

const slowDown = ({ devtools }) =>
  devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN })

const timedRestore = (tab, file) =>
  timedJob(tab, 'change', /Backup restored/, () =>
    tab.page.locator('input[type=file]').setInputFiles(file, { timeout: PATIENCE_MS }),
  )

const timedBackup = (tab) =>
  timedJob(tab, 'click', /Did the backup arrive\?|Backup made/, () =>
    tab.page.getByRole('button', { name: 'Back up', exact: true }).click(),
  )

/** Gives `use` a slowed tab in a new profile. */
async function withSlowTab(url, use) {
  const profile = await mkdtemp(join(tmpdir(), 'damath-bench-'))
  const context = await openProfile(profile)
  try {
    const tab = await openTab(context, url)
    await slowDown(tab)
    return await use(tab)
  } finally {
    await context.close()
    await rm(profile, { recursive: true })
  }
}

function measure(url, share) {
  const facts = schoolOf(share)
  const file = pagedBackupOf(facts)
  return withSlowTab(url, async (tab) => {
    const restore = await timedRestore(tab, file)
    const backup = await timedBackup(tab)
    const [boards, todays] = [[], []]
    for (const schoolClass of expectedTodays(facts)) {
      todays.push(await timedToday(tab, url, schoolClass))
      boards.push(await timedScoreboard(tab, url, facts, schoolClass.classId))
    }
    const times = boards.map(({ ms }) => ms).sort((one, other) => one - other)
    const count = (wanted) => facts.filter(({ kind }) => kind === wanted).length
    return {
      browser: tab.page.context().browser().version(),
      size: {
        Games: count('game'),
        Answers: count('answer'),
        Assignments: count('assignment'),
        'Answers to quizzes': count('quizAnswer'),
        'Paper results': count('resultTyped'),
      },
      costs: {
        ...costsOfToday(todays),
        'Scoreboard, median (ms)': medianOf(times),
        'Scoreboard, slowest (ms)': times.at(-1),
        'Scoreboard, heap held (MB)': Math.max(...boards.map(({ heldMb }) => heldMb)),
        'Restore (ms)': restore.ms,
        'Restore, peak heap (MB)': restore.peakMb,
        'Backup (ms)': backup.ms,
        'Backup, peak heap (MB)': backup.peakMb,
      },
      progress: {
        'Restore, progress steps seen': restore.steps,
        'Restore, longest frame (ms)': restore.stallMs,
        'Backup, progress steps seen': backup.steps,
        'Backup, longest frame (ms)': backup.stallMs,
      },
      slowestMs: times.at(-1),
      fewestSteps: Math.min(restore.steps, backup.steps),
    }
  })
}

const number = (value) => value.toLocaleString('en', { maximumFractionDigits: value < 100 ? 1 : 0 })
const print = (name, ...cells) =>
  console.log(name.padEnd(36) + cells.map((cell) => cell.padStart(11)).join(''))

function printMachine(browser) {
  console.log(`\nChromium ${browser} at ${SLOWDOWN}× slowdown`)
  console.log(`${cpus().length} × ${cpus()[0].model}, load ${number(loadavg()[0])}\n`)
}

/** Says of each target whether it is met, and returns whether all are. */
function judge(targets) {
  console.log()
  for (const [target, isMet] of Object.entries(targets))
    console.log(`${target}: ${isMet ? 'yes' : 'NO'}`)
  return Object.values(targets).every(Boolean)
}

function report(tenth, year) {
  const growthOf = (part, name) => year[part][name] / tenth[part][name]

  printMachine(year.browser)
  print('', 'A tenth', 'A year', 'Growth')
  for (const part of ['size', 'costs', 'progress']) {
    for (const name of Object.keys(year[part])) {
      const growth = part === 'progress' ? [] : [`${number(growthOf(part, name))}×`]
      print(name, number(tenth[part][name]), number(year[part][name]), ...growth)
    }
  }

  return judge({
    [`Every Today opens within ${TARGET_MS} ms`]: year.costs['Today, slowest (ms)'] <= TARGET_MS,
    [`Every scoreboard opens within ${TARGET_MS} ms`]: year.slowestMs <= TARGET_MS,
    'Backup and restore show progress': year.fewestSteps >= LEAST_PROGRESS_STEPS,
    'Growth is no worse than linear': Object.keys(year.costs).every(
      (name) => growthOf('costs', name) <= MOST_GROWTH,
    ),
  })
}

async function measureGrowth() {
  const server = await startServer()
  try {
    console.log('Measuring a tenth of a year…')
    const tenth = await measure(server.url, 0.1)
    console.log('Measuring a year…')
    return report(tenth, await measure(server.url, 1))
  } finally {
    await server.stop()
  }
}

/** Restores the release's file, saves a backup at `path`, and opens every scoreboard. */
function measureBuild(url, facts, path) {
  const file = backupOf(facts, 1)
  return withSlowTab(url, async (tab) => {
    const restore = await timedRestore(tab, file)
    const download = tab.page.waitForEvent('download', { timeout: PATIENCE_MS })
    const backup = await timedBackup(tab)
    await (await download).saveAs(path)
    const times = []
    for (const { classId } of facts.filter(({ kind }) => kind === 'class')) {
      times.push((await timedScoreboard(tab, url, facts, classId)).ms)
    }
    return {
      browser: tab.page.context().browser().version(),
      restore,
      restoreOld: restore,
      backup,
      fileMb: (await stat(path)).size / 2 ** 20,
      scoreboardMs: medianOf(times.sort((one, other) => one - other)),
    }
  })
}

function reportComparison(release, now) {
  const rows = {
    'Backup (ms)': ({ backup }) => backup.ms,
    'Backup, longest frame (ms)': ({ backup }) => backup.stallMs,
    'Backup, peak heap (MB)': ({ backup }) => backup.peakMb,
    'Backup, size of the file (MB)': ({ fileMb }) => fileMb,
    'Restore (ms)': ({ restore }) => restore.ms,
    'Restore, longest frame (ms)': ({ restore }) => restore.stallMs,
    'Restore, peak heap (MB)': ({ restore }) => restore.peakMb,
    'Restore of the release’s file (ms)': ({ restoreOld }) => restoreOld.ms,
    'Scoreboard, median (ms)': ({ scoreboardMs }) => scoreboardMs,
  }
  const shareOf = (name) => rows[name](now) / rows[name](release)
  printMachine(now.browser)
  print('', 'Release', 'Now', 'Share')
  for (const [name, figureOf] of Object.entries(rows)) {
    print(name, number(figureOf(release)), number(figureOf(now)), shareOf(name).toFixed(2))
  }
  const targetsOf = (job) => ({
    [`${job} is ${LEAST_SPEED_UP} times as fast`]: shareOf(`${job} (ms)`) <= 1 / LEAST_SPEED_UP,
    [`${job} has no frame over ${LONGEST_FRAME_MS} ms`]:
      rows[`${job}, longest frame (ms)`](now) <= LONGEST_FRAME_MS,
    [`${job} takes no more memory`]: shareOf(`${job}, peak heap (MB)`) <= 1,
  })
  return judge({
    ...targetsOf('Backup'),
    ...targetsOf('Restore'),
    [`A scoreboard opens in ${MOST_SCOREBOARD_SHARE} of the time`]:
      shareOf('Scoreboard, median (ms)') <= MOST_SCOREBOARD_SHARE,
  })
}

async function compareWithRelease(share) {
  const facts = schoolOf(share, 0)
  const servers = [await startServer({ command: buildRelease() }), await startServer()]
  const folder = await mkdtemp(join(tmpdir(), 'damath-bench-'))
  const path = join(folder, 'backup.damath')
  try {
    console.log('Measuring the release…')
    const release = await measureBuild(servers[0].url, facts, path)
    console.log('Measuring this build…')
    const now = await measureBuild(servers[1].url, facts, path)
    const restore = await withSlowTab(servers[1].url, async (tab) => {
      const timing = await timedRestore(tab, path)
      // The totals show that the backup held everything.
      await timedScoreboard(tab, servers[1].url, facts, facts[0].classId)
      return timing
    })
    return reportComparison(release, { ...now, restore })
  } finally {
    await Promise.all(servers.map((server) => server.stop()))
    await rm(folder, { recursive: true })
  }
}

/** A browser keeps its records by address, so the port is noted beside the profile. */
async function measureToday(folder) {
  const [profile, note] = [join(folder, 'profile'), join(folder, 'year.json')]
  const kept = existsSync(note) ? JSON.parse(await readFile(note, 'utf8')) : null
  const facts = kept ? [] : schoolOf(1)
  // The service worker would serve the build that it was given last time.
  await rm(join(profile, 'Default', 'Service Worker'), { recursive: true, force: true })
  const server = await startServer({ port: kept?.port })
  const context = await openProfile(profile)
  try {
    const tab = await openTab(context, server.url)
    const classes = kept?.classes ?? expectedTodays(facts)
    if (!kept) {
      await timedRestore(tab, pagedBackupOf(facts))
      await writeFile(note, JSON.stringify({ port: new URL(server.url).port, classes }))
    }
    await slowDown(tab)
    const timings = []
    for (const schoolClass of classes) timings.push(await timedToday(tab, server.url, schoolClass))
    const costs = costsOfToday(timings)
    for (const [name, ms] of Object.entries(costs)) console.log(`${name}: ${Math.round(ms)}`)
    return costs['Today, slowest (ms)'] <= TARGET_MS
  } finally {
    await context.close()
    await server.stop()
  }
}

async function measureCopy(share) {
  const facts = schoolOf(share)
  // Copies would only slow the restore, so they are off until it is done.
  const env = { DAMATH_COPIES: 'off' }
  const server = await startServer({ env })
  const profile = await mkdtemp(join(tmpdir(), 'damath-bench-'))
  const context = await openProfile(profile)
  try {
    const tab = await openTab(context, server.url)
    await timedRestore(tab, pagedBackupOf(facts))
    env.DAMATH_COPIES = 'on'
    await server.restart()
    await tab.page.reload()
    await slowDown(tab)
    const costs = await timedCopy(tab, server, facts.find(({ kind }) => kind === 'class').name)
    for (const [name, ms] of Object.entries(costs)) console.log(`${name}: ${Math.round(ms)}`)
    console.log(`At ${SLOWDOWN}× slowdown, load ${loadavg()[0].toFixed(1)}`)
  } finally {
    await context.close()
    await server.stop()
    await rm(profile, { recursive: true })
  }
}

const options = {
  release: { type: 'string' },
  growth: { type: 'boolean' },
  today: { type: 'string' },
  copy: { type: 'string' },
}
const { release, growth, today, copy } = parseArgs({ options }).values
const isWhole = !release && !growth && !today && !copy
const areMet = []
if (release || isWhole) areMet.push(await compareWithRelease(Number(release ?? 1)))
if (growth || isWhole) areMet.push(await measureGrowth())
if (today) areMet.push(await measureToday(today))
if (copy) await measureCopy(Number(copy))
process.exitCode = areMet.every(Boolean) ? 0 : 1

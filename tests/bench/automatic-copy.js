// What one automatic copy costs a lesson. `classes.js` runs it, and gives the method.
import { once } from 'node:events'
import { readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { gunzipSync } from 'node:zlib'

const COPY_LOCK = 'damath.copies'
const NEW_CLASS = 'Sample class to copy'
const PROBE_EVERY_MS = 100

/** Runs in the page. It waits for any copy under way, and holds back the next. */
const holdCopies = (lock) =>
  new Promise((held) => {
    navigator.locks.request(
      lock,
      () => new Promise((release) => held(void (window.release = release))),
    )
  })

/** Runs in the page. It lets the waiting copy go, and times write transactions until that ends. */
async function releaseCopy({ lock, everyMs }) {
  const request = indexedDB.open('damath-classroom')
  await new Promise((resolve) => (request.onsuccess = resolve))
  const database = request.result
  const startMs = performance.now()
  let [ms, slowestWriteMs] = [0, 0]
  navigator.locks.request(lock, () => (ms = performance.now() - startMs))
  window.release()
  while (ms === 0) {
    const askedMs = performance.now()
    const transaction = database.transaction(database.objectStoreNames, 'readwrite')
    const store = transaction.objectStore(database.objectStoreNames[0])
    await new Promise((resolve) => (store.get('none').onsuccess = resolve))
    slowestWriteMs = Math.max(slowestWriteMs, performance.now() - askedMs)
    await new Promise((resolve) => setTimeout(resolve, everyMs))
  }
  database.close()
  return { ms, slowestWriteMs }
}

/** The longest task of any page's main thread during `work`, by the clock and in CPU time. */
async function longestTaskDuring(devtools, work) {
  const events = []
  const collect = ({ value }) => events.push(...value)
  devtools.on('Tracing.dataCollected', collect)
  await devtools.send('Tracing.start', { categories: '-*,disabled-by-default-devtools.timeline' })
  await work()
  await Promise.all([once(devtools, 'Tracing.tracingComplete'), devtools.send('Tracing.end')])
  devtools.off('Tracing.dataCollected', collect)

  const threadOf = ({ pid, tid }) => `${pid} ${tid}`
  const pages = new Set(events.filter(({ args }) => args?.name === 'CrRendererMain').map(threadOf))
  const tasks = events.filter((event) => event.name === 'RunTask' && pages.has(threadOf(event)))
  if (tasks.length === 0) throw new Error('The trace holds no task of the page')
  const longestMs = (field) =>
    tasks.reduce((most, task) => Math.max(most, task[field] ?? 0), 0) / 1000
  return { taskMs: longestMs('dur'), taskCpuMs: longestMs('tdur') }
}

async function slowestReplyUntil(url, done) {
  let slowestMs = 0
  do {
    const askedMs = performance.now()
    await (await fetch(`${url}icon.svg`)).arrayBuffer()
    slowestMs = Math.max(slowestMs, performance.now() - askedMs)
  } while (await Promise.race([done.then(() => false), sleep(PROBE_EVERY_MS / 5, true)]))
  return slowestMs
}

async function checkCopied({ data }) {
  const folder = join(data, 'copies')
  for (const name of await readdir(folder)) {
    if (!name.endsWith('.damath')) continue
    if (gunzipSync(await readFile(join(folder, name))).includes(NEW_CLASS)) return
  }
  throw new Error('No copy holds the new class')
}

/** Changes the records, and measures the copy that follows while a class's Today page is open. */
export async function timedCopy({ page, devtools }, server, className) {
  await page.goto(`${server.url}#/teacher`)
  await page.evaluate(holdCopies, COPY_LOCK)
  await page.getByRole('button', { name: 'New class' }).click()
  await page.getByLabel('Name of the class').fill(NEW_CLASS)
  await page.keyboard.press('Enter')
  await page.waitForURL(/import$/)
  await page.goto(`${server.url}#/teacher`)
  await page.getByRole('link', { name: className }).click()
  await page.locator('.group').first().waitFor()
  const isCopyWaiting = async (lock) =>
    (await navigator.locks.query()).pending.some(({ name }) => name === lock)
  do await sleep(2000)
  while (!(await page.evaluate(isCopyWaiting, COPY_LOCK)))

  // Otherwise the longest task is the collection of what drawing Today left behind.
  await devtools.send('HeapProfiler.collectGarbage')

  let copy, replyMs
  const { taskMs, taskCpuMs } = await longestTaskDuring(devtools, async () => {
    const copied = page.evaluate(releaseCopy, { lock: COPY_LOCK, everyMs: PROBE_EVERY_MS })
    replyMs = await slowestReplyUntil(server.url, copied)
    copy = await copied
    // The page then takes in the server's new status.
    await sleep(1000)
  })
  await checkCopied(server)
  return {
    'Copy (ms)': copy.ms,
    'Copy, longest task (ms)': taskMs,
    'Copy, longest task’s CPU (ms)': taskCpuMs,
    'Copy, slowest write (ms)': copy.slowestWriteMs,
    'Copy, slowest reply (ms)': replyMs,
  }
}

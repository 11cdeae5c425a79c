import { readFileSync } from 'node:fs'
import { newTablet, timeOpening } from './tablet.js'

/** Longer than a double tap, which the app would take for one. */
const PAUSE_MS = 500
/** The browser does not report a tap that took less. */
const SHORTEST_MS = 16
const MODEL_LESSONS = ['integer.add', 'integer.divide', 'fraction.unlike', 'polynomial.substitute']

/**
 * Opens the app on a slow tablet that has cached it, and lets `use` tap. Resolves to each tap's
 * time to the next paint, by the browser's own Event Timing.
 */
async function timeTaps(browser, url, firstTarget, use) {
  const page = await newTablet(browser)
  await timeOpening(page, url, firstTarget)
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => null))
  await page.evaluate((durationThreshold) => {
    window.durations = []
    new PerformanceObserver((list) => {
      for (const { interactionId, duration } of list.getEntries())
        if (interactionId) window.durations.push(duration)
    }).observe({ type: 'event', durationThreshold })
  }, SHORTEST_MS)

  const times = []
  await use(page, async (target) => {
    await target.scrollIntoViewIfNeeded()
    const { x, y, width, height } = await target.boundingBox()
    await page.touchscreen.tap(x + width / 2, y + height / 2)
    await page.waitForTimeout(PAUSE_MS)
    const durations = await page.evaluate(() => window.durations.splice(0))
    times.push(Math.max(SHORTEST_MS, ...durations))
  })
  await page.close()
  return times
}

export function tapThroughGame(browser, url) {
  const { options, moves } = readFileSync('tests/fixtures/conformance/random.jsonl', 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .find(({ variant, position, expect }) => variant === 'integer' && !position && expect.ending)
  const link = `${url}#/play?${new URLSearchParams(options)}`
  return timeTaps(browser, link, '[data-square]', async (page, tap) => {
    for (const name of moves.flatMap((move) => move.split(/[-x]/)))
      await tap(page.locator(`[data-square="${name}"]`))
    await page.getByRole('dialog').waitFor()
  })
}

/** A first visit, and then twice round the islands, a stop and the home's tabs. */
export const tapThroughJourney = (browser, url) =>
  timeTaps(browser, url, 'a[href^="#/play"]', async (page, tap) => {
    const button = (name) => page.getByRole('button', { name })
    const link = (name) => page.getByRole('link', { name })
    await tap(button('Start'))
    await page.getByLabel('Your name').fill('Sample')
    for (const name of ['That is me', 'Grade 7', 'Turtle']) await tap(button(name))
    await tap(link('Back'))
    for (let round = 0; round < 2; round++) {
      for (const side of ['after', 'after', 'before', 'before'])
        await tap(page.locator(`a.${side}`))
      await tap(link(/^Continue: /))
      await tap(link('Back'))
      await tap(page.getByTestId('total-stars'))
      for (const name of ['Play', 'Puzzles', 'My class', 'Learn'])
        await tap(page.getByRole('navigation').getByRole('link', { name, exact: true }))
    }
  })

/** Follows the hints of each lesson's first model to its end. */
export const tapThroughModels = (browser, url) =>
  timeTaps(browser, url, 'a[href^="#/play"]', async (page, tap) => {
    const model = page.getByRole('region', { name: 'The model' })
    const hint = model.getByRole('button', { name: 'Hint' })
    for (const lesson of MODEL_LESSONS) {
      await page.goto(`${url}#/lesson/${lesson}`)
      await tap(page.getByRole('button', { name: 'Let’s find out' }))
      while (await hint.isEnabled()) {
        await tap(hint)
        await tap(model.locator('.hinted'))
      }
    }
  })

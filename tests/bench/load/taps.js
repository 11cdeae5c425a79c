import { readFileSync } from 'node:fs'
import { newTablet, timeOpening } from './tablet.js'

/** The browser's own Event Timing, from each touch to the next paint, over one whole game. */
export async function measureTaps(browser, url) {
  const { options, moves } = readFileSync('tests/fixtures/conformance/random.jsonl', 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .find(({ variant, position, expect }) => variant === 'integer' && !position && expect.ending)
  const page = await newTablet(browser)
  await timeOpening(page, `${url}#/play?${new URLSearchParams(options)}`, '[data-square]')
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => null))
  await page.evaluate(() => {
    window.taps = new Map()
    new PerformanceObserver((list) => {
      for (const { interactionId: id, duration } of list.getEntries()) {
        if (id) window.taps.set(id, Math.max(window.taps.get(id) ?? 0, duration))
      }
    }).observe({ type: 'event', durationThreshold: 16 })
  })

  const squares = moves.flatMap((move) => move.split(/[-x]/))
  for (const name of squares) {
    const { x, y, width, height } = await page.locator(`[data-square="${name}"]`).boundingBox()
    await page.touchscreen.tap(x + width / 2, y + height / 2)
    await page.waitForTimeout(400)
  }
  await page.getByRole('dialog').waitFor()
  const seen = await page.evaluate(() => [...window.taps.values()])
  await page.close()
  // The browser does not report a tap that took under 16 ms.
  return squares.map((_, index) => seen[index] ?? 16)
}

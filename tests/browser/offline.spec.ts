import { readFileSync } from 'node:fs'
import { copyBuild } from '../support/delivery'
import { startServer } from '../support/server.js'
import { button, expect, play, square, test } from './fixtures'

test.use({ serviceWorkers: 'allow' })

/** A whole game of Integer Damath under the default rules, with totals from the reference implementation. */
const GAME = readFileSync('tests/fixtures/conformance/random.jsonl', 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line))
  .filter(({ variant, position, expect }) => variant === 'integer' && !position && expect.ending)
  .sort((one, other) => one.moves.length - other.moves.length)[0]

test('a whole timed game is played with the server gone, and reloaded halfway', async ({
  page,
  context,
}) => {
  const server = await startServer()
  await page.goto(server.url)
  await expect(page.getByText('Ready offline'))
    .toBeVisible({ timeout: 30_000 })
    .finally(server.stop)
  await context.setOffline(true)

  await page.goto('about:blank')
  await page.goto(
    `${server.url}#/play?${new URLSearchParams({ variant: 'integer', ...GAME.options })}`,
  )
  const half = Math.floor(GAME.moves.length / 2)
  await play(page, ...GAME.moves.slice(0, half))
  await page.reload()
  await expect(page.getByRole('timer', { name: 'Time left in the game' })).toHaveText(/^(1\d|20):/)
  await play(page, ...GAME.moves.slice(half))

  const { winner, totals } = GAME.expect
  const result = page.getByRole('dialog', { name: winner === 'a' ? 'Red wins!' : 'Blue wins!' })
  const written = (total) => new RegExp(`^= ${total.replace('-', '−')}( |$)`)
  await expect(result.locator('.total', { hasText: '=' })).toHaveText([
    written(totals.a),
    written(totals.b),
  ])
})

test('once Help has been opened, its other pages have their pictures with the server gone', async ({
  page,
  context,
}) => {
  const server = await startServer()
  try {
    await page.goto(`${server.url}#/teacher`)
    await page.getByRole('link', { name: 'Help' }).click()
    const isCached = async () => !!(await caches.match('pictures/meet.png'))
    await expect.poll(() => page.evaluate(isCached), { timeout: 30_000 }).toBe(true)
  } finally {
    await server.stop()
  }
  await context.setOffline(true)

  await page.reload()
  await page.getByRole('link', { name: 'Run a meet' }).click()
  await expect(page.getByRole('heading', { name: 'Run a meet', level: 1 })).toBeVisible()
  const picture = page.locator('article img').first()
  await expect.poll(() => picture.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0)
})

test('the app is installable, with icons that load', async ({ page, context }) => {
  await page.goto('/')
  const devtools = await context.newCDPSession(page)
  const { errors, data } = await devtools.send('Page.getAppManifest')
  const { display, icons } = JSON.parse(data)
  expect([errors, display]).toEqual([[], 'standalone'])
  const sizeOf = async (src) => {
    const image = Object.assign(new Image(), { src })
    await image.decode()
    return `${image.width}x${image.height}`
  }
  for (const { src, sizes } of icons) expect(await page.evaluate(sizeOf, src)).toBe(sizes)
})

test('an update waits until the player accepts it, and leaves a game alone', async ({
  page,
  context,
}) => {
  const build = copyBuild()
  const server = await startServer(build)
  try {
    await page.goto(server.url)
    await expect(page.getByText('Ready offline')).toBeVisible({ timeout: 30_000 })
    const game = await context.newPage()
    await game.goto(`${server.url}#/play?variant=integer`)
    await play(game, '32-43')
    await game.evaluate(() => (window.sameVisit = true))

    build.publishNext()
    await game.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()))
    await expect(button(page, 'Update now')).toBeVisible({ timeout: 30_000 })
    await expect(game.getByText('new version')).toHaveCount(0)

    await Promise.all([page.waitForEvent('load'), button(page, 'Update now').click()])
    await expect(page.getByText('Ready offline')).toBeVisible()
    await expect(button(page, 'Update now')).toHaveCount(0)
    await play(game, '65-54')
    await expect(square(game, '54')).toHaveAccessibleName(/Blue/)
    await play(game, '43x65')
    // Only the service worker can now have the old version's files.
    await (await context.newCDPSession(game)).send('Network.clearBrowserCache')
    await game.evaluate(() => (location.hash = '/teacher'))
    await expect(button(game, 'New class')).toBeVisible()
    await game.evaluate(() => (location.hash = '/games'))
    await expect(game.getByRole('heading', { name: 'Past games' })).toBeVisible()
    expect(await game.evaluate(() => window.sameVisit)).toBe(true)

    await expect(page.locator('[data-next]')).toHaveCount(1)
    await page.getByRole('link', { name: 'Continue game' }).click()
    await expect(square(page, '65')).toHaveAccessibleName(/Red chip 6/)

    await test.step('the old files go once no tab can need them', async () => {
      await Promise.all([game.close(), page.close()])
      const alone = await context.newPage()
      await alone.goto(server.url)
      const folders = async () => {
        const files = await (await caches.open((await caches.keys())[0])).keys()
        return [...new Set(files.flatMap(({ url }) => /\/(assets|next)\//.exec(url)?.[1] ?? []))]
      }
      await expect.poll(() => alone.evaluate(folders)).toEqual(['next'])
    })
  } finally {
    await server.stop()
    build.remove()
  }
})

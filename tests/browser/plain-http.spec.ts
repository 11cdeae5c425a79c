import { get } from 'node:http'
import { lightLaunchOptions } from '../../scripts/find-browser.js'
import { untilCopyIsCached } from '../support/cached-copy.js'
import { copyBuild } from '../support/delivery'
import { startServer } from '../support/server.js'
import { enterForNext, message, storedTries, typeAnswer } from './answering'
import { button, expect, expectAccessible, play, square, test } from './fixtures'
import { openTab } from './home'
import { bySides, joinClass, openClassRoom } from './hosting'

const light = lightLaunchOptions()
test.use({
  launchOptions: { ...light, args: [...light.args, '--host-resolver-rules=MAP *.test 127.0.0.1'] },
})

const insecure = (url) => url.replace('127.0.0.1', 'classroom.test')

/** Opens the app as a bookmark does. A reload would ask the server. */
async function openAgain(page, path = '/') {
  await page.goto('about:blank')
  await page.goto(path)
}

const isOneFile = (page) => page.evaluate(() => !!document.querySelector('meta[name=damath-build]'))

/** The answers to the set AFZ-08M-WE8. */
const ANSWERS = ['7', '11', '15', '-2/3', '8', '11 5/7', '-9', 'b', '2', 'b']

test('a tablet plays in a room, drills with the laptop off, and hands in when it is back', async ({
  device,
}) => {
  const server = await startServer()
  try {
    const teacher = await device({ baseURL: server.url })
    const [ana, ben] = await Promise.all(
      [0, 1].map(() => device({ baseURL: insecure(server.url) })),
    )
    const code = await openClassRoom(teacher)
    await Promise.all([joinClass(ana, code, 'Ana A.'), joinClass(ben, code, 'Ben B.')])
    expect(await ana.evaluate(() => isSecureContext)).toBe(false)
    await button(teacher, 'Pair everyone').click()
    const [red, blue] = await bySides(ana, ben)
    await play(red, '32-43')
    await expect(square(blue, '43')).toHaveAccessibleName(/Red chip 6/)
    await ben.close()

    // This is her first visit, so her page came in parts. The next part can come only from her copy.
    await untilCopyIsCached(ana)
    expect(await isOneFile(ana)).toBe(false)
    await server.kill()
    await ana.evaluate(() => (location.hash = '/puzzle-menu'))
    await expect(ana.getByRole('link', { name: 'Practice' })).toBeVisible()
    expect(await isOneFile(ana)).toBe(true)

    await openTab(ana, 'Learn')
    await expect(ana.getByText('Partly ready offline')).toBeVisible()
    await Promise.all([ana.waitForEvent('load'), ana.keyboard.press('F5')])
    await openTab(ana, 'Puzzles')
    await openTab(ana, 'Learn')
    await expect(ana.getByText('Partly ready offline')).toBeVisible()
    const warnings = []
    ana.on('dialog', (dialog) => warnings.push(dialog.type()) && dialog.accept())
    const errorPage = ana.waitForEvent('load')
    await expect(ana.reload()).rejects.toThrow('ERR_CONNECTION_REFUSED')
    await errorPage
    expect(warnings).toEqual(['beforeunload'])
    await ana.goBack()
    await expect(ana.getByRole('link', { name: 'Practice' })).toBeVisible()
    const again = await ana.context().newPage()
    await ana.close()
    await again.goto('/')
    await expect(again.getByText('Partly ready offline')).toBeVisible()
    await expect(button(again, 'Who is playing? Ana A.')).toBeVisible()
    await openTab(again, 'Puzzles')
    await again.getByRole('link', { name: 'Practice' }).click()
    await again.getByLabel('Code from your teacher').fill('AFZ-08M-WE8')
    await button(again, 'Open').click()
    for (const [index, answer] of ANSWERS.entries()) {
      await expect(again.getByRole('img', { name: `Question ${index + 1} of 10` })).toBeVisible()
      await typeAnswer(again, answer)
      await expect(message(again)).toHaveText('Right!')
      await enterForNext(again)
    }
    await expect(again.getByRole('heading', { name: '10 of 10 right' })).toBeVisible()

    await server.restart()
    await expect.poll(() => storedTries(teacher), { timeout: 40_000 }).toHaveLength(10)
    expect(new Set(await storedTries(teacher))).toEqual(new Set(await storedTries(again)))
  } finally {
    await server.stop()
  }
})

test('a tablet follows the laptop to a new address, and back', async ({ device }) => {
  const server = await startServer()
  try {
    const teacher = await device({ baseURL: server.url })
    const code = await openClassRoom(teacher)
    await teacher.close()
    const tablet = await joinClass(await device({ baseURL: insecure(server.url) }), code, 'Ana A.')

    await untilCopyIsCached(tablet)
    const moved = insecure(await server.restart(0))
    await openAgain(tablet, '/#/join')
    await tablet.getByRole('link', { name: 'Room server' }).click()
    for (const [typed, fault] of [
      ['the laptop', 'not an address'],
      [insecure(server.url), 'No room server answers'],
    ]) {
      await tablet.getByLabel('Address').fill(typed)
      await button(tablet, 'Use this server').click()
      await expect(tablet.getByRole('alert')).toContainText(fault)
    }
    await tablet.getByLabel('Address').fill(new URL(moved).host)
    await button(tablet, 'Use this server').click()
    await tablet.getByRole('link', { name: '7 Sampaguita' }).click()
    await expect(button(tablet, 'Leave: Ana A.')).toBeVisible()

    await server.restart()
    await openAgain(tablet, `/#/join/${code}`)
    await expect(button(tablet, 'Leave: Ana A.')).toBeVisible()
  } finally {
    await server.stop()
  }
})

test('a new version is fetched in mid-game, and waits on the home screen', async ({ page }) => {
  const build = copyBuild()
  const server = await startServer(build)
  try {
    await page.goto(`${insecure(server.url)}?from=chat#/play?variant=integer`)
    await play(page, '32-43')
    await untilCopyIsCached(page)
    await Promise.all([page.waitForEvent('load'), page.keyboard.press('F5')])
    expect(await isOneFile(page)).toBe(true)
    build.publishNext()
    await server.restart()
    const fetched = page.waitForEvent('requestfinished', async (request) =>
      (await request.response()).headers()['damath-build']?.startsWith('next'),
    )
    await page.evaluate(() => dispatchEvent(new Event('online')))
    await fetched
    await play(page, '65-54')
    await expect(page.getByText('new version')).toHaveCount(0)
    await expect(page.locator('[data-next]')).toHaveCount(0)

    await server.kill()
    await page.evaluate(() => (location.hash = '/'))
    await button(page, 'Update now').click()
    await expect(page.locator('[data-next]')).toHaveCount(1)
    await page.getByRole('link', { name: 'Partly ready offline' }).click()
    await expect(page.getByText('Reloading needs that computer')).toBeVisible()
    await page.getByRole('link', { name: 'Back' }).click()
    await expect(button(page, 'Update now')).toHaveCount(0)
    await page.getByRole('link', { name: 'Continue game' }).click()
    await expect(square(page, '43')).toHaveAccessibleName(/Red chip 6/)
    await expect(square(page, '54')).toHaveAccessibleName(/Blue chip/)
  } finally {
    await server.stop()
    build.remove()
  }
})

test('the connection check shows the address, counts a tablet and sees the server stop', async ({
  page,
}) => {
  test.skip(process.platform === 'darwin', 'macOS has only one loopback address')
  const server = await startServer({ env: { DAMATH_PUBLIC_URL: 'http://classroom.test:8080' } })
  try {
    await page.goto(`${server.url}#/teacher`)
    await page.getByRole('link', { name: 'Connect tablets' }).click()
    await expect(page.getByRole('img', { name: 'http://classroom.test:8080/' })).toBeVisible()
    await expect(page.getByRole('status')).toContainText(/server answers.*No other device/)
    get(`${server.url}health`, { localAddress: '127.0.0.2' }, (response) => response.resume())
    await expect(page.getByRole('status')).toContainText('1 other device has reached')
    await page.getByText('firewall’s question').click()
    await expectAccessible(page)
    await server.kill()
    await expect(page.getByRole('status')).toContainText('No room server answers')
  } finally {
    await server.stop()
  }
})

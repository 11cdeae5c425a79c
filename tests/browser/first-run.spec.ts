import { get } from 'node:http'
import { lightLaunchOptions } from '../../scripts/find-browser.js'
import { untilCopyIsCached } from '../support/cached-copy.js'
import { startLaptop } from '../support/laptop'
import { startServer } from '../support/server.js'
import { message, storedTries, typeAnswer } from './answering'
import { button, expect, expectAccessible, test } from './fixtures'
import { expectLearner, joinClass, openClassRoom, roomCode } from './hosting'

const light = lightLaunchOptions()
test.use({
  launchOptions: { ...light, args: [...light.args, '--host-resolver-rules=MAP *.test 127.0.0.1'] },
})

const link = (page, name) => page.getByRole('link', { name, exact: true })
const heading = (page, name) => page.getByRole('heading', { name, level: 1 })

test('a new teacher goes from an empty page to a room in the class’s variant', async ({ page }) => {
  test.skip(process.platform === 'darwin', 'macOS has only one loopback address')
  const { server, tabletUrl, stop } = await startLaptop('classroom.test')
  try {
    await page.goto(`${server.url}#/teacher`)
    await link(page, 'Start').click()
    await page.getByLabel('Name of the class').fill('5 Narra')
    await expectAccessible(page)
    await button(page, 'Next: the class list').click()
    await expect(button(page, 'Read these names')).toBeVisible()
    await expect(link(page, 'Your class')).toHaveAttribute('aria-current', 'step')
    await page.locator('input[type=file]').setInputFiles('tests/fixtures/rosters/sf1.xls')
    await button(page, 'Save to class').click()

    await expect(page.getByRole('img', { name: tabletUrl() })).toBeVisible()
    await page.goBack()
    await expect(page.getByLabel('Name of the class')).toHaveValue('5 Narra')
    await button(page, 'Next: your tablets').click()
    await expect(heading(page, 'Your tablets')).toBeVisible()
    await page.goto(`${server.url}#/teacher`)
    await page.reload()
    await link(page, 'Continue').click()
    await expect(link(page, 'Skip this step')).toBeVisible()
    get(`${server.url}health`, { localAddress: '127.0.0.2' }, (response) => response.resume())
    await link(page, 'Next: your first lesson').click()

    await expect(heading(page, 'Your first lesson')).toBeVisible()
    await expectAccessible(page)
    await link(page, 'Show the rules').click()
    await expect(heading(page, 'How to play Damath')).toBeVisible()
    await link(page, 'Back').click()
    await link(page, 'Open a room').click()
    await button(page, 'Open the room').click()
    await expect(page.getByText('Fraction Damath')).toBeVisible()

    const reminder = page.getByText('Your records have no backup yet.')
    await page.goto(`${server.url}#/teacher`)
    await expect(link(page, 'Continue')).toBeVisible()
    await page.getByRole('link', { name: /^5 Narra/ }).click()
    await expect(link(page, 'Start the lesson')).toBeVisible()
    await expect(reminder).toBeHidden()

    await page.clock.setFixedTime(Date.now() + 24 * 3_600_000)
    await page.reload()
    await expect(reminder).toBeVisible()
    await page.goto(`${server.url}#/teacher`)
    await expect(page.getByRole('link', { name: /^5 Narra/ })).toBeVisible()
    await expect(link(page, 'Continue')).toBeHidden()
  } finally {
    await stop()
  }
})

test('yesterday’s work is handed in after the laptop’s address has changed', async ({ device }) => {
  const laptop = await startLaptop('monday.test')
  try {
    const monday = laptop.tabletUrl()
    const [teacher, tablet] = [
      await device({ baseURL: laptop.server.url }),
      await device({ baseURL: monday }),
    ]
    await joinClass(tablet, await openClassRoom(teacher), 'Ana A.')
    await expectLearner(tablet, 'Ana A.')
    await untilCopyIsCached(tablet)
    await laptop.server.kill()
    await tablet.goto('/#/practice?set=AFZ-08M-WE8')
    await typeAnswer(tablet, '7')
    await expect(message(tablet)).toHaveText('Right!')
    await expect.poll(() => storedTries(tablet)).toHaveLength(1)
    await tablet.goto('about:blank')

    await laptop.moveTo('tuesday.test')
    await teacher.goto('about:blank')
    await teacher.goto('/#/teacher')
    await expect(teacher.getByText('This computer’s address has changed.')).toBeVisible()
    // Today's room is one that the tablet has never been in.
    await teacher.getByRole('link', { name: 'Open a room' }).click()
    await button(teacher, 'Open the room').click()
    const code = await roomCode(teacher)
    await link(teacher, 'Get their work').click()
    const label = await teacher.getByRole('img', { name: 'QR code for' }).getAttribute('aria-label')
    const scanned = label.replace('QR code for ', '')
    expect(scanned).toContain(`${monday}#/join/${code}?server=`)
    await expectAccessible(teacher)

    await tablet.goto(laptop.tabletUrl())
    await expect(tablet.getByText('Partly ready offline')).toBeVisible()
    await expect(tablet.getByText('Ana A.')).toHaveCount(0)
    expect(await storedTries(teacher)).toEqual([])
    await tablet.goto(scanned)
    await button(tablet, 'Use this server').click()
    await button(tablet, 'Ana A.').click()
    await expect(tablet.getByText('All work on this tablet is handed in.')).toBeVisible({
      timeout: 40_000,
    })
    expect(await storedTries(teacher)).toEqual(await storedTries(tablet))
  } finally {
    await laptop.stop()
  }
})

test('the teacher turns HTTPS on and off, and stays at the same address', async ({ page }) => {
  const server = await startServer()
  try {
    await page.goto(`${server.url}#/teacher/connect`)
    const https = page.getByRole('switch', { name: 'Trusted HTTPS for tablets' })
    await https.click()
    await expect(https).toBeChecked()
    await expectAccessible(page)
    await link(page, 'Next: set up each tablet').click()
    await expect(link(page, 'Get the certificate')).toBeVisible()
    await link(page, 'Back').click()

    await https.click()
    await expect(page.getByRole('dialog')).toContainText('can still join rooms and hand in')
    await button(page, 'Turn off').click()
    await expect(https).not.toBeChecked()
    await button(page, 'Close the secure address').click()
    await button(page.getByRole('dialog'), 'Close the secure address').click()
    await expect(page.getByText('Off. With it on')).toBeVisible()
    expect(page.url()).toBe(`${server.url}#/teacher/connect`)
  } finally {
    await server.stop()
  }
})

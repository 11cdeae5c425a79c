import { DOUBLE_TAP_MS } from '../../src/client/device/double-tap'
import { enterForNext, message } from './answering'
import { button, expect, play, square, test } from './fixtures'

const link = (page, name) => page.getByRole('link', { name: new RegExp(`^${name}`) })

test('Back returns to the screen as it was left, even after a reload', async ({ page }) => {
  await page.goto('/#/dama')
  await link(page, 'Past games').click()
  await expect(page.getByRole('heading', { name: 'Past games' })).toBeVisible()
  await page.reload()
  await link(page, 'Back').click()
  await expect(page).toHaveURL(/#\/dama$/)
})

test('Back from a link leads up to home, and never in a circle', async ({ page }) => {
  await page.goto('/#/teacher/guests')
  await link(page, 'Back').click()
  await expect(button(page, 'New class')).toBeVisible()
  await link(page, 'Back').click()
  await expect(page).toHaveURL(/#\/$/)
})

test.describe('a double tap', () => {
  test.use({ hasTouch: true })

  async function doubleTap(page, target) {
    await target.scrollIntoViewIfNeeded()
    const { x, y, width, height } = await target.boundingBox()
    await page.touchscreen.tap(x + width / 2, y + height / 2)
    await page.touchscreen.tap(x + width / 2 + 5, y + height / 2 + 5)
  }

  test('does one step, and a later tap does the next', async ({ page }) => {
    await page.goto('/')
    await page.clock.install()
    await page.clock.pauseAt(Date.now() + 1000)
    await doubleTap(page, button(page, 'Filipino'))
    await expect(button(page, 'English')).toBeVisible()
    await page.clock.resume()
    await button(page, 'English').tap()
    await expect(button(page, 'Filipino')).toBeVisible()
  })

  test('does not close the dialog that it opened, or take its focus', async ({ page }) => {
    await page.goto('/#/teacher')
    await doubleTap(page, button(page, 'New class'))
    await expect(page.getByRole('dialog').getByRole('textbox')).toBeFocused()
  })

  test('on a landing square shows the score, and no refusal', async ({ page }) => {
    await page.goto('/#/play?variant=integer&clock=none&position=a_43a6_01a1_54b2_07b3')
    await square(page, '43').tap()
    await doubleTap(page, square(page, '65'))
    await expect(page.locator('.panel')).toContainText('Blue to move.')
  })

  test('in the editor crowns a chip, and does not undo that', async ({ page }) => {
    await page.goto('/#/editor')
    await button(page, 'Crown').tap()
    await doubleTap(page, square(page, '32'))
    await expect(square(page, '32')).toHaveAccessibleName(/Red dama/)
  })

  test('on a backdrop closes the dialog, and does not reach what is behind it', async ({
    page,
  }) => {
    await page.goto('/#/play?variant=seedha&clock=none')
    await button(page, 'More').tap()
    await doubleTap(page, page.locator('button', { hasText: 'Pause' }))
    await expect(page.getByRole('dialog')).toBeHidden()
    await expect(button(page, 'Pause')).toBeVisible()
  })
})

test('Enter pressed twice, or held, does not pass the feedback on an answer', async ({ page }) => {
  await page.goto('/#/play?variant=integer&sums=player&position=a_43a6_01a1_54b2_07b3')
  await play(page, '43x65')
  await expect(button(page, 'Check')).toBeVisible()
  await page.keyboard.type('3')
  await page.keyboard.press('Enter')
  await page.keyboard.down('Enter')
  await page.waitForTimeout(DOUBLE_TAP_MS)
  await page.keyboard.down('Enter')
  await page.keyboard.up('Enter')
  await expect(message(page)).toHaveText('Right!')
  await enterForNext(page)
  await expect(page.locator('.panel')).toContainText('Blue to move.')
})

test('a student’s first screen waits on no database, teacher code or second language', async ({
  page,
}) => {
  const scripts = []
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.text()))
  await page.goto('/')
  await expect(link(page, 'Two players')).toBeVisible()
  const code = (await Promise.all(scripts)).join()
  expect(code).toContain('Two players')
  expect(code).not.toMatch(/Dexie|mathjs/)
  expect(code).not.toMatch(/Restore a backup|teacher\.pin\.|Subukan ulit|Kanselahin/)
})

test('a link to a board fetches all that it needs before the app itself has arrived', async ({
  page,
}) => {
  let app
  let hasAppArrived = false
  await page.route('**/assets/*', async (route) => {
    if (route.request().url().includes('/index-')) app = route
    else if (!hasAppArrived) await route.continue()
  })
  await page.goto('/#/play?variant=integer', { waitUntil: 'commit' })
  await expect(page.locator('link[rel=modulepreload]').first()).toBeAttached()
  await page.waitForFunction(() =>
    [...document.querySelectorAll('link[rel*=preload]')].every(
      ({ href }) => performance.getEntriesByName(href).length > 0,
    ),
  )
  hasAppArrived = true
  await app.continue()
  await expect(page.locator('[data-square="32"]')).toBeVisible()
})

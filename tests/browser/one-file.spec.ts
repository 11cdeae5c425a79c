import { readFileSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import { gunzipSync } from 'node:zlib'
import { button, expect, play, test } from './fixtures'

test('the downloaded file plays the computer and keeps a class, with no network', async ({
  page,
  context,
  server,
}) => {
  await page.goto('/#/offline')
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download damath.html').click(),
  ])
  const path = test.info().outputPath('USB stick', download.suggestedFilename())
  await download.saveAs(path)
  const { href } = pathToFileURL(path)
  await page.goto(href)
  const asked = []
  context.on('request', (request) => asked.push(request.url()))

  await expect(page.getByText('Runs from a file')).toBeVisible()
  // Dama has no toss, so the person moves first.
  await page.goto(`${href}#/play?variant=seedha&computer=2`)
  const moves = page.locator('.sheet tbody .move:not(:empty)').filter({ hasText: /\d/ })
  await play(page, '12-03')
  await expect(moves).toHaveCount(2)
  expect(page.workers()).toHaveLength(1)
  await page.reload()
  await expect(moves).toHaveCount(2)

  await page.goto(`${href}#/teacher`)
  await button(page, 'New class').click()
  await page.getByLabel('Name of the class').fill('7 Sampaguita')
  await page.keyboard.press('Enter')
  await expect(button(page, 'Read these names')).toBeVisible()
  await page.locator('input[type=file]').setInputFiles('tests/fixtures/rosters/sf1.xls')
  await button(page, 'Save to class').click()
  await expect(button(page, 'Absent today: ABAD, MARK SISON')).toBeVisible()
  await page.reload()
  await expect(button(page, 'Absent today: ABAD, MARK SISON')).toBeVisible()

  await page.goto(`${href}#/teacher`)
  const [backup] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Back up').click(),
  ])
  expect(String(gunzipSync(readFileSync(await backup.path())))).toContain('7 Sampaguita')
  await button(page, 'Yes, I have the file').click()
  expect(asked.filter((url) => !url.startsWith(href) && !/^(blob|data):/.test(url))).toEqual([])

  await page.goto(`${href}#/teacher/rooms`)
  await page.getByLabel('Address').fill(server.url)
  await button(page, 'Use this server').click()
  await button(page, 'Open the room').click()
  await expect(page.locator('[data-room-code]').first()).toBeVisible()
})

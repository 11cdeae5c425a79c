import { readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { encodeParcel } from '../../src/core/transfer/parcel'
import { writeParcelFile } from '../../src/core/transfer/qr-frames'
import { framesOf, watchCodes, withCamera, writeFilm } from '../support/fake-camera.js'
import { enterForNext, message, typeAnswer } from './answering'
import { button, expect, expectAccessible, play, test } from './fixtures'

const FILM = join(tmpdir(), `damath-camera-${process.pid}.y4m`)
/** Any run of this many more codes than a short parcel has is enough to read it. */
const SPARE_CODES = 10
/** Decoding is slow on a busy machine. */
const SCANNING = { timeout: 40_000 }
const sample = (name) => `tests/fixtures/formats/${name}`

const camera = withCamera(FILM)
// A name other than localhost makes a page on loopback as insecure as one on a classroom's network.
camera.args.push('--host-resolver-rules=MAP classroom.test 127.0.0.1')
test.use({ launchOptions: camera, contextOptions: { reducedMotion: 'no-preference' } })
test.afterEach(() => rmSync(FILM, { force: true }))

const heading = (page, name) => page.getByRole('heading', { name, exact: true })
const chooseFiles = (page, files) => page.locator('input[type=file]').setInputFiles(files)
const entries = (page) => page.getByRole('listitem')
const receiptField = (page) => page.getByLabel('Then type the receipt number')

/** The page's codes, from wherever they have got to, until there are enough to read. */
async function filmCodes(page) {
  const count = parseInt(await page.getByText(/^\d+ codes?/).textContent())
  return framesOf(page, await watchCodes(page, count + SPARE_CODES))
}

async function savedFile(page) {
  const download = page.waitForEvent('download')
  await button(page, 'Save as a file instead').click()
  const file = await download
  return {
    name: file.suggestedFilename(),
    mimeType: 'text/plain',
    buffer: readFileSync(await file.path()),
  }
}

async function typeClass(page, name, students) {
  await page.goto('/#/teacher')
  await button(page, 'New class').click()
  await page.getByLabel('Name of the class').fill(name)
  await page.keyboard.press('Enter')
  await page.getByLabel('Or type or paste').fill(students)
  await button(page, 'Read these names').click()
  await button(page, 'Save to class').click()
  await expect(heading(page, `Students · ${name}`)).toBeVisible()
}

async function answerRight(page, text) {
  await typeAnswer(page, text)
  await expect(message(page)).toHaveText('Right!')
  await enterForNext(page)
}

test('names go out and work comes back, through the camera', async ({
  page: teacher,
  context,
  browser,
  baseURL,
}) => {
  test.slow()
  await context.grantPermissions(['camera'])
  await typeClass(teacher, 'Sample 7', 'Peña, Niño\nReyes, Ana\nSantos, Ben')
  await teacher.goto(`${teacher.url()}/pass?set=AFZ-08M-WE8`)
  await expect(teacher.getByLabel('Its code')).toHaveValue('AFZ-08M-WE8')
  writeFilm(FILM, await filmCodes(teacher), 5)
  await teacher.goto('about:blank')

  const tablet = await (await browser.newContext({ baseURL, permissions: ['camera'] })).newPage()
  await tablet.goto('/#/hand-in')
  await button(tablet, 'Scan the names').click()
  await expect(tablet.getByText('Sample 7 · 3 names')).toBeVisible(SCANNING)
  await button(tablet, 'Start the drill').click()
  await button(tablet, 'Niño P.').click()
  await answerRight(tablet, '7')
  await tablet.goto('/#/hand-in')
  const earlier = await filmCodes(tablet)
  await tablet.goto('/#/play?position=a_43a-9_54b0')
  await play(tablet, '43x65')
  await expect(button(tablet, 'Play again')).toBeVisible()

  await tablet.goto('/#/hand-in')
  await expect(heading(tablet, '1 game · 1 answer')).toBeVisible()
  const [frames, file] = [await filmCodes(tablet), await savedFile(tablet)]
  await expectAccessible(tablet)

  // One code alone shows progress, and saves nothing.
  writeFilm(FILM, frames.slice(0, 1), 5)
  await teacher.goto('/#/teacher/collect')
  await expect(teacher.getByText(/1 of \d codes/)).toBeVisible(SCANNING)
  await expect(heading(teacher, 'Nothing collected yet')).toBeVisible()
  await teacher.goto('about:blank')

  // Two hand-ins pass the camera, one of them backwards. Both hold the answer, which counts once.
  writeFilm(FILM, [...earlier, ...frames.reverse()], 5)
  await teacher.goto('/#/teacher/collect')
  await expect(heading(teacher, '2 hand-ins collected')).toBeVisible(SCANNING)
  const added = (await entries(teacher).allInnerTexts()).map((text) => /(\d) new/.exec(text)?.[1])
  expect(added.reduce((sum, count = 0) => sum + Number(count), 0)).toBe(2)
  const entry = entries(teacher).filter({ hasText: /Niño P\..*1 game · 1 answer/ })
  const [receipt] = /\d{5}/.exec(await entry.textContent())
  await expectAccessible(teacher)

  await receiptField(tablet).fill(receipt.replace(/.$/, (digit) => String(9 - digit)))
  await expect(tablet.getByRole('alert')).toContainText('not this tablet’s number')
  await tablet.reload()
  await receiptField(tablet).fill(receipt)
  await expect(heading(tablet, 'Your teacher has it all')).toBeVisible()
  await tablet.getByText('Is your teacher missing some work?').click()
  await button(tablet, 'Hand in everything again').click()
  await expect(heading(tablet, '1 game · 1 answer')).toBeVisible()
  await tablet.context().close()

  await context.clearPermissions()
  await teacher.reload()
  await expect(teacher.getByText('The camera is blocked.')).toBeVisible()
  await chooseFiles(teacher, file)
  await expect(entries(teacher)).toContainText([new RegExp(`Nothing new.*${receipt}`)])
})

test('with no camera, files carry the work, and strangers wait to be matched', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['camera'])
  await typeClass(page, 'Typed again', 'Ibañez, Althea')

  await page.goto('/#/teacher/collect')
  await expect(page.getByText('No camera was found')).toBeVisible()
  await chooseFiles(page, ['names-1.txt', 'work-1.txt', 'backup-1.damath'].map(sample))
  await expect(page.getByRole('alert')).toContainText([
    'names-1.txt: These are class names',
    'backup-1.damath: This is not work',
  ])
  await expect(entries(page)).toContainText([/Althea I\., Ana F\..*21 new, saved/])

  const later = { names: [], ids: ['s'], counters: [1], times: [0], bodies: [{ kind: 'sticker' }] }
  const buffer = Buffer.from(writeParcelFile(encodeParcel('work', later)))
  await chooseFiles(page, { name: 'later.txt', mimeType: 'text/plain', buffer })
  await expect(entries(page)).toContainText(['so there is no receipt', /Receipt\s*\d{5}/])

  await page.getByRole('link', { name: 'Match to students' }).click()
  await button(page, 'Match by name').click()
  await expect(page.locator('option:checked')).toHaveText(['Ibañez, Althea', 'Not matched yet'])
})

test('on plain HTTP a tablet says why it has no camera, and takes names from a file', async ({
  browser,
  baseURL,
}) => {
  const page = await browser.newPage()
  await page.goto(`${baseURL.replace('127.0.0.1', 'classroom.test')}#/hand-in`)
  await expect(page.getByText('The camera does not work at this address')).toBeVisible()
  await chooseFiles(page, sample('names-1.txt'))
  await expect(page.getByText('Sample 7 · 45 names')).toBeVisible()

  await button(page, 'Remove Sample 7').click()
  await button(page, 'Remove').click()
  await expect(page.getByText('None yet.')).toBeVisible()
  await expect(button(page, 'Start the drill')).toBeHidden()
  await page.close()
})

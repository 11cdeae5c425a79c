import { readFileSync } from 'node:fs'
import { button, expect, expectAccessible, speakFilipino, test } from './fixtures'
import { joinClass, roomCode } from './hosting'

const roster = (name) => `tests/fixtures/rosters/${name}`
const link = (page, name) => page.getByRole('link', { name })
const heading = (page, name) => page.getByRole('heading', { name, exact: true })
const chooseFile = (page, file) => page.locator('input[type=file]').setInputFiles(file)

async function newClass(page, name) {
  await page.goto('/#/teacher')
  await button(page, 'New class').click()
  await page.getByLabel('Name of the class').fill(name)
  await page.keyboard.press('Enter')
  await expect(heading(page, `Students for ${name}`)).toBeVisible()
}

async function paste(page, text) {
  await page.getByLabel('Or type or paste').fill(text)
  await button(page, 'Read these names').click()
}

async function typedClass(page, name, text) {
  await newClass(page, name)
  await paste(page, text)
  await button(page, 'Save to class').click()
  await expect(heading(page, `Students · ${name}`)).toBeVisible()
}

async function openStudents(page, className) {
  await link(page, className).click()
  await page.getByRole('link', { name: 'Students', exact: true }).click()
}

async function openAllClasses(page) {
  await page.getByRole('button', { name: 'Change class' }).click()
  await link(page, 'All classes and tools').click()
}

/** All that the browser holds for the app, as text. */
function storedText(page) {
  return page.evaluate(async () => {
    const result = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)))
    const database = await result(indexedDB.open('damath-classroom'))
    const rowsOf = (name) => result(database.transaction(name).objectStore(name).getAll())
    const tables = await Promise.all([...database.objectStoreNames].map(rowsOf))
    database.close()
    return JSON.stringify([tables, localStorage])
  })
}

test('School Form 1 becomes a class, and importing it again adds nobody', async ({ page }) => {
  await newClass(page, '7 Sampaguita')
  await chooseFile(page, 'public/icon-192.png')
  await expect(page.getByRole('alert')).toContainText('This is a picture')
  await expectAccessible(page)

  await chooseFile(page, roster('sf1.xls'))
  await expect(heading(page, '45 students found')).toBeVisible()
  await page.getByText('Rows skipped').click()
  await expect(page.getByText('TOTAL MALE')).toBeVisible()
  await page.getByText('Correct the columns').click()
  await expectAccessible(page)
  await button(page, 'Save to class').click()

  await button(page, 'Absent today: ABAD, MARK SISON').click()
  await expect(page.getByText('1 is absent today')).toBeVisible()
  await page.reload()
  await expect(page.getByText('1 is absent today')).toBeVisible()
  expect(await storedText(page)).not.toMatch(/Christianity|POBLACION|PEDRO/)

  await link(page, 'Import a list').click()
  await expect(button(page, 'Choose a file')).toBeVisible()
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer()
      transfer.items.add(new File([new Uint8Array(bytes)], 'sf1.xls'))
      return transfer
    },
    [...readFileSync(roster('sf1.xls'))],
  )
  await page.dispatchEvent('main', 'drop', { dataTransfer })
  await expect(page.getByText('45 already in the class')).toBeVisible()
  await button(page, 'Save to class').click()
  await expect(heading(page, '45 students')).toBeVisible()
})

test('a teacher corrects the columns, moves a student, archives and deletes', async ({ page }) => {
  await typedClass(page, 'Luna', 'Go, Al')
  await newClass(page, 'Rizal')
  await paste(page, 'Ana\tReyes\nBen\tSantos')
  await page.getByText('Correct the columns').click()
  await page.getByLabel('Column 1').selectOption('Given name')
  await page.getByLabel('Column 2').selectOption('Family name')
  await expect(page.getByText('Reyes, Ana')).toBeVisible()
  await button(page, 'Save to class').click()

  await button(page, 'Edit Reyes, Ana').click()
  await page.getByLabel('LRN').fill('123')
  await button(page, 'Save').click()
  await expect(page.getByRole('alert')).toContainText('12 digits')
  await expectAccessible(page)
  await page.getByLabel('LRN').fill('900000000001')
  await page.getByRole('combobox').selectOption('Luna')
  await button(page, 'Save').click()
  await expect(heading(page, '1 student')).toBeVisible()

  await button(page, 'Edit class').click()
  await button(page, 'Archive').click()
  await expect(page.getByText('This class is archived')).toBeVisible()
  await button(page, 'Edit class').click()
  await button(page, 'Delete class').click()
  await button(page, 'Delete for good').click()
  await expect(link(page, 'Luna')).toContainText('2 students')
  expect(await storedText(page)).not.toMatch(/Rizal|Santos/)
})

test('a teacher picks a section and puts a hidden row back', async ({ page }) => {
  await newClass(page, '7 Camia')
  await chooseFile(page, 'tests/fixtures/awkward-rosters/two-sections.csv')
  await expect(heading(page, '4 students found')).toBeVisible()
  await page.getByLabel('Which is this class?').selectOption('All sections (8)')
  await expect(heading(page, '8 students found')).toBeVisible()
  await button(page, 'Use another list').click()

  await chooseFile(page, 'tests/fixtures/awkward-rosters/hidden-rows.xlsx')
  await expect(heading(page, '7 students found')).toBeVisible()
  await button(page, 'Put back STA. ANA, NOEL').click()
  await expect(heading(page, '8 students found')).toBeVisible()
  await expectAccessible(page)
  await button(page, 'Save to class').click()
  await expect(link(page, 'STA. ANA, NOEL')).toBeVisible()
})

test('a respelled student who was added as new is merged, and separated again', async ({
  page,
}) => {
  await typedClass(page, 'Rizal', 'Reyes, Ana\nSantos, Ben\nUy, Al')
  await link(page, 'Import a list').click()
  await paste(page, 'Reyes, Anna\nSantos, Ben\nUy, Al')
  await expect(page.getByText('Name: Reyes, Ana → Reyes, Anna')).toBeVisible()
  await expectAccessible(page)
  await page.getByRole('radio', { name: 'New student' }).check()
  await button(page, 'Save to class').dblclick()
  await expect(heading(page, '4 students')).toBeVisible()

  await button(page, 'Edit Reyes, Ana').click()
  await button(page, 'Merge with another student').click()
  await page.getByLabel('Who is the same person').selectOption('Reyes, Anna')
  await expectAccessible(page)
  await button(page, 'Merge').click()
  await expect(heading(page, '3 students')).toBeVisible()
  await page.reload()
  await button(page, 'Edit Reyes, Ana').click()
  await button(page, 'Undo the merge').click()
  await expect(link(page, 'Reyes, Anna')).toBeVisible()
})

test('a typed name is handed to a student, and goes when they are deleted', async ({ page }) => {
  await typedClass(page, 'Rizal', 'Reyes, Ana\nSantos, Ben')
  await page.goto('/#/')
  await button(page, 'Start').click()
  await expect(button(page, 'Ben S.')).toBeVisible()
  await expectAccessible(page)
  await button(page, 'Add my name').click()
  await page.getByLabel('Your name').fill('Annie')
  await button(page, 'That is me').click()
  await expect(page.getByRole('button', { name: 'Annie' })).toBeVisible()

  await page.goto('/#/teacher')
  await link(page, 'Match to students').click()
  await page.getByLabel('The work of Annie').selectOption('Reyes, Ana')
  await expectAccessible(page)
  await page.goto('/#/')
  await expect(page.getByRole('button', { name: 'Ana R.' })).toBeVisible()

  await page.goto('/#/teacher')
  await openStudents(page, 'Rizal')
  await button(page, 'Edit Reyes, Ana').click()
  await button(page, 'Delete student').click()
  await button(page, 'Delete for good').click()
  await expect(heading(page, '1 student')).toBeVisible()
  expect(await storedText(page)).not.toMatch(/Ana|Annie|Reyes/)
})

test('one list that was imported twice is joined into one class', async ({ page }) => {
  await typedClass(page, '7 Rizal', 'Reyes, Ana\nSantos, Ben\nCruz, Dan')
  await typedClass(page, 'Rizal', 'Ana Reyes\nBen Santos\nJoy Uy')
  await openAllClasses(page)
  await button(page, 'Keep them apart').click()
  await page.reload()
  await expect(link(page, '7 Rizal')).toBeVisible()
  await expect(button(page, 'Join them')).toBeHidden()

  await openStudents(page, /^Rizal/)
  await button(page, 'Edit class').click()
  await button(page, 'Join the two classes').click()
  await button(page, 'Join them').click()
  await expect(heading(page, 'Students · 7 Rizal')).toBeVisible()
  await expect(heading(page, '4 students')).toBeVisible()
})

test('a room that is open for a joined copy still counts', async ({ page, device }) => {
  await typedClass(page, '7 Rizal', 'Reyes, Ana\nSantos, Ben\nCruz, Dan')
  await typedClass(page, 'Rizal', 'Ana Reyes\nBen Santos\nJoy Uy')
  await link(page, 'Open a room').click()
  await button(page, 'Open the room').click()
  const [code, room] = [await roomCode(page), page.url()]
  for (const name of ['Ana R.', 'Ben S.']) await joinClass(await device(), code, name)
  await button(page, 'Pair everyone').click()
  await expect(button(page, 'End games')).toBeVisible()

  await page.goto('/#/teacher')
  await button(page, 'Join them').click()
  await expect(page.getByText('A room is open for “Rizal”')).toBeVisible()
  await page.getByRole('dialog').getByRole('button', { name: 'Join them' }).click()
  await expect(heading(page, '4 students')).toBeVisible()

  await page.goto(room)
  await expect(button(page, 'End games')).toBeVisible()
  await expect(link(page, 'Tournament')).toBeHidden()
  await button(page, 'End games').click()
  await page.getByRole('radio', { name: /draw/i }).click()
  await button(page, 'End the game').click()
  await link(page, /Handed-in work saved/).click()
  for (const name of [/Reyes, Ana/, /Santos, Ben/])
    await expect(page.getByRole('row', { name }).getByRole('cell').nth(1)).toHaveText('1')
})

test('a backup carries a class to another device', async ({ page, browser }) => {
  await typedClass(page, 'Rizal', 'Peña, Ana\nSantos, Ben')
  await page.goto('/#/teacher')
  await expect(page.getByText(/The browser (has agreed|would not promise)/)).toBeVisible()
  await expectAccessible(page)
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Back up now').click(),
  ])
  // The browser may have blocked the download, so only the teacher's word makes it a backup.
  await expect(page.getByText('Your records have no backup yet.')).toBeVisible()
  await button(page, 'Yes, I have the file').click()
  await expect(button(page, 'Back up now')).toBeHidden()
  const buffer = readFileSync(await download.path())

  await openStudents(page, 'Rizal')
  await button(page, 'Absent today: Peña, Ana').click()
  await expect(page.getByText('1 is absent today')).toBeVisible()
  await page.clock.setFixedTime(Date.now() + 8 * 24 * 3_600_000)
  await page.goto('/#/teacher')
  await page.reload()
  await expect(page.getByText('more than a week old')).toBeVisible()

  const other = await browser.newPage()
  await other.goto('/#/teacher')
  for (const [bytes, message] of [
    [buffer.subarray(0, -40), 'stops before its end'],
    [buffer, '3 records were added'],
    [buffer, 'nothing to add'],
  ]) {
    await chooseFile(other, { name: 'backup.damath', mimeType: 'application/gzip', buffer: bytes })
    await expect(other.getByRole('dialog')).toContainText(message)
    await button(other, 'Done').click()
  }
  await expect(link(other, 'Rizal')).toContainText('2 students')
  await other.close()
})

test('the PIN guards every page of the teacher, and a forgotten one can be removed', async ({
  page,
}) => {
  await page.clock.install()
  await typedClass(page, 'Rizal', 'Reyes, Ana')
  const classPage = page.url()
  await page.goto('/#/teacher')
  await button(page, 'Set a PIN').click()
  await page.getByLabel('New PIN').fill('2468')
  await page.getByLabel('The same PIN again').fill('2468')
  await button(page, 'Save').click()
  await link(page, 'Lock').click()

  const ask = page.getByLabel('Type the PIN')
  const ofClass = ['/import', '/today', '/slips', '/tournaments', '/scoreboard', '/skills', ''].map(
    (end) => classPage + end,
  )
  const others = ['guests', 'students/any', 'tournaments/any'].map((end) => `/#/teacher/${end}`)
  for (const address of [...others, ...ofClass]) {
    await page.goto('/#/')
    await expect(ask).toBeHidden()
    await page.goto(address)
    await expect(ask).toBeVisible()
  }
  await ask.fill('1111')
  await ask.press('Enter')
  await expect(page.getByRole('alert')).toHaveText('That is not the PIN.')
  await expectAccessible(page)
  await ask.fill('2468')
  await ask.press('Enter')
  await openAllClasses(page)
  await expect(heading(page, 'My classes')).toBeVisible()

  await page.reload()
  await button(page, 'Forgot the PIN?').click()
  await expect(button(page, 'Remove the PIN')).toBeDisabled()
  await page.clock.fastForward('10:01')
  await button(page, 'Remove the PIN').click()
  await expect(page.getByText('The PIN was removed')).toBeVisible()
  await expect(link(page, 'Rizal')).toBeVisible()
})

test('a class fits a phone, in Filipino and the dark theme', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 })
  await page.emulateMedia({ colorScheme: 'dark' })
  await newClass(page, 'Rizal')
  await speakFilipino(page)
  await page.reload()
  await chooseFile(page, roster('plain.csv'))
  await expect(heading(page, '11 mag-aaral ang nakita')).toBeVisible()
  await expectAccessible(page)
  await button(page, 'I-save sa klase').click()
  await button(page, 'Liban ngayon: UY, NOEL').click()
  await expect(page.getByText('1 ang liban ngayon')).toBeVisible()
  await expectAccessible(page)
})

test.describe('with no network', () => {
  test.use({ serviceWorkers: 'allow' })

  test('a workbook is still read', async ({ page, context }) => {
    await page.goto('/')
    await expect(page.getByText('Ready offline')).toBeVisible({ timeout: 30_000 })
    await context.setOffline(true)
    await page.reload()
    await newClass(page, 'Rizal')
    await chooseFile(page, roster('e-class-record.xlsx'))
    await expect(heading(page, '11 students found')).toBeVisible()
  })
})

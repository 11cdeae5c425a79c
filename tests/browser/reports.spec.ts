import { readFile } from 'node:fs/promises'
import { read, utils } from '@e965/xlsx'
import { defaultPlan } from '@/core/variants/plan'
import { backupOf } from '../support/sample-backup'
import { sampleSchool } from '../support/sample-school'
import { button, expect, expectAccessible, SCREENS, test } from './fixtures'

const [JUNE, JULY] = [Date.UTC(2026, 5, 10, 12), Date.UTC(2026, 6, 10, 12)]
const CLASS = '/#/teacher/classes/rizal'
const CUP = { tournamentId: 'cup', classId: 'rizal' }

const student = (learnerId, name, sex, lrn = null) => ({
  kind: 'student',
  classId: 'rizal',
  learnerId,
  name,
  sex,
  lrn,
})
/** Answers written as `1` for right and `0` for a mistake with signs. */
const sums = (learnerId, at, marks) =>
  [...marks].map((mark) => {
    const [right, mistake] = mark === '1' ? [true, null] : [false, 'signRule']
    const answer = { skill: 'integer.subtract', right, attempt: 1, mistake, source: 'drill' }
    return { kind: 'answer', learnerId, at, answer }
  })
const player = (number, learnerId) => ({ number, name: learnerId, learnerId, carried: 0 })
const typed = (pairingId, winner, a, b) => ({
  ...CUP,
  kind: 'resultTyped',
  pairingId,
  result: { by: 'play', winner, totals: { a, b } },
})

// Sample data. Ana beats Niño on paper in June, and Cai resigns to her in the app in July.
const FACTS = [
  { kind: 'class', classId: 'rizal', name: '7 Rizal', archived: false },
  { kind: 'class', classId: 'empty', name: '7 Luna', archived: false },
  ...[
    student('ana', 'Reyes, Ana', 'F', '900000000001'),
    student('nino', 'Peña, Niño', 'M', '012345678901'),
    student('odd', '=1+1', 'M'),
    student('cai', 'Abad, Cai', 'F'),
    student('dan', 'Cruz, Dan', 'M'),
    student('eva', 'Lim, Eva', 'F'),
  ].map((body, place) => ({ ...body, place })),
  { ...CUP, kind: 'tournamentOpened', system: 'swiss', plan: defaultPlan('integer'), seed: 1 },
  { ...CUP, kind: 'entrantsSet', studentIds: ['ana', 'nino', 'odd', 'cai'], status: 'playing' },
  {
    ...CUP,
    kind: 'roundPublished',
    roundId: 'r',
    number: 1,
    pairings: [
      { id: 'p', a: 'ana', b: 'nino' },
      { id: 'q', a: 'odd', b: 'cai' },
    ],
  },
  typed('p', 'a', '30', '-2/3'),
  typed('q', 'draw', '-15', '-15'),
  {
    kind: 'game',
    at: JULY,
    gameId: 'resigned',
    record: {
      variant: 'seedha',
      moves: ['32-43'],
      classroom: {
        format: 1,
        startedAt: JULY,
        ending: 'resigned',
        resigner: 'b',
        players: { a: player(1, 'ana'), b: player(2, 'cai') },
      },
    },
  },
  ...sums('ana', JUNE, '1111100000'),
  ...sums('ana', JULY, '1111111110'),
  ...sums('nino', JUNE, '0001'),
].map((body, index) => ({ id: `fact-${index}`, counter: index, at: JUNE, ...body }))

const link = (page, name) => page.getByRole('link', { name, exact: true })
const names = (page) => page.getByRole('rowheader')
const cellsOf = (page, name) => page.getByRole('row', { name }).getByRole('cell')

async function restore(page, facts = FACTS) {
  await page.goto('/#/teacher')
  await page.locator('input[type=file]').setInputFiles(backupOf(facts))
  await button(page, 'Done').click()
}

async function exported(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()])
  expect(download.suggestedFilename()).toMatch(
    /^damath-7-rizal-(all-dates-to-)?[\d-]+(to-[\d-]+)?\.(csv|xlsx)$/,
  )
  return readFile(await download.path())
}

test('the scoreboard counts, sorts, filters and prints', async ({ page }) => {
  await restore(page)
  await page.goto(CLASS)
  await link(page, 'Reports').click()
  const ana = cellsOf(page, 'Reyes, Ana')
  await expect(ana).toHaveText('4 2 2 0 0 2 23 14 20 70% 1'.split(' '))
  await expect(names(page)).toContainText(['Peña', '=1+1', 'Cruz', 'Reyes', 'Abad', 'Lim'])
  await expectAccessible(page)

  await button(page, 'Points').press('Enter')
  await expect(page.locator('[aria-sort=descending]')).toHaveText('Points')
  await expect(names(page)).toContainText(['Reyes', '=1+1', 'Abad', 'Peña', 'Cruz', 'Lim'])

  await page.getByRole('combobox', { name: 'Dates' }).selectOption('Choose dates')
  await page.getByLabel('First day').fill('2026-07-01')
  await page.getByLabel('Last day').fill('2026-07-31')
  await expect(page).toHaveURL(/to=2026-07-31/)
  await page.reload()
  await expect(ana).toHaveText('4 1 1 0 0 1 23 9 10 90% 1'.split(' '))

  await page.emulateMedia({ media: 'print' })
  await expect(page.getByText('Jul 1, 2026 – Jul 31, 2026')).toBeVisible()
  await expect(button(page, 'Export')).toBeHidden()
  await page.emulateMedia({ media: 'screen' })

  await page.getByLabel('Last day').fill('2026-06-01')
  await expect(page.getByText('The first day is after the last day.')).toBeVisible()
  await button(page, 'Show everything').click()
  await page.getByRole('combobox', { name: 'Game' }).selectOption('Integer Damath')
  await expect(ana).toHaveText('4 1 1 0 0 1 14 20 70% 1'.split(' '))
})

test('the projected form names the leaders alone, and keeps up with new work', async ({ page }) => {
  await restore(page)
  await page.goto(`${CLASS}/scoreboard`)
  await link(page, 'Project leaders').click()
  const lists = page.getByRole('list')
  await expect(lists).toHaveText([/^1Ana R\.2/, '1Ana R.14', '1Ana R.+40'])
  await expect(page.locator('main')).not.toContainText(/Niño|Dan|Eva|Reyes/)
  await expectAccessible(page)

  const handedIn = { ...sums('ana', JULY, '1')[0], id: 'handed-in', counter: 999 }
  await restore(await page.context().newPage(), [handedIn])
  await expect(lists.nth(1)).toHaveText('1Ana R.15')
  await page.keyboard.press('Escape')
  await expect(names(page)).toHaveCount(6)
})

test('full lists of leaders fit a projector, in large type', async ({ page }) => {
  const year = { classes: 1, students: 45, games: 0, answers: 1800, tournaments: 1, endMs: JULY }
  await restore(page, sampleSchool(year))
  await page.goto('/#/teacher/classes/class-0/leaders')
  await expect(page.getByRole('listitem')).toHaveCount(15)
  await expect(page.getByText(/^Tied with/).first()).toBeVisible()

  for (const size of SCREENS.filter(({ width }) => width >= 1024)) {
    const projector = await page.context().newPage()
    await projector.setViewportSize(size)
    await projector.goto(page.url())
    const name = projector.locator('.name').first()
    const fontSize = await name.evaluate((span) => parseFloat(getComputedStyle(span).fontSize))
    expect(fontSize).toBeGreaterThan(size.height / 25)
    expect(await projector.evaluate(() => document.documentElement.scrollHeight)).toBe(size.height)
  }
})

test('the heat map leads to the groups, and a student’s mistakes to a drill set and a worksheet', async ({
  page,
}) => {
  await restore(page)
  await page.goto(`${CLASS}/skills`)
  await expect(cellsOf(page, 'Reyes, Ana').nth(1)).toHaveText(/Mastered\s*9\/10/)
  await expect(cellsOf(page, 'Peña').nth(1)).toHaveText(/Needs help\s*1\/4/)
  await expect(cellsOf(page, 'Lim').nth(1)).toHaveText('Not tried')
  await expectAccessible(page)

  await link(page, 'Groups').click()
  await expect(page).toHaveURL(/reteach$/)
  await page.getByRole('link', { name: 'Niño P.' }).click()

  const [code] = /(?<=set=).+/.exec(await link(page, 'Drill set').getAttribute('href'))
  for (const step of ['Drill set', 'Worksheet']) {
    await link(page, step).click()
    await expect(page.locator('main')).toContainText(code)
    await page.goBack()
  }
})

test('a student’s page shows their progress, and replays a restored game', async ({ page }) => {
  await restore(page)
  await page.goto(`${CLASS}/skills`)
  await link(page, 'Reyes, Ana').click()
  await expect(cellsOf(page, '% right')).toHaveText(['50%', '90%'])
  await expect(page.getByRole('columnheader')).toHaveText(['Jun 10', 'Jul 10'])
  await expect(page.getByRole('listitem').filter({ hasText: /Against/ })).toHaveText([
    /Won.*Cai A\..*23 Dama points/,
    /Won.*Niño P\..*30.*−2\/3.*On paper/,
  ])
  await expect(link(page, 'Back')).toHaveAttribute('href', /skills$/)
  await expectAccessible(page)

  await button(page, 'Replay').click()
  await expect(page).toHaveURL(/games\/resigned$/)
  await expect(page.getByText('Move 1 of 1')).toBeVisible()
})

test('exports keep names, LRNs, fractions and negative numbers', async ({ page }) => {
  await restore(page)
  await page.goto(`${CLASS}/scoreboard`)
  await button(page, 'Export').click()

  const { Sheets } = read(await exported(page, 'Excel (.xlsx)'))
  const rowsOf = (name) => utils.sheet_to_json(Sheets[name], { header: 1, defval: null })
  expect(rowsOf('Scoreboard').slice(1, 3)).toEqual([
    [1, 'Peña, Niño', 'M', '012345678901', 1, 0, 0, 1, 0, -0.67, '−2/3', null, 1, 4, 25, 0],
    [2, '=1+1', 'M', null, 1, 0, 1, 0, 0.5, -15, '−15', null, 0, 0, null, 0],
  ])
  expect(rowsOf('Raw scores')[1]).toEqual([null, 'Highest possible score', null, null, 20, 2, 1])
  expect(rowsOf('Skills')[4].slice(4)).toEqual(['Mastered', 9, 10])

  const lines = String(await exported(page, 'CSV')).split('\r\n')
  expect(lines[0]).toMatch(/^\ufeffNo\.,Name,Sex,LRN,/)
  expect(lines[1]).toBe(
    '1,"Peña, Niño",M,"=""012345678901""",1,0,0,1,0,-0.67,"=""−2/3""",,1,4,25,0',
  )
  expect(lines[2]).toMatch(/^2,'=1\+1,M,,/)
  await expectAccessible(page)
})

for (const hasClipboardApi of [true, false]) {
  test(`raw scores are copied ${hasClipboardApi ? 'with' : 'without'} the clipboard API`, async ({
    page,
  }) => {
    await page.context().grantPermissions(['clipboard-read', 'clipboard-write'])
    await page.addInitScript((isKept) => {
      window.clipboard = navigator.clipboard
      if (!isKept) delete Navigator.prototype.clipboard
    }, hasClipboardApi)
    async function copied(name) {
      const group = page.getByRole('group', { name })
      await button(group, 'Copy').click()
      await expect(group).toContainText('Copied.')
      return (await page.evaluate(() => window.clipboard.readText())).split(/\r?\n/).join('|')
    }
    await restore(page)
    await page.goto(`${CLASS}/scoreboard`)
    await button(page, 'Export').click()
    expect(await copied('Whole class')).toBe('1|||14|||')
    await page.getByLabel('Out of how many questions?').fill('10')
    await expect(page.getByText('Highest possible score: 10.')).toBeVisible()
    expect(await copied('Girls')).toBe('5|||')
    await page.getByRole('combobox', { name: 'Score' }).selectOption('Points')
    expect(await copied('Boys')).toBe('0|0.5||')
  })
}

test('empty and missing reports say what to do', async ({ page }) => {
  await restore(page)
  for (const [address, heading] of Object.entries({
    'classes/empty/scoreboard': 'This class has no students yet',
    'classes/gone/leaders': 'This class is not on this device',
    'students/gone': 'This student is not on this device',
    'students/eva': 'No games or answers yet',
    'classes/rizal/skills?game=seedha': 'No answers to go by',
  })) {
    await page.goto(`/#/teacher/${address}`)
    await expect(page.getByRole('heading', { name: heading })).toBeVisible()
  }
})

test('every report is behind the PIN', async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem('damath.pin', 'set'))
  for (const address of [`${CLASS}/leaders`, '/#/teacher/students/ana']) {
    await page.goto(address)
    await expect(page.getByLabel('PIN')).toBeVisible()
  }
})

test('reports fit a phone, in Filipino and in the dark', async ({ page }) => {
  await restore(page)
  await page.evaluate(() => localStorage.setItem('damath.language', 'fil'))
  await page.setViewportSize({ width: 360, height: 640 })
  await page.emulateMedia({ colorScheme: 'dark' })
  await page.reload()
  await expect(page.getByRole('heading', { name: 'Guro' })).toBeVisible()
  for (const [address, text] of Object.entries({
    'classes/rizal/scoreboard': 'Pangalan',
    'classes/rizal/skills': 'Ilan ang bihasa na',
    'students/ana': 'Dapat pang sanayin',
  })) {
    await page.goto(`/#/teacher/${address}`)
    await expect(page.getByText(text, { exact: true })).toBeVisible()
    await expectAccessible(page)
  }
})

test('one class’s scores are not shown under another’s name while that one is read', async ({
  page,
}) => {
  await restore(page)
  await page.goto(`${CLASS}/scoreboard`)
  await expect(names(page)).toHaveCount(6)
  // A write that stays open holds up every reading of the answers.
  await page.evaluate(async () => {
    const opening = indexedDB.open('damath-classroom')
    await new Promise((resolve) => (opening.onsuccess = resolve))
    const pages = opening.result.transaction('answerPages', 'readwrite').objectStore('answerPages')
    const hold = () => window.isReleased || (pages.count().onsuccess = hold)
    hold()
  })
  await page.goto('/#/teacher/classes/empty/scoreboard')
  await expect(page.getByRole('heading', { name: /7 Luna/ })).toBeVisible()
  await expect(page.getByText('Reading the records…')).toBeVisible()
  await expect(names(page)).toHaveCount(0)
  await page.evaluate(() => (window.isReleased = true))
  await expect(page.getByText('Reading the records…')).toBeHidden()
})

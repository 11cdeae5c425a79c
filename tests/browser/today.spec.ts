import { readFile } from 'node:fs/promises'
import { read, utils } from '@e965/xlsx'
import { backupOf } from '../support/sample-backup'
import { button, expect, expectAccessible, test } from './fixtures'

const CLASS = '/#/teacher/classes/rizal'
const NAMES = 'Abad, Ana;Bato, Ben;Cruz, Cora;Diaz, Dan;Eco, Eva;Go, Fe;Lim, Gil'.split(';')

const link = (page, name) => page.getByRole('link', { name, exact: true })
const heading = (page, name) => page.getByRole('heading', { name })

/** Answers written as `1` for right and `0` for a mistake with signs. */
const drills = (learnerId, marks) =>
  [...marks].map((mark) => {
    const [right, mistake] = mark === '1' ? [true, null] : [false, 'signRule']
    const answer = { skill: 'integer.subtract', right, attempt: 1, mistake, source: 'drill' }
    return { kind: 'answer', learnerId, answer }
  })

/** A number is a total, and a list holds the wrong questions. */
const paperTest = (stage, marks) => [
  {
    kind: 'assignment',
    assignmentId: stage,
    classId: 'rizal',
    name: '',
    due: null,
    work: { kind: 'test', variant: 'integer', seed: 1, stage },
    setAt: stage.length,
    forEveryone: true,
    released: false,
    status: 'open',
    medium: 'paper',
  },
  ...marks.map((mark, place) => ({
    kind: 'paperMark',
    assignmentId: stage,
    learnerId: `s${place}`,
    form: 0,
    mark: Array.isArray(mark)
      ? { kind: 'questions', wrong: mark.map((index) => ({ index })) }
      : { kind: 'total', score: mark },
  })),
]

/** Restores a sample class that has no grade. */
async function restore(page, work) {
  const facts = [
    { kind: 'class', classId: 'rizal', name: '7 Rizal', archived: false },
    ...NAMES.map((name, place) => ({
      kind: 'student',
      classId: 'rizal',
      learnerId: `s${place}`,
      name,
      place,
      sex: null,
      lrn: null,
    })),
    ...work,
  ].map((body, counter) => ({ id: `fact-${counter}`, counter, at: Date.now(), ...body }))
  await page.goto('/#/teacher')
  await page.locator('input[type=file]').setInputFiles(backupOf(facts))
  await button(page, 'Done').click()
}

test('Today asks the grade once, follows the lessons taught, and keeps a move', async ({
  page,
}) => {
  await restore(page, [...drills('s0', '00101'), ...drills('s1', '111110')])
  await page.getByRole('link', { name: '7 Rizal' }).click()
  await expect(heading(page, 'Which grade is 7 Rizal?')).toBeVisible()
  await button(page, 'Show the first lesson').click()
  await expect(page.getByText('lesson 1 of 8')).toBeVisible()
  await expect(link(page, 'Assign the pre-test')).toBeVisible()
  await expect(link(page, 'Worksheet')).toHaveAttribute('href', /variant=integer/)
  await expectAccessible(page)

  await button(page, 'Choose a lesson').click()
  await page.getByRole('checkbox').nth(1).check()
  await expect(page.getByText('lesson 3 of 8')).toBeVisible()
  await page.reload()
  await expect(link(page, 'Start the lesson')).toHaveAttribute('href', /integer\.add.*class=rizal/)

  await link(page, 'See who, or move someone').click()
  const groups = page.getByRole('heading', { level: 2 })
  await expect(groups).toHaveText([/Sign rules\s*1/, /Ready\s*1/, /Not known yet\s*5/])
  await expect(page.getByText('3 times in 5 such questions')).toBeVisible()
  await button(page, 'Move Cora C.').click()
  await button(page, 'Sign rules').click()
  await expect(page.getByText('moved by you')).toBeVisible()
  await page.reload()
  await expect(groups).toHaveText([/Sign rules\s*2/, /Ready\s*1/, /Not known yet\s*4/])
  await expect(link(page, 'Assign 10 questions').first()).toHaveAttribute(
    'href',
    /integer\.subtract.*mistake=signRule.*students=s0,s2$/,
  )
  await expectAccessible(page)
})

test('two tests give the gain on screen, in the workbook and on slips', async ({ page }) => {
  await restore(page, [
    ...paperTest('pre', [[2, 10, 18, 3, 11, 19], 6, 24]),
    ...paperTest('post', [[3, 11, 2], 15]),
  ])
  await page.goto(`${CLASS}/gain`)
  await expect(page.getByRole('definition')).toHaveText(['50.0%', '75.0%', '+25.0'])
  await expect(page.getByText('took both tests count: 2 of 7')).toBeVisible()
  await expect(page.getByText('which leaves out 1')).toBeVisible()
  await expectAccessible(page)

  await link(page, 'All sections').click()
  await expect(page.getByRole('row', { name: '7 Rizal' })).toContainText('+25.0')
  await expectAccessible(page)

  await page.goto(`${CLASS}/scoreboard`)
  await button(page, 'Export').click()
  const downloading = page.waitForEvent('download')
  await button(page, 'Excel (.xlsx)').click()
  const { SheetNames, Sheets } = read(await readFile(await (await downloading).path()))
  expect(SheetNames).toEqual([
    'Scoreboard',
    'Raw scores',
    'Skills',
    'About',
    'Pre-test and post-test',
  ])
  const rows = utils.sheet_to_json(Sheets[SheetNames[4]], { header: 1, defval: null })
  expect(rows[3]).toEqual([2, 'Bato, Ben', null, null, 6, 15, 25, 62.5, 37.5])
  expect(rows[2 + NAMES.length].slice(-3)).toEqual([50, 75, 25])

  await page.goto(`${CLASS}/slips`)
  await page.getByRole('radio', { name: 'Filipino' }).click()
  const slip = page.getByRole('article').filter({ hasText: 'Bato, Ben' })
  await expect(slip).toContainText('6 sa 24 ang tama bago ang mga aralin, at 15 sa 24')
  await expect(link(page, 'Today')).toBeVisible()
  await expectAccessible(page)
  for (const format of ['A4', 'Letter']) {
    const pdf = (await page.pdf({ format })).toString('latin1')
    expect(pdf.match(/\/Type \/Page\b/g), format).toHaveLength(2)
  }
})

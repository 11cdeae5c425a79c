import { readFileSync } from 'node:fs'
import { read, utils } from '@e965/xlsx'
import { seededRandom } from '@/core/math/random'
import { classQuestionOf } from '@/core/room/class-question'
import { playerIds } from '@/core/room/room'
import { skillOf } from '@/core/sums/skill'
import { lightLaunchOptions } from '../../scripts/find-browser.js'
import { untilCopyIsCached } from '../support/cached-copy.js'
import { enter, closeConnections, joinAs } from '../support/rooms'
import { startServer } from '../support/server.js'
import { button, expect, play, test } from './fixtures'
import { joinClass, roomCode } from './hosting'
import { doSum, handInNoted, Ledger, noteSums, playAtTablets } from './lesson'

const SF1 = JSON.parse(readFileSync('tests/fixtures/rosters/expected.json', 'utf8'))['sf1.xls']
const MOST_TAPS = 12

const launch = lightLaunchOptions()
launch.args.push('--host-resolver-rules=MAP classroom.test 127.0.0.1')
test.use({ launchOptions: launch })

let server
test.beforeEach(async () => (server = await startServer()))
test.afterEach(async () => {
  closeConnections()
  await server.stop()
})

const link = (page, name) => page.getByRole('link', { name }).first()
const chooseFile = (page, file) => page.locator('input[type=file]').setInputFiles(file)

async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()])
  const buffer = readFileSync(await download.path())
  return { name: download.suggestedFilename(), mimeType: 'application/octet-stream', buffer }
}

/** Each student's row on each sheet of the class's exported workbook. */
async function exportedRows(page, classPath) {
  await page.goto(`${classPath}/scoreboard`)
  await button(page, 'Export').click()
  const { Sheets } = read((await saved(page, 'Excel (.xlsx)')).buffer)
  const rowsOf = (name) =>
    utils
      .sheet_to_json(Sheets[name], { header: 1, defval: null })
      .filter(([number]) => typeof number === 'number')
  return Object.fromEntries(
    ['Scoreboard', 'Raw scores', 'Skills'].map((name) => [name, rowsOf(name)]),
  )
}

/** The students' ids and full names, in the order of the class list, from the teacher's screen. */
function studentsOn(page) {
  const links = page.locator('a[href*="/teacher/students/"]')
  return links.evaluateAll((all) =>
    all.map(({ href, textContent }) => ({ id: href.split('/').at(-1), name: textContent.trim() })),
  )
}

test('a Grade 7 lesson, from School Form 1 to a workbook that agrees with what was played', async ({
  device,
}) => {
  test.setTimeout(240_000)
  const baseURL = server.url.replace('127.0.0.1', 'classroom.test')
  const open = () => device({ baseURL })
  const [teacher, ledger] = [await open(), new Ledger()]
  let taps = 0
  const tap = (target) => target.click().then(() => taps++)

  await teacher.goto('/')
  expect(await teacher.evaluate(() => isSecureContext)).toBe(false)
  await tap(link(teacher, 'Teacher'))
  await tap(button(teacher, 'New class'))
  await teacher.keyboard.type('7 Sampaguita')
  await tap(teacher.getByRole('dialog').locator('[type=submit]'))
  const choosing = teacher.waitForEvent('filechooser')
  await tap(button(teacher, 'Choose a file'))
  await (await choosing).setFiles('tests/fixtures/rosters/sf1.xls').then(() => taps++)
  await tap(button(teacher, 'Save to class'))
  await expect(teacher.getByRole('heading', { name: '45 students', exact: true })).toBeVisible()
  const [classPath, students] = [teacher.url(), await studentsOn(teacher)]

  const second = await teacher.context().newPage()
  await test.step('the class works out the scores of a projected game', async () => {
    await second.goto('/#/play?variant=integer&view=projector')
    await play(second, '32-43', '65-54', '43x65')
    await expect(second.getByTestId('current-sum')).toHaveText(/=\s*\?/)
    await button(second, 'Show the answer').click()
    await expect(second.getByTestId('current-sum')).not.toContainText('?')
  })

  await tap(link(teacher, 'Open a room'))
  await tap(teacher.locator('summary').first())
  await tap(teacher.getByRole('radio', { name: 'The players' }))
  await tap(button(teacher, 'Open the room'))
  const code = await roomCode(teacher)
  await expect(teacher.getByText(new URL(baseURL).host)).toBeVisible()
  const { token } = JSON.parse(
    await teacher.evaluate((code) => localStorage[`damath.room.host.${code}`], code),
  )
  const watcher = await enter(server.url, code, token)

  // Six students use four real tablets, one is never online, and the rest are scripted.
  const [offline, ...present] = watcher.view.people
  const tablets = new Map()
  await Promise.all(
    [[0, 1], [2, 3], [4], [5]].map(async (places) => {
      const people = places.map((place) => present[place])
      const page = await joinClass(await open(), code, ...people.map(({ name }) => name))
      for (const { id } of people) tablets.set(id, page)
    }),
  )
  const scripted = new Map(
    await Promise.all(
      present.slice(6).map(async ({ id }) => [id, await joinAs(server.url, code, id)]),
    ),
  )
  await expect(teacher.getByText('44 of 45 here')).toBeVisible()
  await tap(link(teacher, 'Tournament'))
  await tap(button(teacher, 'Pair round 1'))
  await watcher.until(({ state, view }) => state.games.size === 22 && view.matches.length === 22)
  expect(taps).toBeLessThanOrEqual(MOST_TAPS)

  const games = () => [...watcher.state.games.values()].map(({ game }) => game)
  await test.step('a Swiss round with sums outlives a killed server', async () => {
    for (const [n, [id, student]] of [...scripted].entries()) {
      noteSums(student, id, ledger)
      student.playOn(seededRandom(n))
    }
    const real = watcher.view.matches.filter((match) =>
      playerIds(match).some((id) => tablets.has(id)),
    )
    const playWhile = (goesOn) =>
      Promise.all(real.map((match) => playAtTablets(watcher, match, tablets, ledger, goesOn)))
    const until = (moves) => (game) => game.owed.length > 0 || game.entries.length < moves
    await playWhile(until(2))
    await server.kill()
    for (const page of new Set(tablets.values()))
      await expect(page.getByText('The connection dropped')).toBeVisible()
    await server.restart()
    await playWhile(until(8))

    // The bell rings for the real tablets, whose players then add up their chips.
    await watcher.until(
      ({ view }) => view.matches.filter(({ isSettled }) => !isSettled).length === real.length,
    )
    await watcher.until(() =>
      games().every(
        ({ owed, result, position, players }) =>
          owed.length === 0 && (result || tablets.has(players[position.toMove].learnerId)),
      ),
    )
    await playWhile((game) => game.owed.length > 0)
    await button(teacher, 'End games').click()
    await teacher.getByRole('radio', { name: 'Count up now' }).click()
    await button(teacher, `End ${real.length} games`).click()
    await watcher.until(() => games().every(({ result }) => result))
    await playWhile((game) => game.owed.length > 0)
    await link(teacher, 'Tournament').click()
    await expect(button(teacher, 'Pair round 2')).toBeVisible()
    await teacher.goBack()
  })

  await button(teacher, 'Send a drill').click()
  await button(teacher, 'Send to every tablet').click()
  const { id: activityId, code: set } = await watcher.until(({ view }) => view.activity)
  async function drill(page, id) {
    for (const index of [0, 1]) {
      const { question, topic } = classQuestionOf({ from: 'set', code: set, index })
      const [, right] = await doSum(page, question.sum, { slip: index === 1 })
      ledger.note(id, skillOf('integer', topic), right, { set })
    }
  }
  await test.step('a drill goes out', async () => {
    await Promise.all(present.slice(4, 6).map(({ id }) => drill(tablets.get(id), id)))
    for (const [n, [personId, student]] of [...scripted].entries()) {
      for (let index = 0; index < 10; index++) {
        const right = (n + index) % 4 > 0
        ledger.note(personId, 'integer.subtract', right, {
          source: 'drill',
          set,
          index,
          mistake: right ? null : 'signRule',
        })
      }
      await handInNoted(student, personId, ledger)
      await student.act({ type: 'progress', personId, activityId, done: 10, right: 7 })
    }
    await expect(teacher.getByText('Together: 384 of 440 questions')).toBeVisible()
    await button(teacher, 'End the drill').click()
    for (const page of new Set(tablets.values())) {
      await button(page, 'Done').last().click()
      await expect(page.getByText('All work on this tablet is handed in.')).toBeVisible()
    }
  })

  await test.step('a tablet that was offline throughout hands in by file', async () => {
    const tablet = await open()
    await tablet.goto('/#/hand-in')
    await untilCopyIsCached(tablet)
    await tablet.context().setOffline(true)
    // The first visit came in parts, so the tablet opens the app again from its whole copy.
    await Promise.all([tablet.waitForEvent('load'), tablet.keyboard.press('F5')])
    await second.goto(`${classPath}/pass?set=${set}`)
    await chooseFile(tablet, await saved(second, 'Save as a file instead'))
    await button(tablet, 'Start the drill').click()
    await button(tablet, offline.name).click()
    await drill(tablet, offline.id)
    await tablet.evaluate(() => (location.hash = '/hand-in'))
    await second.goto('/#/teacher/collect')
    await chooseFile(second, await saved(tablet, 'Save as a file instead'))
    await expect(second.getByRole('listitem')).toContainText(offline.name)
  })

  await button(teacher, 'More').click()
  await button(teacher, 'Close the room').click()
  await teacher.getByRole('dialog').getByRole('button', { name: 'Close the room' }).click()
  await expect(button(teacher, 'Open the room')).toBeVisible()

  await teacher.goto(`${classPath}/skills`)
  await link(teacher, 'Groups').click()
  // The pairs are drawn at random, so the scores that each student worked out differ by the run.
  const ready = students
    .map(({ id }) => ledger.triesOf(id))
    .filter((tries) => tries.length >= 5)
    .filter((tries) => tries.filter(({ right }) => right).length >= 0.75 * tries.length)
  const heading = `Ready ${ready.length} students`
  await expect(teacher.getByRole('heading', { name: heading })).toBeVisible()

  const rows = await exportedRows(teacher, classPath)
  for (const [sheet, sheetRows] of Object.entries(rows)) {
    const expected = students.map(({ id, name }, index) => [
      index + 1,
      name,
      SF1[index].sex,
      SF1[index].lrn,
      ...ledger.cellsOf(id, games(), set)[sheet],
    ])
    expect(sheetRows, sheet).toEqual(expected)
  }

  await test.step('the backup gives another laptop the same workbook', async () => {
    await teacher.keyboard.press('Escape')
    await teacher.goto('/#/teacher')
    const laptop = await open()
    await laptop.goto('/#/teacher')
    await chooseFile(laptop, await saved(teacher, 'Back up now'))
    await button(laptop, 'Done').click()
    expect(await exportedRows(laptop, classPath)).toEqual(rows)
  })
})

import { readFileSync } from 'node:fs'
import { button, expect, expectAccessible, play, test } from './fixtures'
import { storeClass } from './sample-class'

const made = (name) => readFileSync(`tests/fixtures/sheets/${name}.csv`, 'utf8')
const notes = (page) => page.getByTestId('note')

async function paste(page, text) {
  await button(page, 'Paste').click()
  await page.getByLabel('The sheet’s rows').fill(text)
  await button(page, 'Check it').click()
}

async function openClass(page) {
  await page.goto('/#/teacher/classes/c/tournaments')
  await expect(page.getByRole('heading', { level: 2 })).toBeVisible()
  await storeClass(page, ['Abad, Ana', 'Bato, Ben'])
  await expect(button(page, 'Pair round 1')).toBeVisible()
}

test('a sheet is typed, corrected, reloaded, and kept when another is pasted', async ({ page }) => {
  await page.goto('/#/check')
  await expect(page.getByRole('combobox')).toBeFocused()
  // The first square is miswritten, and Blue's capture has a wrong score.
  await page.keyboard.type('633\n-974\n654\n6+6')
  await page.keyboard.press('Tab')
  await page.keyboard.type('13\n')
  await expect(notes(page).last()).toContainText('The score is 12, not 13.')
  await button(page, 'Accept 6 → (4,3)').click()
  await page.reload()
  await expect(page.locator('del')).toHaveText('6 → (3,3)')
  await expect(notes(page)).toHaveCount(1)
  await page.getByRole('button', { name: /^Row 2, Blue, Move/ }).click()
  await button(page, 'Delete this player’s row').click()
  await expect(page.getByTestId('total-b')).toHaveText('0')
  await button(page, 'Undo').click()
  await expect(page.getByTestId('total-b')).toHaveText('12')
  await expectAccessible(page)

  await paste(page, 'Dear arbiter')
  await expect(page.getByRole('alert')).toContainText('No score sheet was found')
  await page.getByLabel('The sheet’s rows').fill(made('made-02-whole'))
  await button(page, 'Check it').click()
  await expect(page.getByText('This sheet fits Whole Damath')).toBeVisible()
  await button(page, 'Check it that way').click()
  await expect(notes(page)).toHaveCount(1)
  await expect(page.getByRole('heading', { name: 'Blue wins!' })).toBeVisible()
  await expect(page.getByTestId('total-b')).toHaveText('97')

  await button(page, 'Earlier sheets').click()
  await page.getByRole('button', { name: /^Red – Blue/ }).click()
  await expect(page.getByTestId('total-b')).toHaveText('12')
  await button(page, 'Time ran out: count up').click()
  await button(page, "Coach's review").click()
  await expect(page.getByRole('heading', { name: "Coach's review" })).toBeVisible()
})

test('moves are tapped on the board', async ({ page }) => {
  await page.goto('/#/check')
  await play(page, '52-43', '65-74')
  await expect(page.getByRole('button', { name: /^Row 1, Red, Move/ })).toContainText('−1 → (4,3)')
  await expect(page.getByRole('button', { name: /^Row 1, Blue, Move/ })).toContainText('−9 → (7,4)')
  await expect(notes(page)).toHaveCount(0)
})

test('a row that nothing settles is asked about, and the answer is kept', async ({ page }) => {
  await page.goto('/#/check')
  await paste(page, made('sample-two-landings'))
  await button(page, 'Check it that way').click()
  await button(page, 'Decide row 18').click()
  const question = notes(page).filter({ hasText: 'Which was played?' })
  const total = await page.getByTestId('total-a').textContent()
  await question.getByRole('button', { name: /\(1,2\)$/ }).click()
  await expect(question).toHaveCount(0)
  await expect(page.getByTestId('total-a')).not.toHaveText(total)
  const chosen = await page.getByTestId('total-a').textContent()
  await page.reload()
  await expect(page.getByTestId('total-a')).toHaveText(chosen)
  await expect(question).toHaveCount(0)
})

test('a checked sheet is filed for whoever moved first', async ({ page }) => {
  await openClass(page)
  await button(page, 'Pair round 1').click()
  await expect(page.getByRole('button', { name: / won$/ })).toHaveCount(2)
  const facts = (kind) =>
    page.evaluate(async (kind) => {
      const result = (request) =>
        new Promise((done) => (request.onsuccess = () => done(request.result)))
      const database = await result(indexedDB.open('damath-classroom'))
      const all = await result(database.transaction('facts').objectStore('facts').getAll())
      database.close()
      return all.filter((fact) => fact.kind === kind)
    }, kind)
  const [{ tournamentId, pairings }] = await facts('roundPublished')
  const address = `/#/check?tournament=${tournamentId}&pairing=${pairings[0].id}`

  await page.goto(address)
  await paste(page, made('made-11-integer'))
  await page.getByRole('button', { name: /moved first$/ }).click()
  await button(page, 'File the result').click()
  await button(page, 'File it').click()
  await expect(page).toHaveURL(/teacher\/tournaments/)
  expect((await facts('resultTyped')).map(({ result }) => result)).toEqual([
    { by: 'play', winner: 'a', totals: { a: '1423/60', b: '0' } },
  ])

  await page.goto(address)
  await button(page, 'File the result').click()
  await expect(page.getByText('This table already has a result')).toBeVisible()
})

test('a rehearsal hides the scores until the end, and reaches the coach', async ({ page }) => {
  await openClass(page)
  await page.goto('/#/training')
  await page.getByRole('button', { name: /Ana A\./ }).click()
  await page.getByRole('radio', { name: /^Teammate/ }).click()
  await page.getByRole('button', { name: /^From list/ }).click()
  await page.getByRole('button', { name: /Ben B\./ }).click()
  await page.getByRole('checkbox', { name: /^Contest clock/ }).click()
  await button(page, 'Start the rehearsal').click()
  await play(page, '32-43', '65-74', '43-54', '45x63')

  // Blue taps in a wrong square for the first move, and types the second with a wrong score.
  await page.getByRole('group', { name: 'Chips' }).getByRole('button', { name: '−9' }).click()
  await page.keyboard.type('5,4)\n\n6 63\n13\n13\n')
  const score = page.getByRole('textbox', { name: /^Row 2, .*Score$/ })
  await page.reload()
  await expect(score).toHaveValue('13')
  await button(page, 'Stop and count up').click()
  await button(page, 'Stop the game').click()
  await expect(page.getByRole('status')).toContainText('The game is over')
  // In the page's plain text, the row numbers 1 and 2 would run together.
  await expect(page.locator('main')).not.toContainText(/12|wins/, { useInnerText: true })
  await expectAccessible(page)
  await button(page, 'Check the sheet').click()
  await button(page, 'Check it now').click()
  await expect(page.getByText('The score is 12, not 13.')).toBeVisible()
  await expect(page.getByText('This move was written as −9 → (5,4).')).toBeVisible()
  await button(page, 'Done').click({ timeout: 30_000 })
  await expect(page.getByRole('heading', { name: 'Your rehearsals' })).toBeVisible()

  await page.goto('/#/teacher/classes/c/tournaments')
  await page.getByRole('link', { name: 'Training' }).click()
  await expect(page.getByRole('row', { name: /Left blank \(2\)/ })).toHaveCount(2)
  await expect(page.getByRole('row', { name: /Wrong score \(1\)/ })).toContainText(
    'Miswritten move (1)',
  )
  await expectAccessible(page)
})

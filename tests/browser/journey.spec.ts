import { initialGame, evolve } from '../../src/core/game/evolve'
import { isSettled } from '../../src/core/game/owed'
import { stopsOf } from '../../src/core/journey/islands'
import { pickOne, seededRandom } from '../../src/core/math/random'
import { writeMove } from '../../src/core/rules/moves'
import { nextSeed } from '../../src/core/small-games/seeds'
import { numbersOfGame, sumOfOwed } from '../../src/core/sums/game-sum'
import { writeAnswer } from '../../src/core/sums/sum'
import { movesThrough } from '../support/small-games'
import { typeAnswer } from './answering'
import { button, expect, expectAccessible, play, test } from './fixtures'
import { beginJourney, openTab } from './home'
import { joinClass, openClassRoom } from './hosting'
import { answerItem, checkItemsOf, placeOf, press } from './units'

const DAY_MS = 86_400_000
const STOPS = stopsOf('counting')

const link = (page, name) => page.getByRole('link', { name })
const totalStars = (page) => page.getByTestId('total-stars')
const learnerIdOn = (page) => page.evaluate(() => localStorage.getItem('damath.learner.id'))

async function answer(page, text) {
  await typeAnswer(page, text)
  await press(page, 'Next')
}

async function playSmallGame(page, { variant, game: kind }) {
  const seed = nextSeed(await learnerIdOn(page), [])
  for (const { move, answers } of movesThrough({ variant, kind, seed })) {
    await expect(page.getByText('Blue is moving')).toBeHidden()
    await play(page, move)
    for (const text of answers) await answer(page, text)
  }
}

async function doCheck(page) {
  await expect(page.getByRole('region', { name: 'Your question' })).toBeVisible()
  const place = await placeOf(page, await learnerIdOn(page))
  for (const [index, item] of checkItemsOf(place).entries()) {
    await expect(page.getByRole('img', { name: `Question ${index + 1} of 5` })).toBeVisible()
    await answerItem(page, item)
    await press(page, 'Next')
  }
}

async function storedGame(page) {
  const [first, ...events] = await page.evaluate(async () => {
    const result = (request) =>
      new Promise((done) => (request.onsuccess = () => done(request.result)))
    const database = await result(indexedDB.open('damath-classroom'))
    return (await result(database.transaction('games').objectStore('games').getAll()))[0].log
  })
  return { length: events.length, game: events.reduce(evolve, initialGame(first)) }
}

/** The first opponent gives chips away, so even moves at random soon end the game. */
async function playMatch(page) {
  await page.waitForURL(/#\/play\/\w+/)
  for (let seen = -1; ;) {
    let now
    const waitsForChild = ({ owed, position, result }) =>
      owed[0] ? owed[0].side === 'a' : !!result || position.toMove === 'a'
    await expect
      .poll(async () => (now = await storedGame(page)).length > seen && waitsForChild(now.game), {
        intervals: [100],
      })
      .toBe(true)
    const { game } = now
    if (isSettled(game)) return
    const [owed] = game.owed
    if (owed)
      await answer(page, writeAnswer(sumOfOwed(game, owed), numbersOfGame(game.setup).style))
    else await play(page, writeMove(pickOne(game.legal, seededRandom(now.length))))
    // An answer is two events: the try, and the closing of its question.
    seen = now.length + Number(!!owed)
  }
}

async function finishOpenStop(page, stop) {
  if (stop.kind === 'smallGame') await playSmallGame(page, stop)
  else if (stop.kind === 'opponent') await playMatch(page)
  else {
    await button(page.getByRole('navigation'), 'Check').click()
    await doCheck(page)
  }
  await link(page, 'Back to the island').dispatchEvent('click')
}

async function walk(page, stops) {
  for (const stop of stops) {
    await expect(page.locator('[aria-current=step]')).toHaveAttribute('data-stop', stop.id)
    await link(page, /^Continue: /).dispatchEvent('click')
    await finishOpenStop(page, stop)
  }
}

test.describe('on a shared tablet with no network', () => {
  test.use({ serviceWorkers: 'allow', viewport: { width: 800, height: 1280 } })

  test('a new child finishes an island over three days, and a classmate keeps his own stars', async ({
    page,
    context,
  }) => {
    test.setTimeout(240_000)
    const firstDayMs = Date.now()
    async function comeBackOnDay(day) {
      await page.goto('about:blank')
      await page.clock.setSystemTime(firstDayMs + day * DAY_MS)
      await page.goto('/')
    }
    async function switchTo(name) {
      await button(page, 'No, I am someone else').click()
      await button(page, name).click()
    }

    await page.goto('/')
    await expect(page.getByText('Ready offline')).toBeVisible({ timeout: 60_000 })
    await context.setOffline(true)
    await expectAccessible(page)

    await button(page, 'Start').click()
    await beginJourney(page, { name: 'Ana', grade: 1, animal: 'Turtle' })
    await finishOpenStop(page, STOPS[0])
    await walk(page, STOPS.slice(1, 4))
    await expect(totalStars(page)).toHaveText('12')
    await expect(link(page, /10 of 10 today/)).toBeVisible()
    await expectAccessible(page)

    await test.step('Ben starts from nothing, and tests out of a later stop', async () => {
      await button(page, 'Who is playing? Ana').click()
      await button(page, 'Add my name').click()
      await beginJourney(page, { name: 'Ben', grade: 2, animal: 'Crab' })
      await link(page, 'Back').click()
      await expect(totalStars(page)).toHaveText('0')
      await page.getByRole('button', { name: /^Take away/ }).click()
      await link(page, 'Test me').click()
      await doCheck(page)
      await link(page, 'Back to the island').click()
      await expect(totalStars(page)).toHaveText('3')
    })

    await comeBackOnDay(1)
    await switchTo('Ana')
    await expect(totalStars(page)).toHaveText('12')
    await expect(link(page, /: 12 0 of 10 today/)).toBeVisible()
    await expect(link(page, /^Review/)).toBeHidden()
    await walk(page, STOPS.slice(4, 8))

    await comeBackOnDay(3.5)
    await button(page, 'Yes, I am Ana').click()
    await expect(link(page, /^Review: Add to/)).toBeVisible()
    await walk(page, STOPS.slice(8))
    await expect(page.getByText('You finished this island!')).toBeVisible()
    await expect(totalStars(page)).toHaveText(/^3[56]$/)
    await totalStars(page).click()
    for (const badge of ['Finish an island', 'Learn on three days'])
      await expect(page.getByRole('listitem').filter({ hasText: badge })).toContainText('(earned)')
    await expectAccessible(page)

    await button(page, 'Who is playing? Ana').click()
    await button(page, 'Ben').click()
    await expect(totalStars(page)).toHaveText('3')
    await openTab(page, 'Learn')
    await expect(link(page, 'Continue: First capture')).toBeVisible()
  })
})

test('a teacher opens a stop and sees a star, and the laptop then opens on its class', async ({
  page,
  device,
}) => {
  const code = await openClassRoom(await page.context().newPage())
  await page.goto('/#/teacher/classes/c/journey')
  await page.getByRole('combobox').selectOption('Counting')
  await page.getByLabel('Open Sharing for the whole class').click()

  const first = await joinClass(await device(), code, 'Ana A.')
  // The name becomes the tablet's own once the class's names are saved.
  await first.waitForFunction(() => localStorage.getItem('damath.learner.id'))
  await first.goto('/#/')
  await button(first, 'Grade 1').click()
  await button(first, 'Owl').click()
  await finishOpenStop(first, STOPS[0])
  await first.goto(`/#/join/${code}`)
  const row = page.getByRole('row', { name: /Ana/ })
  await expect(row.getByRole('img', { name: '3 of 3 stars' })).toBeVisible({ timeout: 30_000 })
  await expectAccessible(page)
  await expect(async () => {
    await first.goto(`/#/join/${code}`)
    await expect(first.getByText('You are in')).toBeVisible()
    await first.goto('/#/')
    await expect(link(first, 'Sharing')).toBeVisible({ timeout: 2000 })
  }).toPass()

  await page.evaluate(() => localStorage.setItem('damath.pin', 'the hash of some PIN'))
  await page.goto('about:blank')
  await page.goto('/')
  await expect(page).toHaveURL(/classes\/c\/today$/)
  await expect(page.getByLabel('Type the PIN')).toBeVisible()
  await expect(page.getByText('Sampaguita')).toHaveCount(0)
  await link(page, 'I am a student').click()
  await expect(page).toHaveURL(/#\/$/)
  await page.reload()
  await expect(link(page, 'Two players')).toBeVisible()
})

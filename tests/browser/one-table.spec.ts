import { button, expect, expectAccessible, play, square, test } from './fixtures'
import { joinTable, listed, openTable, PHONE } from './one-table'

test('a host, two players and a watcher go through a game, and the winner stays', async ({
  page: host,
  device,
}) => {
  const code = await openTable(host)
  const ana = await joinTable(await device(PHONE), code, 'Ana')
  const ben = await joinTable(await device(PHONE), code, 'Ben')
  const cora = await joinTable(await device(PHONE), code, 'Cora')
  await expect(listed(host, 'Next: Udta Raja')).toHaveText([/Neel.*Ana/, /Pink.*Ben/])
  await button(cora, 'Just watch').click()
  await expect(listed(host, 'Queue')).toHaveCount(0)
  await button(cora, 'Join the queue').click()
  await expect(listed(host, 'Queue')).toHaveText([/Cora/])
  await expectAccessible(host)

  await button(ana, 'Ready').click()
  await button(ben, 'Ready').click()
  await play(ben, '32-43')
  for (const page of [host, cora]) await expect(square(page, '43')).toHaveAccessibleName(/Pink/)
  await expect(cora.getByText('You play next')).toBeVisible()

  await button(ben, 'Queue, points and voice').click()
  await ben.getByLabel('Show reactions').uncheck()
  await button(ben, 'Close').click()
  const board = await square(ana, '43').boundingBox()
  await button(cora, 'Well played').click()
  await Promise.all(
    [host, ana, cora].map((page) => expect(page.getByRole('log')).toHaveText('Cora Well played')),
  )
  expect(await square(ana, '43').boundingBox()).toEqual(board)
  await expect(ben.getByRole('log')).toHaveCount(0)
  await expectAccessible(cora)

  await button(ana, 'More').click()
  await button(ana, /resigns/).click()
  await button(ana, 'Resign').click()
  await expect(host.getByRole('dialog', { name: 'Ben wins!' })).toContainText('Next: Ben and Cora')
  await button(ana, 'Done').click()
  await expect(listed(ana, 'Points')).toHaveText([/1\s*Ben\s*23/, /2\s*Ana\s*2/, /3\s*Cora\s*0/])
  await expect(listed(ana, 'Queue')).toHaveText([/Ana/])
  await expect(ana.getByText('Last game: Ben wins! Ana resigned.')).toBeVisible()

  await button(ben, 'Ready').click()
  await button(cora, 'Ready').click()
  await expect(ana.locator('[data-side="a"]')).toContainText('Cora')
  await cora.goto('about:blank')
  await expect(ana.getByText(/Cora has dropped out, and loses the seat in 0:5\d/)).toBeVisible()

  await button(host, 'Queue, points and voice').click()
  await button(host, 'Host').click()
  await button(host, 'End this game').click()
  await host.getByRole('radio', { name: 'Call off' }).click()
  await button(host, 'End the game').click()
  await expect(ana.getByText(/Offline. Seat held for/)).toBeVisible()
  await button(host, 'To the back: Cora').click()
  await button(host, 'Host').click()
  await button(host, 'Change the game').click()
  await host.getByRole('radio', { name: 'Integer' }).click()
  await button(host, 'Save').click()
  await expect(listed(ana, 'Next: Integer Damath')).toHaveText([/Ben/, /Ana/])
  await expect(listed(ana, 'Queue')).toHaveText([/Cora\s*offline/])
})

import { startRelay } from '../support/relay'
import { startServer } from '../support/server.js'
import { button, expect, expectAccessible, test } from './fixtures'
import { CONFINED, expectSound, microphones, ownCandidates, routes, tap } from './listening'
import { testOnLoopback } from './loopback-only'
import { giveName, joinTable, listed, openTable, PHONE } from './one-table'

const LOOPBACK = '127.0.0.1'

test.use({ launchOptions: CONFINED })

testOnLoopback(
  'voice arrives, stops on mute, outlives a restart, and is withheld from a watcher',
  async ({ device }) => {
    const relay = await startRelay()
    const server = await startServer({
      env: { DAMATH_ICE_SERVERS: JSON.stringify(relay.iceServers) },
    })
    try {
      const [ana, cora] = await Promise.all(
        [0, 1].map(() => device({ ...PHONE, baseURL: server.url, permissions: ['microphone'] })),
      )
      await Promise.all([ana, cora].map(tap))
      const code = await openTable(ana)
      // If the flags do not hold, the test ends here, before any call.
      expect(await ownCandidates(ana)).toEqual([])
      await button(ana, 'Play too').click()
      await giveName(ana, 'Ana')
      await button(ana, 'Add someone on this device').click()
      await giveName(ana, 'Ben')
      await joinTable(cora, code, 'Cora')
      await expect(button(cora, 'Join the call')).toBeHidden()

      await button(ana, 'Host').click()
      await ana.getByLabel('Allow voice').check()
      await ana.getByLabel('Chup-chaap dekho').check()
      await button(ana, 'Close').click()
      await button(ana, 'Join the call').click()
      await button(ana, 'Mute me').click()
      expect(await microphones(cora)).toEqual([])
      await button(cora, 'Join the call').click()
      await expectSound(ana, 'heard')
      expect([await routes(ana), await routes(cora)]).toEqual([[LOOPBACK], [LOOPBACK]])
      await expectAccessible(cora)

      await button(cora, 'Mute me').click()
      await expect(listed(ana, 'Voice').filter({ hasText: 'Cora' })).toHaveText('Cora muted')
      await expectSound(ana, 'silent')
      await button(cora, 'Mute me').click()

      await server.restart()
      const opened = () => cora.evaluate(() => window.connections[0].connectionState)
      await expect.poll(opened).toBe('closed')
      await expect.poll(() => routes(ana), { timeout: 30_000 }).toEqual([LOOPBACK])
      await expectSound(ana, 'heard')

      await button(ana, 'Ready').click()
      await expect(cora.getByText('You play next')).toBeVisible()
      await expect(button(cora, 'Well played')).toBeVisible()
      await expectSound(ana, 'silent')
      // The watcher's device sends all the same, and the listener still does not play it.
      await cora.evaluate(() => (window.microphones[0].enabled = true))
      await expectSound(ana, 'withheld')
      await button(ana, 'Mute me').click()
      await expectSound(cora, 'heard')

      await button(ana, 'Queue, points and voice').click()
      await button(ana, 'Host').click()
      await ana.getByLabel('Chup-chaap dekho').uncheck()
      await expectSound(ana, 'heard')
      await ana.getByLabel('Allow voice').uncheck()
      for (const page of [ana, cora]) {
        await expect.poll(() => microphones(page)).toEqual(['ended'])
        expect(await routes(page)).toEqual([])
      }

      await ana.getByLabel('Allow voice').check()
      await button(ana, 'Close').click()
      await button(ana, 'Queue, points and voice').click()
      await button(ana, 'Join the call').click()
      await cora.evaluate(() => Object.defineProperty(window, 'isSecureContext', { value: false }))
      await button(cora, 'Queue, points and voice').click()
      await button(cora, 'Join the call').click()
      await expect(cora.getByText(/only on an https address.+You can still listen/)).toBeVisible()
      await expectSound(cora, 'heard')
      await button(ana, 'Leave the call').click()
      await expect(listed(cora, 'Voice')).toHaveText(['Cora muted'])
      expect(await microphones(ana)).toEqual(['ended', 'ended'])
    } finally {
      await server.stop()
      relay.stop()
    }
  },
)

import { setTimeout as sleep } from 'node:timers/promises'
import { afterEach, expect, it, vi } from 'vitest'
import { yieldToFrame } from '@/client/device/yield-to-frame'

afterEach(() => vi.unstubAllGlobals())

/** Yields twice, a stretch of work apart, on a page that never gets a frame. */
async function workWithoutFrames(hidden) {
  const requestFrame = vi.fn()
  vi.stubGlobal('document', { hidden })
  vi.stubGlobal('requestAnimationFrame', requestFrame)
  const startMs = performance.now()
  for (let stretch = 0; stretch < 2; stretch++) {
    await sleep(25)
    await yieldToFrame()
  }
  return { requests: requestFrame.mock.calls.length, ms: performance.now() - startMs }
}

it('asks a hidden page for no frame', async () => {
  expect((await workWithoutFrames(true)).requests).toBe(0)
})

it('waits for an overdue frame, and goes on if it never comes', async () => {
  const { requests, ms } = await workWithoutFrames(false)
  expect(requests).toBeGreaterThan(0)
  expect(ms).toBeGreaterThan(100)
})

const LONGEST_STRETCH_MS = 25

let lastYieldMs = 0

/**
 * Awaited inside a long loop, it lets the page paint and answer taps now and then. It waits on a
 * message, because a hidden tab slows timers to one a second.
 */
export async function yieldToMain(longestStretchMs = LONGEST_STRETCH_MS): Promise<void> {
  if (performance.now() - lastYieldMs < longestStretchMs) return
  const { port1, port2 } = new MessageChannel()
  await new Promise((resolve) => {
    port1.onmessage = resolve
    port2.postMessage(null)
  })
  port1.close()
  lastYieldMs = performance.now()
}

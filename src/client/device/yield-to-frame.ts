import { yieldToMain } from './yield-to-main'

const LONGEST_STRETCH_MS = 20
const LONGEST_FRAME_WAIT_MS = 15
/** A covered window may get no frames, though it is not hidden. */
const PATIENCE_MS = 100

let lastYieldMs = 0
let awaited: { readonly sinceMs: number; readonly frame: Promise<unknown> } | undefined

function askForFrame() {
  const frame = new Promise((resolve) => {
    requestAnimationFrame(resolve)
    setTimeout(resolve, PATIENCE_MS)
  })
  void frame.then(() => (awaited = undefined))
  return { sinceMs: performance.now(), frame }
}

/**
 * `yieldToMain` for work that lasts seconds. While other tasks keep coming, Chromium puts a frame off
 * for 100 ms, so this stands aside for one that is overdue.
 */
export async function yieldToFrame(): Promise<void> {
  if (performance.now() - lastYieldMs < LONGEST_STRETCH_MS) return
  if (typeof document !== 'undefined' && !document.hidden) {
    awaited ??= askForFrame()
    if (performance.now() - awaited.sinceMs > LONGEST_FRAME_WAIT_MS) await awaited.frame
  }
  await yieldToMain(0)
  lastYieldMs = performance.now()
}

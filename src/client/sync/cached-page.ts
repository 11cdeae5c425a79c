import { guardAgainstReloads } from '@/client/device/reload'
import { BUILD_HEADER } from '@/core/protocol/about'
import { askOwnServer } from './about'

const CHECK_MS = 60_000

/** The build that the browser would open with the server off, if any. */
async function cachedBuild(): Promise<string | null> {
  try {
    const { headers, body } = await fetch('./', { cache: 'only-if-cached', mode: 'same-origin' })
    await body?.cancel()
    return headers.get(BUILD_HEADER)
  } catch {
    return null
  }
}

/** Resolves to whether the whole page arrived. */
async function downloadPage(): Promise<boolean> {
  try {
    await (await fetch('./', { cache: 'reload' })).arrayBuffer()
    return true
  } catch {
    return false
  }
}

type CopyState = 'preparing' | 'cached' | 'unavailable'

/**
 * Plain HTTP has no service worker, so the one-file app lives in the browser's ordinary cache. This
 * keeps that copy the same as the server's, and says what is there. The open page is left alone.
 */
export function keepPageCached(report: (state: CopyState, isOtherBuild: boolean) => void): void {
  /** The page of a first visit names no build, and is of the same one as its first copy. */
  let running = document.querySelector<HTMLMetaElement>('meta[name=damath-build]')?.content
  /** A browser that keeps nothing is not sent the same build over and over. */
  let uncacheableBuild = ''
  let isServerAway = false
  let isBusy = false

  async function reportCachedBuild(): Promise<string | null> {
    const build = await cachedBuild()
    if (build !== null) report('cached', build !== (running ??= build))
    return build
  }

  async function refresh(): Promise<void> {
    let cached = await reportCachedBuild()
    // Fetching the page replaces the copy with whatever answers, so the server is identified first.
    const server = await askOwnServer()
    isServerAway = server === 'silent'
    if (typeof server === 'object' && ![cached, uncacheableBuild].includes(server.build)) {
      if (cached === null) report('preparing', false)
      const hasArrived = await downloadPage()
      cached = await reportCachedBuild()
      if (hasArrived && cached !== server.build) uncacheableBuild = server.build
    }
    if (cached === null) report('unavailable', false)
  }

  function check(): void {
    if (isBusy || document.hidden) return
    isBusy = true
    void refresh().finally(() => (isBusy = false))
  }

  guardAgainstReloads(() => isServerAway)
  document.addEventListener('visibilitychange', check)
  addEventListener('online', check)
  setInterval(check, CHECK_MS)
  check()
}

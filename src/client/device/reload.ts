/** Whether this page was loaded again at an address that it was already showing. */
export function wasPageReloaded(): boolean {
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[]
  return navigation?.type === 'reload' || navigation?.type === 'back_forward'
}

let isRestarting = false

/**
 * Starts the app afresh at a screen. A reload always asks the server, so on plain HTTP, where no
 * service worker stands in for it, this opens the browser's cached copy instead.
 */
export function restartApp(path = location.hash.slice(1)): void {
  isRestarting = true
  if (isSecureContext) {
    location.hash = path
    location.reload()
  } else {
    // A change of the hash alone would load nothing, so the address that is left gets a query.
    history.replaceState(history.state, '', '?restarting')
    location.replace(`${location.pathname}#${path}`)
  }
}

const isReloadKey = ({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent) =>
  !shiftKey && (['F5', 'BrowserRefresh'].includes(key) || ((ctrlKey || metaKey) && key === 'r'))

/** On plain HTTP, a reload with the server away leaves only the browser's error page. */
export function guardAgainstReloads(isServerAway: () => boolean): void {
  // This turns off pulling down to reload.
  for (const { style } of [document.documentElement, document.body])
    style.overscrollBehaviorY = 'contain'
  addEventListener('keydown', (event) => {
    if (!isReloadKey(event)) return
    event.preventDefault()
    restartApp()
  })
  addEventListener('beforeunload', (event) => {
    if (isServerAway() && !isRestarting) event.preventDefault()
  })
}

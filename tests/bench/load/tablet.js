const CPU_SLOWDOWN = 4
const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 93_750,
}
const TABLET = { viewport: { width: 800, height: 1280 }, hasTouch: true }

/** In the page: resolves `window.usable` once the frame that first holds `selector` has been painted. */
function watchFor(selector) {
  window.usable = new Promise((resolve) => {
    const look = () =>
      document.querySelector(selector)
        ? setTimeout(() => resolve(performance.now()))
        : requestAnimationFrame(look)
    requestAnimationFrame(look)
  })
}

/** A tablet with an empty profile. Without `isSlow`, it has this machine's own speed and network. */
export async function newTablet(browser, isSlow = true) {
  const page = await browser.newPage(TABLET)
  if (!isSlow) return page
  const devtools = await page.context().newCDPSession(page)
  await devtools.send('Network.enable')
  await devtools.send('Network.emulateNetworkConditions', NETWORK)
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN })
  return page
}

/** Resolves to the milliseconds until the app has drawn `selector`, which then answers a tap. */
export async function timeOpening(page, url, selector) {
  await page.addInitScript(watchFor, selector)
  await page.goto(url, { waitUntil: 'commit' })
  return page.evaluate(() => window.usable)
}

/** The browser takes this name for loopback, and treats it as it does a laptop's plain address. */
export const PLAIN_HTTP_FLAG = '--host-resolver-rules=MAP classroom.test 127.0.0.1'
export const overPlainHttp = (url) => url.replace('127.0.0.1', 'classroom.test')

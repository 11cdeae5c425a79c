import { lightLaunchOptions } from '../../scripts/find-browser.js'
import { expect } from './fixtures'

/**
 * No flag limits WebRTC to the loopback interface: `--allow-loopback-in-peer-connection` only adds
 * it to the others. So UDP is switched off altogether, which leaves no address of the machine's own
 * to gather, and the one way through is TCP to a relay on loopback.
 */
export const CONFINED = {
  ...lightLaunchOptions(),
  args: [
    ...lightLaunchOptions().args,
    // The headless shell reads the first, and the whole browser the second.
    '--force-webrtc-ip-handling-policy=disable_non_proxied_udp',
    '--webrtc-ip-handling-policy=disable_non_proxied_udp',
    '--allow-loopback-in-peer-connection',
    // Each of these sends multicast.
    '--disable-features=WebRtcHideLocalIpsWithMdns,MediaRouter,DialMediaRouteProvider',
    '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
    '--no-proxy-server',
    '--use-fake-device-for-media-stream',
    '--use-fake-ui-for-media-stream',
  ],
}

/** What the browser gathers by itself. With no server and no peer, gathering sends nothing. */
export const ownCandidates = (page) =>
  page.evaluate(async () => {
    const [connection, found] = [new RTCPeerConnection(), []]
    connection.addTransceiver('audio')
    await connection.setLocalDescription()
    await new Promise((resolve) => {
      connection.onicecandidate = ({ candidate }) =>
        candidate ? found.push(candidate.candidate) : resolve(null)
    })
    connection.close()
    return found
  })

/** Keeps hold of the page's connections and microphones, and changes nothing about them. */
export const tap = (page) =>
  page.addInitScript(() => {
    Object.assign(window, { connections: [], microphones: [] })
    window.RTCPeerConnection = class extends RTCPeerConnection {
      constructor(settings) {
        super(settings)
        window.connections.push(this)
      }
    }
    const { mediaDevices } = navigator
    const open = mediaDevices?.getUserMedia.bind(mediaDevices)
    if (!open) return
    mediaDevices.getUserMedia = async (wanted) => {
      const stream = await open(wanted)
      window.microphones.push(...stream.getTracks())
      return stream
    }
  })

export const microphones = (page) =>
  page.evaluate(() => window.microphones.map(({ readyState }) => readyState))

/**
 * The distinct addresses of the selected pair, for each connection that is up. Chromium hides a
 * peer's address if its packets arrive before its candidate does, and then only our own is known.
 */
export const routes = (page) =>
  page.evaluate(() =>
    window.connections
      .filter(({ connectionState }) => connectionState === 'connected')
      .map((connection) => {
        const { iceTransport } = connection.getReceivers()[0].transport
        const { local, remote } = iceTransport.getSelectedCandidatePair()
        const addresses = new Set([local.address, remote.address])
        addresses.delete('redacted-ip.invalid')
        return [...addresses].join(' ')
      }),
  )

/**
 * Listens until there is sound, or for longer than the gap between the fake microphone's beeps.
 * Gives 'heard', 'withheld' for sound that arrives and is not played, or 'silent'.
 */
const listen = (page) =>
  page.evaluate(async () => {
    const context = new AudioContext()
    const ears = [...document.querySelectorAll('audio')]
      .filter(({ srcObject }) => srcObject)
      .map((speaker) => {
        const analyser = new AnalyserNode(context, { fftSize: 32768 })
        context.createMediaStreamSource(speaker.srcObject).connect(analyser)
        return { speaker, analyser }
      })
    const wave = new Float32Array(32768)
    const isLoud = ({ analyser }) => {
      analyser.getFloatTimeDomainData(wave)
      return wave.some((sample) => sample > 0.01)
    }
    let loud = []
    while (loud.length === 0 && context.currentTime < 1.2) {
      await new Promise((resolve) => setTimeout(resolve, 50))
      loud = ears.filter(isLoud)
    }
    await context.close()
    if (loud.length === 0) return 'silent'
    return loud.some(({ speaker }) => !speaker.muted && !speaker.paused) ? 'heard' : 'withheld'
  })

export const expectSound = (page, sound) =>
  expect.poll(() => listen(page), { timeout: 30_000, intervals: [50] }).toBe(sound)

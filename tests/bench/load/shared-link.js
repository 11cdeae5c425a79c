import { once } from 'node:events'
import { connect, createServer } from 'node:net'
import { Transform } from 'node:stream'
import { setTimeout as sleep } from 'node:timers/promises'

const PACKET_BYTES = 16_384

/** A proxy on loopback, through which all that a server sends to everyone shares one rate. */
export async function startSharedLink(serverUrl, bitsPerSecond) {
  let freeAtMs = 0
  const throttle = () =>
    new Transform({
      async transform(bytes, _, done) {
        for (let at = 0; at < bytes.length; at += PACKET_BYTES) {
          const packet = bytes.subarray(at, at + PACKET_BYTES)
          freeAtMs = Math.max(freeAtMs, performance.now()) + (packet.length * 8000) / bitsPerSecond
          await sleep(freeAtMs - performance.now())
          this.push(packet)
        }
        done()
      },
    })

  const sockets = new Set()
  const proxy = createServer((tablet) => {
    const laptop = connect(Number(new URL(serverUrl).port), '127.0.0.1')
    for (const socket of [tablet, laptop]) sockets.add(socket.on('error', () => socket.destroy()))
    tablet.pipe(laptop).pipe(throttle()).pipe(tablet)
  })
  await once(proxy.listen(0, '127.0.0.1'), 'listening')
  return {
    url: `http://127.0.0.1:${proxy.address().port}/`,
    stop() {
      proxy.close()
      for (const socket of sockets) socket.destroy()
    },
  }
}

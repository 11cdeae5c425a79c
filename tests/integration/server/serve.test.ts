import { spawnSync } from 'node:child_process'
import { createHash, X509Certificate } from 'node:crypto'
import { once } from 'node:events'
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { get } from 'node:http'
import { createServer } from 'node:https'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { connect } from 'node:tls'
import { renderUnicodeCompact } from 'uqr'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { networkAddresses } from '@/server/addresses'
import { createAuthority, issueFor } from '@/server/https/certificates'
import { ownIdentity } from '@/server/https/identity'
import { certificateRenewer } from '@/server/https/renewal'
import { isAtThisComputer } from '@/server/own-computer'
import { DAMATH, startServer } from '../../support/server.js'

const folder = mkdtempSync(join(tmpdir(), 'damath-'))
afterAll(() => rmSync(folder, { recursive: true }))

function saved(name, contents) {
  writeFileSync(join(folder, name), contents)
  return join(folder, name)
}

/** Shakes hands on loopback, as a device would that asked for `host` and trusts only `root`. */
async function handshake(port, root, host = '127.0.0.1') {
  const ca = new X509Certificate(Buffer.from(root)).toString()
  const socket = connect({ host: '127.0.0.1', port, ca, checkServerIdentity: () => undefined })
  await once(socket, 'secureConnect')
  const certificate = socket.getPeerX509Certificate()
  socket.destroy()
  const isNamed = /^\d/.test(host) ? certificate.checkIP(host) : certificate.checkHost(host)
  if (!isNamed) throw new Error('another name')
  return certificate
}

async function withServer(options, use) {
  const server = createServer(options)
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return use(server.address().port, server).finally(() => server.close())
}

describe('damath serve --https', () => {
  const publicUrl = 'https://laptop.local:8443/'
  let server
  beforeAll(async () => {
    server = await startServer({ args: ['--https'], env: { DAMATH_PUBLIC_URL: publicUrl } })
    return server.stop
  })

  async function ask(path, headers = {}) {
    const [response] = await once(get(server.url + path, { headers }), 'response')
    return { status: response.statusCode, headers: response.headers, body: await text(response) }
  }
  const TABLET = { Host: 'classroom.test:8080' }

  it('prints the addresses, a QR code and where the data is', () => {
    const code = renderUnicodeCompact(publicUrl, { border: 2 }).split('\n')
    for (const part of [server.url, publicUrl, server.data, ...code])
      expect(server.printed).toContain(part)
  })

  it('gives the one-file app only to a browser that can have no service worker', async () => {
    const isOneFile = async (headers) => 'damath-build' in (await ask('', headers)).headers
    expect(await isOneFile(TABLET)).toBe(true)
    expect(await isOneFile({ 'X-Forwarded-Proto': 'http' })).toBe(true)
    expect(await isOneFile({ Host: 'localhost:8080' })).toBe(false)
    expect(await isOneFile({ ...TABLET, 'X-Forwarded-Proto': 'https' })).toBe(false)
    expect(await isOneFile({ ...TABLET, 'Sec-Fetch-Dest': 'document' })).toBe(false)
  })

  it('shows a first visitor the small page, which is never kept in place of the one file', async () => {
    const opening = { ...TABLET, Accept: 'text/html,*/*' }
    const { headers, body } = await ask('', opening)
    expect(body).toMatch(/<script type="module"[^>]* src="\.\/assets\//)
    expect(headers['cache-control']).toBe('no-store')
    const reloading = await ask('', { ...opening, 'If-None-Match': 'W/"older"' })
    expect(reloading.headers).toHaveProperty('damath-build')
  })

  it('allows that page its own script alone, and does not send it twice', async () => {
    const { headers, body } = await ask('', TABLET)
    const [, script] = /<script type="module">([^]*?)<\/script>/.exec(body)
    const hash = createHash('sha256').update(script).digest('base64')
    expect(headers['content-security-policy']).toContain(`script-src 'sha256-${hash}';`)
    expect(headers['content-security-policy']).not.toContain('unsafe')
    expect((await ask('', { ...TABLET, 'If-None-Match': headers.etag })).status).toBe(304)
  })

  it('tells only its own computer about the network', async () => {
    const network = async (headers) => JSON.parse((await ask('about', headers)).body).network
    expect(await network({})).toEqual({ addresses: [publicUrl], plain: [], visitors: 0 })
    expect(await network(TABLET)).toBeUndefined()
    expect(await network({ 'X-Forwarded-For': '127.0.0.2' })).toBeUndefined()
  })

  it('keeps one key, for its owner alone, and the same authority after a restart', async () => {
    const root = await (await fetch(`${server.url}damath-authority.crt`)).arrayBuffer()
    const file = join(server.data, 'authority.pem')
    if (process.platform !== 'win32') expect(statSync(file).mode & 0o777).toBe(0o600)
    expect(readFileSync(file, 'utf8').match(/BEGIN PRIVATE KEY/g)).toHaveLength(1)
    await server.restart()
    const { port } = JSON.parse((await ask('about')).body).authority
    const { validFrom, validTo, keyUsage } = await handshake(port, root, 'laptop.local')
    expect(Date.parse(validTo) - Date.parse(validFrom)).toBeLessThan(825 * 86_400_000)
    expect(keyUsage).toEqual(['1.3.6.1.5.5.7.3.1'])
  })
})

describe('the school’s authority', () => {
  it('vouches for private addresses and .local names, and nothing else', async () => {
    const authority = await createAuthority()
    const tryAs = async (host) =>
      withServer(await issueFor(authority, [host]), (port) =>
        handshake(port, authority.root.rawData, host),
      )
    for (const host of ['192.168.1.20', '10.9.8.7', '172.31.0.1', 'laptop.local']) await tryAs(host)
    for (const host of ['example.com', 'notlocal', 'a.local.test', '172.32.0.1', '2001:db8::1'])
      await expect(tryAs(host)).rejects.toThrow('permitted subtree violation')
  })

  it('renews the certificate when the address changes, leaving public ones out', async () => {
    const identity = await ownIdentity(join(folder, 'renewed.pem'))
    await withServer({}, async (port, server) => {
      let hosts = ['192.168.1.20']
      const renew = certificateRenewer(server, identity, () => hosts)
      const serialAt = async (host) => {
        await renew()
        return (await handshake(port, identity.root.der, host)).serialNumber
      }
      expect(await serialAt('192.168.1.20')).toBe(await serialAt('192.168.1.20'))
      hosts = ['10.0.0.5', '203.0.113.9']
      await serialAt('10.0.0.5')
      await expect(serialAt('192.168.1.20')).rejects.toThrow('another name')
    })
  })
})

describe('a supplied certificate', () => {
  it('is served, and a wrong pair or a damaged authority gets a plain message', async () => {
    const authority = await createAuthority()
    const pair = await issueFor(authority, ['school.local'])
    const [cert, key] = [saved('cert.pem', pair.cert), saved('key.pem', pair.key)]
    const server = await startServer({ args: ['--cert', cert, '--key', key] })
    const port = Number(/https:\/\/school\.local:(\d+)/.exec(server.printed)?.[1])
    await handshake(port, authority.root.rawData, 'school.local').finally(server.stop)

    const other = saved('other.pem', (await issueFor(authority, ['other.local'])).key)
    const damaged = saved('authority.pem', pair.cert)
    for (const [args, words] of [
      [['--cert', cert], 'Give both'],
      [['--cert', cert, '--key', other], 'is not the key'],
      [['--https'], 'Restore that file'],
      [['--data', join(cert, 'data')], 'cannot be written to'],
    ]) {
      const serve = [DAMATH, 'serve', '--host', '127.0.0.1', '--port', '0', '--data', folder]
      const options = { encoding: 'utf8', timeout: 20_000 }
      const { status, stderr } = spawnSync(process.execPath, [...serve, ...args], options)
      expect([status, stderr]).toEqual([1, expect.stringContaining(words)])
    }
    expect(readFileSync(damaged, 'utf8')).toBe(pair.cert)
  })
})

it('ranks Wi-Fi and Ethernet above tunnels, containers and self-made addresses', () => {
  const adapter = (address, mac = '3c:22:fb:00:00:01') => [{ address, mac, family: 'IPv4' }]
  expect(
    networkAddresses({
      lo: [{ address: '127.0.0.1', family: 'IPv4', internal: true }],
      eth1: adapter('169.254.3.4'),
      docker0: adapter('172.17.0.1'),
      'Ethernet 2': adapter('192.168.56.1', '0a:00:27:00:00:05'),
      'vEthernet (WSL)': adapter('172.20.0.1'),
      office: adapter('10.8.0.2', '00:00:00:00:00:00'),
      Ethernet: adapter('10.0.0.7'),
      'Wi-Fi': [{ address: 'fe80::1', family: 'IPv6' }, ...adapter('192.168.1.20')],
    }).join(' '),
  ).toBe('192.168.1.20 10.0.0.7 172.17.0.1 192.168.56.1 172.20.0.1 10.8.0.2 169.254.3.4')
})

it.each([
  ['127.0.0.1', { host: 'localhost:8080' }, true],
  ['::1', { host: '[::1]:8080' }, true],
  ['::ffff:127.0.0.1', { host: '127.0.0.1' }, true],
  ['192.168.1.7', { host: 'localhost:8080' }, false],
  ['127.0.0.1', { host: 'damath.example' }, false],
  ['127.0.0.1', { host: 'localhost:8080', 'x-forwarded-for': '192.168.1.7' }, false],
  ['127.0.0.1', {}, false],
])('takes a request from %s with %j for its own computer’s: %s', (remoteAddress, headers, is) => {
  expect(isAtThisComputer({ socket: { remoteAddress }, headers })).toBe(is)
})

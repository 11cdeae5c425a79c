import { once } from 'node:events'
import * as files from 'node:fs/promises'
import { createServer, request } from 'node:http'
import { join } from 'node:path'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { readEnvironment } from '@/cli/environment'
import {
  beginForgottenPinWait,
  downloadCopy,
  fetchCopyStatus,
  sendFacts,
  switchCopies,
  uploadCopy,
} from '@/client/sync/copies/copy-requests'
import { fingerprint } from '@/core/fingerprint'
import { listen, portOf } from '@/server/listen'
import { ownPageOnly } from '@/server/own-page'
import { startCopyServer } from '../../support/copy-server'
import { backupOf, pagedBackupOf } from '../../support/sample-backup'

vi.mock('node:fs/promises', async (original) => {
  const real = await original()
  return { ...real, writeFile: vi.fn(real.writeFile) }
})

const [A, B] = ['a'.repeat(16), 'b'.repeat(16)]
const student = (name) => ({
  id: `fact-${name}`,
  counter: 1,
  at: 0,
  kind: 'student',
  learnerId: `id-${name.length}`,
  classId: 'c',
  name,
  sex: null,
  lrn: null,
  place: 0,
})
const DELETE_ANA = { id: 'gone', counter: 9, at: 0, kind: 'erased', ids: ['id-3'] }
const BOTH = [student('Ana'), student('Niño')]

let lastRevision = 0
const send = (id, bytes, details) =>
  uploadCopy(id, new Blob([bytes]), {
    revision: ++lastRevision,
    versions: { [id]: 1 },
    pinHash: '',
    ...details,
  })
const upload = (id, facts, details) => send(id, backupOf(facts).buffer, details)

function statusOf(port, { method = 'POST', path = '/copies/status', ...headers }) {
  return new Promise((resolve, reject) => {
    request({ host: '127.0.0.1', port, method, path, headers }, (response) =>
      resolve(response.resume().statusCode),
    )
      .on('error', reject)
      .end()
  })
}

describe('who may use the copies', () => {
  it('answers only the page at its own address, on every route', async () => {
    const { port, origin } = await startCopyServer()
    const local = { host: `localhost:${port}`, origin: `http://localhost:${port}` }
    expect(await statusOf(port, { origin })).toBe(200)
    expect(await statusOf(port, local)).toBe(200)

    const strangers = [
      {},
      { origin: 'null' },
      { origin: 'https://other.test' },
      { origin: `http://127.0.0.1:${port + 1}` },
      { origin, 'sec-fetch-site': 'same-site' },
      ...['rebound.test', 'rebound.localhost'].map((name) => ({
        host: `${name}:${port}`,
        origin: `http://${name}:${port}`,
      })),
      ...['forwarded', 'via', 'x-forwarded-for', 'x-real-ip'].map((name) => ({
        origin,
        [name]: 'x',
      })),
    ]
    const routes = [
      ...['status', 'forgotten-pin', `${A}/read`, `${A}/facts`].map((path) => ['POST', path]),
      ...['setting', A].map((path) => ['PUT', path]),
      ...['GET', 'OPTIONS'].map((method) => [method, 'status']),
    ]
    for (const headers of strangers)
      for (const [method, path] of routes)
        expect(await statusOf(port, { method, path: `/copies/${path}`, ...headers })).toBe(403)
  })

  it.each([
    ['keeps the host', () => ({})],
    ['rewrites the host', (port) => ({ host: `127.0.0.1:${port}` })],
  ])('refuses a page behind a proxy that adds no header and %s', async (_, rewritten) => {
    const { port } = await startCopyServer()
    const proxy = createServer((incoming, outgoing) => {
      void statusOf(port, { ...incoming.headers, ...rewritten(port) }).then((status) =>
        outgoing.writeHead(status).end(),
      )
    })
    await listen(proxy, 0, '127.0.0.1')
    onTestFinished(() => void proxy.close())
    const origin = `http://127.0.0.1:${portOf(proxy)}`
    expect(await statusOf(portOf(proxy), { origin })).toBe(403)
  })

  it.each([
    ['127.0.0.1', '1.1', 200],
    ['127.0.0.1', '1.0', 403],
    ['192.168.1.7', '1.1', 403],
  ])(
    'judges the right headers from %s over HTTP %s',
    async (remoteAddress, httpVersion, status) => {
      const headers = { host: 'localhost:8080', origin: 'http://localhost:8080' }
      const incoming = { headers, httpVersion, socket: { remoteAddress, localPort: 8080 } }
      const context = { env: { incoming }, header: () => {}, json: (_, code) => code }
      expect(await ownPageOnly(context, () => 200)).toBe(status)
    },
  )

  it.each([
    [{}, true],
    [{ DAMATH_COPIES: 'OFF' }, false],
    [{ DATABASE_URL: 'postgres://db.test/x', DAMATH_COPIES: 'on' }, false],
    [{ DAMATH_PUBLIC_URL: 'https://school.test', DAMATH_COPIES: 'on' }, false],
    [{ DAMATH_HOST_KEY: 'key' }, false],
    [{ DAMATH_HOST_KEY: 'key', DAMATH_COPIES: 'on' }, true],
  ])('decides from %j whether the server keeps copies', (variables, keeps) => {
    for (const name of ['DAMATH_COPIES', 'DATABASE_URL', 'DAMATH_PUBLIC_URL', 'DAMATH_HOST_KEY'])
      vi.stubEnv(name, variables[name] ?? '')
    onTestFinished(() => void vi.unstubAllEnvs())
    expect(readEnvironment().keepsCopies).toBe(keeps)
  })
})

describe('writing a copy', () => {
  it.skipIf(process.platform === 'win32')('is for the owner only', async () => {
    const { folder } = await startCopyServer()
    await upload(A, BOTH)
    const modeOf = async (name) => (await files.stat(join(folder, name))).mode & 0o777
    const names = ['.', ...(await files.readdir(folder))]
    expect(await Promise.all(names.map(modeOf))).toEqual([0o700, 0o600, 0o600])
  })

  it('replaces nothing with an invalid, empty, older or cut-off upload', async () => {
    const server = await startCopyServer()
    await upload(A, BOTH, { revision: 5 })
    const before = server.texts()
    const { buffer } = backupOf([student('Ana')])
    for (const bytes of [buffer.subarray(0, -9), 'hello', '', backupOf([]).buffer])
      expect((await send(A, bytes, { revision: 6 })).code).toBe('invalidBackup')
    expect((await send(A, buffer, { revision: 5 })).code).toBe('olderState')
    expect((await send('..%2Fescape', buffer, { versions: {} })).code).toBe('badRequest')

    const { port, origin } = server
    const type = 'multipart/form-data; boundary=x'
    const headers = { origin, 'content-length': 9999, 'content-type': type }
    const cut = request({ host: '127.0.0.1', port, method: 'PUT', path: `/copies/${A}`, headers })
    cut.write(buffer, () => cut.destroy())
    await once(cut, 'error')
    expect((await fetchCopyStatus()).value.copies).toMatchObject([{ revision: 5, entries: 2 }])
    expect(server.texts()).toEqual(before)
  })

  it('reports a full disk, and keeps the last copy', async () => {
    const server = await startCopyServer()
    await upload(A, BOTH)
    const before = await files.readdir(server.folder)
    vi.mocked(files.writeFile).mockImplementationOnce(async (path) => {
      await files.appendFile(path, 'half')
      throw Object.assign(new Error('No space'), { code: 'ENOSPC' })
    })
    expect((await upload(A, [student('Ana')])).code).toBe('diskFull')
    expect(await files.readdir(server.folder)).toEqual(before)
    expect(server.texts()[0]).toContain('Niño')
  })

  it('keeps five days of each browser, and the latest even if the clock goes back', async () => {
    const server = await startCopyServer()
    await upload(B, BOTH)
    for (let day = 0; day < 7; day++) {
      server.nextDay()
      await upload(A, [student('Ana')])
    }
    server.clock.ms = 1e12
    await upload(A, [student('Latest')])
    expect([server.files(A).length, server.files(B).length]).toEqual([5, 1])
    expect(server.texts(A)[0]).toContain('Latest')
  })

  it('stays small when the browser is cleared and restored every day', async () => {
    const server = await startCopyServer()
    const versions = {}
    for (let day = 0; day < 9; day++) {
      server.nextDay()
      versions[String(day).repeat(16)] = day % 2
      await upload(String(day).repeat(16), BOTH, { versions })
    }
    const { copies } = (await fetchCopyStatus()).value
    expect(copies.filter((copy) => !copy.isSuperseded)).toMatchObject([
      { browserId: '8'.repeat(16) },
    ])
    expect(await files.readdir(server.folder)).toHaveLength(12)
  })

  it('gives the day before if the latest file is damaged, even with its notes lost', async () => {
    const server = await startCopyServer()
    await upload(A, BOTH)
    server.nextDay()
    await upload(A, BOTH)
    await files.writeFile(join(server.folder, server.files()[1]), 'damaged')
    await files.rm(join(server.folder, `${A}.json`))
    const bytes = Buffer.from(await (await downloadCopy(A, {})).value.arrayBuffer())
    expect(bytes).toEqual(server.bytesOf(server.files()[0]))
  })
})

describe('a deletion', () => {
  it('reaches dated files, other browsers and their later uploads, even while off', async () => {
    const server = await startCopyServer()
    await upload(A, BOTH)
    await upload(B, BOTH)
    server.nextDay()
    await upload(A, BOTH)
    await files.writeFile(join(server.folder, 'left.1.part'), 'Ana')
    await switchCopies(false)
    expect((await upload(A, BOTH)).code).toBe('turnedOff')
    await sendFacts(A, { facts: [DELETE_ANA, student('Unsaved')] })
    expect(server.texts().join()).not.toMatch(/Ana|Unsaved/)
    expect(await files.readdir(server.folder)).not.toContain('left.1.part')

    await switchCopies(true)
    await upload(B, BOTH)
    expect(server.texts().map((text) => [/Ana/.test(text), /Niño/.test(text)])).toEqual(
      Array(4).fill([false, true]),
    )
  })

  it('reaches pages of answers, which count as many entries', async () => {
    const server = await startCopyServer()
    const answers = ['id-3', 'id-3', 'id-3', 'id-4', 'id-4'].map((learnerId, n) => ({
      id: `${learnerId}-answer-${n}`,
      counter: n,
      at: 0,
      kind: 'answer',
      learnerId,
      answer: { skill: 'integer.add', right: true, attempt: 1, mistake: null, source: 'drill' },
    }))
    await send(A, pagedBackupOf([...BOTH, ...answers]).buffer)
    expect((await fetchCopyStatus()).value.copies).toMatchObject([{ entries: 7 }])
    await sendFacts(A, { facts: [DELETE_ANA] })
    expect(server.texts()[0].match(/id-\d-answer-\d/g)).toEqual(['id-4-answer-3', 'id-4-answer-4'])
    expect((await fetchCopyStatus()).value.copies).toMatchObject([{ entries: 4 }])
  })

  it('is finished later if the disk fills up part-way', async () => {
    const server = await startCopyServer()
    await upload(A, BOTH)
    const write = vi.mocked(files.writeFile)
    write
      .mockImplementationOnce(write.getMockImplementation())
      .mockRejectedValueOnce(Object.assign(new Error('No space'), { code: 'ENOSPC' }))
    expect((await sendFacts(A, { facts: [DELETE_ANA] })).code).toBe('diskFull')
    await sendFacts(B, { facts: [] })
    expect(server.texts()[0]).not.toContain('Ana')
  })

  it('spares a later browser, in which an old backup file was restored on purpose', async () => {
    const server = await startCopyServer()
    await upload(A, [student('Niño'), DELETE_ANA])
    await upload(B, BOTH)
    await sendFacts(A, { facts: [DELETE_ANA] })
    expect(server.texts(B)[0]).toContain('Ana')
  })
})

describe('a copy with a PIN', () => {
  const pinHash = fingerprint('2468')

  it('opens only with it, after at most five tries in half a minute', async () => {
    const { clock } = await startCopyServer()
    await upload(A, BOTH, { pinHash })
    expect(await (await fetch('/copies/status', { method: 'POST' })).text()).not.toContain(pinHash)
    expect((await downloadCopy(A, {})).code).toBe('wrongPin')
    for (const pin of ['1', '2', '3', '4', pinHash])
      expect((await downloadCopy(A, { pin })).code).toBe('wrongPin')
    expect(await downloadCopy(A, { pin: '2468' })).toMatchObject({ details: { seconds: 30 } })
    clock.ms += 30_000
    expect((await downloadCopy(A, { pin: '2468' })).ok).toBe(true)
  })

  it('opens after a wait of ten minutes if it is forgotten', async () => {
    const { clock } = await startCopyServer()
    await upload(A, BOTH, { pinHash })
    const { ticket } = (await beginForgottenPinWait()).value
    clock.ms += 599_000
    expect((await downloadCopy(A, { ticket })).code).toBe('mustWait')
    clock.ms += 1000
    expect((await downloadCopy(A, { ticket: 'guess' })).code).toBe('wrongPin')
    expect((await downloadCopy(A, { ticket })).ok).toBe(true)
  })

  it('cannot be had through an earlier browser’s copy that had none', async () => {
    await startCopyServer()
    await upload(A, BOTH)
    await upload(B, BOTH, { pinHash, versions: { [A]: 1, [B]: 1 } })
    expect((await downloadCopy(A, {})).code).toBe('noCopy')
  })
})

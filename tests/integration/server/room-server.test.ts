import { randomUUID } from 'node:crypto'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest'
import { fetchDeadline } from '@/client/sync/answer-deadline'
import { LONGEST_MESSAGE_BYTES, PROTOCOL } from '@/core/protocol/constants'
import { jumpSourceOf } from '@/core/room/jump-source'
import { defaultPlan } from '@/core/variants/plan'
import { TokenBucket } from '@/server/rooms/token-bucket'
import { table } from '../../support/games'
import {
  connectTo,
  enter,
  closeConnections,
  hostRoom,
  joinAs,
  openConnection,
  sampleList,
} from '../../support/rooms'
import { startServer } from '../../support/server.js'

let server
beforeAll(async () => (server = await startServer()))
afterAll(() => server.stop())
afterEach(closeConnections)

const codeOf = (answer) => (answer.ok ? null : answer.code)
const enterRequest = (code, token = randomUUID()) => ({ type: 'enter', code, token, known: [] })
const fact = (body) => ({ id: randomUUID(), counter: 1, at: 0, ...body })
const answerBy = (learnerId) =>
  fact({
    kind: 'answer',
    learnerId,
    answer: { skill: 'integer.add', right: true, attempt: 1, mistake: null, source: 'drill' },
  })

async function pairedRoom(choices?) {
  const host = await hostRoom(server.url, choices)
  const devices = await Promise.all(['s0', 's1'].map((id) => joinAs(server.url, host.code, id)))
  await host.host({ type: 'pairAll' })
  const [{ match }] = await Promise.all(
    [host, ...devices].map((device) => device.until(({ table }) => table)),
  )
  const [red, blue] = devices[0].holds(match, 'a') ? devices : devices.reverse()
  const firstMove = {
    type: 'play',
    gameId: match.id,
    commandId: 'c',
    afterSeq: 1,
    command: { type: 'move', move: '32-43' },
  }
  return { host, red, blue, firstMove }
}

describe('a room server', () => {
  it('tells a tablet when a question ended, even after its room has closed', async () => {
    const host = await hostRoom(server.url)
    const source = jumpSourceOf(table({ variant: 'integer' }).play('32-43', '65-54', '43x65').game)
    const deadline = () => fetchDeadline(server.url, host.code, 'q')
    await host.host({ type: 'ask', activityId: 'q', source })
    expect(await deadline()).toBe(Infinity)
    await host.host({ type: 'reveal', activityId: 'q' })
    const atMs = await deadline()
    expect(Math.abs(atMs - host.nowMs)).toBeLessThan(10_000)
    await host.requestWithRetry({ type: 'close' })
    expect((await enter(server.url, host.code)).state.closedReason).toBe('noSuchRoom')
    expect(await deadline()).toBe(atMs)
  })

  it('admits 45 of 45 simultaneous joins from one address', async () => {
    const list = sampleList(45)
    const host = await hostRoom(server.url, { list })
    const connections = await Promise.all(list.names.map(() => connectTo(server.url)))
    const joins = connections.map(async (connection, n) => [
      codeOf(await connection.request(enterRequest(host.code))),
      codeOf(
        await connection.request({ type: 'act', command: { type: 'claim', personId: `s${n}` } }),
      ),
    ])
    expect(await Promise.all(joins)).toEqual(Array(45).fill([null, null]))
    await host.host({ type: 'pairAll' })
    // The games are sent at once, and the view a moment later.
    await host.until(({ state, view }) => state.games.size === 22 && view.matches.length > 0)
    expect(host.view.people.filter(({ taken }) => taken)).toHaveLength(45)
  })

  it('gives a name that several reach for at once to one of them', async () => {
    const { code } = await hostRoom(server.url)
    const devices = await Promise.all([0, 1, 2, 3].map(() => enter(server.url, code)))
    const answers = await Promise.all(
      devices.map((device) => device.act({ type: 'claim', personId: 's0' })),
    )
    expect(answers.map(codeOf).sort()).toEqual(['nameTaken', 'nameTaken', 'nameTaken', null])
  })

  it('tells a client of another protocol version which side to update', async () => {
    const faults = [0, null, '1', PROTOCOL + 1].map((version) =>
      openConnection(server.url, version).firstAttempt(),
    )
    expect(await Promise.all(faults)).toEqual([
      'appTooOld',
      'appTooOld',
      'appTooOld',
      'serverTooOld',
    ])
  })

  it('lets nobody move for another, act as host or read another room', async () => {
    const [{ host, red, blue, firstMove }, elsewhere] = [await pairedRoom(), await pairedRoom()]
    const classmate = await joinAs(server.url, host.code, 's2')
    const outside = await connectTo(server.url)
    const tries = [blue, classmate, host, elsewhere.red, elsewhere.host]
      .map(({ connection }) => connection)
      .concat(outside)
    expect(
      (await Promise.all(tries.map((connection) => connection.request(firstMove)))).map(codeOf),
    ).toEqual([...['notYours', 'notYours', 'notYours', 'noSuchGame', 'noSuchGame', 'notInRoom']])
    const hostRequests = [
      { type: 'host', command: { type: 'lock', on: true } },
      { type: 'collect', stored: [] },
      { type: 'close' },
    ]
    for (const request of hostRequests)
      expect(codeOf(await red.connection.request(request))).toBe('hostOnly')
    for (const type of ['takeBack', 'pause', 'project']) {
      expect(
        codeOf(await red.connection.request({ ...firstMove, command: { type, on: true } })),
      ).toBe('badMessage')
    }

    const asHostElsewhere = await enter(server.url, host.code, elsewhere.host.token)
    expect(codeOf(await red.connection.request(firstMove))).toBeNull()
    for (const device of [classmate, asHostElsewhere, elsewhere.host]) {
      const { value } = await device.connection.request({
        type: 'sync',
        known: [{ gameId: firstMove.gameId, seq: 0 }],
      })
      expect(JSON.stringify(value)).not.toContain(firstMove.gameId)
      expect(device.state.games.has(firstMove.gameId)).toBe(false)
    }
  })

  it('passes on a student’s work, and never a fact of the roster', async () => {
    const { host, red } = await pairedRoom()
    const work = answerBy('s0')
    const forged = [
      fact({
        kind: 'student',
        learnerId: 's0',
        classId: 'c',
        name: 'X',
        sex: null,
        lrn: null,
        place: 0,
      }),
      fact({ kind: 'erased', ids: ['s1'] }),
      fact({ kind: 'resultTyped', tournamentId: 't', classId: 'c', pairingId: 'p', result: null }),
    ]
    expect(codeOf(await red.connection.request({ type: 'handIn', facts: [...forged, work] }))).toBe(
      'badMessage',
    )
    const { value: parcels } = await host.connection.request({ type: 'collect', stored: [] })
    expect(parcels.map((parcel) => parcel.fact)).toEqual([work])

    expect(codeOf(await host.connection.request({ type: 'close' }))).toBe('workWaiting')
    await host.connection.request({ type: 'collect', stored: [parcels[0].key] })
    expect(
      (await red.connection.request({ type: 'receipts', factIds: [work.id] })).value.factIds,
    ).toEqual([work.id])
    await host.connection.request({ type: 'close' })
    expect(await red.until(({ state }) => state.closedReason)).toBe('noSuchRoom')
  })

  it('carries out a command that a waking tablet sends before it has entered again', async () => {
    const { code } = await hostRoom(server.url)
    const tablet = await enter(server.url, code)
    const replies = []
    const { connection } = tablet
    const request = connection.request.bind(connection)
    connection.request = async (sent) => {
      const reply = await request(sent)
      if (sent.type === 'act') replies.push(codeOf(reply))
      return reply
    }
    // The tablet has slept past the time when a ping was due, and no timer has fired yet.
    connection.socket.io.engine._pingTimeoutTime = 1
    expect(codeOf(await tablet.act({ type: 'claim', personId: 's0' }))).toBeNull()
    expect(replies).toEqual(['notInRoom', null])
  })

  it('stores no token', async () => {
    const { host, red } = await pairedRoom()
    const onDisk = readdirSync(server.data)
      .map((file) => readFileSync(join(server.data, file), 'latin1'))
      .join()
    expect([host.code, host.token, red.token].map((text) => onDisk.includes(text))).toEqual([
      true,
      false,
      false,
    ])
  })

  it('sends a move to each client in far less than 400 bytes', async () => {
    const { red, blue, firstMove } = await pairedRoom()
    const received = []
    blue.connection.socket.io.engine.on('data', (text) => received.push(text))
    await red.connection.request(firstMove)
    await blue.until(({ table }) => table.log.length === 2)
    expect(
      received.filter((text) => text.includes('32-43')).map(({ length }) => length < 200),
    ).toEqual([true])
  })

  it('slows a device that floods, and nobody else at its address', async () => {
    const { red, blue, firstMove } = await pairedRoom()
    const flood = Array.from({ length: 1000 }, () =>
      blue.connection.request({ type: 'receipts', factIds: [] }),
    )
    expect((await Promise.all(flood)).map(codeOf)).toContain('tooFast')
    expect(codeOf(await red.connection.request(firstMove))).toBeNull()
  })

  it('ends no process on malformed messages', async () => {
    const { host, red, blue, firstMove } = await pairedRoom()
    const good = [
      firstMove,
      enterRequest(host.code),
      {
        type: 'open',
        token: randomUUID(),
        kind: 'class',
        plan: defaultPlan('integer'),
        list: sampleList(1),
      },
      {
        type: 'handIn',
        facts: [
          answerBy('s0'),
          fact({ kind: 'game', gameId: 'g', record: { variant: 'integer', moves: ['32-43'] } }),
        ],
      },
      { type: 'act', command: { type: 'claim', personId: 's3', name: 'A' } },
      { type: 'signal', to: 'x', data: 'x' },
      { type: 'host', command: { type: 'setPlan', plan: defaultPlan('radical') } },
      {
        type: 'host',
        command: {
          type: 'pairTables',
          plan: defaultPlan('seedha'),
          tables: [{ pairingId: 'p', number: 1, a: 's2', b: 's3' }],
        },
      },
      {
        type: 'host',
        command: {
          type: 'ask',
          activityId: 'q',
          source: {
            from: 'board',
            step: 0,
            record: {
              variant: 'integer',
              moves: ['23x45'],
              position: {
                pieces: [
                  { at: '23', side: 'a', chip: '6' },
                  { at: '34', side: 'b', chip: '0' },
                ],
              },
            },
          },
        },
      },
    ]
    const junk = fc.oneof(
      fc.jsonValue({ maxDepth: 2 }),
      fc.constantFrom('__proto__', 'constructor', 'chess', '\u0000', '\ud800', '1/0', -1, 2 ** 53),
    )
    /** Replaces the one value that `route` leads to. */
    const spoil = (value, [turn, ...route], bad) => {
      const keys = value && typeof value === 'object' ? Object.keys(value) : []
      if (keys.length === 0 || turn === undefined) return bad
      const key = keys[turn % keys.length]
      return Object.assign(Array.isArray(value) ? [...value] : { ...value }, {
        [key]: spoil(value[key], route, bad),
      })
    }
    const spoiled = fc.tuple(
      fc.constantFrom(...good),
      fc.array(fc.nat(), { maxLength: 7, size: 'max' }),
      junk,
    )
    const messages = fc.sample(
      spoiled.map((parts) => spoil(...parts)),
      { seed: 5, numRuns: 1200 },
    )

    const answers = []
    while (messages.length > 0) {
      const room = await pairedRoom()
      const senders = [room.host.connection, room.red.connection, await connectTo(server.url)]
      for (const message of messages.splice(0, 80)) {
        answers.push(
          ...(await Promise.all(
            senders.map(({ socket }) => socket.timeout(8000).emitWithAck('ask', message)),
          )),
        )
      }
    }
    expect(answers.map(codeOf).filter((code) => code === 'serverFault')).toEqual([])
    expect(answers.filter((answer) => codeOf(answer) === 'badMessage').length).toBeGreaterThan(1200)

    const deep = `${'['.repeat(20_000)}${']'.repeat(20_000)}`
    const frames = [
      '2',
      '2[]',
      '2[null]',
      '2["ask"]',
      '2["error",1]',
      '2[{"toString":1}]',
      '2["disconnect"]',
      '9',
      '0/x,{',
      '51-["ask",{"_placeholder":true,"num":"x"}]',
      `21["ask",{"type":"handIn","facts":[${deep}]}]`,
      Buffer.from([1, 2]),
      'x'.repeat(2 * LONGEST_MESSAGE_BYTES),
    ]
    for (const frame of frames) {
      const { socket } = (await enter(server.url, host.code)).connection
      socket.io.engine.write(frame)
      await socket
        .timeout(2000)
        .emitWithAck('ask', { type: 'receipts', factIds: [] })
        .catch(() => null)
      socket.close()
    }
    expect(server.process.exitCode).toBeNull()
    expect(codeOf(await red.connection.request(firstMove))).toBeNull()
    await blue.until(({ table }) => table.log.length === 2)
  })
})

describe('a server with settings', () => {
  it('asks for its host key, and slows guessing without locking the class out', async () => {
    const iceServers = [{ urls: 'stun:127.0.0.1:3478' }]
    const own = await startServer({
      env: { DAMATH_HOST_KEY: 'sample key', DAMATH_ICE_SERVERS: JSON.stringify(iceServers) },
    })
    try {
      await expect(hostRoom(own.url)).rejects.toThrow('hostKey')
      await expect(hostRoom(own.url, { hostKey: 'wrong' })).rejects.toThrow('hostKey')
      const host = await hostRoom(own.url, { hostKey: 'sample key', list: sampleList(45) })
      expect(host.state.enterReply.iceServers).toEqual(iceServers)

      const guessers = await Promise.all(Array.from({ length: 60 }, () => connectTo(own.url)))
      const order = []
      const guesses = guessers.map((connection) =>
        connection.request(enterRequest('222222')).then((answer) => order.push(codeOf(answer))),
      )
      // The server takes them in any order, so it is not known which are kept waiting.
      const hasty = guessers.map((connection) =>
        connection.request(enterRequest('222223')).then(codeOf),
      )
      await Promise.race(guesses)
      order.push(
        codeOf(await (await connectTo(own.url)).request(enterRequest(host.code, host.token))) ??
          'host',
      )
      const students = await Promise.all(
        Array.from({ length: 45 }, (_, n) => joinAs(own.url, host.code, `s${n}`)),
      )
      await Promise.all(guesses)
      expect(order.indexOf('host')).toBeLessThan(40)
      const refused = (await Promise.all(hasty)).filter((code) => code === 'tooFast')
      expect(refused.length).toBeGreaterThan(20)
      expect(students.filter(({ state }) => state.isOnline)).toHaveLength(45)
    } finally {
      await own.stop()
    }
  })

  it('gives no outside server for voice unless told to', async () => {
    expect((await hostRoom(server.url)).state.enterReply.iceServers).toEqual([])
  })
})

it('refills a bucket at its rate, for each key alone', () => {
  let ticks = 0
  const bucket = new TokenBucket(2, 1, () => ticks)
  expect(['a', 'a', 'a', 'b'].map((key) => bucket.spend(key))).toEqual([true, true, false, true])
  ticks = 1000
  expect(['a', 'a'].map((key) => bucket.spend(key))).toEqual([true, false])
  ticks = 1e6
  expect(bucket.left('a')).toBe(2)
})

import 'fake-indexeddb/auto'
import { beforeEach, describe, expect, it, vi } from 'vitest'
import { accept, refuse } from '@/core/outcome'
import { answerBody, classBody, playedLog, stamped, studentBody } from '../../../support/classroom'
import { fakeDevice, fakeServer } from '../../../support/fake-transport'
import { sampleList } from '../../../support/rooms'

const LIST = sampleList(3)
const ROSTER = [
  classBody(LIST.classId),
  ...LIST.names.map(({ id, name }) => studentBody(id, LIST.classId, name)),
]

const eventually = (read) => expect.poll(read, { interval: 10, timeout: 10_000 })
const claim = ({ client }, personId) => client.act({ type: 'claim', personId })
const answerOn = (device, learnerId, count = 1) =>
  device.appendFacts(Array.from({ length: count }, () => answerBody(learnerId)))
const countOn = async (device, learnerId) => (await device.answersOf(learnerId)).length
const waitingOn = async (device) => (await device.workToHandIn(LIST.classId)).length

/** Answers as the first release's server does: it has no pages and none of the later requests. */
const asFirstRelease = (server, code) => async (request, forward) => {
  if (['report', 'classFacts', 'publish', 'rollCall'].includes(request.type))
    return refuse('badMessage', { at: 'type' })
  if (request.type !== 'collect') return forward(request)
  await server.inbox.markStored(code, request.stored)
  return accept(await server.inbox.waiting(code))
}

let server, teacher, tablet, hosted, code
beforeEach(async () => {
  server = await fakeServer()
  teacher = await fakeDevice(server)
  tablet = await fakeDevice(server)
  await teacher.appendFacts(ROSTER)
  await tablet.saveNameList(LIST)
  hosted = await server.openRoom(LIST)
  code = hosted.code
}, 60_000)

describe('a tablet’s status', () => {
  it('says handed in only once the teacher’s device has stored the work', async () => {
    const student = await tablet.open({ code })
    await eventually(() => student.room.status.work).toBe('handedIn')
    tablet.network.setOnline(false)
    await answerOn(tablet, 's0', 120)
    await eventually(() => student.room.status.work).toBe('held')
    tablet.network.setOnline(true)
    await eventually(() => student.room.status.work).toBe('sent')

    const full = vi.spyOn(teacher.database.answerPages, 'bulkPut')
    full.mockRejectedValue(new DOMException('', 'QuotaExceededError'))
    const host = await teacher.open(hosted)
    await host.room.exchange()
    await student.room.exchange()
    expect([host.room.status.saveFault, student.room.status.work]).toEqual(['full', 'sent'])
    expect(await teacher.closeRoom(host.room, host.client, true)).toBe('workWaiting')

    full.mockRestore()
    await host.room.exchange()
    await eventually(() => student.room.status.work).toBe('handedIn')
    expect([await countOn(teacher, 's0'), await waitingOn(tablet)]).toEqual([120, 0])
  })

  it('does not call another class’s work handed in, and does not send it', async () => {
    await tablet.saveNameList({ classId: 'other', title: 'Other', names: [{ id: 'o', name: 'O' }] })
    await answerOn(tablet, 'o')
    const student = await tablet.open({ code })
    await student.room.exchange()
    await eventually(() => student.room.status.work).toBe('otherWorkHeld')
    expect(await server.inbox.waiting(code)).toEqual([])
  })
})

describe('work that a tablet still holds', () => {
  it('includes a game that a full tablet cannot file, which holds up no saved work', async () => {
    await answerOn(tablet, 's0', 3)
    const log = playedLog(['s0', 'Ana'], ['s1', 'Ben'])
    await tablet.database.games.add({ id: 'g', startedAt: 5, log, elapsedMs: 0, unfiled: 1 })
    for (const write of ['put', 'bulkPut', 'add', 'bulkAdd'])
      vi.spyOn(tablet.database.filedGames, write).mockRejectedValue(
        new DOMException('', 'QuotaExceededError'),
      )
    const host = await teacher.open(hosted)
    const student = await tablet.open({ code })
    await claim(student, 's0')
    await eventually(() => countOn(teacher, 's0')).toBe(3)
    await student.room.exchange()
    await eventually(() => waitingOn(tablet)).toBe(0)
    expect(student.room.status.work).toBe('held')
    expect(await teacher.callRoll(host.room, host.client)).toEqual(['s0', 's1'])
  })

  it.each(['closed', 'removed'])('is named, and goes by the next room: %s', async (ending) => {
    const host = await teacher.open(hosted)
    const student = await tablet.open({ code })
    await claim(student, 's0')
    await claim(await (await fakeDevice(server)).open({ code }), 's1')
    expect(await teacher.callRoll(host.room, host.client)).toEqual([])

    tablet.network.setOnline(false)
    await answerOn(tablet, 's0', 3)
    expect(await teacher.callRoll(host.room, host.client)).toEqual(['s0'])
    if (ending === 'closed') expect(await teacher.closeRoom(host.room, host.client)).toBeNull()
    else await host.client.host({ type: 'remove', personId: 's0' })
    tablet.network.setOnline(true)
    await eventually(() => student.client.state.closedReason).not.toBeNull()
    await student.room.exchange()
    expect([student.room.status.work, await countOn(teacher, 's0')]).toEqual(['held', 0])

    const next = await server.openRoom(LIST)
    await teacher.open(next)
    const again = await tablet.open({ code: next.code })
    await eventually(() => again.room.status.work).toBe('handedIn')
    expect(await countOn(teacher, 's0')).toBe(3)
  })

  it('is named though the teacher has freed the name, or the outage is not yet noticed', async () => {
    const host = await teacher.open(hosted)
    const student = await tablet.open({ code })
    await claim(student, 's0')
    await student.room.exchange()
    tablet.network.intercept = () => new Promise(() => undefined)
    expect(await teacher.callRoll(host.room, host.client)).toEqual(['s0'])
    await host.client.host({ type: 'free', personId: 's0' })
    expect(await teacher.callRoll(host.room, host.client)).toEqual(['s0'])
  })

  it('goes into a locked room from a tablet that took no name there', async () => {
    const host = await teacher.open(hosted)
    await host.client.host({ type: 'lock', on: true })
    await answerOn(tablet, 's2', 5)
    const student = await tablet.open({ code })
    expect(student.client.state.closedReason).toBe('locked')
    await eventually(() => student.room.status.work).toBe('handedIn')
    expect(await countOn(teacher, 's2')).toBe(5)
    expect(host.client.state.view.people.some(({ taken }) => taken)).toBe(false)
  })

  it('goes in the background, from any screen, and marks nobody as here', async () => {
    const [host, student] = [await teacher.open(hosted), await tablet.open({ code })]
    await claim(student, 's0')
    await Promise.all([host.room.exchange(), student.room.exchange()])
    for (const { leave } of [host, student]) leave()
    const { usedAt } = tablet.roomKey('guest', code)
    await answerOn(tablet, 's0', 2)
    tablet.laterMs = 60_000
    for (const device of [tablet, teacher, tablet]) await device.sync.exchangeAll()
    expect([await countOn(teacher, 's0'), await waitingOn(tablet)]).toEqual([2, 0])
    expect([tablet.network.connections.size, tablet.roomKey('guest', code).usedAt]).toEqual([
      0,
      usedAt,
    ])
    expect((await teacher.open(hosted)).client.state.view.away).toMatchObject([{ id: 's0' }])
  })

  it('is sent again if the room has dropped its receipt', async () => {
    await answerOn(tablet, 's0')
    const student = await tablet.open({ code })
    await student.room.exchange()
    tablet.network.setOnline(false)
    await (await teacher.open(hosted)).room.exchange()
    await server.db.deleteFrom('inbox').execute()
    tablet.laterMs = 11 * 60_000
    tablet.network.setOnline(true)
    await eventually(() => student.room.status.work).toBe('handedIn')
    expect(await countOn(teacher, 's0')).toBe(1)
  })
})

describe('a room’s connection', () => {
  it('is shared by every screen and the background, and closes with the last screen', async () => {
    const [one, other] = [await tablet.open({ code }), await tablet.open({ code })]
    await answerOn(tablet, 's0')
    await tablet.sync.exchangeAll()
    expect([one.client === other.client, tablet.network.connections.size]).toEqual([true, 1])
    one.leave()
    one.leave()
    expect(other.client.state.isOnline).toBe(true)
    other.leave()
    await other.room.exchange()
    expect(tablet.network.connections.size).toBe(0)
  })

  it('carries out the first command after the tablet wakes', async () => {
    const student = await tablet.open({ code })
    // The server has dropped the sleeping tablet, so the command reaches it outside the room.
    let isAsleep = true
    tablet.network.intercept = (request, forward) => {
      if (request.type === 'enter') isAsleep = false
      return isAsleep ? refuse('notInRoom') : forward(request)
    }
    expect(await claim(student, 's0')).toMatchObject({ ok: true })
    await eventually(() => student.client.state.view.people[0].mine).toBe(true)
  })

  it('waits for a busy server, and counts work once though replies are lost', async () => {
    const faults = ['tooFast', 'serverFault']
    tablet.network.intercept = async (request, forward) => {
      const reply = await forward(request)
      return request.type === 'handIn' && faults.length > 0 ? refuse(faults.pop()) : reply
    }
    await answerOn(tablet, 's0', 4)
    await teacher.open(hosted)
    const student = await tablet.open({ code })
    await eventually(() => student.room.status.work).toBe('handedIn')
    expect([faults, await countOn(teacher, 's0')]).toEqual([[], 4])
  })

  it('takes no receipt from a reply that is out of bounds', async () => {
    await answerOn(tablet, 's0')
    tablet.network.intercept = (request, forward) =>
      request.type === 'receipts'
        ? accept({ factIds: [...request.factIds, 'x'.repeat(100_000)] })
        : forward(request)
    await (await tablet.open({ code })).room.exchange()
    expect(await waitingOn(tablet)).toBe(1)
  })
})

describe('collecting', () => {
  const addUnreadable = (count) =>
    server.inbox.add(
      code,
      stamped(Array(count).fill({ ...answerBody('s1'), answer: { skill: 'complex.add' } }), 'new'),
    )

  it('goes past what this version cannot read, which gets no receipt and does not bar closing', async () => {
    await addUnreadable(170)
    await answerOn(tablet, 's0', 20)
    await (await tablet.open({ code })).room.exchange()
    const host = await teacher.open(hosted)
    await host.room.exchange()
    expect([await countOn(teacher, 's0'), host.room.status.unreadable]).toEqual([20, 170])
    expect(await server.inbox.receipts(code, ['new0'])).toEqual([])
    expect(await teacher.closeRoom(host.room, host.client)).toBe('workWaiting')
    expect(await teacher.closeRoom(host.room, host.client, true)).toBeNull()
    expect(teacher.roomKey('host', code)).toBeUndefined()
  })

  it('keeps the room’s own result against a copy that is handed in with another ending', async () => {
    const [host, student] = [await teacher.open(hosted), await tablet.open({ code })]
    for (const id of ['s0', 's1']) await claim(student, id)
    await host.client.host({ type: 'pairAll' })
    await eventually(() => host.client.state.view.matches).toHaveLength(1)
    const [{ id: gameId }] = host.client.state.view.matches
    await student.client.requestWithRetry({
      type: 'play',
      gameId,
      commandId: 'c',
      command: { type: 'resign', side: 'b' },
      afterSeq: host.client.state.games.get(gameId).log.length,
    })
    const winners = async () =>
      (await teacher.database.filedGames.toArray()).map(({ summary }) => summary.winner)
    await eventually(winners).toEqual(['a'])

    const [row] = await teacher.database.filedGames.toArray()
    const record = JSON.parse(row.record.replace('"resigner":"b"', '"resigner":"a"'))
    expect(record).not.toEqual(JSON.parse(row.record))
    const facts = [{ ...row, counter: row.counter + 1000, record }]
    expect(await student.client.requestWithRetry({ type: 'handIn', facts })).toEqual(accept(null))
    await host.room.exchange()
    expect([await winners(), await server.inbox.waiting(code)]).toEqual([['a'], []])
  })

  it('works with a server of the first release, as does closing', async () => {
    for (const { network } of [teacher, tablet]) network.intercept = asFirstRelease(server, code)
    await addUnreadable(120)
    await answerOn(tablet, 's0', 60)
    const [host, student] = [await teacher.open(hosted), await tablet.open({ code })]
    await claim(student, 's0')
    await eventually(() => student.room.status.work).toBe('handedIn')
    expect(await countOn(teacher, 's0')).toBe(60)
    tablet.network.setOnline(false)
    await eventually(() => teacher.callRoll(host.room, host.client)).toEqual(['s0'])
    expect(await teacher.closeRoom(host.room, host.client)).toBeNull()
  })
})

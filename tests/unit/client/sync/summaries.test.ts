import 'fake-indexeddb/auto'
import { beforeEach, expect, it } from 'vitest'
import { refuse } from '@/core/outcome'
import { answerBody, classBody, studentBody } from '../../../support/classroom'
import { fakeDevice, fakeServer } from '../../../support/fake-transport'
import { sampleList } from '../../../support/rooms'

const LIST = sampleList(2)
const { classId } = LIST

const eventually = (read) => expect.poll(read, { interval: 10, timeout: 10_000 })
const device = () => fakeDevice(server, () => [import('@/client/db/journey')])
const won = (learnerId, game, stars) => ({
  kind: 'smallGamePlayed',
  learnerId,
  variant: 'integer',
  game,
  seed: 1,
  unaided: true,
  stars,
})
const starsOn = async (one, id) => Object.fromEntries((await one.readJourneys([id])).get(id).stars)
const rowsOnServer = () => server.db.selectFrom('summaries').selectAll().execute()

async function takeName(one, personId) {
  const opened = await one.open({ code: hosted.code })
  await opened.client.connection.request({ type: 'act', command: { type: 'claim', personId } })
  return opened
}

let server, teacher, tablet, hosted
beforeEach(async () => {
  server = await fakeServer()
  teacher = await device()
  tablet = await device()
  hosted = await server.openRoom(LIST)
  await teacher.appendFacts([
    classBody(classId),
    { kind: 'classGrade', classId, grade: 7 },
    { kind: 'stopOpened', classId, stopId: 'integer.divide', open: true },
    ...['s0', 's1'].map((id) => studentBody(id, classId, `Sample, ${id}`)),
    { kind: 'journeyChoice', learnerId: 's0', animal: 'owl', grade: 3 },
    ...[answerBody('s0'), won('s0', 'first', 3), won('s1', 'best', 2)],
  ])
})

it('brings a child’s stars, animal and class to a new tablet, and nothing of a classmate', async () => {
  await teacher.open(hosted)
  await takeName(tablet, 's0')
  await eventually(() => starsOn(tablet, 's0')).toEqual({ 'integer.small.first': 3 })
  expect((await tablet.readJourneys(['s0'])).get('s0').animal).toBe('owl')
  await eventually(() => tablet.readClassOf('s0')).toEqual({
    grade: 7,
    openedIds: new Set(['integer.divide']),
  })
  expect(JSON.stringify(await tablet.database.facts.toArray())).not.toMatch(/"s1"|small\.best/)
  expect([await tablet.answersOf('s0'), await tablet.workToHandIn(classId)]).toEqual([[], []])
})

it('carries the day’s right answers to a new tablet', async () => {
  await teacher.appendFacts([answerBody('s0'), answerBody('s1')])
  await teacher.open(hosted)
  await takeName(tablet, 's0')
  const rightToday = async () => (await tablet.readJourneys(['s0'])).get('s0').goal.tokens.length
  await eventually(rightToday).toBe(2)
  await tablet.appendFacts([answerBody('s0')])
  expect(await rightToday()).toBe(3)
})

it('gives a device with no name no summary, and takes none from it', async () => {
  await (await teacher.open(hosted)).room.exchange()
  expect(await rowsOnServer()).toHaveLength(2)
  const { request } = await server.enter(hosted.code)
  expect(await request({ type: 'summaries' })).toEqual({ ok: true, value: [] })
  expect((await request({ type: 'shareSummaries', summaries: [] })).code).toBe('hostOnly')
})

it('carries a star from one tablet through the teacher to the next, which keeps one summary', async () => {
  const host = await teacher.open(hosted)
  const first = await takeName(tablet, 's0')
  await tablet.appendFacts([won('s0', 'dama', 1)])
  await eventually(() => starsOn(teacher, 's0')).toHaveProperty(['integer.small.dama'], 1)
  await first.client.connection.request({
    type: 'act',
    command: { type: 'release', personId: 's0' },
  })

  const other = await device()
  await takeName(other, 's0')
  teacher.laterMs = 20_000
  await host.room.exchange()
  await eventually(() => starsOn(other, 's0')).toEqual({
    'integer.small.first': 3,
    'integer.small.dama': 1,
  })
  expect(await other.storedFacts('journeySummary')).toHaveLength(1)
})

it('erases a summary with its name, on the server and on the tablet', async () => {
  const host = await teacher.open(hosted)
  await takeName(tablet, 's0')
  await eventually(() => tablet.storedFacts('journeySummary')).toHaveLength(1)
  const list = { ...LIST, names: LIST.names.slice(1) }
  await host.client.connection.request({ type: 'host', command: { type: 'setNames', list } })
  await eventually(() => tablet.storedFacts('journeySummary')).toEqual([])
  expect((await rowsOnServer()).map(({ summary }) => JSON.parse(summary).personId)).toEqual(['s1'])
})

it('asks a server that knows no summaries once, and still collects', async () => {
  let asked = 0
  teacher.network.intercept = (request, forward) =>
    request.type === 'shareSummaries' && ++asked
      ? refuse('badMessage', { at: 'type' })
      : forward(request)
  const host = await teacher.open(hosted)
  await takeName(tablet, 's1')
  await tablet.appendFacts([won('s1', 'dama', 1)])
  await eventually(() => starsOn(teacher, 's1')).toHaveProperty(['integer.small.dama'], 1)
  teacher.laterMs = 20_000
  await host.room.exchange()
  expect([asked, host.room.status.isCollected]).toEqual([1, true])
})

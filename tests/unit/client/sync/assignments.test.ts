import 'fake-indexeddb/auto'
import { beforeEach, describe, expect, it } from 'vitest'
import { nameListOf } from '@/core/classroom/name-list'
import { encodeNamesParcel } from '@/core/transfer/names-parcel'
import { PRACTICE, PRE_TEST, triesAt } from '../../../support/assignments'
import { classBody, studentBody } from '../../../support/classroom'
import { fakeDevice, fakeServer } from '../../../support/fake-transport'

const IDS = ['id-ana', 'id-ben', 'id-cora']
const [ANA, BEN, CORA] = IDS
const WHOLE_TEST = Array(24).fill(true)

const eventually = (read) => expect.poll(read, { interval: 10, timeout: 10_000 })
const newDevice = () =>
  fakeDevice(server, () => [
    import('@/client/db/assignments'),
    import('@/client/db/classes'),
    import('@/client/db/merge-students'),
    import('@/client/db/own-assignments'),
    import('@/client/db/register'),
  ])
const statesOn = async (device, id) =>
  (await device.readOwnAssignments(id)).map(({ state }) => state)
const everyonesStates = () => Promise.all(IDS.map((id) => statesOn(tablet, id)))

async function parcel() {
  const list = nameListOf(await teacher.readClass('rizal'))
  return encodeNamesParcel({ list, facts: await teacher.factsForTablets('rizal') })
}
const pass = async () => tablet.receiveNamesParcel(await parcel())

let server, teacher, tablet
beforeEach(async () => {
  server = await fakeServer()
  teacher = await newDevice()
  tablet = await newDevice()
  await teacher.appendFacts([
    ...[classBody('rizal'), classBody('luna')],
    ...IDS.map((id, place) => studentBody(id, 'rizal', `Sample, Child${place}`, { place })),
  ])
})

describe('by codes or a file', () => {
  it('a group’s work reaches its members, with no name, id or score of anyone', async () => {
    const request = { work: PRACTICE, name: 'Weak group', studentIds: [ANA, BEN] }
    const assignmentId = await teacher.createAssignment('rizal', request)
    const mark = { kind: 'total', score: 1 }
    await teacher.appendFacts([{ kind: 'paperMark', assignmentId, learnerId: BEN, form: 0, mark }])
    await pass()
    expect(await everyonesStates()).toEqual([['notStarted'], ['finishedElsewhere'], []])
    expect(JSON.stringify(await tablet.database.facts.toArray())).not.toMatch(
      /Weak|id-|Child|score/,
    )
  })

  it('work on paper is never sent, and work that becomes so is taken back', async () => {
    await teacher.createAssignment('rizal', { work: PRE_TEST, medium: 'paper' })
    expect(await teacher.factsForTablets('rizal')).toEqual([])
    const id = await teacher.createAssignment('rizal', { work: PRACTICE })
    await pass()
    expect(await statesOn(tablet, ANA)).toEqual(['notStarted'])
    await teacher.changeAssignment(id, { medium: 'paper' })
    await pass()
    expect(await statesOn(tablet, ANA)).toEqual([])
  })

  it('a merge, a move and a deletion reach the tablet, and an older parcel undoes none', async () => {
    await teacher.createAssignment('rizal', { work: PRACTICE, studentIds: [BEN, CORA] })
    const older = await parcel()
    await pass()
    await teacher.mergeStudents(ANA, BEN)
    await teacher.saveStudent('luna', { name: 'Sample, Child2', sex: null, lrn: null }, CORA)
    await pass()
    await tablet.receiveNamesParcel(older)
    expect(await everyonesStates()).toEqual([['notStarted'], [], []])
    await teacher.eraseLearner(ANA)
    await pass()
    expect(await everyonesStates()).toEqual([[], [], []])
  })

  it('closing leaves it only with those who began it, and deleting with nobody', async () => {
    const id = await teacher.createAssignment('rizal', { work: PRACTICE })
    await pass()
    const [{ notice }] = await tablet.readOwnAssignments(ANA)
    await tablet.appendFacts([
      ...triesAt(notice, ANA, [true]),
      ...triesAt(notice, BEN, [true, true, true]),
    ])
    await teacher.changeAssignment(id, { status: 'closed' })
    await pass()
    expect(await everyonesStates()).toEqual([['closed'], ['finished'], []])
    await teacher.changeAssignment(id, { status: 'removed' })
    await pass()
    expect(await everyonesStates()).toEqual([[], [], []])
  })

  it('a test comes first, and then what is due soonest', async () => {
    for (const [name, work, due] of [
      ['later', PRACTICE, '2026-09-02'],
      ['test', PRE_TEST, null],
      ['sooner', PRACTICE, '2026-09-01'],
      ['whenever', PRACTICE, null],
    ])
      await teacher.createAssignment('rizal', { name, work, due })
    await pass()
    for (const device of [tablet, teacher]) {
      const names = (await device.readOwnAssignments(ANA)).map(({ notice }) => notice.name)
      expect(names).toEqual(['test', 'sooner', 'later', 'whenever'])
    }
  })
})

it('by room, a test is taken once, handed in by receipt, and marked when released', async () => {
  const second = await newDevice()
  const hosted = await server.openRoom(nameListOf(await teacher.readClass('rizal')))
  const host = await teacher.open(hosted)
  const guest = await tablet.open({ code: hosted.code })
  await second.open({ code: hosted.code })
  const id = await teacher.createAssignment('rizal', { work: PRE_TEST })
  await host.room.exchange()
  const bens = async () => (await tablet.readOwnAssignments(BEN))[0]
  await eventually(bens).toMatchObject({ state: 'notStarted', form: 1 })

  host.leave()
  await tablet.appendFacts(
    triesAt((await bens()).notice, BEN, WHOLE_TEST.with(3, ['0']), { form: 1 }),
  )
  await guest.room.exchange()
  expect(await bens()).toMatchObject({
    state: 'finished',
    isUnsent: true,
    score: null,
    markedRun: null,
  })

  teacher.laterMs += 5000
  const again = await teacher.open(hosted)
  await eventually(bens).toMatchObject({ isUnsent: false, score: null })
  teacher.laterMs += 5000
  await again.room.exchange()
  await eventually(() => statesOn(second, BEN)).toEqual(['finishedElsewhere'])

  await teacher.changeAssignment(id, { released: true })
  await again.room.exchange()
  await eventually(bens).toMatchObject({ score: 23 })
  expect((await second.readOwnAssignments(BEN))[0].score).toBeNull()
})

// @vitest-environment happy-dom
import 'fake-indexeddb/auto'
import { flushPromises } from '@vue/test-utils'
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest'
import { useAnswerLog } from '@/client/stores/answer-log'
import { answersOf } from '@/client/db/answers'
import { database } from '@/client/db/database'
import { countClaimedAnswers } from '@/client/db/sittings'
import { readUnsavedAnswers } from '@/client/db/unsaved-answers'
import StudentRoom from '@/client/features/room-student/StudentRoom.vue'
import { fetchDeadline } from '@/client/sync/answer-deadline'
import { practiceOf } from '@/core/drills/drill'
import { writeSetCode } from '@/core/drills/set-code'
import { deadlineOf } from '@/core/room/deadlines'
import { jumpSourceOf } from '@/core/room/jump-source'
import { fakeRoom } from '../../../../support/fake-room'
import { connectDevice } from '../../../../support/fake-room-context'
import { table } from '../../../../support/games'
import { mountScreen, newStores } from '../../../../support/mounting'
import '@/client/features/room-student/StudentDrill.vue'
import '@/client/features/room-student/StudentQuestion.vue'

vi.mock('@/client/device/sound')
vi.mock('@/client/sync/answer-deadline')
vi.mock(
  '@/client/components/room/room-context',
  () => import('../../../../support/fake-room-context'),
)
vi.mock('@/client/components/room/return-to-room', () => ({
  useReturnToRoom: vi.fn(),
  roomNeedsDevice: () => true,
}))

/** 6 ÷ (−9) */
const source = jumpSourceOf(table({ variant: 'integer' }).play('32-43', '65-54', '43x65').game)
const set = { level: 'easy', calculator: false, mistake: null, seed: 1 }
const code = writeSetCode({ ...practiceOf('integer'), set })

beforeEach(async () => {
  localStorage.clear()
  vi.mocked(fetchDeadline).mockReset()
  await Promise.all(database.tables.map((each) => each.clear()))
  vi.useFakeTimers({ toFake: ['Date'] })
})
afterEach(() => void vi.useRealTimers())

async function open(room, deviceId = 's0') {
  const device = connectDevice(room, deviceId)
  const page = await mountScreen(StudentRoom, {
    props: { back: '/join' },
    global: { stubs: { WorkStatus: true } },
  })
  await vi.dynamicImportSettled()
  await flushPromises()
  return { device, ...page }
}

function wait(room, seconds) {
  room.wait(seconds)
  vi.setSystemTime(Date.now() + seconds * 1000)
}

/** The room's clock rests meanwhile. */
function stopServer(room, seconds) {
  room.downMs += seconds * 1000
  vi.setSystemTime(Date.now() + seconds * 1000)
}

async function answer(screen, text) {
  const box = screen.find('input')
  await box.setValue(text)
  await box.trigger('keydown', { key: 'Enter' })
  await flushPromises()
}

/** Whether each recorded answer was right, once the tablet's writes have ended. */
async function recordOf(personId) {
  await answersOf(personId)
  await flushPromises()
  return (await answersOf(personId)).map(({ right }) => right)
}

describe('an answer to the teacher’s question', () => {
  function asked(more = {}) {
    const room = fakeRoom().join('s0')
    room.host({ type: 'ask', activityId: 'q', source, ...more })
    return room
  }
  function reveal(room) {
    wait(room, 5)
    room.host({ type: 'reveal', activityId: 'q' })
    wait(room, 5)
  }

  it('is hidden from the classmate who answers next on the tablet', async () => {
    const room = asked()
    room.act('s0', { type: 'claim', personId: 's1' })
    const { screen } = await open(room)
    await answer(screen, '-2/3')
    expect(screen.text()).toContain('Student 2:')
    expect(screen.find('input').element.value).toBe('')
    expect(screen.text()).not.toMatch(/Right|Not quite/)
    expect(await recordOf('s0')).toEqual([true])
  })

  it('earns nothing when it is copied from the projector during an outage', async () => {
    const room = asked()
    const { screen, device } = await open(room)
    device.stall()
    reveal(room)
    await answer(screen, '-2/3')
    await device.restore()
    expect(screen.text()).toContain('does not count')
    expect(await recordOf('s0')).toEqual([])
  })

  it('earns nothing when it is copied during an outage and the page is reloaded', async () => {
    const room = asked()
    const { screen, device } = await open(room)
    device.stall()
    reveal(room)
    await answer(screen, '-2/3')
    screen.unmount()
    newStores()
    const reloaded = await open(room)
    expect(await recordOf('s0')).toEqual([])
    expect(reloaded.screen.text()).toContain('does not count')
    expect(readUnsavedAnswers()).toEqual([])
  })

  it('earns nothing when the question was stopped, and its answer shown some other way', async () => {
    const room = asked()
    const { screen, device } = await open(room)
    device.stall()
    room.host({ type: 'endActivity', activityId: 'q' })
    wait(room, 5)
    await answer(screen, '-2/3')
    await device.restore()
    expect(await recordOf('s0')).toEqual([])
  })

  it('earns nothing when it is copied, and the laptop then sleeps before the tablet is back', async () => {
    const room = asked()
    const { screen, device } = await open(room)
    device.stall()
    reveal(room)
    await answer(screen, '-2/3')
    stopServer(room, 600)
    await device.restore()
    expect(await recordOf('s0')).toEqual([])
  })

  it('counts once when it was given in time, through an outage and two reloads', async () => {
    const room = asked()
    const { screen, device } = await open(room)
    device.stall()
    await answer(screen, '-2/3')
    screen.unmount()
    reveal(room)
    room.host({ type: 'endActivity', activityId: 'q' })
    ;(await open(room)).screen.unmount()
    await open(room)
    expect(await recordOf('s0')).toEqual([true])
  })

  it('counts when it was given in time and arrives after the next question', async () => {
    const room = asked()
    const { screen, device } = await open(room)
    device.stall()
    await answer(screen, '-2/3')
    reveal(room)
    room.host({ type: 'sendDrill', activityId: 'd', code })
    await device.restore()
    expect(await recordOf('s0')).toEqual([true])
  })

  /** Starts the app again on some other screen, with the room's server in reach or not. */
  async function reopenApp(room?) {
    vi.mocked(fetchDeadline).mockImplementation(
      async (_server, _code, activityId) => room && (deadlineOf(room.room, activityId) ?? Infinity),
    )
    newStores()
    const log = useAnswerLog()
    await vi.dynamicImportSettled()
    await flushPromises()
    await log.flush()
  }

  it.each([
    { when: 'before', record: [true] },
    { when: 'after', record: [] },
  ])('is judged with no room open, if it was given $when the reveal', async ({ when, record }) => {
    const room = asked()
    const { screen, device } = await open(room)
    device.stall()
    if (when === 'after') reveal(room)
    await answer(screen, '-2/3')
    if (when === 'before') reveal(room)
    screen.unmount()
    await reopenApp()
    expect(await recordOf('s0')).toEqual([])
    await reopenApp(room)
    expect(await recordOf('s0')).toEqual(record)
    expect(readUnsavedAnswers()).toEqual([])
  })

  it('is not lost if the tablet never reaches the server again', async () => {
    const { screen, device } = await open(asked())
    device.stall()
    await answer(screen, '-2/3')
    screen.unmount()
    vi.setSystemTime(Date.now() + 8 * 24 * 60 * 60_000)
    await reopenApp()
    expect(await recordOf('s0')).toEqual([true])
  })

  it('counts when it was given while the server was down, and is revealed as soon as it is back', async () => {
    const room = asked()
    const { screen, device } = await open(room)
    device.stall()
    stopServer(room, 30)
    await answer(screen, '-2/3')
    reveal(room)
    await device.restore()
    expect(await recordOf('s0')).toEqual([true])
  })

  it('stays with its claim when it reaches the room after the name was freed', async () => {
    const room = asked()
    const { screen, device } = await open(room)
    const { claim } = room.room.people[0]
    device.stall()
    await answer(screen, '-2/3')
    room.host({ type: 'free', personId: 's0' })
    await device.restore()
    await useAnswerLog().flush()
    expect(await countClaimedAnswers('s0', claim.id)).toBe(1)
  })

  it('counts once when the question is stopped and asked again', async () => {
    const room = asked()
    const { screen, device } = await open(room)
    await answer(screen, '5')
    room.host({ type: 'ask', activityId: 'again', source })
    await device.refresh()
    await answer(screen, '-2/3')
    expect(await recordOf('s0')).toEqual([false])
  })

  it('reaches the spread but not the record when the class had seen the answer', async () => {
    const room = asked({ wasShown: true })
    await answer((await open(room)).screen, '-2/3')
    expect(room.view('host').activity.texts).toEqual(['-2/3'])
    expect(await recordOf('s0')).toEqual([])
  })
})

describe('a drill', () => {
  function fourDone() {
    const room = fakeRoom().join('s0')
    room.host({ type: 'sendDrill', activityId: 'd', code })
    room.act('s0', { type: 'progress', personId: 's0', activityId: 'd', done: 4, right: 3 })
    return room
  }

  it('goes on at the next question on another tablet', async () => {
    const room = fourDone()
    room.host({ type: 'free', personId: 's0' })
    room.act('spare', { type: 'claim', personId: 's0' })
    const { screen } = await open(room, 'spare')
    await vi.waitFor(() => expect(screen.html()).toContain('5 of 10'))
  })

  it('goes with a child who finds that they tapped the wrong name', async () => {
    const room = fourDone()
    const { screen, router, tap } = await open(room)
    await router.replace({ query: {} })
    for (const name of ['Leave', 'No, I tapped the wrong name', 'Student 2']) await tap(name)
    expect(screen.text()).toMatch(/Student 2\s*4 of 10 done/)
    expect(room.view('host').endedClaims).toMatchObject([{ personId: 's0', ownerId: 's1' }])
  })

  it('does not show one student’s answers while a classmate on the tablet has yet to do it', async () => {
    const room = fourDone()
    room.act('s0', { type: 'claim', personId: 's1' })
    const finish = (personId) =>
      room.act('s0', { type: 'progress', personId, activityId: 'd', done: 10, right: 9 })
    finish('s0')
    const { button, device } = await open(room)
    expect(button('Look again')).toBeUndefined()
    finish('s1')
    await device.refresh()
    expect(button('Look again')).toBeDefined()
  })
})

it('keeps a shared tablet on its table when an opponent drops, and moves on after the result', async () => {
  const room = fakeRoom().join('s0', 's2', 's3')
  room.act('s0', { type: 'claim', personId: 's1' })
  const tables = [0, 1].map((n) => ({
    pairingId: `p${n}`,
    number: n + 1,
    a: `s${n}`,
    b: `s${n + 2}`,
  }))
  room.host({ type: 'pairTables', plan: room.room.plan, tables })
  const { screen, device } = await open(room)
  const tableAfter = async (change) => {
    change()
    await device.refresh()
    await new Promise((resolve) => setTimeout(resolve))
    return screen.find('.number').text()
  }
  expect(await tableAfter(() => room.drop('s2'))).toBe('Table 1')
  const gameId = room.room.matches[0].id
  expect(await tableAfter(() => room.host({ type: 'rule', gameId, ruling: 'a' }))).toBe('Table 1')
  expect(await tableAfter(() => room.wait(8))).toBe('Table 2')
})

it('counts a game’s score once when it is answered in a silent outage and the page is reloaded', async () => {
  const room = fakeRoom({ query: { sums: 'player' } }).join('s0', 's1')
  room.host({
    type: 'pairTables',
    plan: room.room.plan,
    tables: [{ pairingId: 'p', number: 1, a: 's0', b: 's1' }],
  })
  for (const [turn, move] of ['32-43', '65-54', '43x65'].entries())
    room.play(`s${turn % 2}`, { type: 'move', move })
  const first = await open(room)
  first.device.stall()
  await answer(first.screen, '5')
  first.screen.unmount()
  await answer((await open(room)).screen, '-2/3')
  expect(await recordOf('s0')).toEqual([false, true])
  expect((await answersOf('s0')).map(({ attempt }) => attempt)).toEqual([1, 2])
  expect(room.game().tries).toEqual([false, true])
})

it('lets a freed player take their name again on the tablet that shows their game', async () => {
  const room = fakeRoom().join('s0')
  room.act('s0', { type: 'claim', personId: 's1' })
  room.host({ type: 'pairAll' })
  room.host({ type: 'free', personId: 's1' })
  expect(room.game().paused).toBe(true)
  await (await open(room)).tap('I am Student 2: play here')
  expect(room.game().paused).toBe(false)
})

import * as v from 'valibot'
import { describe, expect, it } from 'vitest'
import { countsFor } from '@/core/room/activity'
import { GuestCommandSchema } from '@/core/room/commands'
import { jumpSourceOf } from '@/core/room/jump-source'
import { fakeRoom } from '../../../support/fake-room'

const source = { from: 'set', code: 'SET', index: 0 }
const answer = (room, personId, atMs?) =>
  room.act(personId, { type: 'answer', personId, activityId: 'q', text: '7', atMs })

describe('an answer that arrives late', () => {
  function revealedAtTenSeconds() {
    const room = fakeRoom().join('s0', 's1')
    room.host({ type: 'ask', activityId: 'q', source })
    room.wait(10)
    room.host({ type: 'reveal', activityId: 'q' })
    room.wait(10)
    return room
  }

  it('is accepted only if it was given before the reveal, and stays out of the spread', () => {
    const room = revealedAtTenSeconds()
    expect([9000, 11_000, undefined].map((atMs) => answer(room, 's0', atMs))).toEqual([
      null,
      'notNow',
      'notNow',
    ])
    expect(room.view('host').activity.texts).toEqual([])
  })

  it('is judged the same after the teacher has gone on to another question', () => {
    const room = revealedAtTenSeconds()
    room.host({ type: 'ask', activityId: 'next', source: { ...source, index: 1 } })
    expect([answer(room, 's0', 9000), answer(room, 's1', 11_000)]).toEqual([null, 'notNow'])
  })

  it.each([
    { type: 'endActivity', activityId: 'q' },
    { type: 'ask', activityId: 'next', source },
    { type: 'sendDrill', activityId: 'd', code: 'SET' },
  ])('is accepted only if it was given before $type ended the question', (command) => {
    const room = fakeRoom().join('s0')
    room.host({ type: 'ask', activityId: 'q', source })
    room.wait(10)
    room.host(command)
    expect([9000, 11_000].map((atMs) => answer(room, 's0', atMs))).toEqual([null, 'notNow'])
  })

  it('is given the time for which the server was down while the question was open', () => {
    const room = fakeRoom().join('s0')
    room.downMs = 500_000
    room.host({ type: 'ask', activityId: 'q', source })
    room.wait(10)
    room.downMs += 60_000
    room.host({ type: 'reveal', activityId: 'q' })
    expect([69_000, 71_000].map((atMs) => answer(room, 's0', atMs))).toEqual([null, 'notNow'])
  })

  it('may be as long as an older tablet could send', () => {
    const ofLength = (length) => ({
      type: 'answer',
      personId: 'p',
      activityId: 'q',
      text: '1'.repeat(length),
    })
    expect([60, 61].map((length) => v.is(GuestCommandSchema, ofLength(length)))).toEqual([
      true,
      false,
    ])
  })
})

describe('a jump that is asked of the class', () => {
  /** Two tables have played the same opening, and each owes the score of its capture. */
  function owing() {
    const room = fakeRoom({ query: { sums: 'player' } }).join('s0', 's1', 's2', 's3')
    room.act('s0', { type: 'claim', personId: 's4' })
    const tables = [0, 2].map((n) => ({
      pairingId: `p${n}`,
      number: n,
      a: `s${n}`,
      b: `s${n + 1}`,
    }))
    room.host({ type: 'pairTables', plan: room.room.plan, tables })
    for (const { id: gameId, players } of room.room.matches) {
      for (const [turn, move] of ['32-43', '65-54', '43x65'].entries())
        room.play(players[turn % 2 ? 'b' : 'a'].id, { type: 'move', move }, { gameId })
    }
    return room
  }
  const credited = (room) =>
    ['s0', 's1', 's2', 's3', 's4'].filter((id) =>
      countsFor(room.view(id === 's4' ? 's0' : id).activity, id),
    )

  it('is not asked again at any table once its answer has been shown', () => {
    const room = owing()
    room.host({ type: 'ask', activityId: 'q', source: jumpSourceOf(room.game()) })
    expect(credited(room)).toHaveLength(5)
    expect([room.game(0).owed.length, room.game(1).owed.length]).toEqual([1, 1])
    room.host({ type: 'reveal', activityId: 'q' })
    expect([room.game(0).owed.length, room.game(1).owed.length]).toEqual([0, 0])
  })

  it('earns nothing on a tablet that has already marked a try at it', () => {
    const room = owing()
    room.play('s0', { type: 'trySum', right: true })
    room.host({ type: 'ask', activityId: 'q', source: jumpSourceOf(room.game()) })
    expect(credited(room)).toEqual(['s1', 's2', 's3'])
  })

  it('earns nobody anything if the projector had shown it, or it was revealed before', () => {
    const room = owing()
    const jump = jumpSourceOf(room.game())
    room.host({ type: 'ask', activityId: 'shown', source: jump, wasShown: true })
    expect(credited(room)).toEqual([])
    room.host({ type: 'reveal', activityId: 'shown' })
    room.host({ type: 'ask', activityId: 'again', source: jump })
    expect(credited(room)).toEqual([])
  })
})

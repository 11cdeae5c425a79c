import { describe, expect, it } from 'vitest'
import { roomNeedsDevice } from '@/client/components/room/return-to-room'
import { personOf } from '@/core/room/room'
import { pointsAt, seatedAt } from '@/core/room/table'
import { viewFor } from '@/core/room/view'
import { isMutedByHost } from '@/core/room/voice'
import { fakeRoom } from '../../../support/fake-room'

/** A table at which each letter is a person with a device. */
function tableRoom(letters, query = { variant: 'udta-raja' }) {
  const fake = fakeRoom({ kind: 'table', list: null, query }).join(...letters)
  const match = () => fake.room.matches[0]
  const act = (id, command) => expect(fake.act(id, { personId: id, ...command })).toBeNull()
  const host = (command) => expect(fake.host(command)).toBeNull()
  function start() {
    for (const id of seatedAt(fake.room.table)) act(id, { type: 'ready', on: true })
  }

  return {
    fake,
    act,
    host,
    start,
    match,
    queue: () => fake.room.table.queue.join(''),
    champion: () => fake.room.table.champion,
    points: () => [...letters].map((id) => pointsAt(fake.room.table, id)),
    /** A game for each letter, which that person wins. */
    wins(winners) {
      for (const winner of winners) {
        start()
        const side = fake.player('a') === winner ? 'b' : 'a'
        expect(fake.play(fake.player(side), { type: 'resign', side })).toBeNull()
      }
    },
    draw() {
      start()
      host({ type: 'rule', gameId: match().id, ruling: 'draw' })
    },
  }
}

describe('the queue', () => {
  it.each([
    ['A', 'ACDB'],
    ['B', 'BCDA'],
  ])('keeps the winner, %s, and seats the next as Pink', (winner, queue) => {
    const room = tableRoom('ABCD')
    room.wins(winner)
    expect(room.queue()).toBe(queue)
    room.start()
    expect(room.match().players).toMatchObject({ a: { id: 'C' }, b: { id: winner } })
  })

  it('sends away the one who has sat longer after a draw, which ends a streak', () => {
    const room = tableRoom('ABCD')
    room.wins('B')
    room.draw()
    expect([room.queue(), room.champion()]).toEqual(['CDAB', null])
  })

  it('rests the champion after three wins in a row, and then counts from one', () => {
    const room = tableRoom('ABCD')
    room.wins('AA')
    expect(room.queue()).toBe('ADBC')
    room.wins('A')
    expect([room.queue(), room.champion()]).toEqual(['BCDA', { id: 'A', wins: 3, rests: true }])
    room.wins('BBA')
    expect(room.champion()).toEqual({ id: 'A', wins: 1, rests: false })
  })

  it('makes the newcomer the challenger when a rest leaves the loser seated', () => {
    const room = tableRoom('ABC')
    room.wins('AAA')
    expect(room.queue()).toBe('BCA')
    room.draw()
    expect(room.queue()).toBe('CAB')
  })

  it('lets the champion play on while the host has the rest switched off', () => {
    const room = tableRoom('ABCD')
    room.host({ type: 'restChampion', on: false })
    room.wins('AAAA')
    expect([room.queue(), room.champion().wins]).toEqual(['ACDB', 4])
    room.host({ type: 'restChampion', on: true })
    room.wins('A')
    expect(room.queue()).toBe('DBCA')
  })

  it('has no champion to rest in a class room', () => {
    expect(fakeRoom().host({ type: 'restChampion', on: false })).toBe('notNow')
  })

  it('passes over a watcher and someone who is offline', () => {
    const room = tableRoom('ABCD')
    room.act('B', { type: 'queue', on: false })
    room.host({ type: 'unseat', personId: 'A' })
    room.act('B', { type: 'queue', on: true })
    expect(room.queue()).toBe('CDAB')
  })

  it('passes over, with no host, only someone who has kept the table waiting', () => {
    const room = tableRoom('ABCD')
    const pass = (personId, seatedId) =>
      room.fake.act(personId, { type: 'passOver', personId, seatedId })
    room.start()
    expect(pass('C', 'A')).toBe('stillPlaying')
    room.host({ type: 'rule', gameId: room.match().id, ruling: 'b' })
    room.act('C', { type: 'ready', on: true })
    room.act('B', { type: 'queue', on: false })
    room.fake.wait(59)
    expect(pass('C', 'A')).toBe('notNow')
    room.fake.wait(1)
    expect([pass('D', 'C'), pass('B', 'A')]).toEqual(['notNow', 'notNow'])
    expect([pass('C', 'A'), pass('D', 'A'), room.queue()]).toEqual([null, null, 'CDA'])
  })

  it('brings a player back from a review only when someone waits for them', () => {
    const called = ({ fake: { room } }) =>
      [...'AB'].filter((id) => roomNeedsDevice(viewFor(room, personOf(room, id).deviceId))).join('')
    const [two, three] = [tableRoom('AB'), tableRoom('ABC')]
    for (const room of [two, three]) room.wins('A')
    expect([called(two), called(three)]).toEqual(['', 'A'])
    two.act('A', { type: 'ready', on: true })
    three.wins('A')
    expect([called(two), called(three)]).toEqual(['B', 'AB'])
  })

  it('changes nothing for a cancelled game', () => {
    const room = tableRoom('ABC')
    room.start()
    room.host({ type: 'cancel', gameId: room.match().id })
    expect([room.queue(), room.points()]).toEqual(['ABC', [0, 0, 0]])
  })
})

describe('points', () => {
  it.each([
    ['udta-raja', [23 + 8, 2 + 23, 8 + 2]],
    ['integer', [1.5, 1, 0.5]],
  ])('carry across games of %s, and across leaving the queue', (variant, points) => {
    const room = tableRoom('ABC', { variant })
    room.wins('A')
    room.draw()
    room.act('A', { type: 'queue', on: false })
    room.wins('B')
    expect(room.points()).toEqual(points)
  })
})

describe('the last sums', () => {
  /** A and B have four sums left to do, and the next two are ready. */
  function counted() {
    const { fake: room, start, act, host } = tableRoom('ABCD', { sums: 'player' })
    start()
    const gameId = room.room.matches[0].id
    room.wait(5)
    host({ type: 'rule', gameId, ruling: 'count' })
    for (const id of 'AB') act(id, { type: 'queue', on: false })
    start()
    const debtor = () => room.player(room.game().owed[0].side)
    function answer() {
      room.play(debtor(), { type: 'trySum', right: true })
      room.play(debtor(), { type: 'closeSum' })
    }
    function waitsAfter(seconds) {
      room.wait(seconds)
      return room.room.matches[0].id === gameId
    }
    return { room, gameId, debtor, answer, waitsAfter }
  }

  it('hold the next game until the last is answered, however long they take in all', () => {
    const { answer, waitsAfter } = counted()
    for (let left = 4; left > 0; left--) {
      expect(waitsAfter(119)).toBe(true)
      answer()
    }
    expect(waitsAfter(0)).toBe(false)
  })

  it('are given up after two minutes with no answer', () => {
    const { waitsAfter } = counted()
    expect([waitsAfter(119), waitsAfter(1)]).toEqual([true, false])
  })

  it('wait a minute for someone who has dropped, and not at all for one who has left', () => {
    const [dropped, left] = [counted(), counted()]
    dropped.room.drop(dropped.debtor())
    expect([dropped.waitsAfter(59), dropped.waitsAfter(1)]).toEqual([true, false])
    left.room.act(left.debtor(), { type: 'release', personId: left.debtor() })
    expect(left.waitsAfter(0)).toBe(false)
  })

  it('leave the result to be seen when they are skipped, and cannot be skipped in play', () => {
    const { fake, start, host, match } = tableRoom('AB', { sums: 'player' })
    start()
    const skip = { type: 'skipSums', gameId: match().id }
    expect(fake.host(skip)).toBe('stillPlaying')
    host({ type: 'rule', gameId: match().id, ruling: 'count' })
    host(skip)
    host(skip)
    expect(match()).toMatchObject({ isSettled: true, result: { winner: 'draw' } })
    expect(fake.game().owed).toEqual([])
  })

  it('can be skipped by the host, and the points stand', () => {
    const { room, gameId, waitsAfter } = counted()
    room.host({ type: 'skipSums', gameId })
    expect(waitsAfter(0)).toBe(false)
    expect([...'AB'].map((id) => pointsAt(room.room.table, id))).toEqual([0.5, 0.5])
  })
})

describe('voice', () => {
  it('silences only a device with no player, during a game, when the host says so', () => {
    const isSilenced = (quietWatchers, personIds, playing) =>
      isMutedByHost(
        { on: true, quietWatchers, peers: [] },
        { linkId: '', personIds, muted: false },
        playing,
      )
    expect(isSilenced(true, ['C'], ['A', 'B'])).toBe(true)
    expect(isSilenced(true, ['C', 'A'], ['A', 'B'])).toBe(false)
    expect(isSilenced(true, ['C'], [])).toBe(false)
    expect(isSilenced(false, ['C'], ['A', 'B'])).toBe(false)
  })
})

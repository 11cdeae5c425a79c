import { describe, expect, it } from 'vitest'
import { entryRefusalFor } from '@/core/room/presence'
import { fakeRoom } from '../../../support/fake-room'

const claim = (room, device, personId, more = {}) =>
  room.act(device, { type: 'claim', personId, ...more })
const personIn = (room, id) => room.view('host').people.find((person) => person.id === id)
const progressIn = (room, device) =>
  room.view(device).activity.progress.map(({ personId, done }) => `${personId} ${done}`)

function inDrill() {
  const room = fakeRoom().join('s0')
  room.host({ type: 'sendDrill', activityId: 'd', code: '' })
  room.act('s0', { type: 'progress', personId: 's0', activityId: 'd', done: 4, right: 3 })
  return room
}

describe('a locked room', () => {
  function locked(choices = {}) {
    const room = fakeRoom(choices).join('s0', 's1')
    room.host({ type: 'lock', on: true })
    return room
  }

  it('lets a freed student in on a new tablet, under that name alone', () => {
    const room = locked()
    expect(entryRefusalFor(room.room, 'spare')).toBe('locked')
    room.host({ type: 'free', personId: 's0' })
    expect(entryRefusalFor(room.room, 'spare')).toBeNull()
    const offered = room.view('spare').people.filter(({ taken, isLocked }) => !taken && !isLocked)
    expect(offered.map(({ id }) => id)).toEqual(['s0'])
    expect(claim(room, 'spare', 's2')).toBe('locked')
    expect(claim(room, 'spare', 's0')).toBeNull()
    expect(entryRefusalFor(room.room, 'stranger')).toBe('locked')
  })

  it('does the same for a typed name', () => {
    const room = locked({ list: null })
    room.host({ type: 'free', personId: 's0' })
    expect(claim(room, 'spare', 'new', { name: 'Someone else' })).toBe('locked')
    expect(claim(room, 'spare', 'new', { name: 'S0' })).toBeNull()
  })

  it('lets a child who tapped the wrong name take their own, whoever released it', () => {
    const room = locked()
    room.host({ type: 'free', personId: 's0' })
    expect(claim(room, 's0', 's2')).toBeNull()
    claim(room, 'spare', 's0')
    room.act('s1', { type: 'release', personId: 's1' })
    expect(entryRefusalFor(room.room, 'stranger')).toBe('locked')
    expect(claim(room, 's1', 's3')).toBeNull()
  })

  it('lets in the classmate of someone who was removed, and not that person or their tablet', () => {
    const room = locked()
    claim(room, 's0', 's2')
    room.host({ type: 'remove', personId: 's0' })
    expect(claim(room, 's0', 's2')).toBe('removed')
    expect(claim(room, 'spare', 's0')).toBe('locked')
    expect(claim(room, 'spare', 's2')).toBeNull()
  })
})

describe('a claim on a name', () => {
  it('lasts through a dropped connection, and ends when the name is freed', () => {
    const room = fakeRoom().join('s0')
    const first = personIn(room, 's0').claim.id
    room.drop('s0')
    room.wait(15 * 60)
    room.comeBack('s0')
    expect(personIn(room, 's0').claim.id).toBe(first)
    room.host({ type: 'free', personId: 's0', claimId: first })
    claim(room, 's0', 's0')
    expect(personIn(room, 's0').claim.id).not.toBe(first)
    room.host({ type: 'free', personId: 's0', claimId: first })
    expect(personIn(room, 's0').taken).toBe(true)
  })

  it.each([
    [
      'the name is left and taken again',
      (room) => {
        room.act('s0', { type: 'release', personId: 's0' })
        claim(room, 's0', 's0')
      },
    ],
    [
      'the tablet is away for the night',
      (room) => {
        room.drop('s0')
        room.wait(20 * 60 * 60)
        room.comeBack('s0')
      },
    ],
  ])('holds none of the earlier work after %s, since another child may have it', (_, handOver) => {
    const room = fakeRoom().join('s0', 's1')
    room.host({ type: 'pairAll' })
    const [{ id: gameId }] = room.room.matches
    room.host({ type: 'rule', gameId, ruling: 'a' })
    const earlier = personIn(room, 's0').claim
    expect(earlier.gameIds).toEqual([gameId])
    handOver(room)
    expect(personIn(room, 's0').claim.id).not.toBe(earlier.id)
    expect(personIn(room, 's0').claim.gameIds).toEqual([])
  })

  it('tells the host when its tablet does not tag its answers', () => {
    const room = fakeRoom().join('s0')
    claim(room, 'tablet-released', 's1')
    expect(['s0', 's1'].map((id) => personIn(room, id).claim.isFirstRelease)).toEqual([
      undefined,
      true,
    ])
  })

  it('is not brought to the host if nothing was done under it', () => {
    const room = fakeRoom().join('s0')
    claim(room, 's0', 's1', { insteadOf: 's0' })
    expect(room.view('host').endedClaims).toEqual([])
  })

  it('lists its finished games for the host after a removal, and is hidden from classmates', () => {
    const room = fakeRoom().join('s0', 's1')
    room.host({ type: 'pairAll' })
    const [{ id: gameId }] = room.room.matches
    room.host({ type: 'rule', gameId, ruling: 'a' })
    expect(room.view('s1').people[0]).not.toHaveProperty('claim')
    room.host({ type: 'remove', personId: 's0' })
    expect(room.view('host').endedClaims).toEqual([
      {
        id: expect.any(String),
        personId: 's0',
        gameIds: [gameId],
        reason: 'removed',
        mayHaveWork: true,
      },
    ])
    expect(room.view('s1').endedClaims).toBeUndefined()
  })
})

describe('a place in a drill', () => {
  function freed(ownerId) {
    const room = inDrill()
    const claimId = personIn(room, 's0').claim.id
    room.host({ type: 'free', personId: 's0', claimId })
    for (let times = 0; times < 2; times++) room.host({ type: 'settleClaim', claimId, ownerId })
    claim(room, 'spare', 's0')
    claim(room, 's0', 's1')
    return room
  }

  it('goes with a student to another tablet, and is never lowered', () => {
    const room = freed('s0')
    room.act('spare', { type: 'progress', personId: 's0', activityId: 'd', done: 0, right: 0 })
    expect(progressIn(room, 'spare')).toEqual(['s0 4'])
    expect(personIn(room, 's0').restarts).toBeUndefined()
  })

  it('goes with the work to the student who did it, and the other starts afresh', () => {
    const room = freed('s1')
    expect([progressIn(room, 'spare'), progressIn(room, 's0')]).toEqual([[], ['s1 4']])
    expect(personIn(room, 's0').restarts).toBe(1)
  })

  it('goes with a child who corrects their own name, and the host is told', () => {
    const room = inDrill()
    for (let times = 0; times < 2; times++) claim(room, 's0', 's1', { insteadOf: 's0' })
    expect(progressIn(room, 'host')).toEqual(['s1 4'])
    const [ended] = room.view('host').endedClaims
    expect(ended).toMatchObject({ personId: 's0', reason: 'mistake', ownerId: 's1' })
    room.host({ type: 'settleClaim', claimId: ended.id, ownerId: 's1' })
    expect(room.view('host').endedClaims).toEqual([])
    expect(personIn(room, 's0')).toMatchObject({ taken: false, restarts: 1 })
  })

  it('stays as it was if the corrected name is refused', () => {
    const room = inDrill().join('s1')
    expect(claim(room, 's0', 's1', { insteadOf: 's0' })).toBe('nameTaken')
    expect(progressIn(room, 's0')).toEqual(['s0 4'])
  })
})

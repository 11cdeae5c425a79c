import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { grouped } from '@/core/grouped'
import { bracketOf, thirdPlaceMatch } from '@/core/tournament/bracket'
import { PLAIN_FORMAT, roundsNeeded } from '@/core/tournament/format'
import { isOver } from '@/core/tournament/progress'
import { standingsOf, standingsTablesOf } from '@/core/tournament/standings'
import { Arbiter, classOf, played } from '../../../support/tournaments'

const forAll = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: 25 })
const between = (min, max) => fc.integer({ min, max })
const seeds = fc.nat()

const schoolsOf = (size, count) =>
  new Map(classOf(size).map((id, at) => [id, `school ${at % count}`]))
const matesAt = ({ tables }, schools) =>
  tables.filter(({ a, b }) => schools.get(a) === schools.get(b))
const gamesIn = (rounds) => rounds.flatMap(({ tables }) => tables)
const placesOf = ({ tournament }) => standingsOf(tournament).map(({ place }) => place)

function playOut(arbiter) {
  do arbiter.finishRound(['a', 'b'])
  while (arbiter.pair() === 'paired')
  expect(isOver(arbiter.tournament)).toBe(true)
  return arbiter
}

describe('a double round robin', () => {
  it('has each two meet once on each side, in the rounds that it promises', () => {
    forAll(between(2, 9), seeds, (size, seed) => {
      const format = { ...PLAIN_FORMAT, legs: 2 }
      const { tournament } = playOut(new Arbiter('roundRobin', size, { seed, format }))
      const seatings = gamesIn(tournament.rounds).map(({ a, b }) => `${a} ${b}`)
      expect(seatings).toHaveLength(size * (size - 1))
      expect(new Set(seatings).size).toBe(seatings.length)
      expect(tournament.rounds).toHaveLength(roundsNeeded(tournament, size))
    })
  })
})

describe('a match for third place', () => {
  const format = { ...PLAIN_FORMAT, thirdPlace: true }

  it('is between those who lost the semi-finals, and leaves four places unshared', () => {
    forAll(between(4, 20), seeds, (size, seed) => {
      const arbiter = playOut(new Arbiter('knockout', size, { seed, format }))
      const [semiFinals, [final]] = bracketOf(arbiter.tournament).slice(-2)
      const losers = semiFinals.map(({ students, through }) =>
        students.find((id) => id !== through),
      )
      const playOff = thirdPlaceMatch(arbiter.tournament)
      expect([...playOff.students].sort()).toEqual(losers.sort())
      const [first, , third] = standingsOf(arbiter.tournament)
      expect([first.studentId, third.studentId]).toEqual([final.through, playOff.through])
      expect(placesOf(arbiter).slice(0, 4)).toEqual([1, 2, 3, 4])
    })
  })

  it('is seated again when a semi-final is corrected, and is awaited after the final', () => {
    const arbiter = new Arbiter('knockout', 4, { format })
    const [one, other] = arbiter.round.tables
    arbiter.finishRound(['a'])
    arbiter.pair()
    arbiter.type(one, 'b')
    arbiter.amend()
    expect([...thirdPlaceMatch(arbiter.tournament).students].sort()).toEqual(
      [one.a, other.b].sort(),
    )
    arbiter.type(
      arbiter.round.tables.find(({ slot }) => slot === 0),
      'a',
    )
    expect(isOver(arbiter.tournament)).toBe(false)
  })
})

describe('groups that lead to a knockout', () => {
  const formatOf = (count, through) => ({ legs: 1, thirdPlace: true, groups: { count, through } })

  it('play every game of each group, and send its best to meet another group’s', () => {
    forAll(between(2, 4), between(1, 2), between(0, 8), seeds, (count, through, extra, seed) => {
      const format = formatOf(count, through)
      const { tournament } = playOut(new Arbiter('roundRobin', 2 * count + extra, { seed, format }))
      const [knockout, ...groups] = standingsTablesOf(tournament)
      const qualified = knockout.standings.map(({ studentId }) => studentId)
      expect(groups).toHaveLength(count)
      for (const { standings } of groups) {
        const went = standings.filter(({ studentId }) => qualified.includes(studentId))
        const stayed = standings.filter((one) => !went.includes(one))
        expect(went).toHaveLength(through)
        expect(stayed.filter((one) => went.some(({ place }) => one.place < place))).toEqual([])
        for (const { wins, losses } of standings) expect(wins + losses).toBe(standings.length - 1)
      }
      const { tables } = tournament.rounds[tournament.roundsBeforeBracket]
      const isAcross = ({ a, b }) => tournament.groups.get(a) !== tournament.groups.get(b)
      expect(tables.every(isAcross)).toBe(true)
      expect(knockout.standings.filter(({ place }) => place === 1)).toHaveLength(1)
    })
  })

  it('wait for every result, pass over a withdrawn student, and can take the draw back', () => {
    const arbiter = new Arbiter('roundRobin', 6, { format: formatOf(2, 1) })
    expect([arbiter.pair(), arbiter.pair(), arbiter.pair()]).toEqual([
      'paired',
      'paired',
      'undecided',
    ])
    for (const table of gamesIn(arbiter.tournament.rounds))
      arbiter.type(table, table.a < table.b ? 'a' : 'b')
    const [first, second] = standingsOf(arbiter.tournament)
    arbiter.set('withdrawn', first.studentId)
    arbiter.pair()
    expect(bracketOf(arbiter.tournament)[0][0].students).toContain(second.studentId)
    expect(arbiter.amend()).toBe(false)
    arbiter.record({ kind: 'roundTakenBack', roundId: arbiter.round.ids[0] })
    expect(arbiter.tournament.system).toBe('roundRobin')
  })
})

describe('schoolmates', () => {
  it('do not meet in the first half of a Swiss', () => {
    forAll(between(12, 24), between(3, 6), seeds, (size, count, seed) => {
      const schools = schoolsOf(size, count)
      const { tournament } = playOut(new Arbiter('swiss', size, { seed, length: 4, schools }))
      expect(tournament.rounds.slice(0, 2).flatMap((round) => matesAt(round, schools))).toEqual([])
    })
  })

  it('are spread over a bracket so that no part has more of them than it must', () => {
    forAll(between(2, 40), between(1, 12), seeds, (size, count, seed) => {
      const schools = schoolsOf(size, count)
      const [matches] = bracketOf(new Arbiter('knockout', size, { seed, schools }).tournament)
      expect(matches.flatMap(({ students }) => students).sort()).toEqual(classOf(size).sort())
      for (let parts = 2; parts <= matches.length; parts *= 2) {
        const partOf = (id) =>
          Math.floor(
            (matches.findIndex(({ students }) => students.includes(id)) * parts) / matches.length,
          )
        for (const mates of grouped(classOf(size), (id) => schools.get(id)).values()) {
          const most = Math.max(...[...grouped(mates, partOf).values()].map(({ length }) => length))
          expect(most).toBe(Math.ceil(mates.length / parts))
        }
      }
    })
  })

  it('are dealt into different groups', () => {
    forAll(between(2, 4), between(2, 6), seeds, (count, schoolCount, seed) => {
      const schools = schoolsOf(count * schoolCount, schoolCount)
      const format = { ...PLAIN_FORMAT, groups: { count, through: 1 } }
      const { groups } = new Arbiter('roundRobin', schools.size, { seed, schools, format })
        .tournament
      expect(new Set([...groups].map(([id, group]) => `${group} ${schools.get(id)}`)).size).toBe(
        schools.size,
      )
    })
  })

  it('do not meet in the first rounds of a round robin', () => {
    forAll(between(6, 12), seeds, (size, seed) => {
      const schools = schoolsOf(size, Math.ceil(size / 2))
      const { rounds } = playOut(new Arbiter('roundRobin', size, { seed, schools })).tournament
      expect(gamesIn(rounds)).toHaveLength((size * (size - 1)) / 2)
      expect(rounds.slice(0, 2).flatMap((round) => matesAt(round, schools))).toEqual([])
    })
  })
})

describe('chosen tie-breaks', () => {
  // Students 1 and 2 have two points each. Student 2 beat student 1, by the smaller margin.
  function rankedBy(tieBreaks) {
    const arbiter = played('roundRobin', 4, ['2>1 3>4', '1>3 4>2', '1>4 2>3'], { tieBreaks })
    arbiter.type({ id: '0:2>1' }, { by: 'play', winner: 'a', totals: { a: '10', b: '9' } })
    arbiter.type({ id: '1:1>3' }, { by: 'play', winner: 'a', totals: { a: '5/2', b: '0' } })
    const leaders = standingsOf(arbiter.tournament).slice(0, 2)
    return leaders.map(
      ({ studentId, place, decidedBy, isPlaceShared }) =>
        `${studentId} ${place} ${isPlaceShared ? 'level' : decidedBy}`,
    )
  }

  it('apply in their order, and each standing names the one that decided it', () => {
    expect(rankedBy(['wins', 'headToHead', 'margin'])).toEqual([
      's2 1 headToHead',
      's1 2 headToHead',
    ])
    expect(rankedBy(['margin', 'headToHead'])).toEqual(['s1 1 margin', 's2 2 margin'])
    expect(rankedBy(['wins']).sort()).toEqual(['s1 1 level', 's2 1 level'])
  })

  it('are named for a shared place too, if one of them earned it', () => {
    // Students 1 and 2 each win one game and lose one, and student 3 draws twice.
    const { tournament } = played('roundRobin', 5, ['1>4 3=5', '2>5 3=4', '4>2 5>1'], {
      tieBreaks: ['wins'],
    })
    expect(standingsOf(tournament).slice(2)).toMatchObject([
      { place: 3, decidedBy: 'wins', isPlaceShared: true },
      { place: 3, decidedBy: 'wins', isPlaceShared: true },
      { place: 5, decidedBy: 'wins', isPlaceShared: false },
    ])
  })
})

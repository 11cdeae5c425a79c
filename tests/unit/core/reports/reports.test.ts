import 'fake-indexeddb/auto'
import { read, utils } from '@e965/xlsx'
import fc from 'fast-check'
import { beforeEach, describe, expect, it } from 'vitest'
import { database } from '@/client/db/database'
import { loadGame } from '@/client/db/games'
import { ingest, appendFacts } from '@/client/db/ingest'
import { readRegister } from '@/client/db/register'
import { restoreFiledGame } from '@/client/db/restore-filed-game'
import { workOf } from '@/client/db/work'
import { datesOf, timeRangeOf, parseDay, startOf } from '@/client/features/reports/dates'
import { displayNames } from '@/core/classroom/display-names'
import { replay } from '@/core/game/evolve'
import { Exact } from '@/core/math/exact'
import { reportOf } from '@/core/record/report'
import { scoreboardColumnsOf, sortedRows } from '@/core/reports/columns'
import { writeCsv } from '@/core/reports/csv'
import { fullName } from '@/core/reports/full-name'
import { heatMapsOf } from '@/core/reports/heat-map'
import { improvementOf } from '@/core/reports/improvement'
import { LEADER_CATEGORIES, classLeadersOf } from '@/core/reports/leaders'
import { progressOverTime } from '@/core/reports/progress'
import { rawScoreMeasuresOf, rawScoresOf, writeColumn } from '@/core/reports/raw-scores'
import { reteachTopicsOf } from '@/core/reports/reteach'
import { scoreboardRowOf, percent } from '@/core/reports/scoreboard'
import { exactCells, verbatim } from '@/core/reports/sheet'
import { variantsIn, workInScope } from '@/core/reports/work'
import { writeXlsx } from '@/core/reports/xlsx'
import { defaultPlan } from '@/core/variants/plan'
import {
  answer,
  classBody,
  emptyDatabase,
  gameBody,
  playedLog,
  studentBody,
} from '../../../support/classroom'
import { sampleSchool } from '../../../support/sample-school'

const EVERYTHING = { fromMs: -Infinity, untilMs: Infinity, variant: null }
const VERDICTS = { w: 'win', d: 'draw', l: 'loss' }

/** Answers written as `1` for right and `0` for wrong. */
const sums = (marks, more = {}, at = 0) =>
  [...marks].map((mark) => ({ at, answer: { ...answer(mark === '1'), ...more } }))
/** Games written as `w`, `d` and `l`. */
const games = (verdicts, more = {}) =>
  [...verdicts].map((letter) => ({
    at: 0,
    variant: 'integer',
    verdict: VERDICTS[letter],
    totals: null,
    damaPoints: null,
    ...more,
  }))
const work = (name, results = [], answers = []) => ({
  student: { id: name, name, displayName: name },
  results,
  answers,
})
const scoring = (own) => games('w', { totals: { own, other: '0' } })
const idle = (count) => Array.from({ length: count }, (_, n) => work(`idle ${n}`))
const namesIn = (lines) => lines.map(({ student }) => student.name)

describe('the scoreboard', () => {
  it('counts games, points, sums and mastery', () => {
    const answers = [...sums('0011111111'), ...sums('100', { skill: 'integer.divide' })]
    expect(scoreboardRowOf(work('Ana', games('wwdl'), answers))).toMatchObject({
      games: 4,
      wins: 2,
      draws: 1,
      losses: 1,
      points: 2.5,
      right: 9,
      tried: 13,
      accuracy: 69,
      mastered: 1,
      score: null,
      damaPoints: null,
    })
  })

  it('adds Damath totals exactly, and keeps Dama points apart', () => {
    const results = [
      ...['1/3', '-5/6', '2*sqrt(2)'].flatMap(scoring),
      ...games('w', { damaPoints: 23 }),
    ]
    const line = scoreboardRowOf(work('Ana', results))
    expect([String(line.score), line.damaPoints, line.points]).toEqual(['-1/2 + 2*sqrt(2)', 23, 4])
    expect(scoreboardColumnsOf([scoreboardRowOf(work('Ben', scoring('1')))])).not.toContain(
      'damaPoints',
    )
  })

  it('never rounds to 0% or 100%', () => {
    expect([0, 1, 999, 1000].map((part) => percent(part, 1000))).toEqual([0, 1, 99, 100])
  })

  it('keeps to first tries, to the dates and to the game', () => {
    const results = [9, 10, 19, 20].flatMap((at) => games('w', { at }))
    const answers = [
      ...[9, 10, 19, 20].flatMap((at) => sums('1', {}, at)),
      ...sums('1', { attempt: 2 }, 15),
      ...sums('1', { skill: 'fraction.add' }, 15),
    ]
    const all = [work('Ana', [...results, ...games('l', { at: 15, variant: 'seedha' })], answers)]
    const counts = (variant) => {
      const { games, tried } = scoreboardRowOf(
        workInScope(all, { fromMs: 10, untilMs: 20, variant })[0],
      )
      return [games, tried]
    }
    expect([null, 'integer', 'fraction', 'seedha'].map(counts).join(' ')).toBe('3,3 2,2 0,1 1,0')
    expect(variantsIn(all)).toEqual(['fraction', 'integer', 'seedha'])
  })

  it('sorts exactly, with blanks last and ties in the order of the list', () => {
    const totals = { Dan: '1393/985', Ñora: '1*sqrt(2)', Oca: '-3', Ben: '-3' }
    const works = Object.entries(totals).map(([name, total]) => work(name, scoring(total)))
    const lines = [work('Nina'), ...works].map(scoreboardRowOf)
    const order = (by, descending) => namesIn(sortedRows(lines, { by, descending })).join()
    expect(order('score', true)).toBe('Ñora,Dan,Oca,Ben,Nina')
    expect(order('score', false)).toBe('Oca,Ben,Dan,Ñora,Nina')
    expect(order('name', false)).toBe('Ben,Dan,Nina,Ñora,Oca')
  })
})

describe('dates', () => {
  const SUNDAY_NIGHT = new Date(2026, 10, 1, 23, 30).getTime()

  it('starts a week on Monday, and counts the whole of the last day', () => {
    const week = datesOf('week', SUNDAY_NIGHT)
    expect(week).toEqual({ from: '2026-10-26', to: '2026-11-01' })
    expect(timeRangeOf(week)).toEqual({
      fromMs: new Date(2026, 9, 26).getTime(),
      untilMs: new Date(2026, 10, 2).getTime(),
    })
  })

  it('reads only real days', () => {
    const texts = ['2028-02-29', '2026-02-30', '2026-13-01', '0002-01-01', 'today', ['2026-01-01']]
    expect(texts.map(parseDay).filter(Boolean)).toEqual(['2028-02-29'])
  })
})

describe('results in the database', () => {
  const LOG = playedLog(['ana', 'Ana'], ['ben', 'Ben'])
  const WINNER = replay(LOG).result.winner
  const CUP = { tournamentId: 'cup', classId: 'rizal' }
  const played = (more = {}, log = LOG) => gameBody(log, 5, { at: 5, gameId: 'g', ...more })
  const typed = (result) => ({ ...CUP, kind: 'resultTyped', pairingId: 'p', result })
  const works = async () => {
    const register = await readRegister()
    return workOf(register, [...register.students.values()])
  }
  const verdicts = async (id = 'ana') =>
    (await works()).find(({ student }) => student.id === id).results.map(({ verdict }) => verdict)

  beforeEach(async () => {
    await emptyDatabase()
    const pairings = [{ id: 'p', a: 'ana', b: 'ben' }]
    await appendFacts([
      classBody('rizal'),
      studentBody('ana', 'rizal', 'Reyes, Ana'),
      studentBody('ben', 'rizal', 'Santos, Ben'),
      { ...CUP, kind: 'tournamentOpened', system: 'swiss', plan: defaultPlan('integer'), seed: 1 },
      { ...CUP, kind: 'entrantsSet', studentIds: ['ana', 'ben'], status: 'playing' },
      { ...CUP, kind: 'roundPublished', roundId: 'r', number: 1, pairings },
    ])
  })

  it('gives each player their own side of a game', async () => {
    await appendFacts([played()])
    const { totals } = reportOf(replay(LOG))
    const [ana, ben] = (await works()).map(({ results }) => results[0])
    expect(ana).toMatchObject({ opponentId: 'ben', totals: { own: totals.a, other: totals.b } })
    expect(ben).toMatchObject({ opponentId: 'ana', totals: { own: totals.b, other: totals.a } })
    expect([ana.verdict, ben.verdict]).toEqual(WINNER === 'a' ? ['win', 'loss'] : ['loss', 'win'])
  })

  it('counts a paper game once, as last corrected', async () => {
    await appendFacts([typed({ by: 'play', winner: 'a' }), typed({ by: 'play', winner: 'b' })])
    expect([await verdicts('ana'), await verdicts('ben')]).toEqual([['loss'], ['win']])
  })

  it('counts once a pairing that was played in the app and also typed in', async () => {
    await appendFacts([played({ pairingId: 'p' }), typed({ by: 'play', winner: 'draw' })])
    expect((await works())[0].results).toMatchObject([{ verdict: 'draw', gameId: 'g' }])
  })

  it('counts no game for a forfeit', async () => {
    await appendFacts([typed({ by: 'forfeit', winner: 'a' })])
    expect(await verdicts()).toEqual([])
  })

  it('lets a student who changes class keep their paper games', async () => {
    const moved = studentBody('ana', 'luna', 'Reyes, Ana')
    await appendFacts([typed({ by: 'play', winner: 'a' }), classBody('luna'), moved])
    const register = await readRegister()
    const [ana] = await workOf(register, register.classes[0].students)
    expect(ana.results).toMatchObject([{ verdict: 'win' }])
  })

  it('counts nothing for a student who sat on both sides', async () => {
    const log = playedLog(['ana', 'Ana'], ['guest', 'Annie'])
    await appendFacts([{ kind: 'guest', learnerId: 'guest', name: 'Annie' }, played({}, log)])
    expect(await verdicts()).toHaveLength(1)
    await appendFacts([{ kind: 'assigned', learnerId: 'guest', studentId: 'ana' }])
    expect(await verdicts()).toEqual([])
  })

  it('opens a game that has no row among the past games', async () => {
    await appendFacts([played()])
    await restoreFiledGame('g', 5)
    await restoreFiledGame('g', 5)
    expect(reportOf((await loadGame('g')).value.game)).toEqual(reportOf(replay(LOG)))
    expect(await database.games.count()).toBe(1)
  })

  it('gives the same reports for facts in any order, any number of times', async () => {
    const year = { classes: 2, students: 4, games: 4, answers: 60, tournaments: 1, endMs: 1e12 }
    const school = sampleSchool(year)
    const student = (n) => school.find(({ learnerId }) => learnerId === `class-0-student-${n}`)
    const later = [
      {
        ...school.find(({ kind }) => kind === 'resultTyped'),
        result: { by: 'play', winner: 'draw' },
      },
      { ...school.find(({ kind }) => kind === 'game'), gameId: 'imported again' },
      { ...student(1), classId: 'class-1' },
      { kind: 'guest', learnerId: 'guest', name: 'Joy' },
      { kind: 'answer', learnerId: 'guest', answer: answer() },
      { kind: 'assigned', learnerId: 'guest', studentId: student(2).learnerId },
      { kind: 'erased', ids: [student(3).learnerId] },
    ].map((body, n) => ({ at: 0, ...body, id: `later-${n}`, counter: 1000 + n }))
    const facts = [...school, ...later]

    async function reportsAfter(batches) {
      await emptyDatabase()
      for (const batch of batches) expect((await ingest(batch)).refused).toEqual([])
      const register = await readRegister()
      const all = await Promise.all(
        register.classes.map(({ students }) => workOf(register, students)),
      )
      return all
        .map((works) => workInScope(works, EVERYTHING))
        .map((works) => [
          works.map(scoreboardRowOf),
          classLeadersOf(works),
          reteachTopicsOf(works),
          works,
        ])
    }
    const expected = await reportsAfter([facts])
    expect(expected.map(([lines]) => lines.length)).toEqual([2, 5])
    expect(expected.every(([lines]) => lines.every((line) => line.games && line.tried))).toBe(true)

    const deliveries = fc
      .subarray(facts)
      .map((repeats) => [...facts, ...repeats])
      .chain((all) => fc.shuffledSubarray(all, { minLength: all.length }))
    await fc.assert(
      fc.asyncProperty(deliveries, fc.integer({ min: 1, max: 8 }), async (all, count) => {
        const batches = Array.from({ length: count }, (_, n) =>
          all.filter((_, i) => i % count === n),
        )
        expect(await reportsAfter(batches)).toEqual(expected)
      }),
      { seed: 4, numRuns: 15 },
    )
  })
})

describe('most improved', () => {
  const gain = (...answers) => improvementOf(work('Ana', [], answers.flat()))

  it('compares the later half of the sums with the earlier half', () => {
    expect(gain(sums('1111000000' + '1' + '1111111000'))).toBe(30)
    expect(gain(sums('1111111111' + '0000011111'))).toBe(-50)
  })

  it('needs ten sums in each half', () => {
    expect(gain(sums('000000000' + '1' + '111111111'))).toBeNull()
  })

  it('gives nothing for moving on to an easier skill', () => {
    expect(gain(sums('0000000000', { skill: 'integer.divide' }), sums('1111111111'))).toBe(0)
  })
})

describe('the projected leaders', () => {
  const players = (...all) => all.map((verdicts, n) => work(`S${n}`, games(verdicts)))
  const shown = (works, category = 'points') =>
    classLeadersOf(works)[category].named.map(({ place, name }) => `${place} ${name}`)

  it('lists the best first, and lets equals share a place', () => {
    const works = players('w', 'www', 'ww', 'ww', 'l', 'l', 'd', 'l')
    expect(shown(works)).toEqual(['1 S1', '2 S2', '2 S3', '4 S0'])
  })

  it('does not let idle classmates lift a loser onto the list', () => {
    expect(shown([...players('ww', 'wl', 'dl'), ...idle(42)])).toEqual(['1 S0'])
  })

  it('names nobody when all who played are level', () => {
    expect(shown([...players('d', 'd', 'd', 'd'), ...idle(10)])).toEqual([])
  })

  it('says how many more are level with the last name', () => {
    const { named, alsoLevel } = classLeadersOf(players(...'wl'.repeat(22))).points
    expect([named.length, alsoLevel]).toEqual([5, 17])
  })

  it('names only those who improved', () => {
    const works = ['0'.repeat(10) + '1'.repeat(10), '1'.repeat(20), '1'.repeat(19) + '0']
    const improvers = [...works.map((marks, n) => work(`S${n}`, [], sums(marks))), ...idle(5)]
    expect(shown(improvers, 'improved')).toEqual(['1 S0'])
  })

  it('never names the last of a list, its lower half, or more than half the class', () => {
    const text = (letters, maxLength) => fc.string({ unit: fc.constantFrom(...letters), maxLength })
    const student = fc.tuple(text('wdl', 3), text('01', 30))
    const options = { maxLength: 14, size: 'max' }
    let namesSeen = 0
    fc.assert(
      fc.property(fc.array(student, options), (students) => {
        const works = students.map(([won, marks], n) => work(`S${n}`, games(won), sums(marks)))
        const leaders = classLeadersOf(works)
        const names = new Set(
          LEADER_CATEGORIES.flatMap((one) => leaders[one].named.map(({ name }) => name)),
        )
        expect(names.size).toBeLessThanOrEqual(works.length / 2)
        namesSeen += names.size
        for (const [category, tookPart] of Object.entries({ points: 'games', right: 'tried' })) {
          const values = works
            .map(scoreboardRowOf)
            .flatMap((line) => (line[tookPart] ? line[category] : []))
          for (const { value } of leaders[category].named) {
            expect(value).toBeGreaterThan(Math.min(...values))
            expect(values.filter((other) => other > value).length).toBeLessThan(values.length / 2)
          }
        }
      }),
      { seed: 4, numRuns: 300 },
    )
    expect(namesSeen).toBeGreaterThan(300)
  })
})

describe('skills and reteaching', () => {
  const slips = (count, mistake, skill = 'integer.subtract') =>
    sums('0'.repeat(count), { mistake, skill })

  it('counts the students at each stage, with the most practised game first', () => {
    const works = [
      work('Ana', [], [...sums('1', { skill: 'whole.add' }), ...sums('11111111')]),
      work('Ben', [], sums('000')),
      work('Cai'),
    ]
    const maps = heatMapsOf(works.map(scoreboardRowOf))
    expect(maps.map(({ variant }) => variant)).toEqual(['integer', 'whole'])
    expect(maps[0].columns[0].stages).toEqual({ new: 1, needsHelp: 1, learning: 0, mastered: 1 })
  })

  it('puts first the mistake that most students make, not the one made most often', () => {
    const [first, second] = reteachTopicsOf([
      work('Ana', [], [...slips(9, 'operandsSwapped'), ...slips(1, 'signRule')]),
      work('Ben', [], slips(2, 'signRule', 'integer.add')),
    ])
    expect(first).toMatchObject({
      mistake: 'signRule',
      skills: ['integer.subtract', 'integer.add'],
    })
    expect([namesIn(first.makers), first.times]).toEqual([['Ben', 'Ana'], 3])
    expect(second).toMatchObject({ mistake: 'operandsSwapped', times: 9 })
  })

  it('drops a mistake after ten more sums in that skill without it', () => {
    const after = (count) => [...slips(1, 'signRule', 'integer.add'), ...sums('1'.repeat(count))]
    expect([9, 10].map((count) => reteachTopicsOf([work('Ana', [], after(count))]).length)).toEqual(
      [1, 0],
    )
  })
})

describe('progress over time', () => {
  const noon = (day) => new Date(2026, 5, day, 12).getTime()
  const daily = (days) => Array.from({ length: days }, (_, n) => sums('1', {}, noon(n + 1))).flat()
  const progress = (answers) => progressOverTime(work('Ana', [], answers), startOf)

  it('carries mastery from step to step', () => {
    const { steps } = progress([...sums('01111', {}, noon(1)), ...sums('1111', {}, noon(9))])
    expect(steps).toEqual([
      { startMs: new Date(2026, 5, 1).getTime(), right: 4, tried: 5, mastered: 0 },
      { startMs: new Date(2026, 5, 9).getTime(), right: 4, tried: 4, mastered: 1 },
    ])
  })

  it('picks the finest unit that fits', () => {
    expect([14, 15, 120].map((days) => progress(daily(days)).unit)).toEqual([
      'day',
      'week',
      'month',
    ])
  })

  it('is not stretched by a wrong clock', () => {
    const { unit, steps } = progress([...daily(3), ...sums('1', {}, 0), ...sums('1', {}, 8.64e15)])
    expect([unit, steps.length]).toEqual(['day', 5])
  })
})

it('tells namesakes apart by the names that they pick, and leaves other names alone', () => {
  const names = ['Uy, Al', 'Uy, Al', 'Uy, Ana', 'Student 2']
  const shown = displayNames(names).map((displayName, at) =>
    fullName({ name: names[at], displayName }),
  )
  expect(shown).toEqual(['Uy, Al (Al Uy 1)', 'Uy, Al (Al Uy 2)', 'Uy, Ana', 'Student 2'])
})

describe('raw scores', () => {
  const round = (marks, set, at, more = {}) =>
    [...marks].flatMap((mark, index) => sums(mark, { set, index, ...more }, at))
  const works = [
    work('Ana', games('wd'), [...sums('1111111101'), ...round('10', 'NEW', 9)]),
    work('Ben'),
    work('Cai', games('lll'), round('00', 'OLD', 3, { skill: 'integer.divide' })),
  ]
  const column = ({ highestPossible, scores }) => [highestPossible, writeColumn(scores)]

  it('keeps a blank line for a student who did nothing, and a 0 for one who tried', () => {
    expect(column(rawScoresOf(works, 'right'))).toEqual([12, '10\r\n\r\n0\r\n'])
    expect(column(rawScoresOf(works, 'points'))).toEqual([3, '1.5\r\n\r\n0\r\n'])
    expect(column(rawScoresOf(works, 'mastered'))).toEqual([2, '1\r\n\r\n0\r\n'])
  })

  it('never passes the highest possible score', () => {
    expect(column(rawScoresOf(works, 'right', 5))).toEqual([5, '5\r\n\r\n0\r\n'])
  })

  it('counts only the first try at each question of a set, however often it is restarted', () => {
    const restarted = [
      work(
        'Ana',
        [],
        ['100', '111', '1111100001'].flatMap((marks, at) => round(marks, 'S', at)),
      ),
      work(
        'Ben',
        [],
        [1, 2, 3, 4, 5].flatMap((at) => round('11', 'S', at)),
      ),
    ]
    expect(column(rawScoresOf(restarted, { set: 'S' }))).toEqual([10, '4\r\n2\r\n'])
    expect(column(rawScoresOf(restarted, { set: 'S' }, 4))).toEqual([4, '2\r\n2\r\n'])
  })

  it('scores a sprint out of as far as anyone got', () => {
    const sprinter = work('Ana', [], round('111111111101', 'S', 1))
    expect(column(rawScoresOf([sprinter], { set: 'S' }))).toEqual([12, '11\r\n'])
  })

  it('scores one drill set alone', () => {
    expect(rawScoreMeasuresOf(works).slice(-2)).toEqual([{ set: 'NEW' }, { set: 'OLD' }])
    expect(column(rawScoresOf(works, { set: 'NEW' }))).toEqual([10, '1\r\n\r\n\r\n'])
  })
})

describe('spreadsheets', () => {
  const rows = [
    ['Peña, "Niño"', verbatim('012345678901'), ...exactCells(Exact.of(-2, 3))],
    ['=1+1', null, -15, verbatim('7/10')],
    ['+A1', '-A1', '@A1', ' =A1'],
  ]

  it('writes CSV that a spreadsheet neither garbles nor runs', () => {
    expect(writeCsv({ rows }).split('\r\n')).toEqual([
      '\ufeff"Peña, ""Niño""","=""012345678901""",-0.67,"=""−2/3"""',
      `'=1+1,,-15,"=""7/10"""`,
      "'+A1,'-A1,'@A1,' =A1",
      '',
    ])
  })

  it('writes XLSX with numbers, and all else as text', () => {
    const sheet = read(writeXlsx([{ name: 'Scores', rows }]), { cellNF: true }).Sheets.Scores
    expect(utils.sheet_to_json(sheet, { header: 1, defval: null })).toEqual([
      ['Peña, "Niño"', '012345678901', -0.67, '−2/3'],
      ['=1+1', null, -15, '7/10'],
      ['+A1', '-A1', '@A1', ' =A1'],
    ])
    expect([sheet.A2.t, sheet.A2.z, sheet.A2.f]).toEqual(['s', '@', undefined])
  })
})

import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { Exact } from '@/core/math/exact'
import { writeValue } from '@/core/math/notation'
import { pickOne, seededRandom } from '@/core/math/random'
import { playRecord, recordOfGame } from '@/core/record/convert'
import { isCapture } from '@/core/rules/moves'
import { pieceAt, piecesOf } from '@/core/rules/position'
import { squareAt, writeSquare, xOf, yOf } from '@/core/rules/square'
import { sentencesOfFault } from '@/core/sheet-check/fault-words'
import { RunningTotal } from '@/core/sheet-check/running-total'
import { readWrittenValue } from '@/core/sheet-check/written-value'
import { DAMATH_VARIANTS } from '@/core/variants/variants'
import {
  checkText,
  columnsOfGame,
  csvOf,
  HEADINGS,
  randomGame,
  reportOfText,
  resultOf,
} from '../../../support/paper-sheets'

const FOLDER = 'tests/fixtures/sheets'
const casesIn = (folder, name) =>
  Object.entries(JSON.parse(readFileSync(`${folder}/${name}`, 'utf8')))
const sheet = (...lines) => [HEADINGS.join(';'), ...lines].join('\n')

it.each(casesIn(FOLDER, 'made.json'))(
  'judges %s as a separate implementation did',
  (name, { variant, ...expected }) => {
    expect(reportOfText(readFileSync(`${FOLDER}/${name}`, 'utf8'), variant)).toMatchObject(expected)
  },
)

const published = process.env.PUBLISHED_SHEETS
describe.runIf(published)('published sheets', () => {
  it.each(published ? casesIn(published, 'published.json') : [])(
    'reaches the totals of %s',
    (name, expected) => {
      const text = readFileSync(`${published}/${name}`, 'utf8')
      expect(reportOfText(text, 'integer', { preset: 'competition' })).toMatchObject({
        totals: expected.totals,
        winner: expected.winner,
        proposals: expected.misprintedMoves.map(({ row, side, played }) => ({
          row,
          side,
          move: played,
        })),
      })
    },
  )
})

describe.each(DAMATH_VARIANTS)('random %s games', (variant) => {
  const seeds = Array.from({ length: Number(process.env.SHEET_GAMES ?? 6) }, (_, seed) => seed)
  const games = seeds.map((seed) => ({
    game: randomGame(variant, seed),
    random: seededRandom(seed),
  }))

  it('are never accused, however their jumps are written', () => {
    for (const { game, random } of games) {
      const report = reportOfText(csvOf(columnsOfGame(game, () => random() < 0.5)), variant)
      expect(report.faults).toEqual([])
      if (!report.unclear) expect(report.totals).toEqual(resultOf(game).totals)
    }
  })

  it('are not accused for rounding to two places', () => {
    for (const { game } of games) {
      const text = csvOf(columnsOfGame(game), (value) => writeValue(value.rounded(2), 'decimal'))
      expect(reportOfText(text, variant)).toMatchObject({ faults: [], ...resultOf(game) })
    }
  })

  it.each(['wrongScore', 'wrongTotal'])(
    'show one fault for a %s that is carried forward',
    (kind) => {
      for (const { game, random } of games) {
        const columns = columnsOfGame(game)
        const side = pickOne(['a', 'b'], random)
        const jumps = columns[side].filter(({ score }) => score)
        if (jumps.length === 0) continue
        const at = columns[side].indexOf(pickOne(jumps, random))
        const slip = Exact.of(pickOne([-10, -1, 1, 3], random))
        if (kind === 'wrongScore') columns[side][at].score = columns[side][at].score.plus(slip)
        for (const row of columns[side].slice(at)) row.total = row.total.plus(slip)
        expect(reportOfText(csvOf(columns), variant)).toMatchObject({
          faults: [{ row: at + 2, side, kind }],
          ...resultOf(game),
        })
      }
    },
  )

  it('show one fault when they end on a slide that breaks a rule', () => {
    for (const seed of seeds) {
      const game = randomGame(variant, seed, 6 + (seed % 30))
      if (game.result) continue
      const { position, legal } = game
      const side = position.toMove
      for (const piece of piecesOf(position, side).slice(0, 4)) {
        const to = squareAt(xOf(piece.at) + 1, yOf(piece.at) + (side === 'a' ? 1 : -1))
        const isFree = to && !pieceAt(position, to)
        if (!to || (isFree && !legal.some(isCapture))) continue
        const columns = columnsOfGame(game)
        const row = columns[side].push({ move: `${piece.chip} to ${writeSquare(to)}` }) + 1
        const { faults } = reportOfText(csvOf(columns), variant)
        expect(faults).toEqual([{ row, side, kind: isFree ? 'missedCapture' : 'illegalMove' }])
      }
    }
  })

  it('are read past a square that is one file out', () => {
    for (const { game, random } of games) {
      const columns = columnsOfGame(game)
      const at = Math.floor(random() * 8)
      const row = columns.a[at]
      row.move = row.move.replace(/\((\d),/, (_, x) => `(${x ^ 1},`)
      expect(reportOfText(csvOf(columns), variant)).toMatchObject({
        faults: [{ row: at + 2, side: 'a', kind: 'illegalMove' }],
        ...resultOf(game),
      })
    }
  })
})

describe('moves', () => {
  const OPENING = ['6 to (4,3);;0;6 to (3,4);;0', '6 to (5,4);;0;-9 to (4,3);-15;-15']

  it.each([
    ['13 to (4,3)', 'noSuchChip'],
    ['6 to (3,3)', 'notPlayable'],
    ['0 to (1,2)', 'occupied'],
    ['6 to (5,4)', 'unreachable'],
    ['6 + (4)', 'noSuchCapture'],
    ['6 ??', 'unreadable'],
  ])(
    'says why %s is impossible, and proposes nothing that no later row supports',
    (move, reason) => {
      expect(checkText(sheet(move))).toMatchObject({
        faults: [{ row: 2, reason, proposal: null }],
        isReadToEnd: false,
        winner: null,
      })
    },
  )

  it('follows a game that went on after a missed capture', () => {
    const check = checkText(
      sheet(
        '6 to (4,3);;0;6 to (3,4);;0',
        '6 to (5,4);;0;-1 to (1,4);;0',
        '4 to (6,3);;0;-9 to (4,3);-14;-14',
      ),
    )
    expect(check.faults).toMatchObject([
      { row: 3, side: 'b', kind: 'missedCapture' },
      { row: 4, side: 'b', kind: 'wrongScore' },
    ])
    expect(check).toMatchObject({ isRuleBroken: true, isReadToEnd: true })
    expect(recordOfGame(check.game).moves).toHaveLength(3)
  })

  it('proposes a move that was left off the sheet', () => {
    const game = randomGame('integer', 3)
    const columns = columnsOfGame(game)
    columns.b.splice(
      columns.b.findIndex(({ score }) => score),
      1,
    )
    const report = reportOfText(csvOf(columns))
    expect(report).toMatchObject({
      faults: [{ side: 'b', kind: 'missingMove' }],
      ...resultOf(game),
    })
  })

  it('does not accuse a sheet that ends within a chain', () => {
    const check = checkText(sheet(...OPENING, '-3 to (3,2);;0;-9 to (2,1);-12;-27'))
    expect(check).toMatchObject({ faults: [], openRoute: ['43', '21'] })
  })

  it('asks about a row only while it changes the totals and nothing settles it', () => {
    const unclear = Array.from({ length: 40 }, (_, seed) => randomGame('polynomial', seed, 45))
      .map((game) => columnsOfGame(game, () => true))
      .map((columns) => csvOf(columns, () => ''))
      .flatMap((text) => checkText(text, 'polynomial', { countUp: true }).unclear ?? [])
    expect(unclear.length).toBeGreaterThan(0)
    for (const { options } of unclear)
      expect(new Set(options.map(({ to }) => to)).size).toBeGreaterThan(1)
  })

  it('counts up a sheet that stops early, when asked or when its last row does', () => {
    expect(reportOfText(sheet(...OPENING))).toMatchObject({
      totals: { a: '0', b: '-15' },
      winner: null,
    })
    const counted = { faults: [], totals: { a: '-12', b: '-21' }, winner: 'a' }
    expect(reportOfText(sheet(...OPENING), 'integer', { countUp: true })).toMatchObject(counted)
    const foot = [
      'Remaining chips;-12;-12;Natirang pitsa;-6;-21',
      'Total;;-12;Total;;-21',
      'Winner: Red',
    ]
    expect(reportOfText(sheet(...OPENING, ...foot))).toMatchObject(counted)
    const { game } = checkText(sheet(...OPENING, ';;-12;;;-21'))
    expect(playRecord(recordOfGame(game)).value.game.result).toMatchObject({
      ending: 'counted',
      winner: 'a',
    })
  })

  it('takes "Total" in one player’s column for the whole row', () => {
    expect(reportOfText(sheet(...OPENING, 'Total;0;;;-15;'))).toMatchObject({
      faults: [],
      winner: null,
    })
  })

  it('does not blame a right capture to excuse a later move', () => {
    // Row 18 could also land on a minus, from where row 20 would miss no capture.
    const text = readFileSync(`${FOLDER}/sample-two-operators.csv`, 'utf8')
    expect(reportOfText(text, 'polynomial').faults).toEqual([
      { row: 20, side: 'a', kind: 'missedCapture' },
    ])
  })

  it('notices chips that one player forgot to add', () => {
    const { faults } = checkText(sheet(...OPENING, ';;-12;;;-15'))
    expect(faults).toMatchObject([{ row: 4, side: 'b', mistake: 'chipsNotAdded' }])
  })

  it('says when a slip changed who won, with the working and the likely mistake', () => {
    const text = sheet(OPENING[0], '6 to (5,4);;0;-9 to (4,3);15;15')
    const check = checkText(text, 'integer', { countUp: true })
    expect([check.winner, check.claimed.winner]).toEqual(['a', 'b'])
    const t = (key, details) => Object.values(details ?? { key }).join(' ')
    expect(sentencesOfFault(check.faults[0], t)).toEqual([
      '15 −15',
      '−9 − 6 = −15',
      'skills.mistake.operandsSwapped',
    ])
  })
})

describe('a total after a slip', () => {
  const slipsIn = (...rows) => {
    const running = new RunningTotal()
    return rows.map(([points, total]) => !!running.add(points, null, readWrittenValue(total)))
  }
  const [third, tenth] = [Exact.of(1, 3), Exact.of(1, 10)]

  it('may follow from the exact value behind the rounded slip', () => {
    expect(slipsIn([third, '1.33'], [third, '1.67'], [third, '2.1'])).toEqual([true, false, true])
  })

  it('has no leeway if nothing was rounded', () => {
    expect(slipsIn([tenth, '1.1'], [tenth, '1.3'])).toEqual([true, true])
  })
})

it('gives the right total as a decimal too, where the paper has a decimal', () => {
  const rightFor = (written) => {
    const fault = { kind: 'wrongTotal', written, before: Exact.ZERO, added: Exact.of(1, 3) }
    return sentencesOfFault(fault, (_, { right }) => right)[0]
  }
  expect(['2/3', '0.43', '0.334'].map(rightFor)).toEqual(['1/3', '1/3 ≈ 0.33', '1/3 ≈ 0.333'])
})

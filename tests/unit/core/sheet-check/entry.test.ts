import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { evolve } from '@/core/game/evolve'
import { sheetRows } from '@/core/game/sheet'
import { writeValue } from '@/core/math/notation'
import { betterFit } from '@/core/sheet-check/better-fit'
import { checkSheet } from '@/core/sheet-check/check'
import { openQuestionOf, withMeant, withMissingMove } from '@/core/sheet-check/corrections'
import { cellsAt, EMPTY_SHEET, renumbered, spliced } from '@/core/sheet-check/editing'
import { nextSheetPlace } from '@/core/sheet-check/row-position'
import { moveAsTyped, offersAt, offersMatching } from '@/core/sheet-check/offers'
import { PRESETS } from '@/core/variants/presets'
import { DAMATH_VARIANTS, VARIANTS } from '@/core/variants/variants'
import {
  columnsOfGame,
  csvOf,
  randomGame,
  resultOf,
  readPaperText,
} from '../../../support/paper-sheets'

const { options } = PRESETS.classroom
const INTEGER = { variant: 'integer', options }

const sheetOf = (text) => renumbered(readPaperText(text).value)
const made = (name) => sheetOf(readFileSync(`tests/fixtures/sheets/${name}.csv`, 'utf8'))

function offersNext(sheet, how) {
  const check = checkSheet(sheet, how)
  const place = nextSheetPlace(sheet, check, 'b')
  return { place, offers: place && offersAt(sheet, check, place, options, 'Remaining chips') }
}

describe('the offers', () => {
  it.each(DAMATH_VARIANTS)('type a %s game to its true totals, with no fault', (variant) => {
    const game = evolve(randomGame(variant, 5, 16), { type: 'countedUp', atMs: 0 })
    let sheet = EMPTY_SHEET
    for (const { kind, side, jump, piece, move } of sheetRows(game)) {
      const { place, offers } = offersNext(sheet, {
        variant,
        options,
        countUp: kind === 'remaining',
      })
      const keys = jump ? jump.taker.chip + jump.landing : move ? piece.chip + move.to : ''
      const [offer] = offersMatching(offers, keys)
      expect(place.side).toBe(side)
      const score = offer.score ? writeValue(offer.score) : ''
      sheet = spliced(sheet, place, 1, { move: offer.move, score, total: writeValue(offer.total) })
    }
    const { faults, totals } = checkSheet(sheet, { variant, options })
    expect(faults).toEqual([])
    expect({ a: String(totals.a), b: String(totals.b) }).toEqual(resultOf(game).totals)
    expect(offersNext(sheet, { variant, options }).place).toBeNull()
  })

  it.each([
    ['43', ['−1 → (4,3)', '6 → (4,3)']],
    ['6 43', ['6 → (4,3)']],
    ['-1 to (4, 3)', ['−1 → (4,3)']],
    ['-1 to (3,3)', []],
    ['4 to (3', []],
  ])('read %s as %j', (typed, moves) => {
    const { offers } = offersNext(EMPTY_SHEET, INTEGER)
    expect(
      offersMatching(offers, typed)
        .map(({ move }) => move)
        .sort(),
    ).toEqual(moves.sort())
  })

  it('keep a jump that is typed by its working', () => {
    const sheet = sheetOf('6 to (4,3);;0;-9 to (7,4);;0\n6 to (5,4);;0;;;')
    const [offer] = offersMatching(offersNext(sheet, INTEGER).offers, '6+6')
    expect([offer.move, String(offer.score)]).toEqual(['6 + (6)', '12'])
  })

  it('carry a slip forward, as its writer would', () => {
    const sheet = sheetOf('6 to (4,3);;5;-9 to (7,4);;0')
    expect(String(offersNext(sheet, INTEGER).offers[0].total)).toBe('5')
  })

  it('leave an illegal move as it was written', () => {
    const typed = ['-133', '7 - 9', '-1 to (3,3)', '33']
    expect(typed.map((text) => moveAsTyped(text, VARIANTS.integer.chips))).toEqual([
      '−1 → (3,3)',
      ...typed.slice(1),
    ])
  })
})

describe('a correction', () => {
  const game = randomGame('integer', 3, 14)
  const sheet = sheetOf(csvOf(columnsOfGame(game)))
  const place = { row: 1, side: 'a' }

  it('keeps what was written', () => {
    const move = cellsAt(sheet, place).move.replace(/\(\d,\d\)/, '(3,3)')
    const wrong = spliced(sheet, place, 1, { move, score: '', total: '0' })
    const check = checkSheet(wrong, INTEGER)
    expect(openQuestionOf(check)).toMatchObject(place)
    const corrected = withMeant(wrong, place, check.faults[0].proposal)
    expect(cellsAt(corrected, place).move).toBe(move)
    expect(checkSheet(corrected, INTEGER).faults).toEqual([])
  })

  it('puts a missing move back in its place', () => {
    const short = spliced(sheet, { row: 2, side: 'b' }, 1)
    const check = checkSheet(short, INTEGER)
    const [fault] = check.faults
    expect(fault.kind).toBe('missingMove')
    const mended = withMissingMove(short, check, fault, fault.proposal, options)
    expect(checkSheet(mended, INTEGER).faults).toEqual([])
  })
})

describe('a better fit', () => {
  it.each(['made-01-counting', 'made-02-whole', 'made-06-radical'])('is found for %s', (name) => {
    expect(betterFit(made(name), INTEGER)?.variant).toBe(name.slice(8))
  })

  it('is not offered for a sheet that only has a slip', () => {
    expect(betterFit(made('made-02-whole'), { variant: 'whole', options })).toBeNull()
  })
})

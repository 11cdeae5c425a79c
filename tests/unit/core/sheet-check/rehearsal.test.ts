import { describe, expect, it } from 'vitest'
import { validateWork } from '@/core/facts/work'
import { evolve, replay } from '@/core/game/evolve'
import { sheetRows } from '@/core/game/sheet'
import { writeValue } from '@/core/math/notation'
import {
  inKeyOrder,
  moveAfterDigit,
  moveAfterErase,
  moveBegunWith,
} from '@/core/sheet-check/move-keys'
import { logOfRehearsal, rehearsalOf } from '@/core/sheet-check/rehearsal'
import { markColumn } from '@/core/sheet-check/rehearsal-marking'
import { PRESETS } from '@/core/variants/presets'
import { DAMATH_VARIANTS, VARIANTS } from '@/core/variants/variants'
import { columnsOfGame, randomGame, resultOf } from '../../../support/paper-sheets'

/** A game of 24 moves, and Red's column as a careful player writes it. */
function rehearsed(variant, byWorking) {
  const game = evolve(randomGame(variant, 3, 24), { type: 'countedUp', atMs: 0 })
  const how = { variant, options: PRESETS.classroom.options }
  const rows = columnsOfGame(game, byWorking).a.map(({ move, score, total }) => ({
    move,
    score: score ? writeValue(score) : '',
    total: score ? writeValue(total) : '',
  }))
  const last = sheetRows(game).findLast(({ side }) => side === 'a')
  const count = { score: writeValue(last.points), total: writeValue(last.total) }
  /** Each slip as its row's number and its kind. */
  const slipsIn = (changes) =>
    markColumn(game, how, 'a', { rows, count, ...changes }).rows.flatMap(({ line, slips }) =>
      slips.map(({ kind }) => [line, kind]),
    )
  return { game, how, rows, count, slipsIn }
}

describe.each(DAMATH_VARIANTS)('a rehearsal of %s', (variant) => {
  const { rows, slipsIn } = rehearsed(variant)

  it('has no slips when it is written rightly, in any of the three ways', () => {
    const short = rows.map((row) => ({
      ...row,
      move: row.move.replace(/to \((\d),(\d)\)/, '$1$2'),
    }))
    expect(rows.filter(({ score }) => score).length).toBeGreaterThan(1)
    expect([slipsIn(), slipsIn({ rows: short }), rehearsed(variant, () => true).slipsIn()]).toEqual(
      [[], [], []],
    )
  })

  it('has one slip for any row that is miswritten, left out or written twice', () => {
    for (const [at, row] of rows.entries()) {
      const move = row.move.replace(/\((\d),/, (_, x) => `(${x ^ 1},`)
      expect(slipsIn({ rows: rows.with(at, { ...row, move }) })).toEqual([[at + 1, 'wrongMove']])
      expect(slipsIn({ rows: rows.toSpliced(at, 1) })).toEqual([[null, 'missingMove']])
      expect(slipsIn({ rows: rows.toSpliced(at, 0, row) })).toEqual([[at + 2, 'extraRow']])
    }
  })
})

describe('a rehearsal', () => {
  const { game, how, rows, count, slipsIn } = rehearsed('integer')
  const at = rows.findIndex(({ score }) => score)
  const changed = (cells) => slipsIn({ rows: rows.with(at, { ...rows[at], ...cells }) })

  it.each([
    [{ score: '999' }, 'wrongScore'],
    [{ total: '999' }, 'wrongTotal'],
    [{ total: '-' }, 'blank'],
    [{ move: '' }, 'missingMove'],
    [{ move: 'what?' }, 'wrongMove'],
  ])('counts %o as one slip', (cells, kind) => {
    expect(changed(cells)).toEqual([[at + 1, kind]])
  })

  it('passes over an empty row, and counts every move of an empty sheet', () => {
    expect(slipsIn({ rows: [{ move: ' ', score: '', total: '' }, ...rows] })).toEqual([])
    expect(slipsIn({ rows: [], count: { score: '', total: '' } }).map(([, kind]) => kind)).toEqual([
      ...rows.map(() => 'missingMove'),
      'blank',
      'blank',
    ])
  })

  it('is work that a tablet can hand in, and replays to the same totals', () => {
    const rehearsal = rehearsalOf(game, how, 'a', { rows: rows.slice(1), count })
    const fact = { id: 'r', counter: 1, at: 1, kind: 'rehearsed', learnerId: 'ana', ...rehearsal }
    const { value } = validateWork(fact)
    expect(value.slips).toEqual([{ kind: 'missingMove', mistake: null }])
    expect(resultOf(replay(logOfRehearsal(value)))).toEqual(resultOf(game))
  })
})

describe('the keys for a move', () => {
  it('write it in three taps, and erase it in three', () => {
    const moves = [moveBegunWith('-7/10')]
    for (const digit of '43') moves.push(moveAfterDigit(moves.at(-1), digit))
    expect(moves.at(-1)).toBe('−7/10 → (4,3)')
    expect(moves.map(moveAfterErase)).toEqual(['', ...moves.slice(0, 2)])
  })

  it('list the chips in order', () => {
    expect(inKeyOrder(VARIANTS.integer.chips).join(' ')).toBe('-11 -9 -7 -5 -3 -1 0 2 4 6 8 10')
  })
})

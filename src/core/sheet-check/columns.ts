import { bySide, opponent, type BySide, type Side } from '../rules/side'
import type { PaperSheet } from './paper'
import { moveReaderFor, type WrittenMove } from './written-move'
import { readWrittenValue, type WrittenValue } from './written-value'

/** One player's cells in one row, read. */
export interface ColumnRow {
  readonly line: number
  readonly side: Side
  /** The text of the Move cell. */
  readonly text: string
  /** Null in a row that only holds a total. */
  readonly move: WrittenMove | null
  /** The Move cell says that the row counts the remaining chips. */
  readonly countsChips: boolean
  readonly score: WrittenValue | null
  readonly total: WrittenValue | null
}

export type MoveRow = ColumnRow & { readonly move: WrittenMove }

export const hasMove = (row: ColumnRow): row is MoveRow => row.move !== null

const REMAINING = /^(?:remaining|chips? left|rem\b|natira|natitira|mga natira)/i
const TOTAL = /^(?:(?:grand|final|huling) )?(?:total|kabu[uo]an|score|iskor)|^final/i
/** A heading, a signature or a remark begins with a word, and no move does. */
const NOTE = /^(?!dama|sqrt)[^\d\p{L}]*\p{L}{3}/iu
const BLANK = /^[^\p{L}\d?]*$/u

/** Each player's own sequence, without the rows that are empty on their side. */
export function columnsOfSheet(sheet: PaperSheet, chips: readonly string[]): BySide<ColumnRow[]> {
  const readMove = moveReaderFor(chips)
  return bySide((side) =>
    sheet.rows.flatMap((paperRow): ColumnRow | [] => {
      const { line, [side]: cells } = paperRow
      const text = (cells.meant ?? cells.move).trim()
      // "Total" is often written once, for the whole row.
      const label = BLANK.test(text) ? paperRow[opponent(side)].move.trim() : text
      const [score, total] = [readWrittenValue(cells.score), readWrittenValue(cells.total)]
      const row = { line, side, text, move: null, countsChips: REMAINING.test(text), score, total }
      if (TOTAL.test(label)) return { ...row, score: null, total: total ?? score }
      if (row.countsChips || BLANK.test(text)) return score || total ? row : []
      const move = readMove(text)
      return move.form === 'unreadable' && NOTE.test(text) ? [] : { ...row, move }
    }),
  )
}

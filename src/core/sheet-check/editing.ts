import { bySide, type Side } from '../rules/side'
import { EMPTY_CELLS, type PaperCells, type PaperSheet } from './paper'

/** One player's cells in a sheet whose rows are numbered from 1, with no gaps. */
export interface SheetPlace {
  readonly row: number
  readonly side: Side
}

export const PAPER_FIELDS = ['move', 'score', 'total'] as const
export type PaperField = (typeof PAPER_FIELDS)[number]

export const EMPTY_SHEET: PaperSheet = { names: { a: '', b: '' }, rows: [] }

export const isSamePlace = (one: SheetPlace, other: SheetPlace): boolean =>
  one.row === other.row && one.side === other.side

export const isBlank = ({ move, score, total, meant }: PaperCells): boolean =>
  !move && !score && !total && !meant

export const cellsAt = ({ rows }: PaperSheet, { row, side }: SheetPlace): PaperCells =>
  rows[row - 1]?.[side] ?? EMPTY_CELLS

/** The last row that this player wrote in, or 0. */
export const lastRowOf = ({ rows }: PaperSheet, side: Side): number =>
  rows.map((row) => isBlank(row[side])).lastIndexOf(false) + 1

/** A file's rows under the numbers that they have on the paper, which has no line for headings. */
export const renumbered = ({ names, rows }: PaperSheet): PaperSheet => ({
  names,
  rows: rows.map((row, index) => ({ ...row, line: index + 1 })),
})

/** Replaces `count` of a player's rows. The other player's stay where they are. */
export function spliced(
  sheet: PaperSheet,
  { row, side }: SheetPlace,
  count: number,
  ...added: PaperCells[]
): PaperSheet {
  const length = Math.max(sheet.rows.length, row)
  const columns = bySide((own) =>
    Array.from({ length }, (_, index) => cellsAt(sheet, { row: index + 1, side: own })),
  )
  columns[side].splice(row - 1, count, ...added)
  const rows = Array.from({ length: length + added.length }, (_, index) => ({
    line: index + 1,
    ...bySide((own) => columns[own][index] ?? EMPTY_CELLS),
  }))
  const kept = rows.map(({ a, b }) => isBlank(a) && isBlank(b)).lastIndexOf(false) + 1
  return { ...sheet, rows: rows.slice(0, kept) }
}

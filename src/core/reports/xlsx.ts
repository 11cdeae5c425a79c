import { utils, writeXLSX, type CellObject, type WorkSheet } from '@e965/xlsx'
import type { Cell, ExportSheet } from './sheet'

const WIDEST_COLUMN = 50
const COLUMN_PADDING = 3

/** In this format, a cell that someone edits turns into no formula or date. */
const TEXT_FORMAT = '@'

const textOf = (cell: Cell) => (typeof cell === 'object' ? (cell?.verbatim ?? '') : String(cell))

function cellOf(cell: Cell): CellObject | null {
  if (cell === null) return null
  if (typeof cell === 'number' && Number.isFinite(cell)) return { t: 'n', v: cell }
  return { t: 's', v: textOf(cell), z: TEXT_FORMAT }
}

function worksheetOf({ rows }: ExportSheet): WorkSheet {
  const widths: number[] = []
  for (const row of rows) {
    for (const [column, cell] of row.entries())
      widths[column] = Math.max(widths[column] ?? 0, textOf(cell).length + COLUMN_PADDING)
  }
  const worksheet = utils.aoa_to_sheet(rows.map((row) => row.map(cellOf)))
  worksheet['!cols'] = widths.map((width) => ({ wch: Math.min(width, WIDEST_COLUMN) }))
  return worksheet
}

/** Each sheet's name must be one that Excel allows: at most 31 characters, and none of `:\/?*[]`. */
export function writeXlsx(sheets: readonly ExportSheet[]): ArrayBuffer {
  const workbook = utils.book_new()
  for (const sheet of sheets) utils.book_append_sheet(workbook, worksheetOf(sheet), sheet.name)
  return writeXLSX(workbook, { type: 'array', bookSST: true, compression: true }) as ArrayBuffer
}

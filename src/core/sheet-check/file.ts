import Papa from 'papaparse'
import { accept, refuse, type Outcome } from '../outcome'
import { MOST_COLUMNS, type RosterFault } from '../roster/limits'
import { cellOf, type RosterSheet, type Row } from '../roster/sheet'
import { sheetsOf } from '../roster/source'
import { MOST_PAPER_ROWS, type PaperSheet } from './paper'
import { sheetOfRows } from './table'

export type PaperFault = RosterFault | 'noColumns'

const SEPARATORS = ['\t', ';', '|', ',']
const SAMPLE_LINES = 120
/** Room for titles, and for a blank line after each row. */
const MOST_LINES = 3 * MOST_PAPER_ROWS

/** Typed without quotation marks, `6 to (4,3)` is cut in two at its comma. */
function withSquaresJoined(cells: readonly string[]): string[] {
  const joined: string[] = []
  for (const cell of cells) {
    const isCut = /\( ?\d ?$/.test(joined.at(-1) ?? '') && /^ ?\d ?\)/.test(cell)
    joined.push(isCut ? `${joined.pop()},${cell}` : cell)
  }
  return joined
}

/** A row with a line break in a cell is followed by empty ones, so that each row keeps its line's number. */
function rowsOfText(text: string, delimiter: string, preview: number): Row[] {
  const tight = text.replaceAll(`${delimiter} "`, `${delimiter}"`)
  const { data } = Papa.parse<string[]>(tight, { delimiter, newline: '\n', preview })
  return data.flatMap((cells) => {
    const row = withSquaresJoined(cells.slice(0, MOST_COLUMNS)).map(cellOf)
    const breaks = cells.join('').split('\n', MOST_LINES).slice(1)
    return [row, ...breaks.map((): Row => [])]
  })
}

/** The separator is the first one that shows both players' columns. */
function tableOfText(text: string): RosterSheet {
  const lines = text.split(/\r*\n|\r/)
  const read = lines.slice(0, MOST_LINES).join('\n')
  const separator = SEPARATORS.find((sign) => sheetOfRows(rowsOfText(read, sign, SAMPLE_LINES)))
  const rows = separator ? rowsOfText(read, separator, MOST_LINES) : []
  const unread = lines.findIndex((line, index) => index >= MOST_LINES && /\w/.test(line))
  return { name: '', hidden: false, rows, unreadRows: new Set(unread < 0 ? [] : [unread]) }
}

function firstSheetIn(tables: readonly RosterSheet[]): Outcome<PaperSheet, PaperFault> {
  for (const { rows, unreadRows } of tables.filter(({ hidden }) => !hidden)) {
    // A CSV file that was opened with the wrong separator has each of its lines in one cell.
    const sheet =
      sheetOfRows(rows) ?? sheetOfRows(tableOfText(rows.map(([line]) => line).join('\n')).rows)
    if (!sheet) continue
    if (sheet.rows.length === 0) return refuse('empty')
    const isTooLong = sheet.rows.length > MOST_PAPER_ROWS || !!unreadRows?.size
    return isTooLong ? refuse('tooManyRows', { limit: MOST_PAPER_ROWS }) : accept(sheet)
  }
  return refuse('noColumns')
}

/** Reads a CSV file or a workbook. Of a workbook's sheets, the first with a game's columns is read. */
export function readPaperFile(bytes: Uint8Array): Outcome<PaperSheet, PaperFault> {
  const tables = sheetsOf(bytes, tableOfText)
  return tables.ok ? firstSheetIn(tables.value) : tables
}

import { LONGEST_NAME } from '../game/players'
import type { Row } from '../roster/sheet'
import { bySide, type BySide, type Side } from '../rules/side'
import { LONGEST_PAPER_CELL, type PaperCells, type PaperSheet } from './paper'

type Role = Exclude<keyof PaperCells, 'meant'>

/** The index of each of a player's columns, or -1 for one that the sheet lacks. */
type Columns = Readonly<Record<Role, number>>

interface Layout {
  /** The index of the first row below the headings. */
  readonly firstRow: number
  readonly columns: BySide<Columns>
}

const MOST_TITLE_ROWS = 100

/** "Total score" is a total, so the order matters. */
const HEADINGS: readonly (readonly [Role, RegExp])[] = [
  ['total', /\b(?:totals?|kabu[uo]an(?:g)?|suma)\b/],
  ['score', /\b(?:scores?|points?|pts|iskor|puntos|marka)\b/],
  ['move', /\b(?:moves?|tira|galaw|sulong|kilos|hakbang)\b(?! ?(?:no\b|num|#))/],
]
const LANDING = /\S ?(?:\bto\b|\bsa\b|→|>) ?\(? ?\d ?[,; ]? ?\d/i
const PLAYER_LABEL =
  /^(?:(?:player|manlalaro|name|pangalan|red|blue|pula|asul)\b[ ()]*(?:[12ab]\b)?[ ():.-]*)+/i

function roleOf(cell: string): Role | undefined {
  const words = cell
    .slice(0, LONGEST_PAPER_CELL)
    .replace(/([a-z])([A-Z\d])|_/g, '$1 $2')
    .toLowerCase()
  return HEADINGS.find(([, pattern]) => pattern.test(words))?.[0]
}

function layoutByHeadings(row: Row, index: number): Layout | null {
  const roles = row.map(roleOf)
  if (roles.filter((role) => role === 'move').length !== 2) return null
  const columnsBy = (find: (role: Role) => number): Columns => ({
    move: find('move'),
    score: find('score'),
    total: find('total'),
  })
  const a = columnsBy((role) => roles.indexOf(role))
  const b = columnsBy((role) => roles.indexOf(role, a[role] + 1))
  return { firstRow: index + 1, columns: { a, b } }
}

/** With no headings, the first row that has two slides shows where the columns are. */
function layoutByMoves(row: Row, index: number): Layout | null {
  const [a, b] = row.flatMap((cell, column) =>
    LANDING.test(cell.slice(0, LONGEST_PAPER_CELL)) ? column : [],
  )
  if (a === undefined) return null
  const second = b ?? a + 3
  const hasNumbers = second - a >= 3
  const from = (move: number) =>
    hasNumbers ? { move, score: move + 1, total: move + 2 } : { move, score: -1, total: -1 }
  return b !== undefined || row.length >= 6
    ? { firstRow: index, columns: { a: from(a), b: from(second) } }
    : null
}

function layoutOf(rows: readonly Row[]): Layout | null {
  const top = rows.slice(0, MOST_TITLE_ROWS)
  return top.map(layoutByHeadings).find(Boolean) ?? top.map(layoutByMoves).find(Boolean) ?? null
}

/** The nearest row above the headings that has text over each player's columns. */
function namesOf(rows: readonly Row[], { firstRow, columns }: Layout): BySide<string> {
  const nameIn = (cells: Row) =>
    cells.join(' ').trim().replace(PLAYER_LABEL, '').trim().slice(0, LONGEST_NAME)
  const found = rows
    .slice(0, firstRow)
    .filter((row) => !layoutByHeadings(row, 0))
    .map((row) => ({
      a: nameIn(row.slice(0, columns.b.move)),
      b: nameIn(row.slice(columns.b.move)),
    }))
    .filter(({ a, b }) => a && b && !a.includes(':'))
  return found.at(-1) ?? { a: '', b: '' }
}

/** Finds the two players' columns in a table whose row N is line N + 1 of its file. */
export function sheetOfRows(rows: readonly Row[]): PaperSheet | null {
  const layout = layoutOf(rows)
  if (!layout) return null
  const filled = rows.flatMap((row, index) => {
    if (index < layout.firstRow || !row.some(Boolean) || layoutByHeadings(row, 0)) return []
    const cells = bySide((side) => {
      const cell = (role: Role) =>
        row[layout.columns[side][role]]?.slice(0, LONGEST_PAPER_CELL) ?? ''
      return { move: cell('move'), score: cell('score'), total: cell('total') }
    })
    return { line: index + 1, ...cells }
  })
  return withFirstMoverFirst({ names: namesOf(rows, layout), rows: filled })
}

/** The first mover's opening slide ends on row 3, and the reply on row 4, whichever columns hold them. */
function withFirstMoverFirst(sheet: PaperSheet): PaperSheet {
  const { names, rows } = sheet
  const opensOn = (side: Side) =>
    /(\d)\W*$/.exec(rows.find((row) => LANDING.test(row[side].move))?.[side].move ?? '')?.[1]
  if (opensOn('a') !== '4' || opensOn('b') !== '3') return sheet
  return {
    names: { a: names.b, b: names.a },
    rows: rows.map(({ line, a, b }) => ({ line, a: b, b: a })),
  }
}

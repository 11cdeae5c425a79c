import { accept, refuse, type Outcome } from '../outcome'
import { cleanName, isCount, isNoValue } from '../roster/cells'
import { isFooter, isTotal } from '../roster/headings'
import {
  MOST_COLUMNS,
  MOST_ROWS,
  MOST_SHEETS,
  MOST_TITLE_ROWS,
  type RosterFault,
} from '../roster/limits'
import {
  columnsOf,
  filledCells,
  isFilled,
  isOverlong,
  type RosterSheet,
  type Row,
} from '../roster/sheet'
import { sheetsOf } from '../roster/source'
import { LONGEST_STUDENT_NAME } from '../roster/student'
import { sheetOfText } from '../roster/text-sheet'
import type { Grade } from '../variants/grades'
import { gradeIn, namesCategory } from './category-text'
import { isHeadingRow, rolesOfHeadings, type EntryRole } from './entry-headings'
import { LONGEST_MEET_TEXT } from './facts'
import { oneSpellingOf, spellingKey } from './spelling'

export type EntryFault = RosterFault | 'noHeadings'
export type EntryRoles = readonly (EntryRole | null)[]

/** One entrant, as the list has them. */
export interface Entry {
  readonly name: string
  readonly school: string
  readonly coach: string
  readonly grade: Grade | null
  readonly category: string
}

/** A row that holds no entrant. */
export interface SkippedEntryRow {
  readonly sheet: string
  /** From 1. */
  readonly row: number
  readonly text: string
  readonly reason: 'noName' | 'label' | 'footer' | 'hidden' | 'tooLong' | 'outOfRange'
}

export interface EntryList {
  readonly entries: readonly Entry[]
  readonly skipped: readonly SkippedEntryRow[]
  /** Those of the first sheet that was read. A correction applies to each sheet with these headings. */
  readonly columns: readonly { heading: string; role: EntryRole | null }[]
  /** Sheets that are hidden, or have no headings. */
  readonly unreadSheets: readonly string[]
}

const DITTO = /^(["”〃]|'{2}|-? ?do ?-|ditto|same( as above)?)$/i
const SEPARATORS = [',', ';', '\t', '|']

const headingIndexOf = ({ rows }: RosterSheet) =>
  rows.slice(0, MOST_TITLE_ROWS).findIndex(isHeadingRow)

/** A class list's reader finds the separator by its own headings, which an entry list may not have. */
function tableOfText(text: string): RosterSheet {
  const guessed = sheetOfText(text)
  if (headingIndexOf(guessed) >= 0) return guessed
  for (const separator of SEPARATORS) {
    const { rows, unreadRows = [] } = sheetOfText(`sep=${separator}\n${text}`)
    const unread = new Set([...unreadRows].map((index) => index - 1))
    const sheet = { ...guessed, rows: rows.slice(1), unreadRows: unread }
    if (headingIndexOf(sheet) >= 0) return sheet
  }
  return guessed
}

/** A school's own entry form says "School: Rizal ES" above its headings. */
function labelledIn(titles: readonly Row[], role: EntryRole): string {
  for (const row of titles) {
    const parts = row
      .flatMap((cell) => cell.replace(':', ':\n').split('\n'))
      .map((part) => part.trim())
      .filter(Boolean)
    const at = parts.findIndex((part) => part.endsWith(':') && rolesOfHeadings([part])[0] === role)
    const value = at < 0 ? '' : (parts[at + 1] ?? '')
    if (/\p{L}/u.test(value) && !value.endsWith(':')) return value.slice(0, LONGEST_MEET_TEXT)
  }
  return ''
}

type CellReader = (role: EntryRole) => string

function nameIn(cell: CellReader): string {
  const given = [cell('given'), cell('middle'), cell('suffix')].filter(Boolean).join(' ')
  const inParts = [cell('family'), given].filter(Boolean).join(', ')
  return cleanName(cell('family') ? inParts : cell('name') || given)
}

function reasonToSkip(name: string, row: Row): SkippedEntryRow['reason'] | null {
  const [first = ''] = row.filter(Boolean)
  if (isFooter(first)) return 'footer'
  if (isTotal(first) || isTotal(name)) return 'label'
  if (!/\p{L}/u.test(name)) return 'noName'
  return name.length > LONGEST_STUDENT_NAME ? 'tooLong' : null
}

/**
 * A blank or merged School cell repeats the one above it, and so does a Coach cell within one
 * school. A blank Grade or Category does so only in a column that is laid out that way, since one
 * gap in a full column is more likely an oversight.
 */
function readSheet(sheet: RosterSheet, headingIndex: number, firstRoles: EntryRoles) {
  const [entries, skipped]: [Entry[], SkippedEntryRow[]] = [[], []]
  const body = sheet.rows.slice(headingIndex + 1).filter((row) => row.filter(Boolean).length > 1)
  const sparse = columnsOf(body).filter((at) => filledCells(body, at).length <= 0.6 * body.length)
  const titleRows = sheet.rows.slice(0, headingIndex)
  const titles = [sheet.name, ...titleRows.map((row) => row.join(' '))]
  let section = titles.filter(namesCategory).at(-1) ?? ''
  let above = {
    school: labelledIn(titleRows, 'school'),
    coach: labelledIn(titleRows, 'coach'),
    grade: '',
    category: '',
  }
  let [roles, isBelowList] = [firstRoles, false]

  for (const [index, row] of sheet.rows.entries()) {
    if (index <= headingIndex || !row.some((text) => text && !isCount(text))) continue
    if (isHeadingRow(row)) {
      if (row.join() !== sheet.rows[headingIndex]?.join()) roles = rolesOfHeadings(row)
      isBelowList = false
      continue
    }
    const written: CellReader = (role) => row[roles.indexOf(role)] ?? ''
    const cell: CellReader = (role) => (isNoValue(written(role)) ? '' : written(role))
    const carried = (role: keyof typeof above, repeatsIfBlank: boolean) =>
      DITTO.test(written(role)) || (written(role) === '' && repeatsIfBlank)
        ? above[role]
        : cell(role).slice(0, LONGEST_MEET_TEXT)

    const [only = '', ...others] = row.filter(Boolean)
    const isSection = others.length === 0 && namesCategory(only)
    const name = nameIn(cell)
    const reason: SkippedEntryRow['reason'] | null = isBelowList
      ? 'footer'
      : isSection
        ? 'label'
        : reasonToSkip(name, row)
    isBelowList = reason === 'footer'
    if (isSection) section = only
    if (reason !== 'footer' && reason !== 'label') {
      const school = carried('school', true)
      above = {
        school,
        coach: carried('coach', spellingKey(school) === spellingKey(above.school)),
        grade: carried('grade', sparse.includes(roles.indexOf('grade'))),
        category: carried('category', sparse.includes(roles.indexOf('category'))),
      }
    }

    const why = reason ?? (sheet.hiddenRows?.has(index) ? 'hidden' : null)
    if (why) {
      // Columns that are not read may hold addresses or birth dates, which never leave the reader.
      const text =
        others.length === 0 ? only : row.filter((text, at) => text && roles[at]).join(', ')
      skipped.push({
        sheet: sheet.name,
        row: index + 1,
        text: text.slice(0, LONGEST_MEET_TEXT),
        reason: why,
      })
    } else {
      const category = roles.includes('category') ? above.category : section
      entries.push({ ...above, name, category, grade: gradeIn(above.grade) })
    }
  }
  for (const index of [...(sheet.unreadRows ?? [])].slice(0, 1)) {
    skipped.push({ sheet: sheet.name, row: index + 1, text: '…', reason: 'outOfRange' })
  }
  return { entries, skipped }
}

/** Reads an entry list from a file's bytes, or from pasted text as UTF-8. Every sheet with headings is read. */
export function readEntryList(
  bytes: Uint8Array,
  corrected?: EntryRoles,
): Outcome<EntryList, EntryFault> {
  const source = sheetsOf(bytes, tableOfText)
  if (!source.ok) return source
  const filled = source.value.filter(({ rows }) => rows.some(isFilled))
  if (filled.length === 0) return refuse('empty')
  if (filled.some(isOverlong)) return refuse('tooManyRows', { limit: MOST_ROWS })

  const headed = filled.slice(0, MOST_SHEETS).flatMap((sheet) => {
    const index = sheet.hidden ? -1 : headingIndexOf(sheet)
    return index < 0 ? [] : { sheet, index, headings: sheet.rows[index] ?? [] }
  })
  const [first] = headed
  if (!first) {
    const hasUnread = filled.some(({ unreadRows }) => unreadRows?.size)
    return hasUnread ? refuse('outOfRange', { limit: MOST_COLUMNS }) : refuse('noHeadings')
  }
  const rolesUnder = (headings: Row) =>
    corrected && headings.join() === first.headings.join() ? corrected : rolesOfHeadings(headings)
  const readings = headed.map(({ sheet, index, headings }) =>
    readSheet(sheet, index, rolesUnder(headings)),
  )
  const entries = readings.flatMap((reading) => reading.entries)
  if (entries.length > MOST_ROWS) return refuse('tooManyRows', { limit: MOST_ROWS })

  const schoolOf = oneSpellingOf(entries.map(({ school }) => school))
  const roles = rolesUnder(first.headings)
  return accept({
    entries: entries.map((entry) => ({ ...entry, school: schoolOf(entry.school) })),
    skipped: readings.flatMap((reading) => reading.skipped),
    columns: first.headings.map((heading, at) => ({
      heading: heading.slice(0, 40),
      role: roles[at] ?? null,
    })),
    unreadSheets: filled.flatMap((sheet) =>
      headed.some((one) => one.sheet === sheet) ? [] : sheet.name,
    ),
  })
}

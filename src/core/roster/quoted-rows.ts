import { looksLikeLrn } from './cells'
import { roleOfHeading } from './headings'
import { MAJORITY, SAMPLE_ROWS } from './layout'
import { cellOf, shareOf } from './sheet'

// A spreadsheet that opens a CSV file with the wrong separator puts each line in one cell. Saved
// again, each line is wrapped in quotation marks, and the marks inside it are doubled.

const MOST_WRAPPINGS = 3
const SEPARATOR = /[,;|\t]/
const QUOTED_CELL = /(^|,)"([^"]*)"(?=,|$)/g

/** The line inside the quotation marks, or null if it is not one quoted cell. */
function unwrapped(line: string): string | null {
  let end = line.length
  while (end > 0 && ',;\t '.includes(line.charAt(end - 1))) end--
  const inside = line.slice(1, end - 1)
  const isOneCell = line.startsWith('"') && line[end - 1] === '"' && end > 1
  return isOneCell && !inside.replaceAll('""', '').includes('"')
    ? inside.replaceAll('""', '"')
    : null
}

/** `Name (Last, First)` is one heading, whatever its commas. */
function isLineOfHeadings(line: string): boolean {
  const cells = line.replaceAll('"', '').split(SEPARATOR).map(cellOf).filter(Boolean)
  return cells.length > 1 && cells.some(roleOfHeading) && !/\([^)]*$/.test(cells[0] ?? '')
}

/** Whether it has a separator that a name would not have, or a sex or an LRN after a comma. */
function hasSeveralCells(line: string): boolean {
  const cells = line.split(',')
  const isDetail = (cell: string) =>
    /^(m|f|male|female|lalak[ie]|babae)$/i.test(cell) || looksLikeLrn(cellOf(cell))
  return /[;|\t]|",|,"/.test(line) || (cells.length > 1 && cells.some(isDetail))
}

/** Whether texts that each fill one cell are really the rows of a table. */
export function areTableLines(lines: readonly string[]): boolean {
  const sample = lines.filter(Boolean).slice(0, SAMPLE_ROWS)
  return sample.some(isLineOfHeadings) || shareOf(sample, hasSeveralCells) > MAJORITY
}

/** Takes the quotation marks off whole rows. A quoted name such as `"Uy, Ana"` keeps them. */
export function withRowsUnquoted(lines: readonly string[]): readonly string[] {
  const unwrappedLines = withLinesUnwrapped(lines)
  const width = widthOfQuotedHeadings(lines)
  if (!width) return unwrappedLines
  // A quoted row may have cells beside it, such as a number or a remark that was typed afterwards.
  return unwrappedLines.map((line) =>
    line.replace(QUOTED_CELL, (cell, before: string, inside: string) =>
      fieldsOf(inside).length === width ? before + inside : cell,
    ),
  )
}

/** The comma in a name has a space after it, and the comma between two fields has none. */
const fieldsOf = (text: string) => text.split(/,(?! )/)

/** How many headings one quoted cell holds, if they head more than the parts of a name. */
function widthOfQuotedHeadings(lines: readonly string[]): number | undefined {
  const isDetail = (field: string) => /^(sex|lrn)$/.test(roleOfHeading(cellOf(field)) ?? '')
  return lines
    .slice(0, SAMPLE_ROWS)
    .flatMap((line) => Array.from(line.matchAll(QUOTED_CELL), ([, , text = '']) => fieldsOf(text)))
    .find((fields) => fields.length > 1 && fields.some(isDetail))?.length
}

function withLinesUnwrapped(lines: readonly string[], depth = 1): readonly string[] {
  const insides = lines.map(unwrapped)
  const filled = lines.filter(Boolean)
  const wrapped = insides.filter((inside) => inside !== null)
  const isWhole = wrapped.length > filled.length * MAJORITY && areTableLines(wrapped)
  // A spreadsheet quotes only the lines that need it, so the headings may have been left alone.
  const hasHeadings = filled.slice(0, SAMPLE_ROWS).some(isLineOfHeadings)
  const isRow = (inside: string) =>
    isWhole || (hasHeadings && (hasSeveralCells(inside) || isLineOfHeadings(inside)))

  const result = insides.map((inside, index) =>
    inside !== null && isRow(inside) ? inside : (lines[index] ?? ''),
  )
  const isChanged = result.some((line, index) => line !== lines[index])
  return isChanged && depth < MOST_WRAPPINGS ? withLinesUnwrapped(result, depth + 1) : result
}

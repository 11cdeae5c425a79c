import type { Block } from './blocks'
import {
  cleanName,
  isCount,
  isNamelessPart,
  isNoValue,
  isNumbered,
  looksLikeName,
  lrnOfCell,
  sexOfCell,
  withoutNumber,
} from './cells'
import {
  hasHonorific,
  isLabel,
  isLooseHeading,
  isJobTitle,
  isTitle,
  movementOf,
  roleOfHeading,
  sexOfMarker,
  type ColumnRole,
} from './headings'
import { nameParts, plainWords, tidy } from './names'
import { splitRemark } from './remarks'
import { isFilled, type Row } from './sheet'
import type { SkipReason } from './skipped-rows'
import { LONGEST_STUDENT_NAME } from './student'

function nameIn(cell: (role: ColumnRole) => string): string {
  const part = (role: ColumnRole) => {
    const { name } = splitRemark(cell(role))
    const place =
      role === 'family' || role === 'name' ? 'family' : role === 'given' ? role : 'other'
    return isNamelessPart(name, place) ? '' : name
  }
  if (part('family')) {
    const given = [withoutNumber(part('given') || part('name')), part('suffix'), part('middle')]
    return cleanName([part('family'), ...given].join(','))
  }
  const name = cleanName(part('name') || part('given'))
  return part('name') ? withParts(name, part('suffix'), part('middle')) : name
}

/** Adds to a whole name the parts that have columns of their own, unless it has them already. */
function withParts(name: string, ...parts: [suffix: string, middle: string]): string {
  const words = plainWords(name)
  const isNew = (part: string) => plainWords(part).some((word) => !words.includes(word))
  const [suffix = '', middle = ''] = parts.map((part) => (isNew(part) ? part : ''))
  if (!suffix && !middle) return name
  if (name.includes(',')) return tidy(`${name} ${suffix} ${middle}`)
  const at = name.lastIndexOf(nameParts(name).family)
  return tidy(`${name.slice(0, at)} ${middle} ${name.slice(at)} ${suffix}`)
}

/** One row, as far as it belongs to one block. */
export function rowViewOf(cells: Row, block: Block) {
  const cell = (role: ColumnRole) => cells[block.columns[role] ?? -1] ?? ''
  const filled = cells.slice(block.from, block.to + 1).filter(Boolean)
  const lrn = lrnOfCell(cell('lrn'))
  const isInSequence =
    lrn !== null || isNumbered(cell('name')) || (filled.length > 1 && isCount(filled[0] ?? ''))
  const name = nameIn(cell)
  const nameCells = [cell('name'), cell('family'), cell('given')].filter(Boolean)
  const hasSexOrLrn = lrn !== null || sexOfCell(cell('sex')) !== null
  // A family name may be "Last" or "Name", and a given name "Mi".
  const headingCount = nameCells.some(roleOfHeading) ? filled.filter(roleOfHeading).length : 0
  const isHeadings = headingCount >= Math.min(2, nameCells.length || 1) && !hasSexOrLrn
  const hasOneWordFamily = /^\p{L}+, /u.test(name) && looksLikeName(name)
  return {
    cell,
    filled,
    name,
    lrn,
    isInSequence,
    isHeadings,
    hasSexOrLrn,
    remark: nameCells.map((text) => splitRemark(text).remark).find(Boolean) ?? null,
    /** Something beside the name says that this is a student. */
    hasStudentDetails: isInSequence || hasSexOrLrn,
    /** A whole name, so that a family name such as Total or Legend is not the form's own word. */
    isPerson: hasOneWordFamily && !isHeadings && (hasSexOrLrn || !isLabel(name)),
  }
}

export type RowView = ReturnType<typeof rowViewOf>

export const sexMarkedIn = ({ filled }: RowView) =>
  filled.map(sexOfMarker).filter(Boolean).at(-1) ?? null

/** A student with a sex but no name is no marker, and nor is one whose name is Boy. */
export function canBeSexMarker({ name, filled, hasStudentDetails }: RowView): boolean {
  return name === '' ? filled.length === 1 : sexOfMarker(name) !== null && !hasStudentDetails
}

/** A name that stands apart, with "Adviser" or the like under it. */
export function isSignature(rows: readonly Row[], index: number): boolean {
  const below = rows[index + 1] ?? []
  // Guro is also a family name, and then a given name stands beside it.
  const isOtherName = (cell: string) =>
    looksLikeName(cell) && !isJobTitle(cell) && !isLabel(cell) && !isTitle(cell)
  return !isFilled(rows[index - 1] ?? []) && below.some(isJobTitle) && !below.some(isOtherName)
}

/** An odd name is kept if its row has a number, a sex or an LRN. */
export function skipReasonOf(view: RowView): SkipReason | null {
  const { name, hasStudentDetails, isHeadings, isPerson } = view
  if (!/\p{L}/u.test(name) || name.split(', ').every(isNoValue)) return 'noName'
  if (name.length > LONGEST_STUDENT_NAME) return 'tooLong'
  if (isPerson && view.hasSexOrLrn) return null
  if (isHeadings || isLabel(name) || (isLooseHeading(name) && !hasStudentDetails)) return 'label'
  if (hasStudentDetails) return null
  if (/^\p{L}[.:]?$/u.test(name) || (movementOf(name) && !isPerson)) return 'label'
  if (isTitle(name) && !(name.includes(',') && looksLikeName(name) && !hasHonorific(name)))
    return 'title'
  const isSentence = !looksLikeName(name) && name.split(' ').length > 4
  return isSentence || /: |:$|^\S+@\S+\.\S+$|^#/.test(name) ? 'notAName' : null
}

/** Whether the list goes on here, below what looked like its end. Numbered notes do not. */
export function resumesList({ name, lrn, isHeadings, isInSequence }: RowView): boolean {
  return isHeadings || lrn !== null || (isInSequence && looksLikeName(name) && !isTitle(name))
}

import { SIDES } from '@/core/rules/side'
import { isBlank, PAPER_FIELDS } from '@/core/sheet-check/editing'
import type { Cursor, SheetEditor } from './sheet-entry'

const COLUMNS = SIDES.flatMap((side) => PAPER_FIELDS.map((field) => ({ side, field })))

/** Acts on a key that was pressed in a cell. False leaves the key to the browser. */
export function pressKey(entry: SheetEditor, event: KeyboardEvent, lastRow: number): boolean {
  const cursor = entry.cursor.value
  if (!cursor || event.shiftKey || event.altKey || event.ctrlKey || event.metaKey) return false
  const { selectionStart, selectionEnd, value } = event.target as HTMLInputElement
  const { offers, highlighted, picked } = entry

  function step(changes: Partial<Cursor> | undefined): boolean {
    const next = cursor && changes && { ...cursor, ...changes }
    if (!next || next.row < 1 || next.row > lastRow) return false
    entry.commit()
    entry.goTo(next, next.field)
    return true
  }

  const column = COLUMNS.findIndex(
    ({ side, field }) => side === cursor.side && field === cursor.field,
  )
  const offered = highlighted.value ? offers.value.indexOf(highlighted.value) : -1

  switch (event.key) {
    case 'Enter':
      entry.finishRow()
      return true
    case 'Tab':
      entry.commit(highlighted.value)
      // From an empty row, Tab leaves the sheet.
      if (isBlank(entry.cells.value)) return false
      if (cursor.field !== 'total') return step(COLUMNS[column + 1])
      entry.finishRow()
      return true
    case 'Escape':
      entry.goTo(cursor, cursor.field)
      return true
    case 'ArrowDown':
      if (offers.value.length === 0) return step({ row: cursor.row + 1 })
      picked.value = (offered + 1) % offers.value.length
      return true
    case 'ArrowUp':
      if (offered < 1) return step({ row: cursor.row - 1 })
      picked.value = offered - 1
      return true
    case 'ArrowLeft':
      return selectionStart === 0 && step(COLUMNS[column - 1])
    case 'ArrowRight':
      return selectionEnd === value.length && step(COLUMNS[column + 1])
    default:
      return false
  }
}

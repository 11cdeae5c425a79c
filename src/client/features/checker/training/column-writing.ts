import { computed, ref } from 'vue'
import type { Side } from '@/core/rules/side'
import type { PaperField } from '@/core/sheet-check/editing'
import { moveAsTyped } from '@/core/sheet-check/offers'
import { EMPTY_CELLS, LONGEST_PAPER_CELL } from '@/core/sheet-check/paper'
import { MOST_WRITTEN_ROWS, type WrittenColumn } from '@/core/sheet-check/rehearsal-fields'

export interface WritingCell {
  /** The index of a row, or the row that counts the remaining chips. */
  readonly row: number | 'count'
  readonly field: PaperField
}

interface Paper {
  readonly side: Side
  readonly chips: readonly string[]
  readonly read: () => WrittenColumn
  readonly keep: (column: WrittenColumn) => void
  readonly isGameOver: () => boolean
}

/** One player's pencil: the cell that it is in, and where it goes next. It knows nothing of the moves. */
export function useColumnWriting({ side, chips, read, keep, isGameOver }: Paper) {
  /** There is always an empty row to go on in. */
  const rows = computed(() => {
    const written = read().rows
    const length =
      written.map(({ move, score, total }) => !!(move || score || total)).lastIndexOf(true) + 1
    return [...written.slice(0, length), EMPTY_CELLS].slice(0, MOST_WRITTEN_ROWS)
  })
  const lastRow = () => rows.value.length - 1

  const wanted = ref<WritingCell>({ row: lastRow(), field: 'move' })
  /** Erasing the last rows takes them away from under the pencil. */
  const cursor = computed((): WritingCell => {
    const { row, field } = wanted.value
    return row !== 'count' && row > lastRow() ? { row: lastRow(), field } : wanted.value
  })

  function textAt({ row, field }: WritingCell): string {
    return (row === 'count' ? { ...EMPTY_CELLS, ...read().count } : rows.value[row])?.[field] ?? ''
  }
  const text = computed(() => textAt(cursor.value))

  function write(typed: string): void {
    const { row, field } = cursor.value
    const change = { [field]: typed.slice(0, LONGEST_PAPER_CELL) }
    const { count } = read()
    keep({
      rows: rows.value.map((cells, index) => (index === row ? { ...cells, ...change } : cells)),
      count: row === 'count' ? { ...count, ...change } : count,
    })
  }

  /** A move that was typed short, such as `-9 43`, is written out as the pencil leaves it. */
  function goTo(cell: WritingCell): void {
    const { row, field } = cursor.value
    if (cell.row === row && cell.field === field) return
    const whole = field === 'move' ? moveAsTyped(text.value, chips) : text.value
    if (whole !== text.value) write(whole)
    wanted.value = cell
  }

  /** A row with no score is taken for a slide, which needs no total. */
  const endsRow = computed(() => {
    const { row, field } = cursor.value
    return row !== 'count' && (field === 'total' || (field === 'score' && text.value === ''))
  })

  function nextCell(): WritingCell {
    const { row, field } = cursor.value
    if (row === 'count') return { row, field: 'total' }
    if (row === lastRow() && text.value === '') {
      return isGameOver() ? { row: 'count', field: 'score' } : { row, field: 'move' }
    }
    // After a correction further up, the writing goes on at the foot.
    if (endsRow.value) return { row: lastRow(), field: 'move' }
    return { row, field: field === 'move' ? 'score' : 'total' }
  }
  const next = () => goTo(nextCell())

  const canInsert = computed(() => {
    const { row } = cursor.value
    return row !== 'count' && row < lastRow() && rows.value.length < MOST_WRITTEN_ROWS
  })

  function insertRow(): void {
    const { row } = cursor.value
    if (row === 'count' || !canInsert.value) return
    goTo({ row, field: 'move' })
    keep({ ...read(), rows: [...rows.value.slice(0, row), EMPTY_CELLS, ...rows.value.slice(row)] })
  }

  return { side, rows, cursor, text, endsRow, canInsert, textAt, write, goTo, next, insertRow }
}

export type ColumnWriting = ReturnType<typeof useColumnWriting>

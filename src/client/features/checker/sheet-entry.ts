import { computed, ref, shallowRef } from 'vue'
import { useI18n } from 'vue-i18n'
import { Exact } from '@/core/math/exact'
import { writeValue } from '@/core/math/notation'
import type { Side } from '@/core/rules/side'
import {
  cellsAt,
  isBlank,
  isSamePlace,
  spliced,
  type PaperField,
  type SheetPlace,
} from '@/core/sheet-check/editing'
import type { SheetFault } from '@/core/sheet-check/fault'
import { nextSheetPlace } from '@/core/sheet-check/row-position'
import {
  moveAsTyped,
  offersAt,
  offersMatching,
  totalAbove,
  type Offer,
} from '@/core/sheet-check/offers'
import { EMPTY_CELLS, type PaperCells } from '@/core/sheet-check/paper'
import { readWrittenValue } from '@/core/sheet-check/written-value'
import { VARIANTS } from '@/core/variants/variants'
import type { CheckedSheet } from './checked-sheet'

export interface Cursor extends SheetPlace {
  readonly field: PaperField
}

/** The cell that is being typed, and what is offered for it. */
export function useSheetEntry({ saved, sheet, check, style, change }: CheckedSheet) {
  const { t } = useI18n()
  /** Null once the whole sheet has been typed. */
  const cursor = shallowRef<Cursor | null>(null)
  /** Null until the cell's text is changed. */
  const draft = ref<string | null>(null)
  const picked = ref<number | null>(null)
  /** A tap on the board must not bring up a tablet's keyboard. */
  const isTyping = ref(matchMedia('(pointer: fine)').matches)
  const shownFault = shallowRef<SheetFault | null>(null)

  const cells = computed(() => (cursor.value ? cellsAt(sheet.value, cursor.value) : EMPTY_CELLS))
  const text = computed(() => draft.value ?? cells.value[cursor.value?.field ?? 'move'])
  const allOffers = computed(() => {
    const [place, label] = [cursor.value, t('game.sheet.remaining')]
    return place ? offersAt(sheet.value, check.value, place, saved.value.options, label) : []
  })
  const offers = computed(() => {
    const isOpen = draft.value !== null || !(cells.value.move || cells.value.meant)
    const isMove = cursor.value?.field === 'move'
    return isMove && isOpen ? offersMatching(allOffers.value, text.value) : []
  })
  /** What Enter takes. In an empty cell that is only ever a forced row. */
  const highlighted = computed(() => {
    const isPlain = text.value.trim() !== '' || (offers.value.length === 1 && isBlank(cells.value))
    return offers.value[picked.value ?? (isPlain ? 0 : -1)]
  })

  function goTo(place: SheetPlace | null, field: PaperField = 'move'): void {
    cursor.value = place && { row: place.row, side: place.side, field }
    draft.value = picked.value = shownFault.value = null
  }

  function type(typed: string): void {
    draft.value = typed
    picked.value = null
  }

  function write(place: SheetPlace, written: PaperCells): void {
    draft.value = picked.value = null
    change({ sheet: spliced(sheet.value, place, 1, written) })
  }

  const textOf = (value: Exact | null) => (value ? writeValue(value, style.value) : '')

  /** A row that is only retyped keeps the score and total that the paper gave it. */
  function withOffer({ move, score, total }: Offer): PaperCells {
    const written = cells.value
    return written.score || written.total
      ? { move, score: written.score, total: written.total }
      : { move, score: textOf(score), total: textOf(total) }
  }

  /** A total that was offered for the old score follows the new one, as its writer's would. */
  function withScore(place: SheetPlace, score: string): PaperCells {
    const above = totalAbove(sheet.value, check.value, place)
    const totalFor = (text: string) =>
      textOf(above.plus(readWrittenValue(text)?.readings[0]?.value ?? Exact.ZERO))
    const follows = score !== '' && cells.value.total === totalFor(cells.value.score)
    return { ...cells.value, score, ...(follows && { total: totalFor(score) }) }
  }

  /** Writes what was typed into the cell, or the offer that it means. */
  function commit(offer = draft.value === null ? undefined : highlighted.value): void {
    const [place, typed] = [cursor.value, draft.value?.trim()]
    if (place && offer) write(place, withOffer(offer))
    if (!place || offer || typed === undefined) return
    const { score, total } = cells.value
    if (place.field === 'score') write(place, withScore(place, typed))
    else if (place.field === 'total') write(place, { ...cells.value, total: typed })
    else
      write(place, { move: moveAsTyped(typed, VARIANTS[saved.value.variant].chips), score, total })
  }

  const goToEnd = (lastSide: Side = 'b') => goTo(nextSheetPlace(sheet.value, check.value, lastSide))

  /** Finishes the row, and goes to the one that was played next. */
  function finishRow(offer = highlighted.value): void {
    const place = cursor.value
    commit(offer)
    if (!place || isBlank(cells.value)) return
    const { rows } = check.value
    const index = rows.findIndex((row) => isSamePlace(row, place))
    const next = index < 0 ? undefined : rows[index + 1]
    if (next) goTo(next)
    else goToEnd(place.side)
  }

  function insertRow(): void {
    commit()
    if (!cursor.value) return
    change({ sheet: spliced(sheet.value, cursor.value, 0, EMPTY_CELLS) })
    goTo(cursor.value)
  }

  function deleteRow(): void {
    if (!cursor.value) return
    change({ sheet: spliced(sheet.value, cursor.value, 1) })
    goTo(cursor.value)
  }

  const setTyping = (isOn: boolean) => void (isTyping.value = isOn)
  const showFault = (fault: SheetFault) => void (shownFault.value = fault)

  goToEnd()
  return {
    cursor,
    draft,
    picked,
    isTyping,
    shownFault,
    cells,
    text,
    allOffers,
    offers,
    highlighted,
    goTo,
    goToEnd,
    type,
    commit,
    finishRow,
    insertRow,
    deleteRow,
    setTyping,
    showFault,
  }
}

export type SheetEditor = ReturnType<typeof useSheetEntry>

<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import type { BoardPiece } from '@/client/components/board/board-piece'
import GameBoard from '@/client/components/board/GameBoard.vue'
import type { Square } from '@/core/rules/square'
import { isSamePlace } from '@/core/sheet-check/editing'
import { lastRowPosition, positionAtRow, type RowPosition } from '@/core/sheet-check/row-position'
import { useCheckedSheet } from './checked-sheet'
import type { SheetEditor } from './sheet-entry'

/** The board as it stood at the cursor's row, or at a fault. A move that is tapped on it fills the row. */
const { entry } = defineProps<{ entry: SheetEditor }>()

const { t } = useI18n()
const { saved, check, nameOf } = useCheckedSheet()
const { cursor, shownFault, allOffers, highlighted } = entry

const place = computed(() => shownFault.value ?? cursor.value)
const own = computed((): RowPosition | null => {
  const fault = shownFault.value
  if (fault?.kind === 'missingMove') return { position: fault.position, made: [] }
  return place.value && positionAtRow(check.value, place.value)
})

const pieces = computed(() => {
  const { position, made } = own.value ?? lastRowPosition(check.value)
  return position.pieces.map((piece): BoardPiece => {
    if (piece.at === made[0]?.from) return { ...piece, at: made.at(-1)?.to ?? piece.at }
    const isJumped = made.some(({ jump }) => jump?.over === piece.at)
    return isJumped ? { ...piece, captureState: 'jumped' } : piece
  })
})

const arrows = computed(() => {
  const at = place.value
  if (shownFault.value?.kind === 'missingMove') return []
  const offered = !shownFault.value && highlighted.value?.step
  return offered ? [offered] : check.value.rows.filter((row) => at && isSamePlace(row, at))
})

const selected = ref<Square>()
const open = computed(() => (shownFault.value ? [] : allOffers.value))
const fromSelected = computed(() => open.value.filter(({ step }) => step?.from === selected.value))
watch(open, () => (selected.value = undefined))

function pick(square: Square) {
  entry.setTyping(false)
  if (shownFault.value) return entry.goToEnd()
  // A square that only one chip can reach needs one tap, but only in a row that has no move yet.
  const among = selected.value ? fromSelected.value : entry.cells.value.move ? [] : open.value
  const [offer, other] = among.filter(({ step }) => step?.to === square)
  if (offer && !other) entry.finishRow(offer)
  else selected.value = open.value.find(({ step }) => step?.from === square)?.step?.from
}
</script>

<template>
  <figure id="sheet-board" class="stack">
    <GameBoard
      :variant="saved.variant"
      :pieces
      :arrows
      :selected
      :targets="selected && fromSelected.flatMap(({ step }) => step?.to ?? [])"
      :draggable="open.flatMap(({ step }) => step?.from ?? [])"
      @pick="pick"
      @cancel="selected = undefined"
    />
    <figcaption class="soft">
      {{
        place && own
          ? t('checker.boardAt', { row: place.row, name: nameOf(place.side) })
          : t('checker.boardAtEnd')
      }}
    </figcaption>
  </figure>
</template>

<style scoped>
figure {
  --gap: var(--space-1);

  align-items: center;
  font-size: var(--text-s);
}
</style>

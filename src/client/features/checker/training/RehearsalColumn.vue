<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { computed, onMounted, useTemplateRef, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import { isKeyFor } from '@/client/components/sums/keyboard'
import { PAPER_FIELDS } from '@/core/sheet-check/editing'
import { LONGEST_PAPER_CELL } from '@/core/sheet-check/paper'
import { UNDEFINED } from '@/core/sums/typing'
import type { ColumnWriting, WritingCell } from './column-writing'

/** How a sheet marks a division by zero, in either language. */
const NO_SCORE = 'NS'

/** One player's half of the sheet. It shows only what they wrote. */
const { writing, name, isOver } = defineProps<{
  writing: ColumnWriting
  name: string
  isOver: boolean
}>()

const { t } = useI18n()
const frame = useTemplateRef('frame')

const rows = computed(() => [...writing.rows.value.keys(), ...(isOver ? ['count' as const] : [])])

const isCurrent = ({ row, field }: WritingCell) =>
  row === writing.cursor.value.row && field === writing.cursor.value.field

function labelOf({ row, field }: WritingCell): string {
  const place =
    row === 'count'
      ? `${t('game.sheet.remaining')}, ${name}`
      : t('sheetCheck.place', { row: row + 1, name })
  return `${place}, ${t(`game.sheet.${field}`)}`
}

function shownAt(cell: WritingCell): string {
  const text = writing.textAt(cell)
  return text === UNDEFINED ? NO_SCORE : text
}

const currentInput = () => frame.value?.querySelector<HTMLInputElement>('.current')

/** Only the rows scroll, so that the board and the keys stay under the player's hands. */
function followCursor() {
  const [box, input] = [frame.value, currentInput()]
  if (!box || !input) return
  if (box.contains(document.activeElement)) input.focus({ preventScroll: true })
  const [outer, inner] = [box.getBoundingClientRect(), input.getBoundingClientRect()]
  const isInSight = inner.top >= outer.top && inner.bottom <= outer.bottom
  if (!isInSight) box.scrollTop += inner.bottom - outer.bottom + 2
  if (input !== document.activeElement) input.scrollLeft = input.scrollWidth
}
onMounted(followCursor)
watch([writing.cursor, writing.text], followCursor, { flush: 'post' })
watch(
  () => isOver,
  () => frame.value?.scrollTo({ top: frame.value.scrollHeight }),
  { flush: 'post' },
)

function typeIn(cell: WritingCell, { target }: Event) {
  writing.goTo(cell)
  writing.write((target as HTMLInputElement).value)
}

// After a move on the board, the first key goes straight to the sheet.
useEventListener('keydown', (event) => {
  const input = currentInput()
  const isWriting = /^\S$|^Backspace$/u.test(event.key)
  if (!input || !isWriting || event.target === input || !isKeyFor(input, event)) return
  input.focus({ preventScroll: true })
  input.setSelectionRange(input.value.length, input.value.length)
})
</script>

<template>
  <div
    class="column"
    :class="writing.side"
    role="group"
    :aria-label="t('training.sheetOf', { name })"
  >
    <div class="line soft" aria-hidden="true">
      <span />
      <span v-for="field in PAPER_FIELDS" :key="field" class="heading">
        {{ t(`game.sheet.${field}`) }}
        <strong v-if="field === 'move'">· {{ name }}</strong>
      </span>
    </div>
    <div ref="frame" class="frame">
      <div v-for="row in rows" :key="row" class="line">
        <small class="soft" aria-hidden="true">{{ row === 'count' ? '' : row + 1 }}</small>
        <template v-for="field in PAPER_FIELDS" :key="field">
          <strong v-if="row === 'count' && field === 'move'">{{
            t('game.sheet.remaining')
          }}</strong>
          <input
            v-else
            :class="{ current: isCurrent({ row, field }) }"
            :value="shownAt({ row, field })"
            :aria-label="labelOf({ row, field })"
            :maxlength="LONGEST_PAPER_CELL"
            inputmode="none"
            autocomplete="off"
            autocapitalize="off"
            spellcheck="false"
            data-repeatable
            @focus="writing.goTo({ row, field })"
            @input="typeIn({ row, field }, $event)"
            @keydown.enter.prevent="$event.repeat || writing.next()"
          />
        </template>
      </div>
    </div>
  </div>
</template>

<style scoped>
.line {
  display: grid;
  grid-template-columns: 1.1rem minmax(0, 6fr) minmax(0, 3fr) minmax(0, 4fr);
  align-items: center;
  gap: 2px;
  padding-block: 1px;
  font-size: var(--text-s);
  line-height: 1.1;
}

.heading {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.frame {
  overflow-y: auto;
  height: calc(var(--rows-shown) * (var(--touch) + 2px));
}

input {
  width: 100%;
  height: var(--touch);
  padding: 0 var(--space-1);
  font-size: 1rem;
  outline-offset: -2px;
}

.current {
  border: 3px solid var(--red);
}

.b .current {
  border-color: var(--blue);
}
</style>

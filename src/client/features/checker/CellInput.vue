<script setup lang="ts">
import { computed, onMounted, useTemplateRef, watch } from 'vue'
import { LONGEST_PAPER_CELL } from '@/core/sheet-check/paper'
import { useCheckedSheet } from './checked-sheet'
import { pressKey } from './entry-keys'
import type { SheetEditor } from './sheet-entry'

/** The cell under the cursor. The offers below the sheet are its list. */
const { entry } = defineProps<{ entry: SheetEditor; label: string }>()

const { sheet } = useCheckedSheet()
const input = useTemplateRef('input')

const active = computed(() =>
  entry.offers.value.findIndex((one) => one === entry.highlighted.value),
)

function take() {
  if (!entry.isTyping.value) return
  input.value?.focus({ preventScroll: true })
  input.value?.select()
  if (sheet.value.rows.length > 0) input.value?.scrollIntoView({ block: 'nearest' })
}
onMounted(take)
watch(entry.cursor, take, { flush: 'post' })

function onKey(event: KeyboardEvent) {
  entry.setTyping(true)
  if (pressKey(entry, event, sheet.value.rows.length + 1)) event.preventDefault()
}

/** A look at another window does not finish a half-typed cell. */
const onBlur = () => document.hasFocus() && entry.commit()
</script>

<template>
  <input
    ref="input"
    :value="entry.text.value"
    :placeholder="entry.highlighted.value?.move"
    :aria-label="label"
    :maxlength="LONGEST_PAPER_CELL"
    role="combobox"
    aria-autocomplete="list"
    :aria-controls="entry.offers.value.length > 0 ? 'offers' : undefined"
    :aria-expanded="entry.offers.value.length > 0"
    :aria-activedescendant="active < 0 ? undefined : `offer-${active}`"
    autocomplete="off"
    autocapitalize="off"
    spellcheck="false"
    data-repeatable
    data-cell
    @input="entry.type(input?.value ?? '')"
    @keydown="onKey"
    @blur="onBlur"
  />
</template>

<style scoped>
input[data-cell] {
  display: block;
  width: 100%;
  padding: 0 var(--space-2);
  border-color: var(--accent);
  border-radius: 0;
  outline-offset: -2px;
  scroll-margin: 4rem 0 7rem;
}
</style>

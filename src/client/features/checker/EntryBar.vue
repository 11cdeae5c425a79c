<script setup lang="ts">
import { BetweenHorizontalStart, Trash2, Undo2 } from '@lucide/vue'
import { useI18n } from 'vue-i18n'
import AppButton from '@/client/components/base/AppButton.vue'
import { writeComparable } from '@/core/math/notation'
import { useCheckedSheet } from './checked-sheet'
import type { SheetEditor } from './sheet-entry'

/** Stays at the foot of the sheet: the rows that are offered, and the tools for the cursor's row. */
const { entry } = defineProps<{ entry: SheetEditor }>()
const emit = defineEmits<{ undo: [] }>()

const { t } = useI18n()
const { style, canUndo } = useCheckedSheet()
const { cursor, offers, highlighted, text } = entry
</script>

<template>
  <div class="bar stack" @mousedown.prevent>
    <ul
      v-if="offers.length > 0"
      id="offers"
      class="row plain-list"
      role="listbox"
      :aria-label="t('checker.offers')"
    >
      <li
        v-for="(offer, index) in offers"
        :id="`offer-${index}`"
        :key="offer.move"
        class="offer"
        role="option"
        :aria-selected="offer === highlighted"
        data-one-tap
        @click="entry.finishRow(offer)"
      >
        <strong>{{ offer.move }}</strong>
        <small v-if="offer.score">
          {{ t('game.sheet.score') }} {{ writeComparable(offer.score, style) }}
        </small>
        <small v-if="offer.score || offer === highlighted">
          {{ t('game.sheet.total') }} {{ writeComparable(offer.total, style) }}
        </small>
      </li>
    </ul>
    <div class="tools">
      <small class="soft">
        <template v-if="highlighted">{{ t('checker.keys.offered') }}</template>
        <template v-else-if="offers.length > 0">{{ t('checker.keys.empty') }}</template>
        <template v-else-if="cursor && !(cursor.field === 'move' && text === '')">
          {{ t('checker.keys.asWritten') }}
        </template>
        <template v-else-if="cursor">{{ t('checker.keys.noOffers') }}</template>
      </small>
      <template v-if="cursor">
        <AppButton
          tone="quiet"
          :icon="BetweenHorizontalStart"
          icon-only
          :title="t('checker.insertRow')"
          @click="entry.insertRow"
        >
          {{ t('checker.insertRow') }}
        </AppButton>
        <AppButton
          tone="quiet"
          :icon="Trash2"
          icon-only
          :title="t('checker.deleteRow')"
          @click="entry.deleteRow"
        >
          {{ t('checker.deleteRow') }}
        </AppButton>
      </template>
      <AppButton :icon="Undo2" :disabled="!canUndo" repeatable @click="emit('undo')">
        {{ t('checker.undo') }}
      </AppButton>
    </div>
  </div>
</template>

<style scoped>
.bar {
  --gap: var(--space-1);

  position: sticky;
  bottom: 0;
  padding: var(--space-2) 0;
  border-top: 2px solid var(--line-strong);
  background: var(--paper);
}

#offers {
  gap: var(--space-1);
}

.offer {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 var(--space-3);
  min-height: var(--touch);
  padding: 0 var(--space-2);
  border: var(--border);
  border-radius: var(--radius-s);
  background: var(--card);
  font-size: var(--text-s);
  cursor: pointer;
}

.offer small {
  font-size: inherit;
}

.offer[aria-selected='true'] {
  border-color: var(--accent);
  background: var(--accent);
  color: var(--on-accent);
}

.tools {
  display: flex;
  align-items: center;
  gap: var(--space-1);
}

.tools small {
  flex: 1;
}

.tools > :not(small) {
  flex: none;
}

/* A phone has no room for a bar that covers the sheet. */
@media (max-width: 599px) {
  .bar {
    position: static;
  }
}
</style>

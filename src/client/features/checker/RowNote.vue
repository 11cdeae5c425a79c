<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import type { SheetPlace } from '@/core/sheet-check/editing'
import { useCheckedSheet } from './checked-sheet'

/** A note under a row. `asks` marks one that waits for the arbiter's decision. */
defineProps<{ place: SheetPlace; asks?: boolean }>()

const { t } = useI18n()
const { nameOf } = useCheckedSheet()
</script>

<template>
  <div class="note stack" :class="{ asks }" data-testid="note">
    <p>
      <strong>{{ t('sheetCheck.place', { row: place.row, name: nameOf(place.side) }) }}</strong>
    </p>
    <slot />
  </div>
</template>

<style scoped>
.note {
  --gap: var(--space-1);

  padding: var(--space-2) var(--space-3);
  border-left: 5px solid var(--bad);
  background: var(--bad-wash);
}

.asks {
  border-color: var(--focus);
  background: var(--warn-wash);
}
</style>

<script setup lang="ts">
import { Check, Star } from '@lucide/vue'
import { useI18n } from 'vue-i18n'
import type { PuzzleMark } from '@/core/coach/progress'

defineProps<{ mark: PuzzleMark }>()

const { t } = useI18n()
</script>

<template>
  <component :is="mark === 'star' ? Star : Check" class="mark" :class="mark" aria-hidden="true" />
  <span class="sr-only">{{ t(`coach.puzzles.mark.${mark}`) }}</span>
</template>

<style scoped>
.mark {
  flex: none;
  width: 1.2em;
  height: 1.2em;
  /* It is taller than its line, and must not move the board when it is earned. */
  margin-block: -0.2em;
  vertical-align: middle;
}

.star {
  fill: var(--focus);
}
</style>

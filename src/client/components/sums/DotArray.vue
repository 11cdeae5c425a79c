<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import type { StepPicture } from '@/core/sums/steps/step'

const { picture } = defineProps<{ picture: Extract<StepPicture, { kind: 'array' }> }>()

/** Many rows are drawn smaller, so that all of them can be counted with no scrolling. */
const [DOT_EM, TALLEST_EM] = [0.8, 7]

const { t } = useI18n()
</script>

<template>
  <svg
    :viewBox="`0 0 ${picture.columns} ${picture.rows}`"
    :style="{ width: `${picture.columns * Math.min(DOT_EM, TALLEST_EM / picture.rows)}em` }"
    role="img"
    :aria-label="t('sums.picture.array', { rows: picture.rows, columns: picture.columns })"
  >
    <g v-for="row in picture.rows" :key="row">
      <circle
        v-for="column in picture.columns"
        :key="column"
        :cx="column - 0.5"
        :cy="row - 0.5"
        r="0.36"
      />
    </g>
  </svg>
</template>

<style scoped>
g {
  fill: var(--accent);
}

g:nth-child(even) {
  fill: var(--board-arrow);
}
</style>

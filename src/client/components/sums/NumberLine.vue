<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { StepPicture } from '@/core/sums/steps/step'

const { picture } = defineProps<{ picture: Extract<StepPicture, { kind: 'line' }> }>()

const { t } = useI18n()

const [LEFT, WIDTH, AXIS] = [34, 232, 48]
const MOST_TICKS = 30
const ROOM_FOR_A_LABEL = 44

/** The line takes in zero, unless that would leave no room to count a short hop. */
function spanOf({ from, to, tick }: typeof picture) {
  const [least, most] = [Math.min(from.at, to.at), Math.max(from.at, to.at)]
  const [low, high] = [Math.min(0, least), Math.max(0, most)]
  if ((high - low) / tick <= MOST_TICKS) return { low, high, tick }
  if ((most - least) / tick + 2 <= MOST_TICKS) return { low: least - tick, high: most + tick, tick }
  return { low, high, tick: tick === 1 ? 10 : tick }
}

const drawing = computed(() => {
  const { from, to } = picture
  const { low, high, tick } = spanOf(picture)
  const xOf = (at: number) => LEFT + ((at - low) / (high - low)) * WIDTH
  const [start, end, zero] = [xOf(from.at), xOf(to.at), xOf(0)]

  const [first, last] = [Math.ceil(low / tick - 1e-9), Math.floor(high / tick + 1e-9)]
  const ticks =
    last - first > MOST_TICKS
      ? [0]
      : Array.from({ length: last - first + 1 }, (_, index) => first + index)
  const isCrowded = (x: number, other: number) => Math.abs(x - other) < ROOM_FOR_A_LABEL
  const labels = [
    { x: start, y: 70, text: from.label },
    { x: end, y: isCrowded(start, end) ? 86 : 70, text: to.label },
  ]
  if (from.at !== 0 && to.at !== 0 && low <= 0 && high >= 0) {
    const isHidden = labels.some(({ x }) => isCrowded(x, zero))
    labels.push({ x: zero, y: isHidden ? 38 : 70, text: '0' })
  }
  return {
    start,
    end,
    labels,
    height: isCrowded(start, end) ? 90 : 74,
    axis: `M4 ${AXIS}H296${ticks.map((count) => `M${xOf(count * tick)} ${AXIS - 5}v10`).join('')}`,
    hop: `M${start} ${AXIS}C${start} 10 ${end} 10 ${end} ${AXIS - 7}m-6 -7l6 7l6 -7`,
  }
})
</script>

<template>
  <svg
    :viewBox="`0 0 300 ${drawing.height}`"
    role="img"
    :aria-label="
      t('sums.picture.line', { from: picture.from.label, hop: picture.hop, to: picture.to.label })
    "
  >
    <path class="axis" :d="drawing.axis" />
    <path class="hop" :d="drawing.hop" />
    <circle :cx="drawing.start" :cy="AXIS" r="4" />
    <circle class="end" :cx="drawing.end" :cy="AXIS" r="5" />
    <text :x="(drawing.start + drawing.end) / 2" y="13">{{ picture.hop }}</text>
    <text v-for="{ x, y, text } in drawing.labels" :key="text" :x :y>{{ text }}</text>
  </svg>
</template>

<style scoped>
svg {
  overflow: visible;
  fill: currentcolor;
  text-anchor: middle;
}

text {
  font-size: 15px;
  font-weight: 600;
}

.axis,
.hop {
  fill: none;
  stroke: var(--ink-soft);
  stroke-width: 1.5;
}

.hop {
  stroke: var(--board-arrow);
  stroke-linecap: round;
  stroke-width: 2.5;
}

.end {
  fill: var(--board-arrow);
}
</style>

<script setup lang="ts">
import { computed, type Component } from 'vue'
import { useI18n } from 'vue-i18n'
import GreenApple from '~icons/fluent-emoji-flat/green-apple'
import RedApple from '~icons/fluent-emoji-flat/red-apple'
import type { FigureOf } from '@/core/quiz/item'
import { TOPIC_OF_OPERATOR } from '@/core/sums/skill'
import { layoutOfThings } from './things-layout'

/** The things are apples, unless `picture` is given. */
const { figure, low } = defineProps<{
  figure: FigureOf<'things'>
  picture?: Component
  low?: boolean
}>()

const { t } = useI18n()
const layout = computed(() => layoutOfThings(figure, low))
</script>

<template>
  <svg
    :viewBox="`-0.1 -0.1 ${layout.width + 0.2} ${layout.height + 0.2}`"
    role="img"
    :aria-label="t(`quiz.figure.${TOPIC_OF_OPERATOR[figure.operator]}`, { ...figure })"
  >
    <rect v-for="(tray, index) in layout.trays" :key="index" v-bind="tray" class="dish" rx="0.3" />
    <ellipse
      v-for="({ x, y }, index) in layout.plates"
      :key="index"
      class="dish"
      :cx="x"
      :cy="y"
      rx="0.9"
      ry="0.42"
    />
    <g
      v-for="({ x, y, isSecond, isTaken }, index) in layout.things"
      :key="index"
      :transform="`translate(${x} ${y})`"
    >
      <g :opacity="isTaken ? 0.35 : 1">
        <component :is="picture ?? (isSecond ? GreenApple : RedApple)" width="1" height="1" />
      </g>
      <path v-if="isTaken" class="cross" d="M.15 .2l.7 .7m0-.7l-.7 .7" />
    </g>
  </svg>
</template>

<style scoped>
.dish {
  fill: var(--card);
  stroke: var(--line-strong);
  stroke-width: 0.05;
}

.cross {
  stroke: var(--ink);
  stroke-linecap: round;
  stroke-width: 0.08;
}
</style>

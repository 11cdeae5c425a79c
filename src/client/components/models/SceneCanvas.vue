<script setup lang="ts">
import { computed, nextTick, ref, useTemplateRef } from 'vue'
import Hand from '~icons/fluent-emoji-flat/backhand-index-pointing-up'
import type { ModelMove } from '@/core/models/state'
import { useModelWords } from './model-words'
import type { Scene, Shape } from './scene'
import SceneShape from './SceneShape.vue'
import { useShapeDrag } from './shape-drag'
import { middleOf, nearestTo, neighbourOf } from './targets'

/** Draws a scene. It is told which moves are allowed, and knows no maths. */
const { scene, moves, hintId } = defineProps<{
  scene: Scene
  moves: readonly ModelMove[]
  hintId: string | undefined
}>()
const emit = defineEmits<{ move: [move: ModelMove] }>()

const MOST_OUTLINED = 6
const HAND = 36

const { actionOf, summaryOf } = useModelWords()
const svg = useTemplateRef('svg')

const targets = computed(() =>
  scene.shapes.flatMap((shape) => {
    const move = moves.find(({ id, isButton }) => id === shape.id && !isButton)
    return move ? { ...shape, move } : []
  }),
)
const drawn = computed(() => scene.shapes.filter(({ tone, text }) => tone !== 'clear' || text))

const hinted = computed(() => targets.value.find(({ id }) => id === hintId))

/** A bar or a column does not look like something to press, so it is outlined if no button does the job. */
const isOutlined = ({ form, text, slides }: Shape) =>
  moves.length <= MOST_OUTLINED &&
  !moves.some(({ isButton }) => isButton) &&
  form === 'box' &&
  !text &&
  !slides

const isLoose = ({ id, form, slides }: Shape) => form === 'counter' || slides === id

function touch(id: string) {
  const target = targets.value.find((each) => each.id === id)
  if (target) emit('move', target.move)
}

const { held, placed, ...drag } = useShapeDrag(svg, targets, touch)

// The picture is one stop for the Tab key, and the arrow keys move within it.
const focusedId = ref<string>()
const tabStop = computed(
  () => targets.value.find(({ id }) => id === focusedId.value) ?? targets.value[0],
)

function focus(target?: Shape) {
  if (target) svg.value?.querySelector<SVGElement>(`[data-target="${target.id}"]`)?.focus()
}

async function onKey(target: Shape, event: KeyboardEvent) {
  const isPress = event.key === 'Enter' || event.key === ' '
  if (!isPress && !event.key.startsWith('Arrow')) return
  event.preventDefault()
  event.stopPropagation()
  if (!isPress) return focus(neighbourOf<Shape>(target, event.key, targets.value))
  touch(target.id)
  await nextTick()
  focus(nearestTo(middleOf(target), targets.value))
}
</script>

<template>
  <svg
    ref="svg"
    class="canvas"
    :viewBox="`0 0 ${scene.width} ${scene.height}`"
    :role="targets.length > 0 ? 'group' : 'img'"
    :aria-label="summaryOf(scene.summary)"
  >
    <g aria-hidden="true">
      <SceneShape
        v-for="shape in drawn"
        :key="shape.id"
        :shape="placed(shape)"
        :is-held="held?.id === shape.id"
      />
    </g>
    <rect
      v-for="target in targets"
      :key="target.id"
      class="target"
      :class="{
        hinted: target.id === hintId,
        loose: isLoose(target),
        outlined: isOutlined(target),
      }"
      :x="target.x"
      :y="target.y"
      :width="target.width"
      :height="target.height"
      :rx="target.form === 'counter' ? 16 : target.radius"
      role="button"
      :data-target="target.id"
      :tabindex="target === tabStop ? 0 : -1"
      :aria-label="actionOf(target.move.label)"
      @click="drag.click(target)"
      @pointerdown="drag.press(target, $event)"
      @pointermove="drag.move"
      @pointerup="drag.release"
      @pointercancel="drag.cancel"
      @touchmove="isLoose(target) && $event.preventDefault()"
      @focus="focusedId = target.id"
      @keydown="onKey(target, $event)"
    />
    <Hand
      v-if="hinted"
      class="hand"
      :x="middleOf(hinted).x - HAND * 0.3"
      :y="middleOf(hinted).y + 10"
      :width="HAND"
      :height="HAND"
      aria-hidden="true"
    />
  </svg>
</template>

<style scoped>
.canvas {
  overflow: visible;
  /* Chrome ignores this on a shape, so a loose one stops the page from scrolling in its handler. */
  touch-action: pan-y pinch-zoom;
  user-select: none;
}

.target {
  outline: 0;
  fill: transparent;
  stroke-width: 3;
  cursor: pointer;
}

.loose {
  cursor: grab;
}

.outlined {
  stroke: var(--focus);
}

.hand {
  pointer-events: none;
}

.hinted {
  stroke: var(--board-arrow);
  animation: pulse 700ms ease-in-out 4 alternate;
}

.target:focus-visible {
  stroke: var(--ink);
}

@media (hover: hover) {
  .target:hover {
    fill: var(--focus);
    fill-opacity: 0.2;
  }
}

@keyframes pulse {
  to {
    stroke-width: 7;
  }
}
</style>

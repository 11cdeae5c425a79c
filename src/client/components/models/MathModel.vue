<script setup lang="ts">
import { useElementSize } from '@vueuse/core'
import { computed, nextTick, shallowRef, useTemplateRef, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import { demonstrationOf, startingStateOf } from '@/core/models/model'
import type { ModelMove } from '@/core/models/state'
import type { ModelTask } from '@/core/models/task'
import ReadAloudButton from '../journey/ReadAloudButton.vue'
import MathText from '../math/MathText.vue'
import { useModelPlay } from './model-play'
import { useModelWords } from './model-words'
import ModelControls from './ModelControls.vue'
import { loadScenes, type DrawScene } from './scene-loader'
import SceneCanvas from './SceneCanvas.vue'

/** A model for a child to move. It is as wide as its parent, and fills any height that it is given. */
const { task, step, print } = defineProps<{
  task: ModelTask
  /** Shows this step of the demonstration, counted from 0, with no controls. */
  step?: number | undefined
  /** Makes a still picture in black and white. */
  print?: 'blank' | 'solved' | undefined
  /** Offers to read each instruction aloud. */
  readsAloud?: boolean
}>()
const emit = defineEmits<{ done: [] }>()

const WIDE_PX = 560

const { t } = useI18n()
const { captionOf, actionOf, summaryOf } = useModelWords()
const root = useTemplateRef('root')
const { width } = useElementSize(root)

// A parent may make an equal task each time it is drawn, and that must not undo the child's moves.
const taskKey = computed(() => JSON.stringify(task))
const steadyTask = computed(() => JSON.parse(taskKey.value) as ModelTask)
const start = computed(() => startingStateOf(steadyTask.value))
const { hint, canUndo, wasRefused, ...play } = useModelPlay(start)

const isInteractive = computed(() => step === undefined && !print)
const demonstration = computed(() => demonstrationOf(steadyTask.value))
const state = computed(() => {
  if (isInteractive.value) return play.state.value
  const last = demonstration.value.length - 1
  const wanted = step ?? (print === 'solved' ? last : 0)
  return demonstration.value[Math.max(0, Math.min(wanted, last))] ?? start.value
})
const isDone = computed(() => state.value.hint === null)

const scenes = shallowRef<{ view: string; draw: DrawScene }>()
watch(
  () => start.value.picture.view,
  async (view) => {
    const draw = await loadScenes(view)
    if (view === start.value.picture.view) scenes.value = { view, draw }
  },
  { immediate: true },
)
const scene = computed(() =>
  scenes.value?.view === start.value.picture.view
    ? scenes.value.draw(state.value.picture, width.value >= WIDE_PX)
    : null,
)

const headline = computed(() => {
  const { maths } = isDone.value ? state.value : start.value
  return print ? maths.replaceAll('?', '___') : maths
})
const working = computed(() => {
  const { maths } = state.value
  return isDone.value || maths === start.value.maths ? '' : maths
})

async function make(move: ModelMove) {
  const hadFocus = root.value?.contains(document.activeElement)
  play.make(move)
  if (isDone.value) emit('done')
  await nextTick()
  // What was pressed may have gone, and the keyboard must not lose its place.
  if (hadFocus && document.activeElement === document.body)
    root.value?.focus({ preventScroll: true })
}
</script>

<template>
  <div
    ref="root"
    class="model"
    :class="{ 'on-paper': print, done: isDone }"
    :style="{ '--width': `${width}px`, '--ratio': scene ? scene.width / scene.height : 2 }"
    tabindex="-1"
  >
    <p class="headline" :class="{ long: headline.length > 22 }"><MathText :text="headline" /></p>
    <div class="stage">
      <SceneCanvas
        v-if="scene"
        :key="taskKey"
        class="picture"
        :scene
        :moves="isInteractive ? state.moves : []"
        :hint-id="hint?.id"
        @move="make"
      />
    </div>
    <div class="words" :role="print ? undefined : 'status'">
      <p v-if="working" class="working"><MathText :text="working" /></p>
      <p class="caption" :class="{ refused: isInteractive && wasRefused }">
        <MathText :text="captionOf(state.caption)" />
      </p>
      <p v-if="!print" class="sr-only">
        {{ isDone ? state.maths : scene && summaryOf(scene.summary) }}
        {{ hint && t('models.tryThis', { action: actionOf(hint.label) }) }}
      </p>
    </div>
    <ModelControls
      v-if="isInteractive"
      :buttons="state.moves.filter((move) => move.isButton)"
      :hint-id="hint?.id"
      :can-undo
      :is-done
      @move="make"
      @undo="play.undo"
      @restart="play.restart"
      @hint="play.showHint"
      ><ReadAloudButton v-if="readsAloud" class="aloud" :text="captionOf(state.caption)"
    /></ModelControls>
  </div>
</template>

<style scoped>
.aloud {
  margin-inline-end: var(--space-1);
}

.model {
  display: flex;
  flex-direction: column;
  gap: 0.35em;
  min-width: 0;
  font-size: clamp(1rem, min(var(--width) / 30, 3.8vh), 2.75rem);
  line-height: 1.25;
  text-align: center;
}

.headline {
  display: grid;
  place-items: center;
  align-self: center;
  min-height: 3em;
  padding: 0 0.8em;
  border-radius: 0.8em;
  font-weight: 600;
}

.headline > * {
  font-size: 1.6em;
}

.long > * {
  font-size: 1.2em;
}

.done .headline {
  background: var(--good-wash);
  color: var(--good);
  animation: cheer 360ms ease-out;
}

.stage {
  position: relative;
  flex: 1 1 auto;
  height: min(55vh, var(--width) / var(--ratio) + 1em);
  min-height: 7rem;
  border-radius: 1em;
  background: var(--model-mat);
  box-shadow: inset 0 0.15em 0 rgb(0 0 0 / 8%);
}

.picture {
  position: absolute;
  top: 0.5em;
  left: 0.25em;
  width: calc(100% - 0.5em);
  height: calc(100% - 1em);
}

/* The words keep their height from step to step, so that the picture stays still. */
.words {
  position: relative;
  display: flex;
  flex: none;
  flex-direction: column;
  justify-content: center;
  min-height: max(3.4em, 4.4rem);
}

.refused {
  align-self: center;
  border-radius: 0.3em;
  background: var(--warn-wash);
  box-shadow: 0 0 0 0.2em var(--warn-wash);
}

.working {
  color: var(--accent);
  font-size: 1.15em;
  font-weight: 600;
}

/* On paper the shades differ in lightness alone, and need little ink. */
.model.on-paper {
  --model-first: #e2e2e2;
  --model-second: #b4b4b4;
  --model-green: #b4b4b4;
  --model-both: #d0d0d0;
  --focus: #f0f0f0;
  --card: #fff;
  --ink: #000;
  --line-strong: #000;
  --on-chip: #000;
  --on-goti: #000;
  --board-dark: #f0f0f0;
  --board-light: #fff;
  --board-ink: #000;

  color: #000;
  font-size: 1em;
  break-inside: avoid;
}

.on-paper .headline,
.on-paper .stage,
.on-paper .words,
.on-paper .working {
  animation: none;
  min-height: 0;
  height: auto;
  background: none;
  box-shadow: none;
  color: inherit;
  font-size: 0.9em;
}

.on-paper .headline > * {
  font-size: 1.25em;
}

.on-paper .long > * {
  font-size: 1em;
}

.on-paper .picture {
  position: static;
  display: block;
  width: 100%;
  height: auto;
  max-height: var(--model-height, 42mm);
}

@keyframes cheer {
  50% {
    transform: scale(1.08);
  }
}
</style>

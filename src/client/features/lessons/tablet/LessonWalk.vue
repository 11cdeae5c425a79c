<script setup lang="ts">
import { useWindowSize } from '@vueuse/core'
import { computed, watch } from 'vue'
import { onBeforeRouteLeave, useRoute, useRouter } from 'vue-router'
import Hibiscus from '~icons/fluent-emoji-flat/hibiscus'
import PalmTree from '~icons/fluent-emoji-flat/palm-tree'
import { newSeed } from '@/client/device/ids'
import { LESSON_PARTS, type LessonPart } from '@/core/curriculum/lesson-links'
import {
  firstPlace,
  nextLessonPlace,
  openPart,
  withFirstTry,
  withPartFinished,
} from '@/core/curriculum/place'
import type { Lesson } from '@/core/curriculum/units'
import CheckPart from './CheckPart.vue'
import LessonBar from './LessonBar.vue'
import PlayPart from './PlayPart.vue'
import SeePart from './SeePart.vue'
import { useStoredPlace } from './stored-place'
import TryPart from './TryPart.vue'

/** One learner's way through a lesson. Give it a `key` that changes with them and with the assignment. */
const { lesson, learnerId, assignmentId } = defineProps<{
  lesson: Lesson
  learnerId: string | null
  assignmentId: string | undefined
}>()

const [route, router] = [useRoute(), useRouter()]
// A phone's 100vh runs under its address bar.
const { height } = useWindowSize()
const { place, forget } = useStoredPlace(learnerId, firstPlace(lesson.id, newSeed(), assignmentId))

const open = (part: LessonPart) => (place.value = openPart(place.value, part, newSeed()))
const next = () => (place.value = nextLessonPlace(place.value, newSeed()))

// A link's part is used once. It then leaves the address, so that a reload resumes instead.
watch(
  () => LESSON_PARTS.find((part) => part === route.query.part),
  (part) => {
    if (!part) return
    open(part)
    void router.replace({ query: { ...route.query, part: undefined } })
  },
  { immediate: true },
)

// A finished lesson starts afresh next time. An assigned one keeps its last screen, to hand in from.
onBeforeRouteLeave(() => {
  const { part, finished } = place.value
  if (part === 'check' && finished.includes(part) && assignmentId === undefined) forget()
})

const screenKey = computed(() => {
  const { part, step, seed, checkSeed } = place.value
  return [part, step, seed, checkSeed].join(' ')
})
</script>

<template>
  <main
    class="lesson"
    :style="{
      height: `${height}px`,
      '--land': `var(--land-${lesson.variant})`,
      '--hill': `var(--hill-${lesson.variant})`,
    }"
  >
    <PalmTree class="tree" aria-hidden="true" />
    <Hibiscus class="flower" aria-hidden="true" />
    <LessonBar :lesson :place @open="open" />
    <div :key="screenKey" class="part">
      <SeePart v-if="place.part === 'see'" :lesson :step="place.step" @next="next" />
      <TryPart
        v-else-if="place.part === 'try'"
        :lesson
        :learner-id
        :place
        @first-try="(isRight) => (place = withFirstTry(place, isRight))"
        @next="next"
      />
      <PlayPart v-else-if="place.part === 'play'" :lesson :place @next="next" />
      <CheckPart v-else :lesson :place @finished="place = withPartFinished(place)" @open="open" />
    </div>
  </main>
</template>

<style scoped>
.lesson {
  --gap: clamp(6px, 1.6vmin, 1rem);

  position: relative;
  isolation: isolate;
  display: flex;
  flex-direction: column;
  min-height: 30rem;
  background: var(--sea-deep);
}

/* The lesson stands on its own island's land, which is dimmed at night. */
.lesson::before {
  content: '';
  position: absolute;
  inset: 0;
  z-index: -1;
  background:
    radial-gradient(70% 30% at 15% 100%, var(--hill) 99%, transparent),
    radial-gradient(60% 22% at 90% 100%, var(--hill) 99%, transparent), var(--land);
  filter: brightness(calc(var(--daylight) * var(--daylight)));
}

.tree,
.flower {
  position: absolute;
  bottom: 11%;
  z-index: -1;
  filter: brightness(var(--daylight));
}

.tree {
  left: 3%;
  font-size: 22vmin;
}

.flower {
  right: 7%;
  font-size: 9vmin;
}

.part {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: var(--gap);
  width: 100%;
  max-width: 80rem;
  min-height: 0;
  margin: 0 auto;
  padding: var(--gap);
}
</style>

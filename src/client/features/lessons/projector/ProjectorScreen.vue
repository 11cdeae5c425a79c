<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import { useRoute } from 'vue-router'
import { useShortcuts } from '@/client/components/base/shortcuts'
import SaveNotice from '@/client/components/forms/SaveNotice.vue'
import { useSaving } from '@/client/components/forms/saving'
import ProjectorFrame from '@/client/components/projector/ProjectorFrame.vue'
import { useSlideNumber } from '@/client/components/projector/slide-number'
import { classPath } from '@/client/components/teacher/class-paths'
import { markLessonTaught } from '@/client/db/taught-lessons'
import { parseSeed } from '@/core/curriculum/class-lesson'
import { slidesOf } from '@/core/curriculum/slides'
import type { Lesson } from '@/core/curriculum/units'
import MathSentence from '../MathSentence.vue'
import { useSlideNote } from './slide-note'
import SlideBar from './SlideBar.vue'
import SlideView from './SlideView.vue'

/** A lesson for the whole class. A clicker's two buttons are enough to teach all of it. */
const { lesson } = defineProps<{ lesson: Lesson }>()

const { t } = useI18n()
const route = useRoute()
const { fault, save } = useSaving()

const seed = computed(() => parseSeed(route.query.seed))
const slides = computed(() => slidesOf(lesson, seed.value))
const number = useSlideNumber(() => slides.value.length)
const slide = computed(() => slides.value[number.value - 1])
const note = useSlideNote(() => lesson, slide)

/** The teacher has taken the model over from its demonstration, until the next press. */
const isMoving = ref(false)
watch(number, () => (isMoving.value = false))

useShortcuts(() => true, { m: () => (isMoving.value = !isMoving.value) })

const classId = typeof route.query.class === 'string' ? route.query.class : undefined
const exit = classId === undefined ? '/lessons' : classPath(classId, 'today')

// The bell often rings before the closing question, so the check's first answer counts as the end.
const isTaught = computed(() => {
  const shown = slide.value
  return shown?.kind === 'close' || (shown?.kind === 'check' && shown.isRevealed)
})
watch(isTaught, (taught) => {
  if (taught && classId !== undefined) void save(() => markLessonTaught(classId, lesson.id))
})
</script>

<template>
  <ProjectorFrame v-if="slide">
    <template #bar>
      <SlideBar v-model:number="number" v-model:is-moving="isMoving" :lesson :slides :slide :exit />
      <SaveNotice :fault />
    </template>
    <SlideView :lesson :slide :is-moving :exit />
    <template #note>
      <p class="note" :class="note.label" role="status">
        <b>{{ t(`lessons.note.${note.label}`) }}</b>
        <MathSentence :text="note.text" />
      </p> </template
  ></ProjectorFrame>
</template>

<style scoped>
/* It keeps the height of two lines, so that the slide above it stays still. */
.note {
  display: flex;
  flex: none;
  align-items: center;
  gap: 0.7em;
  min-height: 3.3em;
  padding: 0.2em 0.8em;
  background: var(--warn-wash);
  font-size: 0.85em;
  font-weight: 500;
  line-height: 1.25;
}

.notice {
  background: var(--good-wash);
}

b {
  flex: none;
  padding: 0.2em 0.7em;
  border-radius: 1em;
  background: var(--ink);
  color: var(--paper);
  font-size: 0.7em;
}
</style>

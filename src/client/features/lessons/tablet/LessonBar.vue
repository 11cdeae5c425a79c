<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import BackButton from '@/client/components/base/BackButton.vue'
import ScreenHeading from '@/client/components/base/ScreenHeading.vue'
import { islandPath } from '@/client/components/journey/island-path'
import LearnerButton from '@/client/components/learners/LearnerButton.vue'
import { useLessonWords } from '@/client/i18n/lesson-words'
import { LESSON_PARTS, type LessonPart } from '@/core/curriculum/lesson-links'
import { stepCountOf, type LessonPlace } from '@/core/curriculum/place'
import type { Lesson } from '@/core/curriculum/units'
import { PART_PICTURES } from '../part-pictures'

const { place } = defineProps<{ lesson: Lesson; place: LessonPlace }>()
const emit = defineEmits<{ open: [part: LessonPart] }>()

const { t } = useI18n()
const words = useLessonWords()

function shareDone(part: LessonPart): number {
  if (place.finished.includes(part)) return 1
  return part === place.part ? Math.min(1, place.step / stepCountOf(place)) : 0
}
</script>

<template>
  <div class="bar">
    <BackButton :to="islandPath(lesson.variant)" />
    <ScreenHeading class="title" :title="words.title(lesson.id)" />
    <nav class="parts" :aria-label="t('lessons.parts')">
      <button
        v-for="part in LESSON_PARTS"
        :key="part"
        type="button"
        data-one-tap
        :aria-current="part === place.part ? 'step' : undefined"
        :style="{ '--done': shareDone(part) }"
        @click="part !== place.part && emit('open', part)"
      >
        <component :is="PART_PICTURES[part]" aria-hidden="true" />
        {{ t(`lessons.part.${part}`) }}
        <span v-if="place.finished.includes(part)" class="sr-only">{{ t('lessons.done') }}</span>
      </button>
    </nav>
    <LearnerButton class="learner" />
  </div>
</template>

<style scoped>
.bar {
  display: flex;
  align-items: center;
  gap: var(--gap);
  padding: var(--gap);
  border-radius: 0 0 var(--radius) var(--radius);
  background: var(--side-bar);
}

.title {
  flex: 1;
  color: var(--on-side-bar);
  font-size: clamp(1rem, 2vw, var(--text-l));
}

.parts {
  display: flex;
  gap: 2px;
}

.parts button {
  position: relative;
  display: flex;
  flex: 1;
  flex-direction: column;
  align-items: center;
  min-width: 5.2rem;
  min-height: var(--touch);
  padding: 3px 0 9px;
  border: 0;
  border-radius: var(--radius-s);
  background: none;
  color: var(--on-side-bar);
  font-size: var(--text-s);
  font-weight: 600;
  line-height: 1.15;
  white-space: nowrap;
  cursor: pointer;
}

.parts svg {
  font-size: 1.25rem;
}

.parts [aria-current] {
  background: var(--card);
  color: var(--ink);
}

.parts button::after {
  content: '';
  position: absolute;
  inset: auto 14% 3px;
  height: 4px;
  border-radius: 2px;
  background: linear-gradient(90deg, var(--focus) calc(var(--done) * 100%), var(--line-strong) 0);
}

/* A phone has room for the parts or for the title. The first screen shows the title in full. */
@media (max-width: 700px) {
  .title {
    position: absolute;
    overflow: hidden;
    width: 1px;
    height: 1px;
    clip-path: inset(50%);
  }

  .parts {
    flex: 1;
  }

  .parts button {
    min-width: var(--touch);
    font-size: 0.6875rem;
  }

  .learner {
    --name-width: 3.6rem;

    font-size: 0.75rem;
  }

  .learner :deep(.open > svg) {
    display: none;
  }
}
</style>

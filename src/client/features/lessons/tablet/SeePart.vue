<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import ReadAloudButton from '@/client/components/journey/ReadAloudButton.vue'
import MathModel from '@/client/components/models/MathModel.vue'
import { contentOf } from '@/core/curriculum/content'
import type { Lesson } from '@/core/curriculum/units'
import { isForYoungest } from '@/core/variants/grades'
import IdeaCard from '../IdeaCard.vue'
import { useLessonText } from '../lesson-text'
import StoryCard from '../StoryCard.vue'
import GuideBubble from './GuideBubble.vue'
import LessonCard from './LessonCard.vue'
import OnwardButton from './OnwardButton.vue'

/** A story, then each example on its model, and then the idea that they share. */
const { lesson, step } = defineProps<{ lesson: Lesson; step: number }>()
const emit = defineEmits<{ next: [] }>()

const { t } = useI18n()
const text = useLessonText(() => lesson)

const task = computed(() => contentOf(lesson.id).examples[step - 1])
const example = computed(() => text.value.examples[step - 1])
const isSolved = ref(false)
</script>

<template>
  <template v-if="step === 0">
    <LessonCard :label="t('lessons.part.see')" centred>
      <StoryCard :lesson />
      <ReadAloudButton :text="text.story" />
    </LessonCard>
    <OnwardButton @click="emit('next')">{{ t('lessons.see.start') }}</OnwardButton>
  </template>
  <div v-else-if="task && example" class="example">
    <GuideBubble
      :text="isSolved ? example.notice : example.ask"
      :tone="isSolved ? 'good' : undefined"
    />
    <LessonCard class="mat" :label="t('lessons.model')">
      <MathModel
        class="model"
        :task
        :reads-aloud="isForYoungest(lesson.variant)"
        @done="isSolved = true"
      />
    </LessonCard>
    <OnwardButton :class="{ waiting: !isSolved }" @click="emit('next')" />
  </div>
  <template v-else>
    <LessonCard :label="t('lessons.idea')" centred>
      <IdeaCard :lesson />
      <ReadAloudButton :text="text.idea" />
    </LessonCard>
    <OnwardButton @click="emit('next')">{{ t('lessons.see.end') }}</OnwardButton>
  </template>
</template>

<style scoped>
.example {
  display: grid;
  flex: 1;
  grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
  gap: var(--gap);
  min-height: 0;
}

.example > :last-child {
  margin-inline: auto;
}

/* On a low, wide screen the model needs all of the height, so the guide stands beside it. */
@media (orientation: landscape) and (max-height: 800px) {
  .example {
    grid-template: minmax(0, 1fr) auto / minmax(0, 5fr) minmax(0, 2fr);
    align-items: start;
  }

  .example > .mat {
    grid-area: 1 / 1 / 3;
    align-self: stretch;
  }
}

.model {
  flex: 1;
  min-height: 0;
}

/* The button keeps its room, so that the model does not move when it is solved. */
.waiting {
  visibility: hidden;
}
</style>

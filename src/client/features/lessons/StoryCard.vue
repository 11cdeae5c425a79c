<script setup lang="ts">
import { computed } from 'vue'
import MathText from '@/client/components/math/MathText.vue'
import ThingsFigure from '@/client/components/quiz/figures/ThingsFigure.vue'
import { useLessonWords } from '@/client/i18n/lesson-words'
import { storyThingsOf } from '@/core/curriculum/story-things'
import type { Lesson } from '@/core/curriculum/units'
import { useLessonText } from './lesson-text'
import LessonSymbol from './LessonSymbol.vue'
import MathSentence from './MathSentence.vue'
import { STORY_PICTURES } from './story-pictures'

/** The question that opens a lesson, sized in ems. */
const { lesson } = defineProps<{ lesson: Lesson }>()

const words = useLessonWords()
const text = useLessonText(() => lesson)
const things = computed(() => storyThingsOf(lesson))
</script>

<template>
  <div class="story">
    <template v-if="things">
      <ThingsFigure
        class="things"
        :figure="things.figure"
        :picture="STORY_PICTURES[lesson.id]"
        aria-hidden="true"
      />
      <MathText class="question" :text="things.question" />
    </template>
    <div v-else class="picture" aria-hidden="true">
      <component :is="STORY_PICTURES[lesson.id]" v-if="STORY_PICTURES[lesson.id]" />
      <LessonSymbol v-else :lesson />
    </div>
    <h2>{{ words.title(lesson.id) }}</h2>
    <p><MathSentence :text="text.story" /></p>
  </div>
</template>

<style scoped>
.story {
  display: grid;
  justify-items: center;
  gap: 0.5em;
  text-align: center;
}

.picture {
  display: grid;
  padding: 0.2em;
  border-radius: 50%;
  background: var(--accent-wash);
  font-size: var(--picture-size, 4em);
}

.things {
  --card: var(--accent-wash);

  width: min(100%, 18em);
  max-height: min(9em, 26vh);
}

.question {
  font-size: 1.8em;
  font-weight: 700;
  line-height: 1;
}

h2 {
  font-size: 1.3em;
}
</style>

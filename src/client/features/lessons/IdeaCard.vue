<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import LightBulb from '~icons/fluent-emoji-flat/light-bulb'
import MathText from '@/client/components/math/MathText.vue'
import { contentOf } from '@/core/curriculum/content'
import type { Lesson } from '@/core/curriculum/units'
import { solvedEquationOf } from '@/core/models/model'
import { useLessonText } from './lesson-text'

/** The lesson's one idea, over the examples that showed it. It is sized in ems. */
const { lesson } = defineProps<{ lesson: Lesson }>()

const { t } = useI18n()
const text = useLessonText(() => lesson)
const results = computed(() => contentOf(lesson.id).examples.map(solvedEquationOf))
</script>

<template>
  <div class="idea">
    <LightBulb class="bulb" aria-hidden="true" />
    <h2>{{ t('lessons.idea') }}</h2>
    <p class="sentence"><MathText :text="text.idea" /></p>
    <ul class="plain-list">
      <li v-for="result in results" :key="result"><MathText :text="result" /></li>
    </ul>
  </div>
</template>

<style scoped>
.idea {
  display: grid;
  justify-items: center;
  gap: 0.5em;
  text-align: center;
}

.bulb {
  font-size: 2.2em;
}

h2 {
  color: var(--ink-soft);
  font-size: 0.8em;
}

.sentence {
  max-width: 28em;
  font-size: 1.1em;
  font-weight: 600;
  line-height: 1.3;
}

ul {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 0.4em;
  margin-top: 0.4em;
}

li {
  display: grid;
  place-items: center;
  padding: 0.25em 0.7em;
  border-radius: 0.6em;
  background: var(--good-wash);
  color: var(--good);
  font-weight: 600;
}
</style>

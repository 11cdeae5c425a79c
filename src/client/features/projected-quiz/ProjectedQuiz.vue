<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import { useRoute } from 'vue-router'
import ProjectorBar from '@/client/components/projector/ProjectorBar.vue'
import ProjectorFrame from '@/client/components/projector/ProjectorFrame.vue'
import { useSlideNumber } from '@/client/components/projector/slide-number'
import { useAssignmentWords } from '@/client/i18n/assignment-words'
import { itemsOf } from '@/core/quiz/items'
import {
  parseCount,
  parseHands,
  questionsToGoOver,
  quizSlidesOf,
  writeHands,
} from '@/core/quiz/projected-quiz'
import { formLetterOf, type Quiz } from '@/core/quiz/quiz'
import FormSwitch from './FormSwitch.vue'
import HandsCount from './HandsCount.vue'
import ItemSlide from './ItemSlide.vue'
import QuizSummary from './QuizSummary.vue'

/** The counts of hands belong to nobody, and are kept only in the address. */
const { quiz } = defineProps<{ quiz: Quiz }>()

const { t } = useI18n()
const { query } = useRoute()
const words = useAssignmentWords()

const items = itemsOf(quiz)
const answers = query.answers === 'end' ? 'end' : 'each'
const hands = ref([...parseHands(query.hands, items.length)])
const present = ref(parseCount(query.present))

const toGoOver = computed(() => questionsToGoOver(hands.value, present.value))
const slides = computed(() => quizSlidesOf(items.length, answers, toGoOver.value))
const number = useSlideNumber(
  () => slides.value.length,
  () => ({ hands: writeHands(hands.value) || undefined, present: present.value?.toString() }),
)
const slide = computed(() => slides.value[number.value - 1])

const title = computed(() => {
  const name = words.workName(quiz.kind === 'check' ? { ...quiz, kind: 'lesson' } : quiz)
  if (quiz.kind !== 'test') return name
  return `${name} · ${t('assignments.formLetter', { letter: formLetterOf(quiz.form) })}`
})

const note = computed(() => {
  const kind = slide.value?.kind
  if (kind === 'question') return t(`slates.note.${answers}`)
  if (kind === 'summary' && toGoOver.value.length > 0) return t('slates.note.goOver')
  if (kind === 'again') return t('slates.note.again')
  return t(kind === 'pause' ? 'slates.note.pause' : 'slates.note.finished')
})
</script>

<template>
  <ProjectorFrame v-if="slide">
    <template #bar>
      <ProjectorBar v-model="number" :title :count="slides.length" exit="/teacher">
        <FormSwitch v-if="quiz.kind === 'test'" :form="quiz.form" />
      </ProjectorBar>
    </template>
    <ItemSlide
      v-if="'index' in slide"
      :items
      :index="slide.index"
      :is-revealed="slide.kind !== 'question'"
    />
    <h2 v-else-if="slide.kind === 'pause'" class="pause">{{ t('slates.pause') }}</h2>
    <QuizSummary v-else :items :hands :present :to-go-over />
    <template #note>
      <div class="note">
        <HandsCount
          v-if="slide.kind === 'answer'"
          :key="slide.index"
          v-model="hands[slide.index]"
          v-model:present="present"
          @done="number++"
        />
        <p v-else role="status">{{ note }}</p>
      </div>
    </template></ProjectorFrame
  >
</template>

<style scoped>
.pause {
  display: grid;
  place-items: center;
  font-size: 2.5em;
  text-align: center;
}

.note {
  display: grid;
  flex: none;
  place-items: center;
  min-height: 2.6em;
  padding: 0.2em 0.8em;
  background: var(--warn-wash);
  font-size: max(1rem, 0.85em);
  font-weight: 500;
  text-align: center;
}
</style>

<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import SaveNotice from '@/client/components/forms/SaveNotice.vue'
import { useSaving } from '@/client/components/forms/saving'
import { recordQuizAnswer } from '@/client/db/quiz-answers'
import type { LessonPlace } from '@/core/curriculum/place'
import { practiceQuestionAfter, workedExampleOf } from '@/core/curriculum/practice'
import type { Lesson } from '@/core/curriculum/units'
import { quizAnswerOf } from '@/core/facts/quiz-answer'
import type { ItemTry } from '@/core/quiz/answer'
import GuideBubble from './GuideBubble.vue'
import OnwardButton from './OnwardButton.vue'
import PracticeQuestion from './PracticeQuestion.vue'
import WorkedExample from './WorkedExample.vue'

/** A worked example, or one question with the help that the tries before it call for. */
const { lesson, learnerId, place } = defineProps<{
  lesson: Lesson
  learnerId: string | null
  place: LessonPlace
}>()
const emit = defineEmits<{ firstTry: [isRight: boolean]; next: [] }>()

const { t } = useI18n()
const { fault, save } = useSaving()

const { seed, step, firstTries } = place
const question =
  step === 0 ? null : practiceQuestionAfter(lesson.id, seed, firstTries.slice(0, step - 1))

function record(tried: ItemTry, attempt: 1 | 2): void {
  if (!question) return
  emit('firstTry', tried.right)
  const answer = quizAnswerOf({ learnerId, quiz: question.quiz }, question.index, tried.given)
  void save(() => recordQuizAnswer({ ...answer, ...tried, attempt }))
}
</script>

<template>
  <SaveNotice :fault />
  <PracticeQuestion v-if="question" :lesson :question @tried="record" @next="emit('next')" />
  <template v-else>
    <GuideBubble :text="t('lessons.try.example')" />
    <WorkedExample :example="workedExampleOf(lesson.id, seed)" />
    <OnwardButton @click="emit('next')">{{ t('lessons.try.myTurn') }}</OnwardButton>
  </template>
</template>

<script setup lang="ts">
import { Presentation } from '@lucide/vue'
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import { useRoute, useRouter } from 'vue-router'
import SetCodeField from '@/client/components/assignments/SetCodeField.vue'
import AppButton from '@/client/components/base/AppButton.vue'
import AppPage from '@/client/components/base/AppPage.vue'
import ChoiceGroup from '@/client/components/forms/ChoiceGroup.vue'
import FormField from '@/client/components/forms/FormField.vue'
import { newSeed } from '@/client/device/ids'
import { useLessonWords } from '@/client/i18n/lesson-words'
import { findLesson, UNITS, type LessonId } from '@/core/curriculum/units'
import { parseCount } from '@/core/quiz/projected-quiz'
import { CHECK_LENGTH, type Quiz } from '@/core/quiz/quiz'
import { ANSWER_TIMES, projectedQuizLink, type RevealTime } from '@/core/quiz/quiz-link'

const SOURCES = ['lesson', 'set'] as const
const COUNTS = [5, 10, 15, 20].map((value) => ({ value, label: String(value) }))

const { t } = useI18n()
const { query } = useRoute()
const router = useRouter()
const lessons = useLessonWords()

const source = ref<(typeof SOURCES)[number]>('lesson')
const objective = ref<LessonId>(findLesson(query.objective)?.id ?? 'integer.add')
const code = ref('')
const count = ref<number>(CHECK_LENGTH)
const answers = ref<RevealTime>('each')

const isComplete = computed(() => source.value === 'lesson' || code.value !== '')

function chosenQuiz(): Quiz {
  if (source.value === 'set') return { kind: 'set', code: code.value, count: count.value }
  const ofLesson = { objective: objective.value, seed: newSeed() }
  return count.value === CHECK_LENGTH
    ? { kind: 'check', ...ofLesson }
    : { kind: 'practice', ...ofLesson, count: count.value }
}

function start() {
  const showing = { answers: answers.value, present: parseCount(query.present) ?? undefined }
  if (isComplete.value) void router.replace(projectedQuizLink(chosenQuiz(), showing))
}
</script>

<template>
  <AppPage :title="t('slates.title')" back="/teacher" narrow>
    <p class="soft">{{ t('slates.about') }}</p>
    <form class="card stack" @submit.prevent="start">
      <ChoiceGroup
        v-model="source"
        :legend="t('assignments.form.work')"
        :choices="SOURCES.map((value) => ({ value, label: t(`assignments.kind.${value}`) }))"
      />
      <SetCodeField v-if="source === 'set'" :code @change="code = $event" />
      <FormField v-else :label="t('assignments.form.lesson')">
        <select v-model="objective">
          <optgroup
            v-for="unit in UNITS"
            :key="unit.variant"
            :label="lessons.unitName(unit.variant)"
          >
            <option v-for="{ id, number } in unit.lessons" :key="id" :value="id">
              {{ number }}. {{ lessons.title(id) }}
            </option>
          </optgroup>
        </select>
      </FormField>
      <ChoiceGroup v-model="count" :legend="t('assignments.form.questions')" :choices="COUNTS" />
      <ChoiceGroup
        v-model="answers"
        :legend="t('slates.answers.legend')"
        :choices="ANSWER_TIMES.map((value) => ({ value, label: t(`slates.answers.${value}`) }))"
      />
      <AppButton type="submit" tone="primary" large :icon="Presentation" :disabled="!isComplete">
        {{ t('slates.start') }}
      </AppButton>
    </form>
  </AppPage>
</template>

<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import { useRoute } from 'vue-router'
import AppButton from '@/client/components/base/AppButton.vue'
import AppNotice from '@/client/components/base/AppNotice.vue'
import { classPagePath, classPath } from '@/client/components/teacher/class-paths'
import { useLessonWords } from '@/client/i18n/lesson-words'
import type { Assignment } from '@/core/assignments/assignment'
import { assignLink } from '@/core/assignments/assignment-links'
import {
  lessonPlanLink,
  lessonSheetLink,
  projectedLessonLink,
} from '@/core/curriculum/lesson-links'
import { LESSON_MINUTES } from '@/core/curriculum/timings'
import { findLesson, unitOf, type Lesson } from '@/core/curriculum/units'
import { nextStepOf } from '@/core/reports/next-step'
import type { DamathVariantId } from '@/core/variants/variants'
import LessonDialog from './LessonDialog.vue'
import StepBanner from './StepBanner.vue'
import TextLink from './TextLink.vue'

const { classId, variant, taught, assignments } = defineProps<{
  classId: string
  variant: DamathVariantId
  taught: readonly Lesson[]
  assignments: readonly Assignment[]
}>()

const { t } = useI18n()
const route = useRoute()
const words = useLessonWords()
const isChoosing = ref(false)

const step = computed(() => nextStepOf(variant, taught, assignments))
/** A lesson that the teacher picked is kept in the address, so Back returns to it. */
const lesson = computed(
  () => findLesson(route.query.lesson) ?? (step.value.kind === 'lesson' ? step.value.lesson : null),
)
const testLink = (stage: 'pre' | 'post') =>
  assignLink(classId, { work: { kind: 'test', variant, stage } })

const banner = computed(() => {
  if (lesson.value) {
    const { id, number, symbol, variant } = lesson.value
    const [unit, count] = [words.unitName(variant), unitOf(variant).lessons.length]
    return {
      variant,
      symbol,
      title: words.title(id),
      action: t('today.lesson.start'),
      above: t('today.lesson.place', { unit, number, count, minutes: LESSON_MINUTES }),
      to: projectedLessonLink(id, classId),
    }
  }
  const { kind } = step.value
  const isCompared = kind === 'unitDone' && step.value.hasPreTest
  const afterTest = isCompared ? classPagePath(classId, 'gain') : classPath(classId, 'assignments')
  return {
    variant,
    symbol: '✓',
    above: t('today.end.above', { unit: words.unitName(variant) }),
    title: kind === 'postTest' ? t('today.end.postTest') : t('today.end.done'),
    action: t(`today.end.${kind === 'postTest' ? 'assign' : isCompared ? 'gain' : 'results'}`),
    to: kind === 'postTest' ? testLink('post') : afterTest,
  }
})
</script>

<template>
  <StepBanner v-bind="banner">
    <template v-if="lesson">
      <TextLink :to="lessonPlanLink(lesson.id)">{{ t('today.lesson.plan') }}</TextLink>
      <TextLink :to="lessonSheetLink(lesson.id)">{{ t('today.lesson.paper') }}</TextLink>
      <TextLink :to="assignLink(classId, { work: { kind: 'lesson', objective: lesson.id } })">
        {{ t('today.lesson.assign') }}
      </TextLink>
    </template>
    <TextLink :to="{ path: '/teacher/rooms', query: { classId } }">
      {{ t('teacher.tools.room.title') }}
    </TextLink>
    <AppButton class="choose" tone="quiet" @click="isChoosing = true">
      {{ t('today.lesson.choose') }}
    </AppButton>
    <template v-if="step.kind === 'lesson' && step.suggestsPreTest" #note>
      <AppNotice>
        {{ t('today.preTest.text') }}
        <template #actions>
          <AppButton :to="testLink('pre')">{{ t('today.preTest.assign') }}</AppButton>
        </template>
      </AppNotice>
    </template>
  </StepBanner>
  <LessonDialog
    v-if="isChoosing"
    :class-id
    :variant="lesson?.variant ?? variant"
    :taught
    @close="isChoosing = false"
  />
</template>

<style scoped>
.row > .choose {
  padding-inline: 0;
  border: 0;
  font-size: 0.9375rem;
  text-decoration: underline;
  text-underline-offset: 0.2em;
}
</style>

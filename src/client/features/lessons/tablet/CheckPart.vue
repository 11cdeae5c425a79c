<script setup lang="ts">
import { Eye, RotateCcw } from '@lucide/vue'
import { useI18n } from 'vue-i18n'
import HandInWork from '@/client/components/assignments/HandInWork.vue'
import AppButton from '@/client/components/base/AppButton.vue'
import StopCelebration from '@/client/components/journey/StopCelebration.vue'
import QuizRunner from '@/client/components/quiz/QuizRunner.vue'
import type { LessonPart } from '@/core/curriculum/lesson-links'
import type { LessonPlace } from '@/core/curriculum/place'
import type { Lesson } from '@/core/curriculum/units'
import { starsForCheck } from '@/core/journey/stars'
import LessonCard from './LessonCard.vue'

/** The five questions, and then the lesson's last screen. */
defineProps<{ lesson: Lesson; place: LessonPlace }>()
const emit = defineEmits<{ finished: []; open: [part: LessonPart] }>()

const { t } = useI18n()
</script>

<template>
  <QuizRunner
    :quiz="{ kind: 'check', objective: lesson.id, seed: place.checkSeed }"
    :assignment-id="place.assignmentId"
    :title="t('lessons.part.check')"
    @finished="emit('finished')"
  >
    <template #end="{ run }">
      <LessonCard class="end" :label="t('lessons.part.check')" centred>
        <StopCelebration
          :stars="starsForCheck(run.right, run.count)"
          :variant="lesson.variant"
          :hide-back="!!place.assignmentId"
        >
          <p>{{ t('lessons.check.score', { right: run.right, count: run.count }) }}</p>
          <HandInWork v-if="place.assignmentId" :assignment-id="place.assignmentId" />
          <template v-if="!place.assignmentId" #actions>
            <AppButton
              v-if="starsForCheck(run.right, run.count) === 0"
              tone="primary"
              large
              :icon="Eye"
              @click="emit('open', 'see')"
            >
              {{ t('lessons.check.seeAgain') }}
            </AppButton>
            <AppButton
              v-else-if="run.right < run.count"
              large
              :icon="RotateCcw"
              @click="emit('open', 'check')"
            >
              {{ t('lessons.check.again') }}
            </AppButton>
          </template>
        </StopCelebration>
      </LessonCard>
    </template>
  </QuizRunner>
</template>

<style scoped>
.end.centred {
  font-size: 1.1rem;
}
</style>

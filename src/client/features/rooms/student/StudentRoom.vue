<script setup lang="ts">
import { computed, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import { usePlans } from '@/client/stores/plans'
import { useRoom } from '@/client/stores/room'
import AppButton from '@/client/ui/AppButton.vue'
import { ASKING_TEXT } from '@/client/widgets/asking/asking-text'
import { lazy } from '@/client/widgets/lazy'
import { VARIANTS } from '@/core/variants/variants'
import { isCalled, useStayingOnCall } from '../on-call'
import RoomGame from '../RoomGame.vue'
import { useOwnMatch } from './own-match'
import WaitingPage from './WaitingPage.vue'

const StudentQuestion = lazy(() => import('./StudentQuestion.vue'), ASKING_TEXT)
const StudentDrill = lazy(() => import('./StudentDrill.vue'), ASKING_TEXT)

/** A student's tablet in a class room. It follows whatever the teacher starts. */
defineProps<{ back: string }>()

const { t } = useI18n()
const { view, mine } = useRoom()
const { match, dismiss } = useOwnMatch()
useStayingOnCall()

// Play and practice after the lesson start from the class's own numbers.
const plans = usePlans()
watch(
  () => view.value.plan.variant,
  (variant) => plans.remember(plans.planFor(VARIANTS[variant].family, variant)),
  { immediate: true },
)

const activity = computed(() => (mine.value.length > 0 ? view.value.activity : null))
</script>

<template>
  <!-- A teacher pauses the games to talk, and may then ask a question, so a pause does not hide one. -->
  <StudentQuestion
    v-if="activity?.kind === 'question'"
    :key="activity.id"
    :asked="activity"
    :back
  />
  <StudentDrill v-else-if="activity && !view.paused" :key="activity.id" :sent="activity" :back />
  <RoomGame v-else-if="match && !activity" :match :back :reviewable="!isCalled(view)">
    <template #bar
      ><span class="number soft">{{ t('rooms.table', { number: match.number }) }}</span></template
    >
    <template #tools>
      <AppButton v-if="match.isSettled" tone="primary" @click="dismiss">{{
        t('common.done')
      }}</AppButton>
    </template>
    <template #result>
      <AppButton tone="primary" @click="dismiss">{{ t('common.done') }}</AppButton>
    </template>
  </RoomGame>
  <WaitingPage v-else :back />
</template>

<style scoped>
.number {
  padding-inline: var(--space-1);
  white-space: nowrap;
}
</style>

<script setup lang="ts">
import Locked from '~icons/fluent-emoji-flat/locked'
import PartyPopper from '~icons/fluent-emoji-flat/party-popper'
import Envelope from '~icons/fluent-emoji-flat/incoming-envelope'
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import HandInWork from '@/client/components/assignments/HandInWork.vue'
import { lazy } from '@/client/components/base/lazy'
import type { OwnAssignment } from '@/core/assignments/own-assignments'
import AssignmentScene from './AssignmentScene.vue'

const OwnMarks = lazy(() => import('./OwnMarks.vue'))

const PICTURES = { finished: PartyPopper, finishedElsewhere: Envelope, closed: Locked }

/** The last screen of an assignment, which is also what a child sees on opening it again. */
const { own } = defineProps<{ own: OwnAssignment }>()

const { t } = useI18n()

const state = computed(() =>
  own.state === 'closed' || own.state === 'finishedElsewhere' ? own.state : 'finished',
)
</script>

<template>
  <AssignmentScene :picture="PICTURES[state]" :heading="t(`ownWork.end.${state}`)">
    <p v-if="state === 'finishedElsewhere'">{{ t('ownWork.end.elsewhereText') }}</p>
    <p v-else-if="state === 'closed' || own.notice.work.kind === 'games'" class="score">
      {{ t('assigned.card.done', { count: own.done, outOf: own.outOf }) }}
    </p>
    <p v-else-if="own.score !== null" class="score">
      {{ t('assigned.score', { count: own.score, outOf: own.outOf }) }}
    </p>
    <p v-else-if="own.state === 'finished'">{{ t('ownWork.end.marksLater') }}</p>
    <HandInWork :assignment-id="own.notice.assignmentId" />
    <template #below><OwnMarks v-if="own.markedRun" :run="own.markedRun" /></template>
  </AssignmentScene>
</template>

<style scoped>
.score {
  color: var(--accent);
  font-size: var(--text-xl);
  font-weight: 700;
}
</style>

<script setup lang="ts">
import { Check, Hourglass } from '@lucide/vue'
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import AppButton from '@/client/components/base/AppButton.vue'
import AppNotice from '@/client/components/base/AppNotice.vue'
import { useAnswerLog } from '@/client/stores/answer-log'
import { keepsRecord } from '@/core/room/room'
import { useRoom } from './room-context'

/** Tells a student where their work is. Only the teacher's receipt makes it "handed in". */
const { t } = useI18n()
const { status, connectionState } = useRoom()
const answerLog = useAnswerLog()

const state = computed(() => {
  // An answer that the database has refused, or the room has yet to judge, is not in the outbox yet.
  const work = answerLog.unsavedCount + answerLog.heldCount > 0 ? 'held' : status.value.work
  const { view, closedReason } = connectionState.value
  if (!work || (view && !keepsRecord(view))) return undefined
  if (work === 'handedIn') return view || closedReason === 'locked' ? work : undefined
  // A locked room still takes work from a tablet that has its class's names.
  const isStranded = closedReason && !(closedReason === 'locked' && work === 'sent')
  return isStranded ? 'stranded' : work
})
</script>

<template>
  <AppNotice v-if="state === 'stranded'" class="stranded" tone="warn">
    {{ t('handin.status.stranded') }}
    <template #actions>
      <AppButton to="/hand-in">{{ t('handin.title') }}</AppButton>
    </template>
  </AppNotice>
  <p v-else-if="state" class="status soft" role="status">
    <Hourglass v-if="state === 'held' || state === 'sent'" aria-hidden="true" />
    <Check v-else aria-hidden="true" />
    {{ t(`handin.status.${state}`) }}
  </p>
</template>

<style scoped>
.status {
  display: grid;
  grid-template-columns: auto 1fr;
  gap: var(--space-2);
}
</style>

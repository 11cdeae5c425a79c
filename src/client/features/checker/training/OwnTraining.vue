<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import AppButton from '@/client/components/base/AppButton.vue'
import { useLiveQuery } from '@/client/db/live-query'
import { readOpenRehearsal, readRehearsals } from '@/client/db/rehearsals'
import Stopwatch from '~icons/fluent-emoji-flat/stopwatch'
import RehearsalForm from './RehearsalForm.vue'
import TrainingHistory from './TrainingHistory.vue'

const { learnerId } = defineProps<{ learnerId: string | null }>()

const { t } = useI18n()
const { data: rehearsals, failed } = useLiveQuery(async () => (await readRehearsals())(learnerId))
const isBegun = readOpenRehearsal(learnerId) !== null
</script>

<template>
  <section class="card stack">
    <div class="about">
      <Stopwatch class="picture" aria-hidden="true" />
      <p>{{ t('training.about') }}</p>
    </div>
    <p class="soft">{{ t('training.howToWrite') }}</p>
    <AppButton v-if="isBegun" to="/training/rehearsal" tone="primary" large>
      {{ t('training.carryOn') }}
    </AppButton>
    <RehearsalForm v-else-if="rehearsals || failed" :last="rehearsals?.at(-1)" />
  </section>
  <TrainingHistory v-if="rehearsals?.length" :title="t('training.history')" :rehearsals />
</template>

<style scoped>
.about {
  display: flex;
  align-items: center;
  gap: var(--space-4);
}

.picture {
  flex: none;
  font-size: 3rem;
}
</style>

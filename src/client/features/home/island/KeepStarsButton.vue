<script setup lang="ts">
import { ref } from 'vue'
import { useI18n } from 'vue-i18n'
import AppButton from '@/client/components/base/AppButton.vue'
import { lazy } from '@/client/components/base/lazy'
import SaveNotice from '@/client/components/forms/SaveNotice.vue'
import { useSaving } from '@/client/components/forms/saving'
import { giveStars } from '@/client/db/journey'
import { useLearner, type Learner } from '@/client/stores/learner'
import { useVisits } from '@/client/stores/visits'
import type { Journey } from '@/core/journey/journey'
import Star from '~icons/fluent-emoji-flat/star'

const LearnerDialog = lazy(() => import('@/client/components/learners/LearnerDialog.vue'))

/** Lets a child who began with no name take their stars to one. */
const { journey } = defineProps<{ journey: Journey }>()

const { t } = useI18n()
const [learner, visits] = [useLearner(), useVisits()]
const { fault, save } = useSaving()
const isAsking = ref(false)

async function keepAs(picked: Learner | null) {
  isAsking.value = false
  const { visitor } = visits
  if (!picked || visitor === undefined) return
  if (!(await save(() => giveStars(picked.id, journey)))) return
  learner.choose(picked)
  visits.close(visitor)
}
</script>

<template>
  <div class="keep">
    <AppButton :icon="Star" @click="isAsking = true">{{ t('journey.visitor.keep') }}</AppButton>
    <SaveNotice :fault />
    <LearnerDialog v-if="isAsking" @pick="keepAs" @close="isAsking = false" />
  </div>
</template>

<style scoped>
.keep {
  display: grid;
  justify-items: center;
  gap: var(--space-2);
  padding-top: var(--space-2);
}

.keep > .button {
  border-color: transparent;
  border-radius: 2em;
}
</style>

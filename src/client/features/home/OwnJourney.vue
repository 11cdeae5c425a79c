<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { useRouter } from 'vue-router'
import AppNotice from '@/client/components/base/AppNotice.vue'
import { useJourney } from './own-journey'
import { homeIsland } from '@/core/journey/journey'
import { smallGamePath } from '@/core/small-games/links'
import { variantForGrade, type Grade } from '@/core/variants/grades'
import type { DamathVariantId } from '@/core/variants/variants'
import IslandView from './island/IslandView.vue'
import JourneyChoices from './JourneyChoices.vue'
import VisitorChoice from './VisitorChoice.vue'

/** The first visit's questions, and after them an island: the child's own, unless one is named. */
const { variant } = defineProps<{ variant?: DamathVariantId }>()

const { t } = useI18n()
const router = useRouter()
const { journey, learnerId, earlierVisitors, failed } = useJourney()

const steps = computed(() => {
  if (!journey.value || failed.value || variant) return []
  const { grade, animal } = journey.value
  return [
    ...(grade ? [] : (['grade'] as const)),
    ...(animal || !learnerId.value ? [] : (['animal'] as const)),
  ]
})

/** A child who has done nothing yet goes straight to a capture. */
function begin(grade: Grade) {
  if (journey.value?.stars.size === 0)
    void router.push(smallGamePath('first', variantForGrade(grade)))
}
</script>

<template>
  <AppNotice v-if="failed" tone="warn">{{ t('journey.unreadable') }}</AppNotice>
  <VisitorChoice v-if="earlierVisitors.length > 0" />
  <JourneyChoices v-else-if="journey && steps.length > 0" :journey :steps :on-saved="begin" />
  <IslandView v-else-if="journey" :journey :variant="variant ?? homeIsland(journey)" />
</template>

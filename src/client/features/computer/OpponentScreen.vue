<script setup lang="ts">
import { Settings2 } from '@lucide/vue'
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { useRoute } from 'vue-router'
import AppButton from '@/client/components/base/AppButton.vue'
import { lazy } from '@/client/components/base/lazy'
import SeaPage from '@/client/components/base/SeaPage.vue'
import LearnerButton from '@/client/components/learners/LearnerButton.vue'
import LearnerGate from '@/client/components/learners/LearnerGate.vue'
import { recentComputerResults } from '@/client/db/computer-results'
import { useLiveQuery } from '@/client/db/live-query'
import { usePlanWords } from '@/client/i18n/plan-words'
import { useLearner } from '@/client/stores/learner'
import { usePlans } from '@/client/stores/plans'
import { suggestLevel } from '@/core/coach/suggestion'
import { accept } from '@/core/outcome'
import { ENGINE_LEVELS } from '@/core/search/levels'
import { opponentName } from '@/core/small-games/opponents'
import { parsePlan, writePlan } from '@/core/variants/plan-link'
import { VARIANTS } from '@/core/variants/variants'
import OpponentCard from './OpponentCard.vue'

const GameFaultPage = lazy(() => import('@/client/components/game-layout/GameFaultPage.vue'))

const { t } = useI18n()
const route = useRoute()
const planWords = usePlanWords()
const [learner, plans] = [useLearner(), usePlans()]

const plan = computed(() =>
  route.query.variant ? parsePlan(route.query) : accept(plans.localPlanFor('damath')),
)
const family = computed(() =>
  plan.value.ok ? VARIANTS[plan.value.value.variant].family : 'damath',
)
const query = computed(() => ({
  ...(plan.value.ok && writePlan(plan.value.value)),
  position: route.query.position,
  view: route.query.view,
}))

const learnerId = () => learner.current?.id ?? null
const { data: results } = useLiveQuery(
  () => recentComputerResults(family.value, learnerId()),
  () => `${family.value} ${learnerId()}`,
)
const suggestion = computed(() => results.value && suggestLevel(results.value))
</script>

<template>
  <SeaPage
    v-if="plan.ok"
    :title="t('home.computer')"
    :back="family === 'dama' ? '/dama' : '/play-menu'"
  >
    <template #actions><LearnerButton /></template>
    <LearnerGate />
    <p class="why" role="status">
      {{
        suggestion &&
        t(`opponents.why.${suggestion.reason}`, { name: opponentName(suggestion.level) })
      }}
    </p>
    <ol class="opponents plain-list">
      <li v-for="level in ENGINE_LEVELS" :key="level">
        <OpponentCard
          :level
          :to="{ path: '/play', query: { ...query, computer: level } }"
          :results="results ?? []"
          :suggested="level === suggestion?.level"
        />
      </li>
    </ol>
    <div class="plan card">
      <p>
        <strong>{{ t(`common.game.${plan.value.variant}`) }}</strong>
        <small class="soft">{{ planWords(plan.value) }}</small>
      </p>
      <AppButton :to="{ path: '/new', query: { ...query, rival: 'computer' } }" :icon="Settings2">
        {{ t('home.change') }}
      </AppButton>
    </div>
  </SeaPage>
  <GameFaultPage v-else :fault="plan" />
</template>

<style scoped>
/* Its room is kept, so that the opponents do not move under a finger when the results arrive. */
.why {
  min-height: 1.4em;
  font-weight: 600;
  text-align: center;
}

.opponents {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: var(--space-5) clamp(var(--space-3), 2.5vw, var(--space-5));
}

@media (orientation: landscape) and (min-width: 600px) {
  .opponents {
    grid-template-columns: repeat(3, minmax(0, 1fr));
  }
}

.plan {
  display: grid;
  grid-template-columns: 1fr auto;
  align-items: center;
  gap: var(--space-3);
}

small {
  display: block;
}
</style>

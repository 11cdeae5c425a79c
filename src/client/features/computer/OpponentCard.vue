<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { RouterLink, type RouteLocationRaw } from 'vue-router'
import OpponentFace from '@/client/components/coach/OpponentFace.vue'
import type { ComputerResult } from '@/core/coach/suggestion'
import { ENGINE_LEVELS, type EngineLevel } from '@/core/search/levels'
import { opponentName, OPPONENTS } from '@/core/small-games/opponents'
import type { DamathVariantId } from '@/core/variants/variants'

/** The island whose colours lie behind each opponent. */
const SCENES: Record<EngineLevel, DamathVariantId> = {
  1: 'counting',
  2: 'rational',
  3: 'fraction',
  4: 'integer',
  5: 'whole',
  6: 'polynomial',
}

const { level, results } = defineProps<{
  level: EngineLevel
  to: RouteLocationRaw
  results: readonly ComputerResult[]
  suggested: boolean
}>()

const { t } = useI18n()

const record = computed(() => {
  const here = results.filter((result) => result.level === level)
  return { played: here.length, won: here.filter(({ verdict }) => verdict === 'win').length }
})
const scene = computed(() => ({
  '--land': `var(--land-${SCENES[level]})`,
  '--hill': `var(--hill-${SCENES[level]})`,
}))
</script>

<template>
  <RouterLink :to class="opponent card" :class="{ suggested }">
    <span class="scene" :style="scene"><OpponentFace :level /></span>
    <strong class="name">{{ opponentName(level) }}</strong>
    <span
      class="strength"
      role="img"
      :aria-label="t('opponents.strength', { level, most: ENGINE_LEVELS.length })"
    >
      <i v-for="step in ENGINE_LEVELS" :key="step" :class="{ reached: step <= level }" />
    </span>
    <small class="line soft">{{ t(`opponents.animal.${OPPONENTS[level]}.hello`) }}</small>
    <small v-if="record.played > 0" class="record">{{ t('opponents.record', record) }}</small>
    <strong v-if="suggested" class="badge">{{ t('opponents.suggested') }}</strong>
  </RouterLink>
</template>

<style scoped>
.opponent {
  position: relative;
  display: flex;
  flex-direction: column;
  align-items: center;
  gap: var(--space-1);
  height: 100%;
  padding: 0 0 var(--space-3);
  font-size: clamp(1rem, 2.6vmin, 1.25rem);
  line-height: 1.2;
  text-align: center;
  text-decoration: none;
}

.opponent:active {
  transform: translateY(0.2rem);
}

.scene {
  display: grid;
  align-self: stretch;
  place-items: center;
  padding: 0.12em;
  border-radius: 1.25rem 1.25rem 0 0;
  background: radial-gradient(70% 38% at 50% 100%, var(--hill) 99%, transparent), var(--land);
  font-size: clamp(3.25rem, min(22vw, 13vh), 10rem);
}

.name {
  font-size: 1.15em;
}

.strength {
  display: flex;
  gap: 0.2em;
}

i {
  width: 0.55em;
  height: 0.55em;
  border: 1px solid var(--line-strong);
  border-radius: 50%;
}

.reached {
  border-color: var(--board-arrow);
  background: var(--board-arrow);
}

.line,
.record {
  padding-inline: var(--space-2);
}

.record {
  margin-top: auto;
  font-weight: 600;
}

.suggested:not(:focus-visible) {
  outline: 0.25rem solid var(--focus);
}

.badge {
  position: absolute;
  top: -0.8em;
  padding: 0.2em 0.8em;
  border-radius: 1em;
  background: var(--focus);
  color: var(--on-goti);
  font-size: 0.8em;
}
</style>

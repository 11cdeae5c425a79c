<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { RouterLink } from 'vue-router'
import { useJourney } from './own-journey'
import { DAILY_GOAL } from '@/core/journey/daily-goal'
import { totalOf } from '@/core/journey/earned-stars'
import Star from '~icons/fluent-emoji-flat/star'
import GoalRing from './GoalRing.vue'

/** The child's stars and the day's goal. */
const { t } = useI18n()
const { journey, rightToday } = useJourney()

const total = computed(() => (journey.value ? totalOf(journey.value.stars) : 0))
const goal = computed(() => ({ right: rightToday.value, goal: DAILY_GOAL }))
</script>

<template>
  <RouterLink v-if="journey" to="/my-stars" class="counts">
    <span class="pill">
      <Star class="star" aria-hidden="true" />
      <span class="sr-only">{{ t('journey.myStars') }}:</span>
      <span data-testid="total-stars">{{ total }}</span>
    </span>
    <span class="pill" :class="{ met: rightToday >= DAILY_GOAL }">
      <GoalRing class="goal" :right="rightToday" />
      <span class="long">{{ t('journey.goal.count', goal) }}</span>
      <span class="short" aria-hidden="true">{{ goal.right }}/{{ DAILY_GOAL }}</span>
    </span>
  </RouterLink>
</template>

<style scoped>
.counts {
  display: flex;
  flex: none;
  gap: 0.35em;
  border-radius: 2em;
  font-weight: 700;
  text-decoration: none;
}

.pill {
  position: relative;
  display: flex;
  align-items: center;
  gap: 0.35em;
  min-height: var(--touch);
  padding-inline: 0.5em 0.75em;
  border-radius: inherit;
  background: var(--card);
}

.met {
  background: var(--warn-wash);
}

.star {
  font-size: 1.45em;
}

.goal {
  font-size: 1.85em;
}

@media (max-width: 599px) {
  .long {
    position: absolute;
    opacity: 0;
    inset: 0;
    overflow: hidden;
  }
}

@media (min-width: 600px) {
  .short {
    display: none;
  }
}
</style>

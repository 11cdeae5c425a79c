<script setup lang="ts">
import { History, Play, Sailboat, Users } from '@lucide/vue'
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import AppButton from '@/client/components/base/AppButton.vue'
import { islandPath } from '@/client/components/journey/island-path'
import ReadAloudButton from '@/client/components/journey/ReadAloudButton.vue'
import { useStopName } from '@/client/components/journey/stop-words'
import { useLessonWords } from '@/client/i18n/lesson-words'
import { lessonLink } from '@/core/curriculum/lesson-links'
import type { Lesson } from '@/core/curriculum/units'
import { islandAfter, type IslandProgress } from '@/core/journey/journey'
import { stopLink } from '@/core/journey/stop-links'
import GoldButton from '../GoldButton.vue'
import { useTwoPlayersLink } from '../two-players'

/** The one Continue button, which floats over the island. A finished island leads to the next. */
const { island } = defineProps<{ island: IslandProgress; review?: Lesson }>()

const { t } = useI18n()
const nameOf = useStopName()
const { unitName, shortTitle } = useLessonWords()
const twoPlayers = useTwoPlayersLink()

const step = computed(() => {
  const { next, variant } = island
  if (next)
    return { to: stopLink(next), icon: Play, text: t('journey.continue', { stop: nameOf(next) }) }
  const after = islandAfter(variant)
  return after
    ? {
        to: islandPath(after),
        icon: Sailboat,
        text: t('journey.sailTo', { island: unitName(after) }),
      }
    : { to: '/my-stars', icon: Sailboat, text: t('journey.seeIslands') }
})
</script>

<template>
  <div class="next-step">
    <p v-if="!island.next" class="note" role="status">{{ t('journey.finished') }}</p>
    <AppButton
      v-if="review"
      class="note"
      :to="lessonLink(review.id, { part: 'check' })"
      :icon="History"
    >
      {{ t('journey.review', { lesson: shortTitle(review.id) }) }}
    </AppButton>
    <div class="buttons">
      <ReadAloudButton :text="step.text" />
      <GoldButton class="continue" :to="step.to" :icon="step.icon">{{ step.text }}</GoldButton>
      <AppButton class="two" :to="twoPlayers" :icon="Users">{{ t('home.twoPlayers') }}</AppButton>
    </div>
  </div>
</template>

<style scoped>
.next-step {
  position: sticky;
  z-index: 2;
  bottom: 0;
  display: grid;
  justify-items: center;
  gap: var(--space-2);
  margin-top: auto;
  padding: var(--space-2) var(--space-2) var(--space-4);
  pointer-events: none;
}

.next-step :deep(.button) {
  pointer-events: auto;
}

.buttons {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  width: min(100%, 40rem);
}

.continue {
  flex: 1;
}

@media (max-width: 599px) {
  .continue :deep(.icon) {
    display: none;
  }
}

.next-step > .note {
  padding: var(--space-1) var(--space-4);
  border: 2px solid var(--focus);
  border-radius: 2em;
  background: var(--warn-wash);
  box-shadow: 0 0.2rem 0 var(--shade);
  font-weight: 600;
}

.buttons > .two {
  flex-direction: column;
  align-self: stretch;
  gap: 0;
  width: min-content;
  padding-inline: var(--space-2);
  border-color: transparent;
  border-radius: var(--radius);
  box-shadow: 0 0.35rem 0 var(--shade);
  font-size: clamp(0.75rem, 1.8vmin, var(--text-s));
  line-height: 1;
}
</style>

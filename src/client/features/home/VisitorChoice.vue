<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import AppButton from '@/client/components/base/AppButton.vue'
import ScreenHeading from '@/client/components/base/ScreenHeading.vue'
import ReadAloudButton from '@/client/components/journey/ReadAloudButton.vue'
import { useJourney } from './own-journey'
import { useVisits } from '@/client/stores/visits'
import { totalOf } from '@/core/journey/earned-stars'
import Star from '~icons/fluent-emoji-flat/star'
import Hand from '~icons/fluent-emoji-flat/waving-hand'

/** Asks a child with no name whether stars that were earned here earlier are theirs. */
const { t } = useI18n()
const { earlierVisitors } = useJourney()
const visits = useVisits()
</script>

<template>
  <div class="visitors stack">
    <div class="question row">
      <ScreenHeading :title="t('journey.visitor.ask')" />
      <ReadAloudButton :text="t('journey.visitor.ask')" />
    </div>
    <!-- The answers look alike, so that a child does not just tap the brighter one. -->
    <AppButton
      v-for="{ visitor, journey } in earlierVisitors"
      :key="visitor"
      :icon="Star"
      @click="visits.answer(visitor)"
    >
      {{ t('journey.visitor.mine', totalOf(journey.stars)) }}
      <small v-if="journey.grade" class="soft">{{
        t('common.grade', { first: journey.grade })
      }}</small>
    </AppButton>
    <AppButton :icon="Hand" @click="visits.answer()">{{ t('journey.visitor.new') }}</AppButton>
  </div>
</template>

<style scoped>
.visitors {
  justify-content: center;
  gap: 2.4vh;
  width: 100%;
  max-width: 36rem;
  margin-inline: auto;
  padding: var(--space-3);
}

.question {
  flex-wrap: nowrap;
  justify-content: center;
  text-align: center;
}

h1 {
  font-size: clamp(1.5rem, 5vmin, 2.5rem);
}

.visitors > .button {
  justify-content: flex-start;
  padding: 0.6em 0.9em;
  border-color: transparent;
  border-radius: 1.25rem;
  box-shadow: 0 0.3rem 0 var(--shade);
  font-size: clamp(1.125rem, 3.6vmin, 1.75rem);
  text-align: start;
}

.visitors > .button :deep(.icon) {
  width: 2em;
  height: 2em;
}

small {
  display: block;
}
</style>

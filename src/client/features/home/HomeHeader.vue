<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import LanguageChoice from '@/client/components/base/LanguageChoice.vue'
import { lazy } from '@/client/components/base/lazy'
import LearnerButton from '@/client/components/learners/LearnerButton.vue'
import { useLearner } from '@/client/stores/learner'
import HomeNotices from './HomeNotices.vue'

const OwnAnimal = lazy(() => import('./OwnAnimal.vue'))
const OwnCounts = lazy(() => import('./OwnCounts.vue'))
const NextAssignment = lazy(() => import('@/client/components/assignments/NextAssignment.vue'))

defineProps<{
  showsWork: boolean
  /** The welcome's own Start asks who is playing, and nothing here competes with it. */
  isWelcome: boolean
}>()

const { t } = useI18n()
const learner = useLearner()
</script>

<template>
  <header class="header" :class="{ bare: isWelcome }">
    <div class="pills">
      <LearnerButton
        v-if="!isWelcome"
        class="who"
        :class="{ named: learner.current }"
        :picture="OwnAnimal"
        :hint="t('home.notYou')"
      />
      <OwnCounts v-if="learner.isConfirmed" />
      <LanguageChoice v-else class="language" />
    </div>
    <div class="notices stack">
      <HomeNotices />
      <NextAssignment v-if="showsWork && learner.current" />
    </div>
  </header>
</template>

<style scoped>
.header {
  --edge: clamp(var(--space-2), 1.8vmin, var(--space-4));

  z-index: 3;
  display: flex;
  flex-direction: column;
  max-height: 55%;
  padding: var(--edge) max(var(--edge), 50% - 34rem);
  border-radius: 0 0 1.25rem 1.25rem;
  background: var(--side-bar);
  box-shadow: 0 0.25rem 0 var(--shade);
}

.bare {
  background: none;
  box-shadow: none;
}

.bare .language {
  margin-left: auto;
  background: var(--glass);
}

.pills {
  display: flex;
  justify-content: space-between;
  gap: var(--space-2);
  font-size: clamp(0.9375rem, 2.5vmin, 1.25rem);
}

.pills > .who {
  display: grid;
  flex: 0 1 auto;
  min-width: 0;
}

.who :deep(.open),
.pills > .language {
  border-color: transparent;
  border-radius: 2em;
  font-weight: 600;
}

.who :deep(.open > span) {
  min-width: 0;
  text-align: left;
}

.named :deep(.name) {
  white-space: nowrap;
}

.named :deep(.open) {
  min-width: 0;
  padding-block: 0;
}

.named :deep(.icon) {
  width: 1.7em;
  height: 1.7em;
}

.notices {
  gap: var(--space-2);
  overflow-y: auto;
}

.notices > :deep(:first-child) {
  margin-top: var(--edge);
}
</style>

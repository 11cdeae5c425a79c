<script setup lang="ts">
import Bulb from '~icons/fluent-emoji-flat/light-bulb'
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import AppButton from '@/client/components/base/AppButton.vue'
import ReadAloudButton from '@/client/components/journey/ReadAloudButton.vue'
import MathText from '@/client/components/math/MathText.vue'
import type { Game } from '@/core/game/game'
import type { Side } from '@/core/rules/side'
import { useMoveWords } from './move-words'
import { useWorstMove } from './worst-move'

/** One thing to learn from a lost game. `retry` is where its move can be tried again. */
const { game, side } = defineProps<{ game: Game; side: Side; retry?: string }>()

const { t } = useI18n()
const moveWords = useMoveWords()
const { worst } = useWorstMove(game, side)

const words = computed(() => {
  const found = worst.value
  if (found === 'thinking') return { tip: t('coach.hint.thinking'), detail: '' }
  if (!found || found === 'failed') return { tip: t('coach.lesson.tip.general'), detail: '' }
  const { lesson, before } = found
  const key = `coach.lesson.detail.${lesson.kind}`
  return {
    tip: t(`coach.lesson.tip.${lesson.kind}`),
    detail: 'capture' in lesson ? moveWords.capture(key, before, lesson.capture) : t(key),
  }
})
</script>

<template>
  <section class="lesson" :aria-label="t('coach.lesson.title')">
    <div class="side">
      <Bulb class="bulb" aria-hidden="true" /><ReadAloudButton
        :text="`${words.tip} ${words.detail}`"
      />
    </div>
    <div role="status">
      <h3>{{ t('coach.lesson.title') }}</h3>
      <p class="tip">{{ words.tip }}</p>
      <p><MathText :text="words.detail" /></p>
    </div>
    <AppButton v-if="retry && worst" class="retry" :to="retry">{{ t('game.retry') }}</AppButton>
  </section>
</template>

<style scoped>
.lesson {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: var(--space-2);
  padding: var(--space-3);
  border-radius: var(--radius);
  background: var(--warn-wash);
  line-height: 1.25;
}

.side {
  display: grid;
  align-content: start;
  justify-items: center;
  gap: var(--space-2);
}

.bulb {
  font-size: 2rem;
}

h3 {
  font-size: var(--text-s);
  font-weight: 400;
}

.tip {
  font-weight: 600;
}

.retry {
  grid-column: 1 / -1;
}
</style>

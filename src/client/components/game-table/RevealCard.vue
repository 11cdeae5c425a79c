<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import AppButton from '@/client/components/base/AppButton.vue'
import { lazy } from '@/client/components/base/lazy'
import { useShortcuts } from '@/client/components/base/shortcuts'
import JumpSum from '@/client/components/math/JumpSum.vue'
import { useGameWords } from '@/client/i18n/game-words'
import { turnsOf, type Game, type OwedSum } from '@/core/game/game'
import { numberStyle } from '@/core/game/setup'
import { writeSquare } from '@/core/rules/square'
import type { WorkingStepKind } from '@/core/scoring/working'
import RevealedTally from './RevealedTally.vue'

const StepsDialog = lazy(() => import('./StepsDialog.vue'))

/** The score that the class is working out, with its result hidden until the teacher reveals it. */
const { game, sum, nextStep } = defineProps<{
  game: Game
  sum: OwedSum
  revealed: number
  /** Absent once every step is shown. */
  nextStep?: WorkingStepKind
  refusal?: string
}>()
const emit = defineEmits<{ forward: [] }>()

const { t } = useI18n()
const words = useGameWords()

const isAllShown = computed(() => !nextStep)
const forwardWords = computed(() => {
  if (!nextStep) return t('common.next')
  return t(nextStep === 'result' ? 'play.reveal.answer' : 'play.reveal.step')
})

const showsSteps = ref(false)
useShortcuts(() => isAllShown.value, { h: () => (showsSteps.value = true) })

const style = computed(() => numberStyle(game.setup))

const caption = computed(() => {
  if (sum.kind !== 'jump')
    return t(`play.reveal.${sum.kind}`, { name: words.mover(game, sum.side) })
  const count = turnsOf(game).at(-1)?.jumps.length ?? 1
  return t(
    'table.jump',
    { number: sum.step + 1, count, square: writeSquare(sum.jump.landing) },
    count,
  )
})
</script>

<template>
  <div class="reveal card">
    <p class="caption" :class="refusal ? 'refused' : 'soft'" role="status">
      {{ refusal ?? caption }}
    </p>
    <div aria-live="polite">
      <JumpSum v-if="sum.kind === 'jump'" :jump="sum.jump" :number-style="style" :revealed />
      <RevealedTally v-else :game :sum :shows-values="revealed > 0" :shows-result="isAllShown" />
    </div>
    <div class="buttons">
      <AppButton v-if="isAllShown" @click="showsSteps = true">{{ t('play.reveal.how') }}</AppButton>
      <AppButton tone="primary" @click="emit('forward')">
        {{ forwardWords }}
      </AppButton>
    </div>
    <StepsDialog v-if="showsSteps" :game :sum @close="showsSteps = false" />
  </div>
</template>

<style scoped>
.reveal {
  display: flex;
  flex: 1;
  flex-direction: column;
  justify-content: space-evenly;
  gap: 0.35em;
  padding: 0.4em 0.6em;
}

.caption {
  text-align: center;
}

.refused {
  border-radius: var(--radius-s);
  background: var(--warn-wash);
}

.buttons {
  display: flex;
  gap: var(--space-2);
  font-size: 1.1em;
}

.buttons > * {
  flex: 1;
}
</style>

<script setup lang="ts">
import { computed, onUnmounted } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Command } from '@/core/game/decide'
import { turnsOf, type Game, type OwedSum } from '@/core/game/game'
import { earnsCredit, tryKeyOf } from '@/core/game/owed'
import { numbersOfGame, sumOfOwed } from '@/core/sums/game-sum'
import { skillOf } from '@/core/sums/skill'
import { topicOf } from '@/core/sums/sum'
import { answerOf, type Mark } from '@/core/sums/verdict'
import { DAMATH_VARIANTS } from '@/core/variants/variants'
import { useAnswerLog } from '@/client/stores/answer-log'
import UnsavedAnswersNotice from './UnsavedAnswersNotice.vue'
import { useRecentTries } from './recent-tries'
import SumPanel from './SumPanel.vue'

/** Asks for the first score that the game is waiting on. It imports mathjs, so load it on demand. */
const { game } = defineProps<{ game: Game }>()
const emit = defineEmits<{ command: [command: Command] }>()

const { t } = useI18n()
const log = useAnswerLog()
const recent = useRecentTries()

// A player at the keyboard goes back to the square that they had reached.
const focusedBefore = document.activeElement
onUnmounted(
  () => focusedBefore instanceof HTMLElement && focusedBefore.focus({ preventScroll: true }),
)

function promptOf(owed: OwedSum): string {
  const name = game.players[owed.side].name || t(`common.side.damath.${owed.side}`)
  if (owed.kind !== 'jump') return t(`sums.ask.${owed.kind}`, { name })
  const count = turnsOf(game).at(-1)?.jumps.length ?? 1
  return count > 1
    ? t('sums.ask.jumpOf', { name, number: owed.step + 1, count })
    : t('sums.ask.jump', { name })
}

const asked = computed(() => {
  const [owed] = game.owed
  if (!owed) return null
  const tryKey = tryKeyOf(game, owed)
  // A jump that is played again after a take-back is asked afresh, though it earns no credit.
  const key = `${tryKey}:${game.seenSums.length}`
  return { key, tryKey, side: owed.side, sum: sumOfOwed(game, owed), prompt: promptOf(owed) }
})

/** The game's own tries, and after them any that this device made and the game has lost. */
const tries = computed(() => {
  const remembered =
    asked.value && !game.tries.includes(true) ? recent.triesAt(asked.value.key) : []
  return [...game.tries, ...remembered.slice(game.tries.length)]
})

function resendLostTries() {
  for (const right of tries.value.slice(game.tries.length)) {
    emit('command', { type: 'trySum', right })
  }
}

function tried({ key, tryKey, side, sum }: NonNullable<typeof asked.value>, mark: Mark) {
  const [earlier, right] = [tries.value, mark.kind === 'right']
  const variant = DAMATH_VARIANTS.find((id) => id === game.setup.variant)
  if (variant && earnsCredit(game)) {
    const answer = answerOf(mark, skillOf(variant, topicOf(sum)), earlier.length, 'game')
    log.add(game.players[side].learnerId ?? null, answer, tryKey)
  }
  resendLostTries()
  recent.remember(key, [...earlier, right])
  emit('command', { type: 'trySum', right })
}

function close() {
  resendLostTries()
  emit('command', { type: 'closeSum' })
}
</script>

<template>
  <div class="game-sum">
    <SumPanel
      v-if="asked"
      :key="asked.key"
      :variant="game.setup.variant"
      :sum="asked.sum"
      :numbers="numbersOfGame(game.setup)"
      :prompt="asked.prompt"
      :tries
      :hints="!game.setup.strict"
      :calculator="game.setup.playerSums?.calculator ?? false"
      @tried="tried(asked, $event)"
      @next="close"
    />
    <UnsavedAnswersNotice />
  </div>
</template>

<style scoped>
.game-sum {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
}
</style>

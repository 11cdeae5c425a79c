<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import SumPanel from '@/client/components/sums/SumPanel.vue'
import UnsavedAnswersNotice from '@/client/components/sums/UnsavedAnswersNotice.vue'
import { useAnswerLog } from '@/client/stores/answer-log'
import type { Command } from '@/core/game/decide'
import { turnsOf, type Game, type OwedSum } from '@/core/game/game'
import { arithmeticOf } from '@/core/game/owed'
import { smallGameKey, type SmallGameSpec } from '@/core/small-games/spec'
import { numbersOfGame, sumOfOwed } from '@/core/sums/game-sum'
import { skillOf } from '@/core/sums/skill'
import { topicOf } from '@/core/sums/sum'
import { answerOf, type Mark } from '@/core/sums/verdict'

/** Asks for one jump's score. It imports mathjs, so load it on demand. Give each jump its own `key`. */
const { game, owed, spec, learnerId } = defineProps<{
  game: Game
  owed: OwedSum
  spec: SmallGameSpec
  learnerId: string | null
}>()
const emit = defineEmits<{ command: [command: Command]; hinted: []; slipped: [] }>()

const { t } = useI18n()
const log = useAnswerLog()

const sum = sumOfOwed(game, owed)
const numbers = { ...numbersOfGame(game.setup), alwaysDefined: true }
const count = turnsOf(game).at(-1)?.jumps.length ?? 1
const prompt = computed(() =>
  owed.kind === 'jump' && count > 1
    ? t('small.askJump', { number: owed.step + 1, count })
    : t('small.ask'),
)

function tried(mark: Mark) {
  const answer = answerOf(mark, skillOf(spec.variant, topicOf(sum)), game.tries.length, 'game')
  // The key is the same in every try at this game, so arithmetic that is met again counts once.
  log.add(learnerId, answer, `small:${smallGameKey(spec)}:${arithmeticOf(game, owed)}`)
  if (!answer.right) emit('slipped')
  emit('command', { type: 'trySum', right: answer.right })
}
</script>

<template>
  <SumPanel
    :variant="spec.variant"
    :sum
    :numbers
    :prompt
    :tries="game.tries"
    hints
    :calculator="false"
    @tried="tried"
    @hinted="emit('hinted')"
    @next="emit('command', { type: 'closeSum' })"
  />
  <UnsavedAnswersNotice />
</template>

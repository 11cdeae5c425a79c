<script setup lang="ts">
import { Lightbulb, RotateCcw } from '@lucide/vue'
import { computed, useTemplateRef, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import AppButton from '@/client/components/base/AppButton.vue'
import { lazy, load } from '@/client/components/base/lazy'
import { arrowsAlong } from '@/client/components/board/board-piece'
import GameBoard from '@/client/components/board/GameBoard.vue'
import { useMoveEntry } from '@/client/components/game-layout/move-entry'
import MoveCard from '@/client/components/game-layout/MoveCard.vue'
import { useShownMove } from '@/client/components/game-layout/shown-move'
import { useTableWords } from '@/client/components/game-layout/table-words'
import RevealCard from '@/client/components/game-table/RevealCard.vue'
import ScoreFlight from '@/client/components/game-table/ScoreFlight.vue'
import { useSounds } from '@/client/components/game-table/sounds'
import { useStepReveal } from '@/client/components/game-table/step-reveal'
import { tryKeyOf } from '@/core/game/owed'
import { farRow } from '@/core/rules/side'
import { SQUARES, yOf, type Square } from '@/core/rules/square'
import { CHILD, type Challenge } from '@/core/small-games/goal'
import type { SmallGameOutcome } from '@/core/small-games/outcome'
import type { SmallGameSpec } from '@/core/small-games/spec'
import { isForYoungest } from '@/core/variants/grades'
import EndCard from './EndCard.vue'
import GoalBanner from './GoalBanner.vue'
import { useHelpMarks } from './help-marks'
import PointingHand from './PointingHand.vue'
import { useSmallGame } from './small-game'
import { useSmallGameWords } from './small-game-words'
import SmallGameLayout from './SmallGameLayout.vue'

const importSumPanel = () => import('./SmallSumPanel.vue')
const SmallSumPanel = lazy(importSumPanel)

/** One learner's tries at one small game. The slot is shown once it is won. */
const { spec, challenge, learnerId, projected } = defineProps<{
  spec: SmallGameSpec
  challenge: Challenge
  learnerId: string | null
  projected: boolean
}>()
const emit = defineEmits<{ won: [outcome: SmallGameOutcome] }>()

const { t } = useI18n()
const [words, tableWords] = [useSmallGameWords(spec.kind), useTableWords()]
const { note, outcome } = useHelpMarks(spec, projected ? undefined : learnerId)
const { game, phase, hints, showsTip, nextMove, send, restart, hint } = useSmallGame(
  challenge,
  projected,
  () => note('aided'),
)
const { route, refusal, boardProps, pick, cancel } = useMoveEntry(game, send, () => [CHILD])
const { scene, jumps } = useShownMove(game, route)
const { revealed, nextStep, forward } = useStepReveal(game, send)
useSounds(game, refusal)

// The panel's code is fetched now, in case the server has gone by the first capture.
if (!projected) void load(importSumPanel)

const isGuided = spec.kind === 'first'
const isOpen = computed(() => phase.value === 'childToMove')
const drawnRoute = computed(() => ((isGuided || hints.value > 1) && nextMove.value?.route) || [])
const pointedAt = computed(() => drawnRoute.value[route.value.length])
const marks =
  challenge.goal.kind === 'dama' ? SQUARES.filter((at) => yOf(at) === farRow(CHILD)) : []

const message = computed(() => {
  if (refusal.value) return tableWords.refusal(game.value, refusal.value)
  const isTipped = showsTip.value && route.value.length < 2
  return isTipped ? words.tip() : words.prompt(game.value, route.value)
})

const onPick = (square: Square) => isOpen.value && pick(square)

// A card takes the focus with it when it goes.
const [board, panel] = [useTemplateRef('board'), useTemplateRef('panel')]
watch(
  phase,
  (now) => {
    if (now === 'won') emit('won', outcome.value)
    if (document.activeElement !== document.body || now === 'scoring') return
    if (panel.value) panel.value.focus({ preventScroll: true })
    else board.value?.focus()
  },
  { flush: 'post' },
)
</script>

<template>
  <SmallGameLayout
    :tall-panel="phase === 'scoring' || phase === 'won'"
    :large-keys="isForYoungest(spec.variant)"
  >
    <template #goal><GoalBanner :kind="spec.kind" :challenge :game /></template>
    <template #board>
      <GameBoard
        ref="board"
        v-bind="{ ...scene, ...(isOpen && boardProps) }"
        :variant="spec.variant"
        :marks
        :arrows="arrowsAlong(drawnRoute)"
        @pick="onPick"
        @cancel="cancel"
      >
        <PointingHand v-if="pointedAt" :square="pointedAt" />
      </GameBoard>
    </template>

    <template v-if="game.owed[0]">
      <RevealCard
        v-if="projected"
        :game
        :sum="game.owed[0]"
        :revealed
        :next-step
        @forward="forward"
      />
      <SmallSumPanel
        v-else
        :key="tryKeyOf(game, game.owed[0])"
        :game
        :owed="game.owed[0]"
        :spec
        :learner-id
        @command="send"
        @hinted="note('aided')"
        @slipped="note('slipped')"
      />
    </template>
    <div v-else-if="phase === 'won' || phase === 'missed'" ref="panel" class="end" tabindex="-1">
      <slot v-if="phase === 'won'" :outcome />
      <EndCard v-else :text="words.miss(game)">
        <AppButton tone="primary" :icon="RotateCcw" @click="restart">
          {{ t('common.tryAgain') }}
        </AppButton>
        <AppButton :icon="Lightbulb" @click="hint">{{ t('small.hint') }}</AppButton>
      </EndCard>
    </div>
    <MoveCard v-else :game :jumps="showsTip ? undefined : jumps" :message :refused="!!refusal">
      <AppButton
        v-if="!isGuided && hints < 2"
        class="hint"
        :icon="Lightbulb"
        :disabled="!isOpen"
        @click="hint"
      >
        {{ t(hints === 0 ? 'small.hint' : 'small.showMe') }}
      </AppButton>
    </MoveCard>

    <p class="sr-only" aria-live="polite">{{ tableWords.lastMove(game) }}</p>
    <ScoreFlight :game within=".small-game" />
  </SmallGameLayout>
</template>

<style scoped>
.end {
  display: flex;
  flex: 1;
  flex-direction: column;
}

.hint {
  align-self: center;
  margin-top: 0.25em;
}
</style>

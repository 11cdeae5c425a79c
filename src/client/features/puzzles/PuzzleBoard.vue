<script setup lang="ts">
import { ArrowRight, ChevronRight, Lightbulb, RotateCcw } from '@lucide/vue'
import { computed, ref, useTemplateRef, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import AppButton from '@/client/components/base/AppButton.vue'
import CheerBurst from '@/client/components/base/CheerBurst.vue'
import { arrowsAlong } from '@/client/components/board/board-piece'
import GameBoard from '@/client/components/board/GameBoard.vue'
import { useLineWords } from '@/client/components/coach/line-words'
import LineSteps from '@/client/components/coach/LineSteps.vue'
import { useMoveWords } from '@/client/components/coach/move-words'
import { useMoveEntry } from '@/client/components/game-layout/move-entry'
import MoveCard from '@/client/components/game-layout/MoveCard.vue'
import { useShownMove } from '@/client/components/game-layout/shown-move'
import { useTableWords } from '@/client/components/game-layout/table-words'
import TableLayout from '@/client/components/game-layout/TableLayout.vue'
import AdviceCard from '@/client/components/game-table/AdviceCard.vue'
import { useGameWords } from '@/client/i18n/game-words'
import { bestCapture } from '@/core/coach/hint'
import type { LineMove } from '@/core/coach/line'
import type { Game, Turn } from '@/core/game/game'
import { isCapture } from '@/core/rules/moves'
import { writeSquare, type Square } from '@/core/rules/square'
import { usePuzzleAttempt, type Solutions } from './puzzle-attempt'

/** A position with a move to find: hints, the arithmetic of a wrong move, and the play that follows. */
const { start, solutions, task, praise, mistake } = defineProps<{
  start: Game
  solutions: Solutions
  task: string
  /** For a right move that has no more play to show. */
  praise: string
  /** The route that was played in a game. It is drawn in grey until a hint is asked for. */
  mistake?: readonly Square[]
  back: string
  onward: { to: string; label: string }
}>()
/** `helped` is a hint or a wrong try. */
const emit = defineEmits<{ helped: []; solved: [] }>()

const { t } = useI18n()
const [gameWords, words, lineWords] = [useGameWords(), useTableWords(), useLineWords()]
const moveWords = useMoveWords()

const { bestTurn, steps, game, phase, miss, shown, send, restart } = usePuzzleAttempt(
  start,
  solutions,
  {
    onMiss: () => emit('helped'),
    onSolved: () => emit('solved'),
  },
)
const { route, refusal, boardProps, pick, cancel } = useMoveEntry(game, send)
const { scene, jumps } = useShownMove(game, route)

const { toMove } = start.position
const answer = bestTurn?.move

/** The first hint marks the piece, and the second draws the move. */
const hints = ref(0)
const help = computed(() => {
  if (!answer || hints.value === 0) return { arrows: arrowsAlong(mistake ?? []) }
  return hints.value === 1 ? { marks: [answer.from] } : { arrows: arrowsAlong(answer.route) }
})

function hint() {
  hints.value++
  emit('helped')
}

const line = useTemplateRef('line')
watch(
  shown,
  () => line.value?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' }),
  { flush: 'post' },
)

const hasMore = computed(() => shown.value < steps.value.length)

const action = computed(() => {
  if (phase.value === 'open')
    return { buttonProps: { icon: Lightbulb }, label: t('coach.hint.button'), run: hint }
  if (phase.value === 'solved' && hasMore.value) {
    const buttonProps = { icon: ChevronRight, tone: 'primary' } as const
    return { buttonProps, label: t('coach.line.next'), run: () => shown.value++ }
  }
  const buttonProps = {
    icon: RotateCcw,
    tone: phase.value === 'missed' ? 'primary' : 'plain',
  } as const
  return { buttonProps, label: t('common.tryAgain'), run: restart }
})

/** What a wrong move took, and the best capture that it allows in reply. */
function explainMiss({ turn, after }: LineMove): string {
  const reply = !after.result && bestCapture(after, after.position, after.position.toMove)
  return [
    t('coach.puzzles.missed'),
    ...(isCapture(turn.move) ? [moveWords.capture('coach.puzzles.took', start, turn)] : []),
    ...(reply ? [moveWords.capture('coach.puzzles.reply', start, reply)] : []),
  ].join('\n')
}

function explainAnswer(turn: Turn): string {
  return [
    t('coach.hint.move', { move: moveWords.pieceAndRoute(start, turn.move) }),
    ...(isCapture(turn.move) ? [moveWords.capture('coach.hint.take', start, turn)] : []),
  ].join('\n')
}

/** An explanation with arithmetic, which takes the place of the usual message. */
const advice = computed(() => {
  if (miss.value) return explainMiss(miss.value)
  const isWaiting = phase.value === 'open' && !refusal.value && route.value.length < 2
  return bestTurn && hints.value > 1 && isWaiting ? explainAnswer(bestTurn) : ''
})

const message = computed(() => {
  if (refusal.value) return words.refusal(game.value, refusal.value)
  if (phase.value === 'solved') {
    if (shown.value === 1) return hasMore.value ? t('coach.puzzles.rightSeeWhy') : praise
    return hasMore.value ? words.prompt(game.value, []) : lineWords.totals(start, steps.value)
  }
  if (route.value.length > 1) return t('table.keepJumping')
  if (answer && hints.value > 0) {
    const piece = moveWords.piece(start, answer)
    return t('coach.puzzles.piece', { piece, square: writeSquare(answer.from) })
  }
  return task
})
</script>

<template>
  <TableLayout
    class="puzzle"
    :class="{ unhinted: hints === 0 }"
    :title="gameWords.title(start.setup)"
    :back
  >
    <template #players>
      <h2><slot name="heading" /></h2>
    </template>
    <template #board>
      <GameBoard
        v-bind="{ ...scene, ...(phase === 'open' && { ...boardProps, ...help }) }"
        :variant="start.setup.variant"
        :turned="toMove === 'b'"
        @pick="(square) => phase === 'open' && pick(square)"
        @cancel="cancel"
      />
      <CheerBurst v-if="phase === 'solved'" class="cheer" />
    </template>
    <template #panel>
      <slot name="notice" />
      <AdviceCard v-if="advice" :class="{ missed: miss }" :text="advice" />
      <MoveCard v-else :game :jumps :message :refused="!!refusal" />
    </template>
    <template v-if="phase === 'solved'" #sheet>
      <div ref="line" class="line card"><LineSteps v-model="shown" :start :steps /></div>
    </template>
    <template #tools>
      <!-- One button takes each role in turn, so the keyboard's focus stays on it. -->
      <AppButton v-bind="action.buttonProps" @click="action.run">{{ action.label }}</AppButton>
      <slot name="tools" />
      <AppButton
        :to="onward.to"
        :tone="phase === 'solved' && !hasMore ? 'primary' : 'plain'"
        :icon="ArrowRight"
      >
        {{ onward.label }}
      </AppButton>
    </template>
    <p class="sr-only" aria-live="polite">{{ advice || words.lastMove(game) }}</p>
  </TableLayout>
</template>

<style scoped>
.unhinted :deep(.arrows) {
  fill: var(--line-strong);
}

h2 {
  position: relative;
  font-size: 1.05em;
  text-align: center;
}

.puzzle .missed {
  border-color: var(--focus);
  background: var(--warn-wash);
}

.cheer {
  font-size: calc(var(--board-size) / 18);
}

.line {
  overflow-y: auto;
  padding: 0;
}

@media (min-width: 700px) and (min-height: 500px) {
  .puzzle :deep(.alone),
  h2 {
    font-size: 1.4em;
  }
}
</style>

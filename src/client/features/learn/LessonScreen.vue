<script setup lang="ts">
import { ArrowRight, RotateCcw } from '@lucide/vue'
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { useRoute, useRouter } from 'vue-router'
import AppButton from '@/client/components/base/AppButton.vue'
import GameBoard from '@/client/components/board/GameBoard.vue'
import { useMoveEntry } from '@/client/components/game-layout/move-entry'
import MoveCard from '@/client/components/game-layout/MoveCard.vue'
import { useShownMove } from '@/client/components/game-layout/shown-move'
import { useTableWords } from '@/client/components/game-layout/table-words'
import TableLayout from '@/client/components/game-layout/TableLayout.vue'
import type { Family } from '@/core/variants/variants'
import { useExercise } from './exercise'
import { RULE_EXERCISES } from './lessons'

const { family } = defineProps<{ family: Family }>()

const { t } = useI18n()
const words = useTableWords()
const address = useRoute()
const router = useRouter()

const exercises = computed(() => RULE_EXERCISES[family])
const exercise = computed(
  () => exercises.value[Number(address.query.step) - 1] ?? exercises.value[0],
)
const number = computed(() => exercises.value.indexOf(exercise.value) + 1)
const home = computed(() => (family === 'dama' ? '/dama' : '/'))

const { game, progress, secondsLeft, send, restart } = useExercise(() => exercise.value)
const { route, refusal, boardProps, pick, cancel } = useMoveEntry(game, send)
const { scene, jumps } = useShownMove(game, route)

const isOpen = computed(() => progress.value === 'toMove')
const exerciseText = (part: string) => t(`learn.${family}.${exercise.value.name}.${part}`)

const message = computed(() => {
  if (refusal.value) return words.refusal(game.value, refusal.value)
  if (progress.value === 'missed') return t('learn.missed')
  if (progress.value === 'done') return exerciseText('done')
  return route.value.length > 1 ? t('table.keepJumping') : exerciseText('task')
})

const nextTone = computed(() => (progress.value === 'done' ? 'primary' : 'plain'))
const next = () => router.replace({ query: { step: number.value + 1 } })
</script>

<template>
  <TableLayout class="lesson" :title="t(`learn.${family}.title`)" :back="home">
    <template #bar>
      <p class="count soft">{{ t('learn.count', { number, count: exercises.length }) }}</p>
    </template>
    <template #players>
      <h2 class="topic">
        {{ exerciseText('title') }}
        <span v-if="secondsLeft !== undefined" role="timer"
          >· {{ t('learn.seconds', { seconds: secondsLeft }) }}</span
        >
      </h2>
    </template>
    <template #board>
      <GameBoard
        :key="exercise.name"
        v-bind="{ ...scene, ...(isOpen && boardProps) }"
        :variant="exercise.variant"
        @pick="(square) => isOpen && pick(square)"
        @cancel="cancel"
      />
    </template>
    <template #panel
      ><MoveCard :game :jumps :message :refused="!!refusal || progress === 'missed'"
    /></template>
    <template #tools>
      <AppButton
        :tone="progress === 'missed' ? 'primary' : 'plain'"
        :icon="RotateCcw"
        @click="restart"
      >
        {{ t('common.tryAgain') }}
      </AppButton>
      <AppButton v-if="number < exercises.length" :tone="nextTone" :icon="ArrowRight" @click="next">
        {{ t(progress === 'done' ? 'common.next' : 'learn.skip') }}
      </AppButton>
      <AppButton v-else :to="home" :tone="nextTone" :icon="ArrowRight">{{
        t('learn.play')
      }}</AppButton>
    </template>
    <p class="sr-only" aria-live="polite">{{ words.lastMove(game) }}</p>
  </TableLayout>
</template>

<style scoped>
.count {
  padding-right: var(--space-2);
  white-space: nowrap;
}

.topic {
  font-size: 1.05em;
  text-align: center;
}

@media (min-width: 700px) and (min-height: 500px) {
  .lesson :deep(.message),
  .topic {
    padding-inline: 0.4em;
    font-size: 1.5em;
    line-height: 1.35;
  }
}
</style>

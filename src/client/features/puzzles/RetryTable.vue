<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { useRouter } from 'vue-router'
import AppButton from '@/client/components/base/AppButton.vue'
import AppPage from '@/client/components/base/AppPage.vue'
import EmptyState from '@/client/components/base/EmptyState.vue'
import { useMoveWords } from '@/client/components/coach/move-words'
import { useWorstMove } from '@/client/components/coach/worst-move'
import { useGameWords } from '@/client/i18n/game-words'
import { previousScreenOf } from '@/client/device/screen-history'
import type { Game } from '@/core/game/game'
import { hasComputer } from '@/core/game/players'
import { opponent, type Side } from '@/core/rules/side'
import PuzzleBoard from './PuzzleBoard.vue'

/** One side's worst move in a finished game, as a puzzle. Give each side its own `key`. */
const { id, game, side } = defineProps<{ id: string; game: Game; side: Side }>()

const { t } = useI18n()
const router = useRouter()
const [words, moveWords] = [useGameWords(), useMoveWords()]
const { worst, searchAgain } = useWorstMove(game, side)

const name = computed(() => words.mover(game, side))
const otherSide = computed(() =>
  t('coach.retry.otherSide', { name: words.mover(game, opponent(side)) }),
)
const changeSide = () => router.replace({ query: { side: opponent(side) } })
const back = `/games/${id}`
</script>

<template>
  <PuzzleBoard
    v-if="worst && typeof worst === 'object'"
    :start="worst.before"
    :solutions="worst.solutions"
    :task="
      t('coach.retry.task', { move: moveWords.pieceAndRoute(worst.before, worst.played.move) })
    "
    :mistake="worst.played.move.route"
    :praise="t('coach.retry.right')"
    :back
    :onward="{ to: previousScreenOf(router)?.fullPath ?? back, label: t('common.done') }"
  >
    <template #heading>{{ t('coach.retry.heading', { name }) }}</template>
    <template v-if="!hasComputer(game.players)" #tools>
      <AppButton @click="changeSide">{{ otherSide }}</AppButton>
    </template>
  </PuzzleBoard>
  <AppPage v-else :title="t('game.retry')" :back narrow>
    <p v-if="worst === 'thinking'" class="card" role="status">{{ t('coach.review.thinking') }}</p>
    <EmptyState v-else-if="worst" :title="t('game.coach')" :text="t('coach.review.failed')">
      <AppButton tone="primary" @click="searchAgain">{{ t('common.tryAgain') }}</AppButton>
    </EmptyState>
    <EmptyState
      v-else
      :title="t('coach.retry.wellPlayed', { name })"
      :text="t('coach.review.none')"
    >
      <AppButton v-if="!hasComputer(game.players)" @click="changeSide">{{ otherSide }}</AppButton>
      <AppButton :to="back">{{ t('coach.review.replay') }}</AppButton>
    </EmptyState>
  </AppPage>
</template>

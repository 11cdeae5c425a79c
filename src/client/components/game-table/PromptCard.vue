<script setup lang="ts">
import { UserPen } from '@lucide/vue'
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import AppButton from '@/client/components/base/AppButton.vue'
import { lazy } from '@/client/components/base/lazy'
import MoveCard from '@/client/components/game-layout/MoveCard.vue'
import type { ShownJumps } from '@/client/components/game-layout/shown-move'
import { useTableWords } from '@/client/components/game-layout/table-words'
import { useGameWords } from '@/client/i18n/game-words'
import type { Game } from '@/core/game/game'
import { humanSides } from '@/core/game/players'
import type { Square } from '@/core/rules/square'
import { OPPONENTS } from '@/core/small-games/opponents'
import { useAfterPaint } from './after-paint'
import type { Seat } from './seat'
import { mustAnswerDraw, type DialogName } from './table-dialog'

const OpponentSays = lazy(() => import('@/client/components/coach/OpponentSays.vue'))

/** What to do next, over the last move's working. `notice` replaces the usual prompt. */
const { game, seat, route, jumps, notice, isDrawing, showsResult } = defineProps<{
  game: Game
  seat: Seat
  route: readonly Square[]
  jumps: ShownJumps
  notice?: string
  refused: boolean
  isDrawing: boolean
  showsResult: boolean
}>()
const emit = defineEmits<{ open: [dialog: DialogName] }>()

const { t } = useI18n()
const gameWords = useGameWords()
const words = useTableWords()

const offersNames = computed(() => {
  const { entries, players } = game
  const isUnnamed = humanSides(players).some((side) => !players[side].name)
  return entries.length === 0 && isUnnamed && seat.controls.includes('names')
})

/** An opponent says hello until the first move. */
const greeter = computed(() =>
  game.entries.length === 0 && !game.projected
    ? (game.players.a.computer ?? game.players.b.computer)
    : undefined,
)

const message = computed(() => {
  if (notice) return notice
  if (isDrawing && !game.paused) return t('play.drawing.help')
  const prompt = words.prompt(game, route)
  if (!game.drawOffer || mustAnswerDraw(game, seat)) return prompt
  return `${t('play.draw.offered', { name: gameWords.mover(game, game.drawOffer) })} ${prompt}`
})

// A jump's working is slow to draw the first time, so the board shows the jump before it.
const shownJumps = useAfterPaint(() => (game.owed.length > 0 || showsResult ? undefined : jumps))
</script>

<template>
  <MoveCard :game :jumps="shownJumps" :message :refused>
    <AppButton v-if="showsResult" tone="primary" @click="emit('open', 'result')">
      {{ t('play.showResult') }}
    </AppButton>
    <OpponentSays v-else-if="greeter" class="hello" :level="greeter">
      {{ t(`opponents.animal.${OPPONENTS[greeter]}.hello`) }}
    </OpponentSays>
    <AppButton v-else-if="offersNames" class="names" :icon="UserPen" @click="emit('open', 'names')">
      {{ t('play.addNames') }}
    </AppButton>
  </MoveCard>
</template>

<style scoped>
.hello {
  align-self: center;
  font-size: 0.85em;
  text-align: start;
}

.names {
  align-self: center;
}
</style>

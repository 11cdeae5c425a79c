<script setup lang="ts">
import { Film, GraduationCap, Printer } from '@lucide/vue'
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { useRoute } from 'vue-router'
import AppButton from '@/client/components/base/AppButton.vue'
import SaveNotice from '@/client/components/forms/SaveNotice.vue'
import TotalValue from '@/client/components/math/TotalValue.vue'
import { turnsOf } from '@/core/game/game'
import { playedBy } from '@/core/game/players'
import { writeMove } from '@/core/rules/moves'
import { bySide, opponent, SIDES } from '@/core/rules/side'
import { openQuestionOf } from '@/core/sheet-check/corrections'
import { logOfMoves } from '@/core/sheet-check/game-log'
import { useCheckedSheet } from './checked-sheet'
import type { SheetEditor } from './sheet-entry'
import { useStudyGame } from './study-game'
import { useCheckWords } from './verdict-words'

/** The true totals, and the next step. The slot files a table's result. */
const { entry } = defineProps<{ entry: SheetEditor }>()

const { t } = useI18n()
const route = useRoute()
const { saved, sheet, check, style, nameOf, change } = useCheckedSheet()
const { headline, remarks } = useCheckWords()

const question = computed(() => openQuestionOf(check.value))
const isSettled = computed(() => !!check.value.winner && !question.value)
const moves = computed(() => turnsOf(check.value.game).map(({ move }) => writeMove(move)))

const { fault, replay, review } = useStudyGame(() => {
  const { game } = check.value
  const [, a, b] = saved.value.ownerIds
  const players = bySide((side) => {
    const id = side === saved.value.firstSeat ? a : b
    return playedBy(game.players[side], { id, name: sheet.value.names[side] })
  })
  return logOfMoves(saved.value, players, moves.value, game.result?.ending === 'counted')
})

function showNote(row: number) {
  const note = document.getElementById(`note-${row}`)
  note?.focus({ preventScroll: true })
  note?.scrollIntoView({ block: 'center' })
}

function setCountUp(countUp: boolean) {
  change({ countUp })
  entry.goToEnd()
}
</script>

<template>
  <section class="verdict card stack" :aria-label="t('checker.result')">
    <h2 aria-live="polite">{{ question ? t('checker.soFar') : headline }}</h2>
    <dl>
      <div v-for="side in SIDES" :key="side" :class="side">
        <dt>{{ nameOf(side) }}</dt>
        <dd :data-testid="`total-${side}`">
          <TotalValue
            :value="check.totals[side]"
            :versus="check.totals[opponent(side)]"
            :number-style="style"
          />
        </dd>
      </div>
    </dl>
    <p role="status">{{ remarks.join(' ') }}</p>
    <div class="row">
      <AppButton v-if="question" tone="primary" @click="showNote(question.row)">
        {{ t('checker.settle', { row: question.row }) }}
      </AppButton>
      <template v-else-if="isSettled">
        <slot />
        <AppButton
          :tone="$slots.default ? 'plain' : 'primary'"
          :icon="Printer"
          :to="{ query: { ...route.query, view: 'print' } }"
        >
          {{ t('checker.print.open') }}
        </AppButton>
      </template>
      <AppButton v-else-if="check.openRoute.length === 0" @click="setCountUp(true)">
        {{ t('checker.countUp') }}
      </AppButton>
      <AppButton v-if="!question && check.faults[0]" @click="showNote(check.faults[0].row)">
        {{ t('checker.firstFault') }}
      </AppButton>
      <AppButton v-if="moves.length > 0" tone="quiet" :icon="Film" @click="replay">
        {{ t('checker.replay') }}
      </AppButton>
      <AppButton
        v-if="isSettled && check.game.result"
        tone="quiet"
        :icon="GraduationCap"
        @click="review"
      >
        {{ t('game.coach') }}
      </AppButton>
      <AppButton v-if="saved.countUp" tone="quiet" @click="setCountUp(false)">
        {{ t('checker.goOn') }}
      </AppButton>
    </div>
    <SaveNotice :fault />
  </section>
</template>

<style scoped>
.verdict {
  --gap: var(--space-2);

  padding: var(--space-3);
}

dl {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-2) var(--space-3);
  overflow-wrap: anywhere;
}

dl > div {
  flex: 1 1 auto;
  padding-left: var(--space-2);
  border-left: 5px solid var(--red);
}

dl > .b {
  border-color: var(--blue);
}

dt,
p {
  font-size: var(--text-s);
}

dd {
  font-size: var(--text-l);
  font-weight: 600;
}
</style>

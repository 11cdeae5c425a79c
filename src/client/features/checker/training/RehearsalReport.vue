<script setup lang="ts">
import { GraduationCap } from '@lucide/vue'
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import AppButton from '@/client/components/base/AppButton.vue'
import SaveNotice from '@/client/components/forms/SaveNotice.vue'
import MathText from '@/client/components/math/MathText.vue'
import { tryOrNull } from '@/client/db/local-storage'
import { replay } from '@/core/game/evolve'
import { numberStyle } from '@/core/game/setup'
import { logOfRehearsal } from '@/core/sheet-check/rehearsal'
import type { Rehearsal } from '@/core/sheet-check/rehearsal-fields'
import { markColumn, type MarkedRow } from '@/core/sheet-check/rehearsal-marking'
import { writeLanding } from '@/core/sheet-check/written-move'
import { useStudyGame } from '../study-game'
import { useRowSlipSentences } from './row-slip-sentences'

/** Each slip with its working, and the moves that cost most. */
const { rehearsal } = defineProps<{ rehearsal: Rehearsal; isReviewing?: boolean }>()

const { t } = useI18n()
const sentencesOf = useRowSlipSentences()
const { fault, review } = useStudyGame(() => logOfRehearsal(rehearsal))

function headingOf({ line, step }: MarkedRow): string {
  const parts = [line && t('training.row', { line }), step && writeLanding(step.chip, step.to)]
  return parts.filter(Boolean).join(': ') || t('game.sheet.remaining')
}

/** Null if the moves are not legal, as in a damaged hand-in. */
const slips = computed(() => {
  const game = tryOrNull(() => replay(logOfRehearsal(rehearsal)))
  if (!game) return null
  const style = numberStyle(game.setup)
  return markColumn(game, rehearsal, rehearsal.side, rehearsal.written)
    .rows.filter((row) => row.slips.length > 0)
    .map((row) => ({
      heading: headingOf(row),
      sentences: row.slips.flatMap((slip) => sentencesOf(slip, style)),
    }))
})
</script>

<template>
  <div class="report">
    <div class="stack">
      <h3>{{ t('training.sheet') }}</h3>
      <p v-if="!slips">{{ t('training.unreadable') }}</p>
      <p v-else-if="slips.length === 0" class="right">{{ t('training.allRight') }}</p>
      <div v-for="({ heading, sentences }, index) in slips" :key="index" class="slip">
        <strong><MathText :text="heading" /></strong>
        <p v-for="sentence in sentences" :key="sentence"><MathText :text="sentence" /></p>
      </div>
    </div>
    <div class="stack">
      <h3>{{ t('training.costly.title') }}</h3>
      <p v-if="!rehearsal.costlyMoves" role="status">
        {{ t(isReviewing ? 'training.costly.reviewing' : 'training.costly.unknown') }}
      </p>
      <p v-else-if="rehearsal.costlyMoves.length === 0" class="right">
        {{ t('training.costly.none') }}
      </p>
      <p v-for="move in rehearsal.costlyMoves" :key="move.number" class="costly">
        <MathText :text="t('training.costly.move', move)" />
      </p>
      <AppButton v-if="slips && !isReviewing" :icon="GraduationCap" @click="review">
        {{ t('game.coach') }}
      </AppButton>
      <SaveNotice :fault />
    </div>
  </div>
</template>

<style scoped>
.report {
  --gap: var(--space-2);

  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr));
  gap: var(--space-4);
}

.slip,
.costly,
.right {
  padding: var(--space-2) var(--space-3);
  border-radius: var(--radius-s);
  background: var(--bad-wash);
}

.costly {
  background: var(--warn-wash);
}

.right {
  background: var(--good-wash);
}
</style>

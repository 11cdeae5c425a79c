<script setup lang="ts">
import { useElementSize } from '@vueuse/core'
import { computed, useTemplateRef } from 'vue'
import { useI18n } from 'vue-i18n'
import GameBoard from '@/client/components/board/GameBoard.vue'
import SumPanel from '@/client/components/sums/SumPanel.vue'
import type { LessonPosition } from '@/core/curriculum/lesson-position'
import { useAimWords } from '../lesson-text'
import ScoredCaptures from '../ScoredCaptures.vue'
import GuideBubble from './GuideBubble.vue'
import LessonCard from './LessonCard.vue'
import OnwardButton from './OnwardButton.vue'
import { usePositionAttempt } from './position-attempt'
import SplitPanes from './SplitPanes.vue'

const { position } = defineProps<{ position: LessonPosition }>()
const emit = defineEmits<{ next: [] }>()

const { t } = useI18n()
const aimWords = useAimWords()
const { width, height } = useElementSize(useTemplateRef('room'))
const attempt = usePositionAttempt(position)
const { made, tries, scored, wasRefused, isScoring, isSolved, boardProps } = attempt

const isRetry = computed(() => scored.value.length > 0 && !made.value)
const advice = computed(() => {
  if (isSolved.value) return t('lessons.play.solved')
  return isRetry.value ? `${t('lessons.play.notYet')} ${aimWords(position)}` : aimWords(position)
})
</script>

<template>
  <GuideBubble :text="advice" :tone="isSolved ? 'good' : isRetry ? 'warn' : undefined" />
  <SplitPanes>
    <div ref="room" class="room" :style="{ '--board-size': `${Math.min(width, height)}px` }">
      <GameBoard
        v-if="width > 0"
        class="board"
        :variant="position.variant"
        v-bind="boardProps"
        @pick="attempt.pick"
        @cancel="attempt.cancel"
      />
    </div>
    <div class="side" :class="{ scoring: isScoring }">
      <SumPanel
        v-if="made && isScoring"
        :variant="position.variant"
        :sum="{ kind: 'jump', jump: made.jump }"
        :numbers="position.numbers"
        :prompt="t('lessons.play.score')"
        :tries
        hints
        :calculator="false"
        @tried="(mark) => tries.push(mark.kind === 'right')"
        @next="attempt.finishScoring"
      />
      <LessonCard v-else class="scores" :label="t('lessons.play.captures')" centred>
        <ScoredCaptures
          v-if="scored.length > 0"
          :position
          :options="isSolved ? position.options : scored"
          :marks-answer="isSolved"
        />
        <p v-if="!isSolved" role="status" :class="{ refused: wasRefused }">
          {{ t('lessons.play.how') }}
        </p>
      </LessonCard>
      <OnwardButton v-if="isSolved" @click="emit('next')" />
    </div>
  </SplitPanes>
</template>

<style scoped>
.room {
  position: relative;
  flex: 1.3 1 0;
  min-width: 0;
  min-height: 0;
}

.room > .board {
  position: absolute;
  inset: 0;
  height: var(--board-size);
  margin: auto;
}

.side {
  display: flex;
  flex: 0 0 max(10.5rem, 30%);
  flex-direction: column;
  gap: var(--gap);
  min-width: 0;
}

.scoring {
  flex-basis: max(290px, 30%);
}

.side > .scores {
  gap: 0.2em;
  width: 100%;
  padding: var(--gap);
  font-size: clamp(0.9rem, 3.2vmin, 1.6rem);
}

.refused {
  color: var(--bad);
  font-weight: 600;
}

@media (orientation: landscape) and (min-width: 600px) {
  .side {
    flex: 1 1 0;
  }
}
</style>

<script setup lang="ts">
import { computed, onMounted, ref, useTemplateRef } from 'vue'
import { useI18n } from 'vue-i18n'
import AppButton from '@/client/components/base/AppButton.vue'
import AppNotice from '@/client/components/base/AppNotice.vue'
import ConfirmDialog from '@/client/components/base/ConfirmDialog.vue'
import GameBoard from '@/client/components/board/GameBoard.vue'
import ChoiceGroup from '@/client/components/forms/ChoiceGroup.vue'
import { useShownMove } from '@/client/components/game-layout/shown-move'
import { useTableWords } from '@/client/components/game-layout/table-words'
import type { OpenRehearsal } from '@/client/db/rehearsals'
import { useGameWords } from '@/client/i18n/game-words'
import { turnsOf } from '@/core/game/game'
import type { Square } from '@/core/rules/square'
import { numbersOfGame } from '@/core/sums/game-sum'
import { keysFor } from '@/core/sums/keys'
import { VARIANTS } from '@/core/variants/variants'
import { useRehearsalGame } from './rehearsal-game'
import RehearsalClocks from './RehearsalClocks.vue'
import RehearsalColumn from './RehearsalColumn.vue'
import TakenChips from './TakenChips.vue'
import WritingKeypad from './WritingKeypad.vue'

const KEYS_MARGIN_PX = 4

/** The board and the players' own writing. Nothing here may write a move, or show a score, a total or the winner. */
const { first, keep } = defineProps<{ first: OpenRehearsal; keep: (open: OpenRehearsal) => void }>()

const { t } = useI18n()
const [words, tableWords] = [useGameWords(), useTableWords()]
const asking = ref<'stop' | 'handIn'>()

const { game, nowMs, writers, writings, entry, failed, countUp, handIn } = useRehearsalGame(
  first,
  keep,
  () => asking.value !== undefined,
)
const { scene } = useShownMove(game, entry.route)
const readTime = () => nowMs.value

const board = useTemplateRef('board')
const sheet = useTemplateRef('sheet')
const signs = keysFor(numbersOfGame(game.value.setup))

const lastTurnOfWriter = () =>
  turnsOf(game.value)
    .filter(({ side }) => writers.includes(side))
    .at(-1)
/** Teammates share the keys, which follow whoever last touched the board. */
const writer = ref(lastTurnOfWriter()?.side ?? writers[0] ?? 'a')
const writing = computed(() => writings[writer.value])
const writerChoices = computed(() =>
  writers.map((value) => ({ value, label: words.mover(game.value, value) })),
)

/** The computer replies while the player is still writing, so their own move stays marked. */
const marks = computed(() => {
  const own = lastTurnOfWriter()
  return own === turnsOf(game.value).at(-1) ? [] : own?.move.route
})

function pick(square: Square) {
  const mover = game.value.position.toMove
  entry.pick(square)
  if (!entry.refusal.value) writer.value = mover
}

const prompt = computed(() => {
  if (game.value.result) return t('training.over')
  const refusal = entry.refusal.value
  return refusal
    ? tableWords.refusal(game.value, refusal)
    : tableWords.prompt(game.value, entry.route.value)
})

/** On a phone the page's heading makes way for the keys. */
function showKeys() {
  const bottom = sheet.value?.querySelector('.keypad')?.getBoundingClientRect().bottom ?? 0
  scrollBy(0, Math.max(0, bottom + KEYS_MARGIN_PX - innerHeight))
}
// The router first scrolls to the top.
onMounted(() => requestAnimationFrame(showKeys))

function confirm() {
  if (asking.value === 'stop') countUp()
  else handIn()
  asking.value = undefined
}
</script>

<template>
  <div class="table">
    <div class="status card">
      <p role="status">{{ prompt }}</p>
      <RehearsalClocks v-if="!game.result" :game :now-ms="readTime" />
    </div>
    <GameBoard
      ref="board"
      class="board"
      :variant="first.variant"
      v-bind="{ ...scene, ...entry.boardProps.value }"
      :marks
      @pick="pick"
    />
    <div class="writing stack">
      <AppNotice v-if="failed && !game.result" tone="bad">
        {{ t('coach.computer.failed') }}
        <template #actions>
          <AppButton @click="failed = false">{{ t('common.tryAgain') }}</AppButton>
        </template>
      </AppNotice>
      <div ref="sheet" class="sheet card">
        <div class="paper">
          <TakenChips :game />
          <RehearsalColumn
            :key="writer"
            :writing
            :name="words.mover(game, writer)"
            :is-over="!!game.result"
            @keydown.esc="board?.focus()"
          />
        </div>
        <WritingKeypad class="keypad" :writing :chips="VARIANTS[first.variant].chips" :signs />
        <div v-if="writers.length > 1 || writing.canInsert.value" class="tools row">
          <ChoiceGroup
            v-if="writers.length > 1"
            v-model="writer"
            :legend="t('training.whoseSheet')"
            :choices="writerChoices"
          />
          <AppButton v-if="writing.canInsert.value" tone="quiet" @click="writing.insertRow">
            {{ t('training.insertRow') }}
          </AppButton>
        </div>
      </div>
      <AppButton v-if="game.result" tone="primary" large @click="asking = 'handIn'">
        {{ t('training.handIn.action') }}
      </AppButton>
      <AppButton v-else @click="asking = 'stop'">{{ t('training.stop.action') }}</AppButton>
      <p class="card hint">{{ t('training.howToWrite') }}</p>
      <p class="card hint keyboard">{{ t('training.howToType') }}</p>
    </div>
    <ConfirmDialog
      v-if="asking"
      :title="t(`training.${asking}.title`)"
      :action="t(`training.${asking}.confirm`)"
      @confirm="confirm"
      @close="asking = undefined"
    >
      {{ t(`training.${asking}.text`) }}
    </ConfirmDialog>
  </div>
</template>

<style scoped>
/* The board, the row in hand and the keys are in sight together, even on a phone. */
.table {
  --board-size: min(100vw - 1.5rem, max(100vh - 22rem, 17rem));
  --rows-shown: 1.4;

  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-items: start;
  gap: var(--space-2);
}

.board {
  justify-self: center;
}

.status {
  display: flex;
  align-items: center;
  gap: var(--space-3);
  min-height: 3.25rem;
  padding: var(--space-1) var(--space-3);
}

.status > :first-child {
  flex: 1;
  font-weight: 600;
  line-height: 1.15;
}

.sheet {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-1) var(--space-3);
  padding: var(--space-1) var(--space-2) var(--space-2);
}

.tools {
  grid-column: 1 / -1;
  align-items: end;
}

.hint {
  padding-block: var(--space-2);
  font-size: var(--text-s);
}

@media (pointer: coarse) {
  .keyboard {
    display: none;
  }
}

@media (min-width: 700px) and (orientation: portrait) {
  .table {
    --board-size: min(100vw - 2.5rem, 100vh - 34rem, 45rem);
    --rows-shown: 3;

    gap: var(--space-3);
  }
}

@media (min-width: 700px) and (orientation: landscape) {
  .table {
    --board-size: min(100vh - 7rem, 48vw, 42rem);
    --rows-shown: 3;

    grid-template: auto 1fr / auto minmax(0, 1fr);
    column-gap: var(--space-4);
  }

  .board {
    position: sticky;
    top: var(--space-3);
    grid-area: 1 / 1 / 3;
  }
}

@media (min-width: 700px) and (min-height: 900px) {
  .table {
    --rows-shown: 4;
  }

  .keypad {
    min-height: 11rem;
  }
}
</style>

<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { shallowRef, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import { useRoute } from 'vue-router'
import AppButton from '@/client/components/base/AppButton.vue'
import AppNotice from '@/client/components/base/AppNotice.vue'
import AppPage from '@/client/components/base/AppPage.vue'
import PrintFrame from '@/client/components/print/PrintFrame.vue'
import { LONGEST_NAME } from '@/core/game/players'
import type { Side } from '@/core/rules/side'
import { betterFit, type SheetGame } from '@/core/sheet-check/better-fit'
import { MOST_PAPER_ROWS, type PaperSheet } from '@/core/sheet-check/paper'
import type { SavedSheet } from '@/core/sheet-check/saved-sheet'
import { provideCheckedSheet } from './checked-sheet'
import EntryBar from './EntryBar.vue'
import { useGameName } from './game-name'
import { useSheetEntry } from './sheet-entry'
import SheetBoard from './SheetBoard.vue'
import SheetGrid from './SheetGrid.vue'
import SheetSources from './SheetSources.vue'
import SignedSheet from './SignedSheet.vue'
import VerdictCard from './VerdictCard.vue'

/** One sheet, from its first key to its printout. */
const { first, table, opened } = defineProps<{
  first: SavedSheet
  /** The table that the sheet is from, and the way back to it. */
  table?: { name: string; path: string }
  /** What a file or pasted text changes in this sheet. */
  opened: (sheet: PaperSheet, current: SavedSheet) => Partial<SavedSheet>
}>()
const emit = defineEmits<{ saved: [id: string] }>()

const { t } = useI18n()
const route = useRoute()
const gameName = useGameName()
const checked = provideCheckedSheet(first)
const { saved, sheet, fault, change } = checked
const entry = useSheetEntry(checked)
const better = shallowRef<SheetGame | null>(null)
watch(saved, ({ id }) => emit('saved', id))

function open(paper: PaperSheet) {
  entry.commit()
  change({ countUp: false, ...opened(paper, saved.value) })
  better.value = betterFit(paper, saved.value)
  entry.setTyping(false)
  entry.goToEnd()
}

function choose({ variant, options }: SheetGame) {
  change({ variant, options })
  better.value = null
  entry.goToEnd()
}

function rename(side: Side, { target }: Event) {
  const names = { ...sheet.value.names, [side]: (target as HTMLInputElement).value.trim() }
  change({ sheet: { ...sheet.value, names } })
}

function undo() {
  checked.undo()
  better.value = null
  entry.goToEnd()
}

useEventListener('keydown', (event) => {
  const isUndo = event.key === 'z' && (event.ctrlKey || event.metaKey)
  const isOtherField = (event.target as Element).matches('textarea, input:not([data-cell])')
  if (!isUndo || isOtherField || entry.draft.value !== null) return
  event.preventDefault()
  undo()
})
</script>

<template>
  <PrintFrame v-if="route.query.view === 'print'" :title="t('checker.print.title')">
    <SignedSheet :note="[table?.name, gameName(saved)].filter(Boolean).join(' · ')" />
  </PrintFrame>
  <AppPage v-else :title="table?.name ?? t('checker.title')" :back="table?.path">
    <template #actions><slot name="actions" :saved /></template>
    <div class="desk">
      <div class="sources stack">
        <SheetSources :is-of-table="!!table" @open="open" @choose="choose" />
        <AppNotice v-if="fault" tone="bad">
          {{ t(`checker.${fault}`, { limit: MOST_PAPER_ROWS }) }}
        </AppNotice>
        <AppNotice v-if="better" tone="warn">
          {{ t('checker.better.text', { game: gameName(better) }) }}
          <template v-if="table">{{ t('checker.better.table') }}</template>
          <template v-if="!table" #actions>
            <AppButton tone="primary" @click="choose(better)">{{
              t('checker.better.use')
            }}</AppButton>
            <AppButton @click="better = null">{{ t('checker.better.keep') }}</AppButton>
          </template>
        </AppNotice>
      </div>
      <div class="beside">
        <SheetBoard :entry />
        <VerdictCard v-if="sheet.rows.length > 0" :entry>
          <template v-if="$slots.filing" #default><slot name="filing" /></template>
        </VerdictCard>
        <p v-else class="card soft">{{ t('checker.begin') }}</p>
      </div>
      <div class="paper">
        <SheetGrid v-slot="{ side }" :entry>
          <strong v-if="table">{{ sheet.names[side] }}</strong>
          <input
            v-else
            class="name"
            :value="sheet.names[side]"
            :maxlength="LONGEST_NAME"
            :placeholder="t(`checker.name.${side}`)"
            :aria-label="t(`checker.name.${side}`)"
            autocomplete="off"
            @change="rename(side, $event)"
          />
        </SheetGrid>
        <EntryBar :entry @undo="undo" />
      </div>
    </div>
  </AppPage>
</template>

<style scoped>
.desk {
  --board-size: min(100vw - 1.5rem, 24rem);

  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-items: start;
  gap: var(--space-3) var(--space-5);
}

.beside {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-items: start;
  gap: var(--space-2) var(--space-4);
}

.name {
  width: 100%;
}

/* On a phone the sheet follows the board, and the result comes last. */
@media (max-width: 699px) {
  .beside {
    display: contents;
  }

  .verdict {
    order: 1;
  }
}

@media (min-width: 700px) {
  .beside {
    grid-template-columns: auto minmax(0, 1fr);
  }
}

/* An upright tablet keeps the board in sight while the rows pass under it. */
@media (min-width: 700px) and (max-width: 999px) and (min-height: 1000px) {
  .beside {
    position: sticky;
    z-index: 2;
    top: 0;
    padding-top: var(--space-2);
    background: var(--paper);
  }

  .paper :deep(input[data-cell]) {
    scroll-margin-top: 28rem;
  }
}

@media (min-width: 1000px) {
  .desk {
    --board-size: clamp(19rem, 100vh - 24rem, 26rem);

    grid-template: auto 1fr / minmax(0, 1fr) 26rem;
  }

  .beside {
    position: sticky;
    top: var(--space-2);
    overflow-y: auto;
    grid-area: 1 / 2 / 3;
    grid-template-columns: minmax(0, 1fr);
    max-height: calc(100vh - 1rem);
  }
}
</style>

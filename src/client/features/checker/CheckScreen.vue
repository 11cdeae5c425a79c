<script setup lang="ts">
import { FilePlus2, History } from '@lucide/vue'
import { ref, shallowRef } from 'vue'
import { useI18n } from 'vue-i18n'
import PageAction from '@/client/components/teacher/PageAction.vue'
import { readLooseSheets } from '@/client/db/paper-sheets'
import { textSetting } from '@/client/db/setting'
import { newId } from '@/client/device/ids'
import type { SheetGame } from '@/core/sheet-check/better-fit'
import type { PaperSheet } from '@/core/sheet-check/paper'
import type { SavedSheet } from '@/core/sheet-check/saved-sheet'
import { PRESETS } from '@/core/variants/presets'
import { newSheet } from './checked-sheet'
import EarlierSheets from './EarlierSheets.vue'
import SheetChecker from './SheetChecker.vue'

const FIRST_GAME: SheetGame = { variant: 'integer', options: PRESETS.competition.options }

const { t } = useI18n()
const openId = textSetting('openSheet')
const isListing = ref(false)
const shownCount = ref(0)

const first = shallowRef<SavedSheet>()

void readLooseSheets().then((stored) =>
  show(stored.find(({ id }) => id === openId.value) ?? newSheet(newId(), stored[0] ?? FIRST_GAME)),
)

function show(next: SavedSheet) {
  first.value = next
  shownCount.value++
  openId.value = next.id
  isListing.value = false
}

/** A sheet that has rows stays among the earlier ones, and the new one takes an id of its own. */
function opened(sheet: PaperSheet, current: SavedSheet): Partial<SavedSheet> {
  const names = sheet.names.a || current.sheet.rows.length > 0 ? sheet.names : current.sheet.names
  const id = current.sheet.rows.length > 0 ? newId() : current.id
  return { id, startedAt: Date.now(), sheet: { ...sheet, names } }
}
</script>

<template>
  <SheetChecker v-if="first" :key="shownCount" :first :opened @saved="openId = $event">
    <template #actions="{ saved }">
      <PageAction tone="quiet" :icon="History" @click="isListing = true">
        {{ t('checker.earlier.title') }}
      </PageAction>
      <PageAction
        v-if="saved.sheet.rows.length > 0"
        :icon="FilePlus2"
        @click="show(newSheet(newId(), saved))"
      >
        {{ t('checker.newSheet') }}
      </PageAction>
      <EarlierSheets v-if="isListing" :open-id="saved.id" @open="show" @close="isListing = false" />
    </template>
  </SheetChecker>
</template>

<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { useRoute } from 'vue-router'
import AppButton from '@/client/components/base/AppButton.vue'
import AppPage from '@/client/components/base/AppPage.vue'
import EmptyState from '@/client/components/base/EmptyState.vue'
import { useLiveQuery } from '@/client/db/live-query'
import { SIDES } from '@/core/rules/side'
import type { PaperSheet } from '@/core/sheet-check/paper'
import type { SavedSheet } from '@/core/sheet-check/saved-sheet'
import FileResult from './FileResult.vue'
import SheetChecker from './SheetChecker.vue'
import SwapPlayers from './SwapPlayers.vue'
import { readTable, reseated, sheetOfPairing } from './table-sheet'

const { t } = useI18n()
const route = useRoute()

const ids = () => [String(route.query.tournament), String(route.query.pairing)] as const
const { data: found, failed } = useLiveQuery(
  () => readTable(...ids()),
  () => ids().join(),
)

const table = computed(
  () =>
    found.value && {
      name: t('checker.table.name', { round: found.value.round, number: found.value.code }),
      path: found.value.path,
    },
)

/** The names stay the table's. Those above a file's columns only say who moved first. */
function opened(sheet: PaperSheet, current: SavedSheet): Partial<SavedSheet> {
  if (!found.value) return {}
  const { names, fullNames } = found.value
  const isFirst = (name: string) =>
    name !== '' && name.toLowerCase() === sheet.names.a.toLowerCase()
  const firstSeat =
    SIDES.find((seat) => isFirst(names[seat]) || isFirst(fullNames[seat])) ?? current.firstSeat
  return { firstSeat, sheet: { ...sheet, names: reseated(names, firstSeat) } }
}
</script>

<template>
  <SheetChecker
    v-if="found && table"
    :key="found.table.id"
    :first="sheetOfPairing(found)"
    :table
    :opened
  >
    <template #actions><SwapPlayers /></template>
    <template #filing><FileResult :found :back="table.path" /></template>
  </SheetChecker>
  <AppPage v-else-if="failed || found === null" :title="t('checker.title')" back="/teacher" narrow>
    <EmptyState :title="t('checker.table.missing')" :text="t('checker.table.missingText')">
      <AppButton to="/check" tone="primary">{{ t('checker.title') }}</AppButton>
    </EmptyState>
  </AppPage>
</template>

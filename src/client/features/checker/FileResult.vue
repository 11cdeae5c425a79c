<script setup lang="ts">
import { Stamp } from '@lucide/vue'
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import { useRouter } from 'vue-router'
import AppButton from '@/client/components/base/AppButton.vue'
import AppDialog from '@/client/components/base/AppDialog.vue'
import AppNotice from '@/client/components/base/AppNotice.vue'
import SaveNotice from '@/client/components/forms/SaveNotice.vue'
import { useSaving } from '@/client/components/forms/saving'
import { appendTournamentFacts } from '@/client/db/tournaments'
import type { Winner } from '@/core/game/game'
import { bySide, opponent } from '@/core/rules/side'
import { useCheckedSheet } from './checked-sheet'
import SwapPlayers from './SwapPlayers.vue'
import { reseated, type CheckedTable } from './table-sheet'
import { useCheckWords } from './verdict-words'

/** Files the true totals as the table's result, once the arbiter has seen whose they are. */
const { found, back } = defineProps<{ found: CheckedTable; back: string }>()

const { t } = useI18n()
const router = useRouter()
const { saved, check, nameOf } = useCheckedSheet()
const { headline } = useCheckWords()
const { fault, busy, save } = useSaving()
const isAsking = ref(false)

const standing = computed(() => {
  const { result } = found.table
  if (!result) return null
  if (result.winner === null) return t('checker.table.nobodyCame')
  return result.winner === 'draw'
    ? t('game.draw')
    : t('game.wins', { name: found.names[result.winner] })
})

async function file(winner: Winner) {
  const { firstSeat } = saved.value
  const totals = bySide((side) => String(check.value.totals[side]))
  const result = {
    by: 'play',
    winner: winner === 'draw' || firstSeat === 'a' ? winner : opponent(winner),
    totals: reseated(totals, firstSeat),
  } as const
  const { classId, id: tournamentId } = found.tournament
  const fact = { kind: 'resultTyped', tournamentId, pairingId: found.table.id, result } as const
  if (await save(() => appendTournamentFacts(classId, [fact]))) await router.replace(back)
}
</script>

<template>
  <AppButton tone="primary" :icon="Stamp" @click="isAsking = true">
    {{ t('checker.table.file') }}
  </AppButton>
  <AppDialog v-if="isAsking && check.winner" :title="headline" @close="isAsking = false">
    <p>{{ t('checker.table.first', { name: nameOf('a') }) }}</p>
    <SwapPlayers />
    <AppNotice v-if="standing && !busy" tone="warn">
      {{ t('checker.table.standing', { result: standing }) }}
    </AppNotice>
    <SaveNotice :fault />
    <template #actions>
      <AppButton @click="isAsking = false">{{ t('common.cancel') }}</AppButton>
      <AppButton tone="primary" :disabled="busy" @click="file(check.winner)">
        {{ t(standing ? 'checker.table.replace' : 'checker.table.confirm') }}
      </AppButton>
    </template>
  </AppDialog>
</template>

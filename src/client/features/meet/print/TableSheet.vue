<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import BlankSheet from '@/client/components/print/BlankSheet.vue'
import PaperPage from '@/client/components/print/PaperPage.vue'
import { useTournament } from '@/client/components/tournaments/tournament-context'
import { useTournamentWords } from '@/client/components/tournaments/tournament-words'
import { usePlanWords } from '@/client/i18n/plan-words'
import type { Meet } from '@/core/meet/meet'
import { SIDES } from '@/core/rules/side'
import type { TournamentRound, TournamentTable } from '@/core/tournament/tournament'
import { VARIANTS } from '@/core/variants/variants'
import { joined } from '../meet-words'

/** A contest game often runs past 30 rows a side. Younger players move less, and write larger. */
const ROWS = { younger: 24, older: 34 }
const FIRST_OLDER_GRADE = 5

defineProps<{ meet: Meet; round: TournamentRound; table: TournamentTable }>()

const { t } = useI18n()
const [words, planWords] = [useTournamentWords(), usePlanWords()]
const { tournament, fullNameOf, schoolOf, codeOf, colourOf } = useTournament()

const rows = computed(() => {
  const [grade = FIRST_OLDER_GRADE] = VARIANTS[tournament.value.plan.variant].grades ?? []
  return grade < FIRST_OLDER_GRADE ? ROWS.younger : ROWS.older
})
</script>

<template>
  <PaperPage
    :title="t('tournaments.table.number', { number: codeOf(table) })"
    :note="
      joined(
        tournament.title,
        words.round(tournament, round.number),
        words.tableNote(tournament, table),
      )
    "
  >
    <BlankSheet :rows>
      <p class="meet">{{ joined(meet.title, meet.dates, planWords(tournament.plan)) }}</p>
      <div class="players">
        <p v-for="side in SIDES" :key="side">
          <strong>{{ colourOf(side) }}: {{ fullNameOf(table[side]) }}</strong>
          {{ schoolOf(table[side]) }}
        </p>
      </div>
    </BlankSheet>
  </PaperPage>
</template>

<style scoped>
.meet {
  font-size: 8pt;
}

.players {
  display: grid;
  grid-template-columns: 1fr 1fr;
  margin: 2mm 0;
  overflow-wrap: anywhere;
  font-size: 9pt;
}

strong {
  display: block;
  font-size: 11pt;
}
</style>

<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { rankingMeasuresOf, standingsTablesOf } from '@/core/tournament/standings'
import { groupStageOf } from '@/core/tournament/tournament'
import StandingsTable from './StandingsTable.vue'
import { useTournament } from './tournament-context'
import { useTournamentWords } from './tournament-words'

const { t } = useI18n()
const words = useTournamentWords()
const { tournament, family } = useTournament()

const tables = computed(() => standingsTablesOf(tournament.value))
const firstStage = computed(() => groupStageOf(tournament.value))
const byes = computed(() => (firstStage.value.system === 'roundRobin' ? 'unpaid' : 'paid'))
const title = computed(() => `${t('tournaments.tab.standings')} · ${words.stage(tournament.value)}`)
</script>

<template>
  <section class="standings stack">
    <h2>{{ title }}</h2>
    <template v-for="table in tables" :key="table.group ?? 'all'">
      <h3 v-if="table.group !== null">{{ words.group(table.group) }}</h3>
      <StandingsTable :table :label="table.group === null ? title : words.group(table.group)" />
    </template>
    <div class="rules soft">
      <p>
        {{ t(`tournaments.standings.points.${family}`) }}
        {{ t(`tournaments.standings.bye.${byes}`) }}
      </p>
      <p>{{ t('tournaments.standings.order') }}</p>
      <ol>
        <li v-for="measure in rankingMeasuresOf(firstStage)" :key="measure">
          {{ t(`tournaments.rankedBy.${measure}`) }}
        </li>
      </ol>
      <p v-if="tournament.countsUnplayedRounds">{{ t('tournaments.standings.unplayed') }}</p>
      <p v-if="tournament.format.groups">
        {{ t('tournaments.standings.groups', { through: tournament.format.groups.through }) }}
      </p>
    </div>
  </section>
</template>

<style scoped>
.rules {
  font-size: var(--text-s);
  break-inside: avoid;
}

ol {
  margin: 0;
}

@media print {
  .standings {
    display: block;
  }

  h2 {
    font-size: 13pt;
  }

  h3 {
    margin-top: 3mm;
    font-size: 10pt;
    break-after: avoid;
  }

  .rules {
    margin-top: 2mm;
    font-size: 7.5pt;
    line-height: 1.2;
  }
}
</style>

<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { useTournamentWords } from '@/client/widgets/tournaments/tournament-words'
import { writePoints } from '@/core/tournament/points'
import { RANKED_BY } from '@/core/tournament/standings'
import { isWithdrawn } from '@/core/tournament/tournament'
import { useDesk } from './desk'
import { useStandingWords } from './standing-words'

const COUNTS = ['wins', 'draws', 'losses', 'unplayed'] as const

const { t } = useI18n()
const words = useTournamentWords()
const { tournament, standings, family, fullNameOf } = useDesk()
const { reachOf } = useStandingWords()

const measures = RANKED_BY[tournament.value.system]
const byes = tournament.value.system === 'roundRobin' ? 'unpaid' : 'paid'
const columns = [...new Set([...measures, ...COUNTS])]
const title = computed(() => `${t('tournaments.tab.standings')} · ${words.stage(tournament.value)}`)
</script>

<template>
  <section class="standings card stack">
    <h2>{{ title }}</h2>
    <div class="scroller" role="group" tabindex="0" :aria-label="title">
      <table>
        <thead>
          <tr>
            <th scope="col">{{ t('tournaments.standings.place') }}</th>
            <th scope="col" class="name">{{ t('tournaments.standings.student') }}</th>
            <th v-for="column in columns" :key="column" scope="col">
              {{ t(`tournaments.measure.${column}`) }}
            </th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="standing in standings" :key="standing.studentId">
            <td>{{ standing.place }}</td>
            <th scope="row" class="name">
              {{ fullNameOf(standing.studentId) }}
              <small v-if="isWithdrawn(tournament, standing.studentId)" class="soft">
                ({{ t('tournaments.status.withdrawn') }})
              </small>
            </th>
            <td v-for="column in columns" :key="column" :class="{ lead: column === measures[0] }">
              {{ column === 'reach' ? reachOf(standing) : writePoints(standing[column]) }}
            </td>
          </tr>
        </tbody>
      </table>
    </div>
    <div class="rules soft">
      <p>
        {{ t(`tournaments.standings.points.${family}`) }}
        {{ t(`tournaments.standings.bye.${byes}`) }}
      </p>
      <p>{{ t('tournaments.standings.order') }}</p>
      <ol>
        <li v-for="measure in measures" :key="measure">
          {{ t(`tournaments.rankedBy.${measure}`) }}
        </li>
      </ol>
    </div>
  </section>
</template>

<style scoped>
.scroller {
  overflow-x: auto;
}

table {
  width: 100%;
}

th,
td {
  padding: var(--space-2);
  border-bottom: 1px solid var(--line);
  text-align: center;
}

thead th {
  font-size: var(--text-s);
  line-height: 1.15;
  vertical-align: bottom;
}

.name {
  width: 40%;
  min-width: 9rem;
  overflow-wrap: anywhere;
  text-align: left;
}

tbody .name {
  font-weight: 500;
}

.lead {
  font-weight: 700;
}

.rules {
  font-size: var(--text-s);
  break-inside: avoid;
}

ol {
  margin: 0;
}

@media screen and (min-width: 1024px) {
  .scroller {
    overflow: visible;
  }

  thead {
    position: sticky;
    top: 0;
    background: var(--card);
    box-shadow: 0 1px var(--line);
  }
}

@media print {
  .standings {
    display: block;
    padding: 0;
    border: 0;
    font-size: 8.5pt;
    line-height: 1.2;
  }

  h2 {
    font-size: 13pt;
  }

  .scroller {
    overflow: visible;
    margin-bottom: 2mm;
  }

  tr {
    break-inside: avoid;
  }

  th,
  td {
    padding: 0.15mm 1mm;
  }

  thead th,
  .rules {
    font-size: 7.5pt;
  }
}
</style>

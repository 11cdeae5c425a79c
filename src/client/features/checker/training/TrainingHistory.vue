<script setup lang="ts">
import { ref } from 'vue'
import { useI18n } from 'vue-i18n'
import { useDateWords } from '@/client/i18n/date-words'
import type { FactOf } from '@/core/facts/fact'
import { opponentName } from '@/core/small-games/opponents'
import CountTrend from './CountTrend.vue'
import RehearsalReport from './RehearsalReport.vue'
import { useSlipWords } from './slip-words'
import { TRENDS } from './trends'

/** One trainee's rehearsals, which are given oldest first. */
defineProps<{ title: string; rehearsals: readonly FactOf<'rehearsed'>[] }>()

const { t } = useI18n()
const [dateWords, slipWords] = [useDateWords(), useSlipWords()]
/** Only a rehearsal that has been opened is replayed. */
const opened = ref(new Set<string>())
</script>

<template>
  <section class="card stack">
    <h2>{{ title }}</h2>
    <dl>
      <div v-for="(countIn, name) in TRENDS" :key="name">
        <dt class="soft">{{ t(`training.trend.${name}`) }}</dt>
        <dd><CountTrend :counts="rehearsals.map(countIn)" /></dd>
      </div>
      <div v-if="slipWords(rehearsals)">
        <dt class="soft">{{ t('training.trend.commonest') }}</dt>
        <dd>{{ slipWords(rehearsals) }}</dd>
      </div>
    </dl>
    <details
      v-for="rehearsal in [...rehearsals].reverse()"
      :key="rehearsal.id"
      @toggle="opened.add(rehearsal.id)"
    >
      <summary>
        <strong>{{ t('training.slipCount', rehearsal.slips.length) }}</strong>
        {{ t('training.asked', { count: rehearsal.asked }) }} ·
        {{
          t(`training.verdict.${rehearsal.verdict}`, {
            name: rehearsal.level ? opponentName(rehearsal.level) : t('training.aTeammate'),
          })
        }}
        <small class="soft">
          {{ t(`common.game.${rehearsal.variant}`) }} · {{ dateWords(rehearsal.at) }}
        </small>
      </summary>
      <RehearsalReport v-if="opened.has(rehearsal.id)" :rehearsal />
    </details>
  </section>
</template>

<style scoped>
dl {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-3) var(--space-5);
}

dt {
  margin-bottom: var(--space-1);
  font-size: var(--text-s);
}

details {
  border-top: 1px solid var(--line);
}

summary {
  min-height: var(--touch);
  padding-block: var(--space-3);
  cursor: pointer;
}

small {
  margin-left: var(--space-2);
}
</style>

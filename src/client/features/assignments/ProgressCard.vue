<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import ProgressBar from '@/client/components/assignments/ProgressBar.vue'
import WorkPicture from '@/client/components/assignments/WorkPicture.vue'
import AppButton from '@/client/components/base/AppButton.vue'
import { useAssignmentWords } from '@/client/i18n/assignment-words'
import type { AssignmentStep } from '@/core/assignments/next-step'
import type { AssignmentResults } from '@/core/assignments/results'
import { STEP_ICONS } from './steps'

/** What the assignment is, how far the class has got, and what to do next. */
const { results } = defineProps<{ results: AssignmentResults; step: AssignmentStep | null }>()
const emit = defineEmits<{ take: [step: AssignmentStep] }>()

const { t } = useI18n()
const words = useAssignmentWords()

const facts = computed(() => {
  const { name, work, medium, due, status, released } = results.assignment
  return [
    name && words.workName(work),
    words.size(work),
    t(`assigned.medium.${medium}`),
    status === 'open' ? due && words.due(due) : t('assigned.closed'),
    released && t('assignments.released'),
  ].filter(Boolean)
})
</script>

<template>
  <section class="card summary">
    <div class="progress stack">
      <p class="facts">
        <WorkPicture class="picture" :kind="results.assignment.work.kind" />
        <span class="soft">{{ facts.join(' · ') }}</span>
      </p>
      <p class="figures">
        <span>
          <strong>
            {{
              t('assigned.outOf', {
                count: results.counts.finished,
                outOf: results.students.length,
              })
            }}
          </strong>
          {{ t('assignments.haveFinished') }}
        </span>
        <span v-if="results.meanPercent !== null && results.assignment.work.kind !== 'games'">
          <strong>{{ Math.round(results.meanPercent) }}%</strong>
          {{ t('assignments.theirMean') }}
        </span>
      </p>
      <ProgressBar
        :done="results.counts.finished"
        :begun="results.counts.begun"
        :out-of="results.students.length"
      />
    </div>
    <div v-if="step" class="step stack screen-only">
      <AppButton tone="primary" large :icon="STEP_ICONS[step]" @click="emit('take', step)">
        {{ t(`assignments.step.${step}`) }}
      </AppButton>
      <small class="soft">{{ t(`assignments.stepHint.${step}`) }}</small>
    </div>
  </section>
</template>

<style scoped>
.summary {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--space-4) var(--space-5);
}

.progress {
  --gap: var(--space-2);

  flex: 3 1 18rem;
}

.step {
  --gap: var(--space-1);

  flex: 1 1 15rem;
}

.facts {
  display: flex;
  align-items: center;
  gap: var(--space-2);
}

.picture {
  flex: none;
  font-size: var(--text-xl);
}

.figures {
  display: flex;
  flex-wrap: wrap;
  gap: 0 var(--space-5);
}

.figures strong {
  font-size: var(--text-xl);
}
</style>

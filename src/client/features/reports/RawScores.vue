<script setup lang="ts">
import { computed, ref, shallowRef, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import FormField from '@/client/components/forms/FormField.vue'
import { useAssignmentWords } from '@/client/i18n/assignment-words'
import type { AssignmentResults } from '@/core/assignments/results'
import { grouped } from '@/core/grouped'
import { assignmentScores } from '@/core/reports/assignment-scores'
import { rawScoreMeasuresOf, rawScoresOf, type RawScoreMeasure } from '@/core/reports/raw-scores'
import type { StudentWork } from '@/core/reports/work'
import { useReportWords } from './report-words'
import ScoreColumn from './ScoreColumn.vue'

const { works, assignments } = defineProps<{
  works: readonly StudentWork[]
  assignments: readonly AssignmentResults[]
}>()

const { t } = useI18n()
const { measureName } = useReportWords()
const assignmentWords = useAssignmentWords()

const measures = computed(() => rawScoreMeasuresOf(works))
const hasAnswers = works.some(({ answers }) => answers.length > 0)
const latestId = assignments.filter(({ counts }) => counts.finished > 0).at(-1)
  ?.assignment.assignmentId
const chosen = shallowRef<RawScoreMeasure | { assignmentId: string }>(
  latestId ? { assignmentId: latestId } : hasAnswers ? 'right' : 'points',
)
const rule = computed(() => {
  if (typeof chosen.value === 'string') return chosen.value
  return 'set' in chosen.value ? 'set' : 'assignment'
})

/** A number box holds an empty text while it has no number. */
const outOf = ref<number | ''>('')
watch(chosen, () => (outOf.value = ''))

const column = computed(() => {
  const measure = chosen.value
  if (typeof measure !== 'string' && 'assignmentId' in measure) {
    const results = assignments.find((one) => one.assignment.assignmentId === measure.assignmentId)
    const students = works.map(({ student }) => student)
    return results
      ? assignmentScores(results, students, t('assignments.state.absent'))
      : { highestPossible: 0, scores: [] }
  }
  const limit = Number(outOf.value)
  const isCount = Number.isSafeInteger(limit) && limit > 0
  return rawScoresOf(works, measure, isCount ? limit : undefined)
})
/** The class record keeps boys and girls in blocks, with empty rows between them. */
const blocks = computed(() => grouped(column.value.scores, ({ student }) => student.sex ?? 'other'))
</script>

<template>
  <div class="fields row">
    <FormField :label="t('reports.raw.what')">
      <select v-model="chosen">
        <option v-for="(measure, index) in measures" :key="index" :value="measure">
          {{ measureName(measure) }}
        </option>
        <optgroup v-if="assignments.length > 0" :label="t('assignments.title')">
          <option
            v-for="{ assignment } in assignments"
            :key="assignment.assignmentId"
            :value="{ assignmentId: assignment.assignmentId }"
          >
            {{ assignmentWords.title(assignment) }}
          </option>
        </optgroup>
      </select>
    </FormField>
    <FormField v-if="rule === 'right' || rule === 'set'" :label="t('reports.raw.outOf')">
      <input v-model="outOf" type="number" min="1" :placeholder="`${column.highestPossible}`" />
    </FormField>
  </div>
  <p role="status">
    <strong>{{ t('reports.raw.highest', { score: column.highestPossible }) }}</strong>
    {{
      rule === 'assignment'
        ? t('assignments.export.rule')
        : t(`reports.raw.rule.${rule}`, { count: column.highestPossible })
    }}
    {{ t('reports.raw.blank') }}
  </p>
  <div class="columns">
    <ScoreColumn :title="t('reports.raw.block.all')" :scores="column.scores" />
    <template v-if="blocks.size > 1">
      <ScoreColumn
        v-for="[block, scores] in blocks"
        :key="block"
        :title="t(`reports.raw.block.${block}`)"
        :scores
      />
    </template>
  </div>
</template>

<style scoped>
.fields {
  align-items: flex-end;
}

.columns {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(11rem, 1fr));
  gap: var(--space-3);
}
</style>

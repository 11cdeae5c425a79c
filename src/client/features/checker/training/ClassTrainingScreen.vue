<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import { RouterLink, useRoute } from 'vue-router'
import AppButton from '@/client/components/base/AppButton.vue'
import EmptyState from '@/client/components/base/EmptyState.vue'
import { classPath } from '@/client/components/teacher/class-paths'
import ClassPage from '@/client/components/teacher/ClassPage.vue'
import ClassTable from '@/client/components/teacher/ClassTable.vue'
import NotFoundPage from '@/client/components/teacher/NotFoundPage.vue'
import { useLiveQuery } from '@/client/db/live-query'
import { readClass } from '@/client/db/register'
import { readRehearsals } from '@/client/db/rehearsals'
import CountTrend from './CountTrend.vue'
import { useSlipWords } from './slip-words'
import TrainingHistory from './TrainingHistory.vue'
import { TRENDS } from './trends'

const COLUMNS = ['rehearsals', ...Object.keys(TRENDS), 'commonest']

const { classId } = defineProps<{ classId: string }>()

const { t } = useI18n()
const route = useRoute()
const slipWords = useSlipWords()

async function read() {
  const schoolClass = await readClass(classId)
  if (!schoolClass) return null
  const rehearsalsOf = await readRehearsals()
  const trainees = schoolClass.students
    .map(({ id, displayName }) => ({ id, name: displayName, rehearsals: rehearsalsOf(id) }))
    .filter(({ rehearsals }) => rehearsals.length > 0)
  return { schoolClass, trainees }
}
const { data, failed } = useLiveQuery(read, () => classId)

const shown = computed(() => {
  const trainees = data.value?.trainees ?? []
  return trainees.find(({ id }) => id === route.query.student) ?? trainees[0]
})
const history = useTemplateRef('history')
watch(
  () => route.query.student,
  () => history.value?.scrollIntoView({ block: 'nearest' }),
  { flush: 'post' },
)
</script>

<template>
  <NotFoundPage v-if="failed || data === null" subject="class" :failed />
  <ClassPage
    v-else-if="data"
    :school-class="data.schoolClass"
    section="tournaments"
    :title="t('training.class.title')"
    :back="classPath(classId, 'tournaments')"
  >
    <template v-if="shown">
      <ClassTable :label="t('training.class.title')">
        <thead>
          <tr>
            <th scope="col" class="name">{{ t('training.class.trainee') }}</th>
            <th v-for="column in COLUMNS" :key="column" scope="col">
              {{ t(`training.trend.${column}`) }}
            </th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="{ id, name, rehearsals } in data.trainees" :key="id">
            <th scope="row" class="name">
              <RouterLink :to="{ query: { student: id } }" replace>{{ name }}</RouterLink>
            </th>
            <td>{{ rehearsals.length }}</td>
            <td v-for="(countIn, trend) in TRENDS" :key="trend">
              <CountTrend :counts="rehearsals.map(countIn)" />
            </td>
            <td>{{ slipWords(rehearsals) }}</td>
          </tr>
        </tbody>
      </ClassTable>
      <div ref="history">
        <TrainingHistory :key="shown.id" :title="shown.name" :rehearsals="shown.rehearsals" />
      </div>
    </template>
    <EmptyState v-else :title="t('training.class.empty')" :text="t('training.class.emptyText')">
      <AppButton to="/training" tone="primary">{{ t('training.title') }}</AppButton>
    </EmptyState>
  </ClassPage>
</template>

<style scoped>
thead tr {
  height: var(--touch);
}

a {
  display: flex;
  align-items: center;
  min-height: 3.5rem;
}
</style>

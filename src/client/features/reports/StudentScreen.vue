<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { useScopedWork } from './scoped-work'
import StudentReport from './StudentReport.vue'
import UnreadPage from './UnreadPage.vue'

const { studentId } = defineProps<{ studentId: string }>()

const { t } = useI18n()
const { register, works, variants, failed } = useScopedWork(({ students }) =>
  [students.get(studentId) ?? []].flat(),
)
const work = computed(() => works.value[0])
</script>

<template>
  <StudentReport v-if="register && work" :key="work.student.id" :register :work :variants />
  <UnreadPage v-else :failed :missing="register && t('reports.missing.student')" />
</template>

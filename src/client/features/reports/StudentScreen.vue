<script setup lang="ts">
import { computed } from 'vue'
import NotFoundPage from '@/client/components/teacher/NotFoundPage.vue'
import ReportLoading from './ReportLoading.vue'
import { useScopedWork } from './scoped-work'
import StudentReport from './StudentReport.vue'

const { studentId } = defineProps<{ studentId: string }>()

const { register, works, variants, failed } = useScopedWork(
  () => studentId,
  ({ students }) => [students.get(studentId) ?? []].flat(),
)
const work = computed(() => works.value[0])
</script>

<template>
  <StudentReport v-if="register && work" :key="work.student.id" :register :work :variants />
  <NotFoundPage v-else-if="register || failed" subject="student" :failed />
  <ReportLoading v-else />
</template>

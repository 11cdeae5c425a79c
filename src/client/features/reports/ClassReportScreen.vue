<script setup lang="ts">
import { computed } from 'vue'
import { lazy } from '@/client/components/base/lazy'
import NotFoundPage from '@/client/components/teacher/NotFoundPage.vue'
import { useRegister } from '@/client/stores/register'
import ClassReport from './ClassReport.vue'
import ReportLoading from './ReportLoading.vue'
import { useScopedWork } from './scoped-work'

const LeadersView = lazy(() => import('./LeadersView.vue'))

const { classId } = defineProps<{ classId: string; view: 'scoreboard' | 'skills' | 'leaders' }>()

const store = useRegister()
const schoolClass = computed(() => store.classOf(classId))
const { register, works, variants, failed } = useScopedWork(
  () => classId,
  () => schoolClass.value?.students ?? [],
)
const isRead = computed(() => register.value !== undefined)
const isMissing = computed(
  () => (failed.value && !isRead.value) || (!!store.register && !schoolClass.value),
)
</script>

<template>
  <NotFoundPage v-if="isMissing" subject="class" :failed />
  <ClassReport
    v-else-if="schoolClass && view !== 'leaders'"
    :school-class
    :view
    :works
    :variants
    :is-read
  />
  <LeadersView v-else-if="schoolClass && isRead" :school-class :works />
  <ReportLoading v-else />
</template>

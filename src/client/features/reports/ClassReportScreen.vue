<script setup lang="ts">
import { computed } from 'vue'
import { lazy } from '@/client/widgets/lazy'
import NotHerePage from '@/client/widgets/teacher/NotHerePage.vue'
import type { Register } from '@/core/classroom/register'
import AddingUp from './AddingUp.vue'
import ClassReport from './ClassReport.vue'
import { useScopedWork } from './scoped-work'
import type { View } from './views'

const LeadersStage = lazy(() => import('./LeadersStage.vue'), [])

const { classId } = defineProps<{ classId: string; view: View | 'leaders' }>()

const classIn = (register?: Register) => register?.classes.find(({ id }) => id === classId)
const { register, works, variants, failed } = useScopedWork(
  (register) => classIn(register)?.students ?? [],
)
const schoolClass = computed(() => classIn(register.value))
</script>

<template>
  <AddingUp v-if="!register && !failed" />
  <NotHerePage v-else-if="!schoolClass" subject="class" :failed />
  <LeadersStage v-else-if="view === 'leaders'" :school-class :works />
  <ClassReport v-else :school-class :view :works :variants />
</template>

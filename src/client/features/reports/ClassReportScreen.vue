<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { lazy } from '@/client/widgets/lazy'
import type { Register } from '@/core/classroom/register'
import ClassReport from './ClassReport.vue'
import { useScopedWork } from './scoped-work'
import UnreadPage from './UnreadPage.vue'
import type { View } from './views'

const LeadersStage = lazy(() => import('./LeadersStage.vue'), [])

const { classId } = defineProps<{ classId: string; view: View | 'leaders' }>()

const { t } = useI18n()
const classIn = (register?: Register) => register?.classes.find(({ id }) => id === classId)
const { register, works, variants, failed } = useScopedWork(
  (register) => classIn(register)?.students ?? [],
)
const schoolClass = computed(() => classIn(register.value))
</script>

<template>
  <UnreadPage v-if="!schoolClass" :failed :missing="register && t('reports.missing.class')" />
  <LeadersStage v-else-if="view === 'leaders'" :school-class :works />
  <ClassReport v-else :school-class :view :works :variants />
</template>

<script setup lang="ts">
import { Download, Presentation } from '@lucide/vue'
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import AppButton from '@/client/components/base/AppButton.vue'
import { lazy } from '@/client/components/base/lazy'
import { classPagePath } from '@/client/components/teacher/class-paths'
import ClassPage from '@/client/components/teacher/ClassPage.vue'
import ClassTabs from '@/client/components/teacher/ClassTabs.vue'
import PageAction from '@/client/components/teacher/PageAction.vue'
import PrintButton from '@/client/components/teacher/PrintButton.vue'
import PrintHeading from '@/client/components/teacher/PrintHeading.vue'
import ReadingNote from '@/client/components/teacher/ReadingNote.vue'
import SampleNotice from '@/client/components/teacher/SampleNotice.vue'
import type { SchoolClass } from '@/core/classroom/register'
import { scoreboardRowOf } from '@/core/reports/scoreboard'
import { hasWork, type StudentWork } from '@/core/reports/work'
import { variantOfClass } from '@/core/variants/grades'
import type { VariantId } from '@/core/variants/variants'
import FilterBar from './FilterBar.vue'
import NoStudents from './NoStudents.vue'
import NoWork from './NoWork.vue'
import { useReportFilter } from './report-filter'
import ScoreTable from './ScoreTable.vue'

const HeatMaps = lazy(() => import('./HeatMaps.vue'))
const ExportDialog = lazy(() => import('./ExportDialog.vue'))

const { schoolClass, view, works } = defineProps<{
  schoolClass: SchoolClass
  view: 'scoreboard' | 'skills'
  works: readonly StudentWork[]
  variants: readonly VariantId[]
  /** Until the records have been read, there is no work to show. */
  isRead: boolean
}>()

const { t } = useI18n()
const { linkTo, description } = useReportFilter()
const isExporting = ref(false)

const title = computed(() => `${t(`reports.view.${view}`)} · ${schoolClass.name}`)
const section = computed(() => (view === 'skills' ? 'skills' : 'reports'))
const rows = computed(() => works.map(scoreboardRowOf))
</script>

<template>
  <ClassPage :school-class :section :title="t(`reports.view.${view}`)">
    <template v-if="works.length > 0" #actions>
      <PageAction :to="linkTo(classPagePath(schoolClass.id, 'leaders'))" :icon="Presentation">
        {{ t('reports.leaders.open') }}
      </PageAction>
      <PrintButton />
      <AppButton tone="primary" :icon="Download" @click="isExporting = true">
        {{ t('reports.export.open') }}
      </AppButton>
    </template>

    <SampleNotice :school-class />
    <PrintHeading :title :scope="description" />
    <ClassTabs :class-id="schoolClass.id" :section><FilterBar :variants /></ClassTabs>
    <ReadingNote v-if="!isRead" />
    <NoStudents v-else-if="works.length === 0" :class-id="schoolClass.id" />
    <template v-else>
      <NoWork
        v-if="!works.some(hasWork)"
        class="screen-only"
        :class-id="schoolClass.id"
        :filtered="variants.length > 0"
      />
      <ScoreTable v-if="view === 'scoreboard'" :rows />
      <HeatMaps v-else-if="works.some(hasWork)" :rows :variant="variantOfClass(schoolClass)" />
    </template>

    <ExportDialog v-if="isExporting" :school-class :works :rows @close="isExporting = false" />
  </ClassPage>
</template>

<script setup lang="ts">
import { FileSpreadsheet } from '@lucide/vue'
import { useI18n } from 'vue-i18n'
import AppButton from '@/client/components/base/AppButton.vue'
import AppNotice from '@/client/components/base/AppNotice.vue'
import EmptyState from '@/client/components/base/EmptyState.vue'
import { classPagePath } from '@/client/components/teacher/class-paths'
import ClassPage from '@/client/components/teacher/ClassPage.vue'
import NotFoundPage from '@/client/components/teacher/NotFoundPage.vue'
import ReadingNote from '@/client/components/teacher/ReadingNote.vue'
import SampleNotice from '@/client/components/teacher/SampleNotice.vue'
import { useFirstRun } from '@/client/stores/first-run'
import { variantForGrade } from '@/core/variants/grades'
import BackupDialog from '../BackupDialog.vue'
import NetworkNotices from '../NetworkNotices.vue'
import TeacherNotices from '../TeacherNotices.vue'
import { useClassToday } from './class-today'
import ClassTools from './ClassTools.vue'
import GradeQuestion from './GradeQuestion.vue'
import GroupsPanel from './GroupsPanel.vue'
import MissingPanel from './MissingPanel.vue'
import NextStepPanel from './NextStepPanel.vue'
import OpenAssignments from './OpenAssignments.vue'

const { classId } = defineProps<{ classId: string }>()

const { t } = useI18n()
const firstRun = useFirstRun()
const { schoolClass, data, failed, isMissing, groups, lesson } = useClassToday(() => classId)
</script>

<template>
  <NotFoundPage v-if="isMissing" subject="class" :failed />
  <ClassPage
    v-else-if="schoolClass"
    :school-class
    section="today"
    :title="t('classBar.section.today')"
    hide-title
  >
    <SampleNotice :school-class />
    <AppNotice v-if="schoolClass.archived">{{ t('classes.archivedNotice') }}</AppNotice>
    <TeacherNotices :hides-backup-reminder="firstRun.isLessonDay" />
    <NetworkNotices />
    <template v-if="data && lesson">
      <NextStepPanel
        v-if="schoolClass.grade"
        :class-id
        :variant="variantForGrade(schoolClass.grade)"
        :taught="data.taught"
        :assignments="data.assignments"
      />
      <GradeQuestion v-else :school-class />
      <template v-if="schoolClass.students.length > 0">
        <div class="work">
          <OpenAssignments :class-id :shown="data.open" :all="data.assignments" />
          <MissingPanel :school-class :open="data.open" />
        </div>
        <GroupsPanel :class-id :groups :lesson />
      </template>
      <EmptyState v-else :title="t('classes.empty.title')" :text="t('classes.empty.text')">
        <AppButton :to="classPagePath(classId, 'import')" :icon="FileSpreadsheet">
          {{ t('classes.import.title') }}
        </AppButton>
      </EmptyState>
      <ClassTools :lesson="lesson ?? undefined" :school-class />
    </template>
    <ReadingNote v-else />
    <BackupDialog />
  </ClassPage>
</template>

<style scoped>
.work {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-4);
}

@media (min-width: 1200px) {
  .work {
    grid-template-columns: minmax(0, 9fr) minmax(0, 5fr);
  }
}
</style>

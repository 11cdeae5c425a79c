<script setup lang="ts">
import { Ellipsis, Presentation } from '@lucide/vue'
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import { useRouter } from 'vue-router'
import ConfirmDialog from '@/client/components/base/ConfirmDialog.vue'
import { lazy } from '@/client/components/base/lazy'
import SaveNotice from '@/client/components/forms/SaveNotice.vue'
import { useSaving } from '@/client/components/forms/saving'
import { classPath } from '@/client/components/teacher/class-paths'
import ClassPage from '@/client/components/teacher/ClassPage.vue'
import PageAction from '@/client/components/teacher/PageAction.vue'
import { changeAssignment, type AssignmentChanges } from '@/client/db/assignments'
import { useAssignmentWords } from '@/client/i18n/assignment-words'
import { assignmentPath } from '@/core/assignments/assignment-links'
import { nextAssignmentStep, type AssignmentStep } from '@/core/assignments/next-step'
import { awaitedOf, type AssignmentResults } from '@/core/assignments/results'
import { quizOf } from '@/core/assignments/work'
import type { SchoolClass } from '@/core/classroom/register'
import { projectedQuizLink } from '@/core/quiz/quiz-link'
import AssignmentMenu from './AssignmentMenu.vue'
import ProgressCard from './ProgressCard.vue'
import { printPathOf, STEP_ICONS } from './steps'
import StudentResults from './StudentResults.vue'
import TransferDialog from './TransferDialog.vue'

const QuestionResults = lazy(() => import('./QuestionResults.vue'))

const { schoolClass, results } = defineProps<{
  schoolClass: SchoolClass
  results: AssignmentResults
}>()

const { t } = useI18n()
const router = useRouter()
const words = useAssignmentWords()
const { fault, save } = useSaving()
const dialog = ref<'menu' | 'send' | 'collect' | 'release'>()

const assignment = computed(() => results.assignment)
const listPath = computed(() => classPath(schoolClass.id, 'assignments'))
const step = computed(() => nextAssignmentStep(results))
const quiz = computed(() => quizOf(assignment.value))
const awaited = computed(() => awaitedOf(results).length)

async function change(changes: AssignmentChanges) {
  dialog.value = undefined
  const { assignmentId } = assignment.value
  const deletedLink = { path: listPath.value, query: { deleted: assignmentId } }
  const isSaved = await save(() => changeAssignment(assignmentId, changes))
  if (isSaved && changes.status === 'removed') await router.replace(deletedLink)
}

async function take(taken: AssignmentStep) {
  const mayStillBeTaken = awaited.value > 0 && assignment.value.status === 'open'
  if (taken === 'print') await router.push(printPathOf(assignment.value))
  else if (taken === 'mark') await router.push(assignmentPath(assignment.value, 'marks'))
  else if (taken === 'close') await change({ status: 'closed' })
  else if (taken === 'release' && !mayStillBeTaken) await change({ released: true })
  else dialog.value = taken
}
</script>

<template>
  <ClassPage :school-class section="assignments" :title="words.title(assignment)" :back="listPath">
    <template #actions>
      <PageAction
        v-for="other in (['print', 'mark'] as const).filter((one) => one !== step)"
        :key="other"
        :icon="STEP_ICONS[other]"
        @click="take(other)"
      >
        {{ t(`assignments.step.${other}`) }}
      </PageAction>
      <PageAction
        v-if="quiz"
        :icon="Presentation"
        :to="projectedQuizLink(quiz, { present: results.students.length })"
      >
        {{ t('assignments.project') }}
      </PageAction>
      <PageAction :icon="Ellipsis" @click="dialog = 'menu'">{{ t('assignments.more') }}</PageAction>
    </template>

    <SaveNotice :fault />
    <ProgressCard :results :step @take="take" />
    <div class="columns">
      <StudentResults :results />
      <QuestionResults v-if="assignment.work.kind !== 'games'" :results />
    </div>

    <AssignmentMenu
      v-if="dialog === 'menu'"
      :assignment
      @take="take"
      @change="change"
      @close="dialog = undefined"
    />
    <ConfirmDialog
      v-else-if="dialog === 'release'"
      :title="t('assignments.step.release')"
      :action="t('assignments.step.release')"
      @confirm="change({ released: true })"
      @close="dialog = undefined"
    >
      {{ t('assignments.releaseEarly', awaited) }}
    </ConfirmDialog>
    <TransferDialog
      v-else-if="dialog"
      :class-id="schoolClass.id"
      :direction="dialog"
      @close="dialog = undefined"
    />
  </ClassPage>
</template>

<style scoped>
.columns {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(26rem, 100%), 1fr));
  align-items: start;
  gap: var(--space-4);
}
</style>

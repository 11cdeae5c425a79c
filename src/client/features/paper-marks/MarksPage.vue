<script setup lang="ts">
import { ClipboardPaste, Presentation, Undo2 } from '@lucide/vue'
import { computed, onMounted, reactive, ref, useTemplateRef } from 'vue'
import { useI18n } from 'vue-i18n'
import AppButton from '@/client/components/base/AppButton.vue'
import ClassPage from '@/client/components/teacher/ClassPage.vue'
import PageAction from '@/client/components/teacher/PageAction.vue'
import { useAssignmentWords } from '@/client/i18n/assignment-words'
import { assignmentPath } from '@/core/assignments/assignment-links'
import { hasFinishedOnTablet } from '@/core/assignments/paper'
import type { AssigneeResult, AssignmentResults } from '@/core/assignments/results'
import type { SchoolClass } from '@/core/classroom/register'
import { moveBetweenCells } from './cell-keys'
import MarkRow from './MarkRow.vue'
import MarksBar from './MarksBar.vue'
import PaperDialog from './PaperDialog.vue'
import { usePapers } from './papers'
import PasteDialog from './PasteDialog.vue'
import SameFormDialog from './SameFormDialog.vue'

const { results } = defineProps<{ schoolClass: SchoolClass; results: AssignmentResults }>()

const { t } = useI18n()
const words = useAssignmentWords()
const { fault, busy, paperFor, enter, retry, undo, lastStep } = usePapers(() => results)
const body = useTemplateRef('body')
const paste = ref<{ text: string; start: number }>()
const openPlace = ref<number>()
const isChoosingForm = ref(false)
const refusedIds = reactive(new Set<string>())

const assignment = computed(() => results.assignment)
const hasQuestions = computed(() => assignment.value.work.kind !== 'games')
const opened = computed(() => results.students[openPlace.value ?? -1])

const isAwaited = (result: AssigneeResult) =>
  paperFor(result).mark.kind === 'blank' && !hasFinishedOnTablet(result)

const undoText = computed(() => {
  const [first, ...others] = lastStep.value ?? []
  if (!first) return ''
  const name = first.result.student.displayName
  return others.length > 0 ? t('marks.undoMany', others.length + 1) : t('marks.undoOne', { name })
})

function onPaste(event: ClipboardEvent, start: number) {
  const text = event.clipboardData?.getData('text/plain') ?? ''
  if (!/[\t\n\r]/.test(text.trimEnd())) return
  event.preventDefault()
  paste.value = { text, start }
}

// On a touch screen the keyboard would cover the page before it had been seen.
onMounted(() => {
  if (matchMedia('(pointer: coarse)').matches) return
  const scores = body.value?.querySelectorAll<HTMLElement>('[data-column="score"]')
  scores?.[results.students.findIndex(isAwaited)]?.focus()
})
</script>

<template>
  <ClassPage
    :school-class
    section="assignments"
    :title="t('marks.title')"
    :back="assignmentPath(assignment)"
  >
    <template #actions>
      <PageAction
        v-if="assignment.work.kind === 'test'"
        :icon="Presentation"
        @click="isChoosingForm = true"
      >
        {{ t('marks.sameForm.title') }}
      </PageAction>
      <PageAction :icon="ClipboardPaste" @click="paste = { text: '', start: 0 }">
        {{ t('marks.paste.title') }}
      </PageAction>
    </template>

    <p class="soft how">
      <strong class="name">{{ words.title(assignment) }}</strong>
      {{ t('marks.how.score') }}
      <span v-if="hasQuestions" class="wide-only">{{ t('marks.how.wrong') }}</span>
    </p>
    <div class="card sheet">
      <table>
        <thead>
          <tr>
            <td class="wide-only"></td>
            <th scope="col" class="left">{{ t('marks.column.student') }}</th>
            <th v-if="assignment.work.kind === 'test'" scope="col">{{ t('marks.column.form') }}</th>
            <th scope="col">{{ t('marks.column.score', { outOf: results.outOf }) }}</th>
            <template v-if="hasQuestions">
              <th scope="col" class="wide-only left">{{ t('marks.column.wrong') }}</th>
              <th scope="col">{{ t('marks.column.answers') }}</th>
            </template>
            <th scope="col">{{ t('assignments.state.absent') }}</th>
          </tr>
        </thead>
        <tbody ref="body" @keydown="moveBetweenCells">
          <MarkRow
            v-for="(result, place) in results.students"
            :key="result.student.id"
            :assignment
            :result
            :paper="paperFor(result)"
            :out-of="results.outOf"
            :number="place + 1"
            @enter="enter([{ result, paper: $event }])"
            @open="openPlace = place"
            @refused="refusedIds[$event ? 'add' : 'delete'](result.student.id)"
            @paste="onPaste($event, place)"
          />
        </tbody>
      </table>
    </div>
    <MarksBar
      :marks="results.students.map((result) => paperFor(result).mark)"
      :awaited="results.students.filter(isAwaited).length"
      :refused="refusedIds.size"
      :fault
      :busy
      :exit="assignmentPath(assignment)"
      @retry="retry"
    >
      <AppButton v-if="undoText" :icon="Undo2" @click="undo">{{ undoText }}</AppButton>
    </MarksBar>

    <PasteDialog
      v-if="paste"
      v-bind="paste"
      :results
      :paper-for
      @enter="enter"
      @close="paste = undefined"
    />
    <SameFormDialog
      v-else-if="isChoosingForm"
      :results
      :paper-for
      @enter="enter"
      @close="isChoosingForm = false"
    />
    <PaperDialog
      v-else-if="opened && openPlace !== undefined"
      :key="opened.student.id"
      :assignment
      :result="opened"
      :paper="paperFor(opened)"
      :next-name="results.students[openPlace + 1]?.student.displayName"
      @enter="enter([$event])"
      @next="openPlace++"
      @close="openPlace = undefined"
    />
  </ClassPage>
</template>

<style scoped>
.how {
  font-size: var(--text-s);
}

.name {
  display: block;
  color: var(--ink);
  font-size: var(--text-l);
  overflow-wrap: anywhere;
}

.sheet {
  padding: 0 var(--space-1) var(--space-1);
}

table {
  width: 100%;
}

thead th {
  position: sticky;
  z-index: 1;
  top: 0;
  padding: var(--space-2) var(--space-1);
  background: var(--card);
  color: var(--ink-soft);
  font-size: var(--text-s);
  font-weight: 500;
}

.left {
  text-align: left;
}

.sheet :deep([data-column]) {
  scroll-margin: 3.5rem;
}

@media (max-width: 599px) {
  .wide-only,
  .sheet :deep(.wide-only) {
    display: none;
  }

  thead th {
    padding-inline: 2px;
    font-size: 0.75rem;
  }
}
</style>

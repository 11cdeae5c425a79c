<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import AppButton from '@/client/components/base/AppButton.vue'
import AppDialog from '@/client/components/base/AppDialog.vue'
import { itemsOfForm } from '@/core/assignments/assigned-items'
import { markInForm, type Paper } from '@/core/assignments/paper'
import type { AssigneeResult, AssignmentResults } from '@/core/assignments/results'
import { formLetterOf, TEST_FORMS } from '@/core/quiz/quiz'
import type { PaperChange } from './papers'

/** For a test that was projected, or copied from one master, so that everyone had the same form. */
const { results, paperFor } = defineProps<{
  results: AssignmentResults
  paperFor: (result: AssigneeResult) => Paper
}>()
const emit = defineEmits<{ enter: [changes: PaperChange[]]; close: [] }>()

const { t } = useI18n()

function choose(form: number) {
  const items = itemsOfForm(results.assignment, form)
  const changes = results.students
    .filter(({ source }) => source !== 'tablet')
    .map((result) => ({ result, paper: { form, mark: markInForm(paperFor(result).mark, items) } }))
  emit('enter', changes)
  emit('close')
}
</script>

<template>
  <AppDialog :title="t('marks.sameForm.title')" @close="emit('close')">
    <p>{{ t('marks.sameForm.text') }}</p>
    <div class="row">
      <AppButton v-for="number in TEST_FORMS" :key="number" @click="choose(number - 1)">
        {{ t('assignments.formLetter', { letter: formLetterOf(number - 1) }) }}
      </AppButton>
    </div>
  </AppDialog>
</template>

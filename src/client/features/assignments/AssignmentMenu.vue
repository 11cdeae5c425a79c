<script setup lang="ts">
import { ArchiveRestore, EyeOff, Pencil, Trash2 } from '@lucide/vue'
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import AppButton from '@/client/components/base/AppButton.vue'
import AppDialog from '@/client/components/base/AppDialog.vue'
import type { AssignmentChanges } from '@/client/db/assignments'
import { useAssignmentWords } from '@/client/i18n/assignment-words'
import type { Assignment } from '@/core/assignments/assignment'
import { assignmentPath } from '@/core/assignments/assignment-links'
import type { AssignmentStep } from '@/core/assignments/next-step'
import { STEP_ICONS } from './steps'

const { assignment } = defineProps<{ assignment: Assignment }>()
const emit = defineEmits<{
  take: [step: AssignmentStep]
  change: [changes: AssignmentChanges]
  close: []
}>()

const { t } = useI18n()
const words = useAssignmentWords()

const steps = computed(() => {
  const { medium, work, released, status } = assignment
  const isOnTablets = medium === 'tablets'
  const applies = {
    send: isOnTablets,
    collect: isOnTablets,
    release: isOnTablets && work.kind === 'test' && !released,
    close: status === 'open',
  }
  return (['send', 'collect', 'release', 'close'] as const).filter((step) => applies[step])
})
</script>

<template>
  <AppDialog :title="words.title(assignment)" @close="emit('close')">
    <AppButton :to="assignmentPath(assignment, 'edit')" :icon="Pencil">
      {{ t('assignments.edit') }}
    </AppButton>
    <AppButton
      v-for="step in steps"
      :key="step"
      :icon="STEP_ICONS[step]"
      @click="emit('take', step)"
    >
      {{ t(`assignments.step.${step}`) }}
    </AppButton>
    <AppButton
      v-if="assignment.released"
      :icon="EyeOff"
      @click="emit('change', { released: false })"
    >
      {{ t('assignments.hideMarks') }}
    </AppButton>
    <AppButton
      v-if="assignment.status === 'closed'"
      :icon="ArchiveRestore"
      @click="emit('change', { status: 'open' })"
    >
      {{ t('assignments.reopen') }}
    </AppButton>
    <AppButton tone="danger" :icon="Trash2" @click="emit('change', { status: 'removed' })">
      {{ t('common.delete') }}
    </AppButton>
  </AppDialog>
</template>

<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import AppButton from '@/client/components/base/AppButton.vue'
import type { StoredOwnAssignment } from '@/client/db/own-assignments'
import { useAssignmentWords } from '@/client/i18n/assignment-words'
import { ownAssignmentPath } from '@/core/assignments/own-assignment-path'
import { isToDo } from '@/core/assignments/own-assignments'
import WorkPicture from './WorkPicture.vue'

/** One of a child's assignments, with the one thing to do about it. */
const { own } = defineProps<{ own: StoredOwnAssignment }>()
const emit = defineEmits<{ open: [] }>()

const { t } = useI18n()
const words = useAssignmentWords()

const title = computed(() => words.title(own.notice))

const above = computed(() => {
  const { state, isUnsent, notice } = own
  if (isToDo(own)) return [t('assigned.from'), ...(notice.due ? [words.due(notice.due)] : [])]
  if (state === 'closed') return [t('assigned.closed')]
  return [t(isUnsent ? 'assigned.card.unsent' : 'assigned.card.handedIn')]
})

const below = computed(() => {
  const { state, done, outOf, score, notice } = own
  if (state === 'notStarted' || state === 'finishedElsewhere') return words.size(notice.work)
  if (state !== 'finished' || notice.work.kind === 'games')
    return t('assigned.card.done', { count: done, outOf })
  return score === null ? t('assigned.card.noMarks') : t('assigned.score', { count: score, outOf })
})

const action = computed(() => {
  if (isToDo(own)) return own.state === 'begun' ? 'resume' : 'start'
  return own.isUnsent ? 'handIn' : 'see'
})
</script>

<template>
  <div class="assignment" :class="{ settled: action === 'see' }">
    <WorkPicture class="picture" :kind="own.notice.work.kind" />
    <p class="words">
      <small class="soft">{{ above.join(' · ') }}</small>
      <strong class="title">{{ title }}</strong>
      <small>{{ below }}</small>
    </p>
    <AppButton
      :tone="action === 'see' ? 'plain' : 'primary'"
      :to="ownAssignmentPath(own.notice.assignmentId)"
      :aria-label="`${t(`assigned.card.${action}`)}: ${title}`"
      @click.capture="emit('open')"
    >
      {{ t(`assigned.card.${action}`) }}
    </AppButton>
  </div>
</template>

<style scoped>
.assignment {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) auto;
  align-items: center;
  gap: clamp(var(--space-2), 2vw, var(--space-4));
  padding: var(--space-2) clamp(var(--space-2), 2.5vw, var(--space-4)) var(--space-3);
  border-radius: var(--radius);
  background: var(--card);
  box-shadow: inset 0 -4px 0 var(--focus);
  color: var(--ink);
}

.settled {
  background: var(--good-wash);
  box-shadow: none;
}

.picture {
  font-size: clamp(1.75rem, 6vw, 2.75rem);
}

.words {
  display: grid;
  line-height: 1.25;
  overflow-wrap: anywhere;
}

.title {
  font-size: clamp(1rem, 3vw, var(--text-l));
}
</style>

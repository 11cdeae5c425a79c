<script setup lang="ts">
import { computed, onMounted, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import MathText from '@/client/components/math/MathText.vue'
import { afterPaint } from '@/client/device/paint'
import { todaysSeed } from '@/client/device/todays-seed'
import { useLessonWords } from '@/client/i18n/lesson-words'
import { assignLink } from '@/core/assignments/assignment-links'
import { projectedLessonLink } from '@/core/curriculum/lesson-links'
import type { Lesson } from '@/core/curriculum/units'
import { workForGroup } from '@/core/reports/group-work'
import { mistakeOfGroup, type Group } from '@/core/reports/groups'
import { useGroupWords } from './group-words'
import GroupExample from './GroupExample.vue'
import TextLink from './TextLink.vue'

/** A group with its reason, an example, a lesson and an assignment. The slot can list its students. */
const { group, lesson } = defineProps<{
  classId: string
  group: Group
  /** The class's own lesson. */
  lesson: Lesson
  heading: 'h2' | 'h3'
}>()

const { t } = useI18n()
const [words, lessonWords] = [useGroupWords(), useLessonWords()]

// Making a question takes a moment on a slow laptop, and the rest of the page does not wait for it.
const isPainted = ref(false)
onMounted(() => afterPaint(() => (isPainted.value = true)))

const plan = computed(() => (isPainted.value ? workForGroup(group, lesson, todaysSeed()) : null))
const studentIds = computed(() => group.members.map(({ student }) => student.id))
</script>

<template>
  <li class="group" :class="mistakeOfGroup(group.id) ? 'habit' : group.id">
    <component :is="heading" class="head">
      <MathText :text="words.name(group)" />
      <span class="size">
        <span aria-hidden="true">{{ group.members.length }}</span>
        <span class="sr-only">{{ t('classes.students', group.members.length) }}</span>
      </span>
    </component>
    <p class="reason"><MathText :text="words.reason(group)" /></p>
    <GroupExample v-if="plan?.example" :example="plan.example" />
    <div v-if="plan" class="actions">
      <TextLink :to="projectedLessonLink(plan.lessonId)">
        {{ t('groups.teach', { lesson: lessonWords.shortTitle(plan.lessonId) }) }}
      </TextLink>
      <TextLink :to="assignLink(classId, { work: plan.work, studentIds })">
        {{ t('groups.assign') }}
        <span class="sr-only">{{
          plan.work.kind === 'games' ? t('groups.games') : t('groups.questions')
        }}</span>
      </TextLink>
    </div>
    <slot />
  </li>
</template>

<style scoped>
.group {
  display: flex;
  flex-direction: column;
  gap: var(--space-2);
  min-width: 0;
  padding: var(--space-3) var(--space-3) var(--space-1);
  border-radius: var(--radius-s);
  box-shadow: inset 0 0 0 1px var(--line);
  break-inside: avoid;
}

.habit {
  background: var(--bad-wash);
}

.practice {
  background: var(--warn-wash);
}

.ready {
  background: var(--good-wash);
}

.habit,
.practice,
.ready {
  box-shadow: none;
}

.head {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  gap: var(--space-2);
  font-size: 1.0625rem;
}

.size {
  position: relative;
  font-size: var(--text-l);
}

.reason {
  font-size: var(--text-s);
  line-height: 1.3;
}

.actions {
  position: relative;
  margin-top: auto;
}
</style>

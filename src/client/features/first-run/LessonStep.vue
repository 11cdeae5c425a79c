<script setup lang="ts">
import { DoorOpen, Grid3x3, Presentation } from '@lucide/vue'
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { useRoute, useRouter } from 'vue-router'
import AppButton from '@/client/components/base/AppButton.vue'
import SaveNotice from '@/client/components/forms/SaveNotice.vue'
import { useSaving } from '@/client/components/forms/saving'
import GradeChoice from '@/client/components/teacher/GradeChoice.vue'
import { saveGrade } from '@/client/db/classes'
import { useLessonWords } from '@/client/i18n/lesson-words'
import { FIRST_LESSON_CHOICES, useFirstRun } from '@/client/stores/first-run'
import { parseGrade, variantForGrade, type Grade } from '@/core/variants/grades'
import { firstLessonLinks, firstLessonOf } from './first-lesson'
import StepPage from './StepPage.vue'

const ICONS = { unit: Presentation, rules: Grid3x3, room: DoorOpen }

const { t } = useI18n()
const [route, router] = [useRoute(), useRouter()]
const firstRun = useFirstRun()
const words = useLessonWords()
const { fault, save } = useSaving()

/** A teacher who skipped the class has nowhere to store a grade, so the address holds it. */
const grade = computed(() => firstRun.schoolClass?.grade ?? parseGrade(route.query.grade))
const links = computed(() => grade.value && firstLessonLinks(grade.value, firstRun.schoolClass))
const game = computed(() => grade.value && t(`common.game.${variantForGrade(grade.value)}`))
const lesson = computed(() => grade.value && words.title(firstLessonOf(grade.value).id))

async function chooseGrade(chosen: Grade | undefined) {
  const { schoolClass } = firstRun
  await router.replace({ query: { grade: chosen } })
  if (schoolClass) await save(() => saveGrade(schoolClass.id, chosen))
}
</script>

<template>
  <StepPage step="lesson">
    <template v-if="firstRun.lessonPart !== 'done'" #actions>
      <AppButton @click="firstRun.finish">{{ t('firstRun.skip') }}</AppButton>
    </template>
    <p v-if="!grade">{{ t('firstRun.lesson.chooseGrade') }}</p>
    <GradeChoice
      v-if="!firstRun.schoolClass?.grade || route.query.grade"
      class="card"
      :model-value="grade"
      @update:model-value="chooseGrade"
    />
    <SaveNotice :fault />
    <ol v-if="links" class="stack plain-list">
      <li
        v-for="part in FIRST_LESSON_CHOICES"
        :key="part"
        class="part card"
        :aria-current="part === firstRun.lessonPart ? 'step' : undefined"
      >
        <component :is="ICONS[part]" class="icon" aria-hidden="true" />
        <div class="words stack">
          <h2>{{ t(`firstRun.lesson.${part}.title`, { game, lesson }) }}</h2>
          <p>{{ t(`firstRun.lesson.${part}.text`) }}</p>
          <div class="row">
            <AppButton
              :to="links[part].main"
              :tone="part === firstRun.lessonPart ? 'primary' : 'plain'"
              @click="firstRun.moveOnFrom(part)"
            >
              {{ t(`firstRun.lesson.${part}.main`) }}
            </AppButton>
            <AppButton :to="links[part].other" @click="firstRun.moveOnFrom(part)">
              {{ t(`firstRun.lesson.${part}.other`) }}
            </AppButton>
          </div>
        </div>
      </li>
    </ol>
    <AppButton v-if="firstRun.lessonPart === 'done'" tone="primary" large @click="firstRun.finish">
      {{ t('common.done') }}
    </AppButton>
  </StepPage>
</template>

<style scoped>
.part {
  display: flex;
  gap: var(--space-3);
}

.part[aria-current] {
  border-color: var(--accent);
}

.icon {
  flex: none;
  width: 1.75rem;
  height: 1.75rem;
  color: var(--accent);
}

.words {
  gap: var(--space-2);
  min-width: 0;
}
</style>

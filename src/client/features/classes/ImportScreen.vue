<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import { useRouter } from 'vue-router'
import AppButton from '@/client/components/base/AppButton.vue'
import AppNotice from '@/client/components/base/AppNotice.vue'
import AppPage from '@/client/components/base/AppPage.vue'
import SaveNotice from '@/client/components/forms/SaveNotice.vue'
import { useSaving } from '@/client/components/forms/saving'
import ImportSource from '@/client/components/roster/ImportSource.vue'
import { useListReader } from '@/client/components/roster/list-reader'
import FirstRunSteps from '@/client/components/teacher/FirstRunSteps.vue'
import NotFoundPage from '@/client/components/teacher/NotFoundPage.vue'
import { readClassHistory } from '@/client/db/class-history'
import { importStudents } from '@/client/db/classes'
import { useLiveQuery } from '@/client/db/live-query'
import { useRegister } from '@/client/stores/register'
import type { EnrolmentChoices } from '@/core/classroom/enrolment'
import type { Correction, Roster } from '@/core/roster/roster'
import type { ListedStudent } from '@/core/roster/student'
import ImportPreview from './ImportPreview.vue'

/** In a teacher's first run, `next` is the step that follows. The import can then be skipped. */
const { classId, next } = defineProps<{ classId: string; next?: string }>()

const { t } = useI18n()
const router = useRouter()
const store = useRegister()
const { fault, busy, save } = useSaving()
const {
  list: roster,
  correction,
  refusal,
  isReading,
  read,
  correct,
  clear,
} = useListReader<Roster, Correction>((source, corrected) => ({
  kind: 'class',
  source,
  correction: corrected,
  className: schoolClass.value?.name ?? '',
}))
const { data: history } = useLiveQuery(
  () => readClassHistory(classId),
  () => classId,
)
const typed = ref('')
const isSaved = ref(false)

const schoolClass = computed(() => store.classOf(classId))
const classLink = computed(() => `/teacher/classes/${classId}`)

async function accept(lines: readonly ListedStudent[], choices: EnrolmentChoices) {
  if (busy.value || isSaved.value) return
  isSaved.value = await save(() => importStudents(classId, lines, choices))
  if (isSaved.value) await router.replace(next ?? classLink.value)
}
</script>

<template>
  <AppPage
    v-if="schoolClass"
    :title="t('classes.import.into', { name: schoolClass.name })"
    :back="classLink"
    narrow
  >
    <template v-if="next && !roster" #actions>
      <AppButton :to="next" replace>{{ t('firstRun.class.addLater') }}</AppButton>
    </template>
    <FirstRunSteps v-if="next" current="class" />
    <SaveNotice :fault />
    <ImportPreview
      v-if="roster && history"
      :roster
      :correction
      :history
      :class-name="schoolClass.name"
      :busy="busy || isReading || isSaved"
      @correct="correct"
      @accept="accept"
      @cancel="clear"
    />
    <template v-else>
      <AppNotice v-if="refusal" tone="bad">
        {{ t(`roster.fault.${refusal.code}`, refusal.details) }} {{ t('classes.import.untouched') }}
      </AppNotice>
      <AppNotice v-if="isReading">{{ t('classes.import.reading') }}</AppNotice>
      <ImportSource v-model="typed" @chosen="read" />
    </template>
  </AppPage>
  <NotFoundPage v-else-if="store.register || store.failed" subject="class" :failed="store.failed" />
</template>

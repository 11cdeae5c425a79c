<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import { useRouter } from 'vue-router'
import { importStudents } from '@/client/storage/classes'
import { useRegister } from '@/client/stores/register'
import { useSaving } from '@/client/stores/saving'
import AppNotice from '@/client/ui/AppNotice.vue'
import AppPage from '@/client/ui/AppPage.vue'
import SaveNotice from '@/client/widgets/SaveNotice.vue'
import NotHerePage from '@/client/widgets/teacher/NotHerePage.vue'
import type { Roster } from '@/core/roster/roster'
import ImportPreview from './ImportPreview.vue'
import ImportSource from './ImportSource.vue'
import { useRosterReading } from './reading'

const { classId } = defineProps<{ classId: string }>()

const { t } = useI18n()
const router = useRouter()
const store = useRegister()
const { fault, busy, save } = useSaving()
const { roster, refusal, isReading, read, correct, forget } = useRosterReading()
const typed = ref('')

const schoolClass = computed(() => store.classOf(classId))
const classLink = computed(() => `/teacher/classes/${classId}`)

async function accept({ students }: Roster) {
  if (await save(() => importStudents(classId, students))) await router.replace(classLink.value)
}
</script>

<template>
  <AppPage
    v-if="schoolClass"
    :title="t('classes.import.into', { name: schoolClass.name })"
    :back="classLink"
    narrow
  >
    <SaveNotice :fault />
    <ImportPreview
      v-if="roster"
      :roster
      :students="schoolClass.students"
      :busy="busy || isReading"
      @correct="correct"
      @accept="accept(roster)"
      @cancel="forget"
    />
    <template v-else>
      <AppNotice v-if="refusal" tone="bad">
        {{ t(`roster.fault.${refusal.code}`, refusal.details) }} {{ t('classes.import.untouched') }}
      </AppNotice>
      <AppNotice v-if="isReading">{{ t('classes.import.reading') }}</AppNotice>
      <ImportSource v-model="typed" @chosen="read" />
    </template>
  </AppPage>
  <NotHerePage v-else-if="store.register || store.failed" subject="class" :failed="store.failed" />
</template>

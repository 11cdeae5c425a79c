<script setup lang="ts">
import { ChartColumn, CircleQuestionMark, LockKeyhole, Plus, UserRoundPen } from '@lucide/vue'
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import { useRouter } from 'vue-router'
import AppButton from '@/client/components/base/AppButton.vue'
import AppNotice from '@/client/components/base/AppNotice.vue'
import AppPage from '@/client/components/base/AppPage.vue'
import EmptyState from '@/client/components/base/EmptyState.vue'
import LanguageChoice from '@/client/components/base/LanguageChoice.vue'
import ClassNameDialog from '@/client/components/teacher/ClassNameDialog.vue'
import PageAction from '@/client/components/teacher/PageAction.vue'
import SampleNotice from '@/client/components/teacher/SampleNotice.vue'
import { useFirstRun } from '@/client/stores/first-run'
import { usePin } from '@/client/stores/pin'
import { useRecordCopies } from '@/client/stores/record-copies'
import { useRegister } from '@/client/stores/register'
import BackupCard from './BackupCard.vue'
import BackupDialog from './BackupDialog.vue'
import ClassCards from './ClassCards.vue'
import FirstRunCard from './FirstRunCard.vue'
import NetworkNotices from './NetworkNotices.vue'
import PinCard from './PinCard.vue'
import SampleButton from './SampleButton.vue'
import TeacherNotices from './TeacherNotices.vue'
import TeacherTools from './TeacherTools.vue'

const { t } = useI18n()
const router = useRouter()
const store = useRegister()
const pin = usePin()
const firstRun = useFirstRun()
const copies = useRecordCopies()
const isNaming = ref(false)

const classes = computed(() => store.register?.classes ?? [])
const current = computed(() => classes.value.filter(({ archived }) => !archived))
const archived = computed(() => classes.value.filter(({ archived }) => archived))
/** Beginning the steps, or bringing records back, comes before making a class. */
const hasOtherNextStep = computed(() => firstRun.isAvailable || !!copies.offer)
/** With no class and nothing else to do first, the middle of the page holds "New class". */
const isEmpty = computed(() => current.value.length === 0 && !hasOtherNextStep.value)
</script>

<template>
  <AppPage :title="t('teacher.title')">
    <template #actions>
      <PageAction to="/help" :icon="CircleQuestionMark">{{ t('help.open') }}</PageAction>
      <LanguageChoice />
      <PageAction v-if="pin.isSet" to="/" :icon="LockKeyhole" @click="pin.lockAllTabs">{{
        t('teacher.lock')
      }}</PageAction>
      <PageAction v-if="store.register?.guests.length" to="/teacher/guests" :icon="UserRoundPen">
        {{ t('teacher.guests.title') }}
      </PageAction>
      <AppButton
        v-if="store.register && !isEmpty"
        :tone="hasOtherNextStep ? 'plain' : 'primary'"
        :icon="Plus"
        @click="isNaming = true"
      >
        {{ t('classes.new') }}
      </AppButton>
    </template>

    <AppNotice v-if="store.failed" tone="bad">{{ t('classes.unreadable') }}</AppNotice>
    <template v-else-if="store.register">
      <TeacherNotices :hides-backup-reminder="firstRun.isAvailable" />
      <NetworkNotices />
      <FirstRunCard v-if="firstRun.isAvailable" />
      <SampleNotice v-for="schoolClass in classes" :key="schoolClass.id" :school-class />
      <section v-if="current.length > 0" class="stack">
        <div class="head row">
          <h2>{{ t('teacher.classes') }}</h2>
          <AppButton v-if="current.length > 1" to="/teacher/sections" :icon="ChartColumn">{{
            t('sections.open')
          }}</AppButton>
        </div>
        <ClassCards :classes="current" />
      </section>
      <EmptyState
        v-else-if="isEmpty"
        :title="t('teacher.empty.title')"
        :text="t('teacher.empty.text')"
      >
        <AppButton tone="primary" large :icon="Plus" @click="isNaming = true">
          {{ t('classes.new') }}
        </AppButton>
        <SampleButton />
      </EmptyState>
      <details v-if="archived.length > 0">
        <summary>{{ t('teacher.archived', { count: archived.length }) }}</summary>
        <ClassCards :classes="archived" />
      </details>
    </template>

    <template v-if="store.register || store.failed">
      <TeacherTools />
      <div class="safeguards">
        <BackupCard />
        <PinCard />
      </div>
    </template>

    <BackupDialog />
    <ClassNameDialog
      v-if="isNaming"
      @saved="router.push(`/teacher/classes/${$event}/import`)"
      @close="isNaming = false"
    />
  </AppPage>
</template>

<style scoped>
.head {
  justify-content: space-between;
}

summary {
  padding-block: var(--space-3);
  font-weight: 600;
  cursor: pointer;
}

.safeguards {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 20rem), 1fr));
  gap: var(--space-3);
}
</style>

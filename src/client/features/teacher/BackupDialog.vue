<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { storeToRefs } from 'pinia'
import { useI18n } from 'vue-i18n'
import AppButton from '@/client/components/base/AppButton.vue'
import AppDialog from '@/client/components/base/AppDialog.vue'
import AppNotice from '@/client/components/base/AppNotice.vue'
import JobProgress from '@/client/components/teacher/JobProgress.vue'
import { useBackups } from '@/client/stores/backups'

const { t } = useI18n()
const backups = useBackups()
const { job, progress, isBusy } = storeToRefs(backups)

useEventListener('beforeunload', (event) => isBusy.value && event.preventDefault())
</script>

<template>
  <AppDialog v-if="job" :title="t(`backup.stage.${job.stage}`)" @close="backups.dismiss">
    <JobProgress v-if="isBusy" :value="progress" />
    <template v-else-if="job.stage === 'downloaded'">
      <p>{{ t('backup.saved', { name: job.file.name }) }}</p>
      <p class="soft">{{ t('backup.blocked') }}</p>
    </template>
    <template v-else-if="job.stage === 'restored'">
      <AppNotice tone="good">{{ t('backup.added', job.restored.added) }}</AppNotice>
      <AppNotice v-if="job.restored.refused > 0" tone="warn">
        {{ t('backup.leftOut', job.restored.refused) }}
      </AppNotice>
    </template>
    <AppNotice v-else-if="job.stage === 'refused'" tone="bad">
      {{ t(`backup.fault.${job.refusal.code}`, job.refusal.details) }} {{ t('backup.untouched') }}
    </AppNotice>
    <AppNotice v-else-if="job.stage === 'restoreFailed'" tone="bad">
      {{ t(`common.saveFault.${job.fault}`) }} {{ t('backup.restoreAgain') }}
    </AppNotice>
    <AppNotice v-else tone="bad">{{ t('backup.unread') }}</AppNotice>
    <template v-if="!isBusy" #actions>
      <template v-if="job.stage === 'downloaded'">
        <AppButton @click="backups.downloadAgain">{{ t('backup.downloadAgain') }}</AppButton>
        <AppButton tone="primary" @click="backups.confirmDownload">{{
          t('backup.haveFile')
        }}</AppButton>
      </template>
      <AppButton v-else tone="primary" @click="backups.dismiss">{{ t('common.done') }}</AppButton>
    </template>
  </AppDialog>
</template>

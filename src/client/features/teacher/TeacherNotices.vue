<script setup lang="ts">
import { Download } from '@lucide/vue'
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import AppButton from '@/client/components/base/AppButton.vue'
import AppNotice from '@/client/components/base/AppNotice.vue'
import GuestsNotice from '@/client/components/teacher/GuestsNotice.vue'
import MissingWorkNotice from '@/client/components/teacher/MissingWorkNotice.vue'
import { useDateWords } from '@/client/i18n/date-words'
import { useOffline } from '@/client/stores/offline'
import { usePin } from '@/client/stores/pin'
import { useRegister } from '@/client/stores/register'
import { isSample } from '@/core/classroom/sample-ids'
import AutomaticCopyNotices from './AutomaticCopyNotices.vue'
import { useBackups } from '@/client/stores/backups'
import CopiesNotice from './CopiesNotice.vue'

defineProps<{ hidesBackupReminder?: boolean }>()

const { t } = useI18n()
const dateWords = useDateWords()
const store = useRegister()
const pin = usePin()
const offline = useOffline()
const backups = useBackups()

const hasRecords = computed(
  () =>
    Boolean(store.register?.guests.length) ||
    store.register?.classes.some((one) => one.students.length > 0 && !isSample(one)),
)
</script>

<template>
  <AutomaticCopyNotices />

  <AppNotice v-if="pin.removedAt" tone="warn">
    {{ t('teacher.pin.removed', { when: dateWords(Number(pin.removedAt)) }) }}
    <template #actions>
      <AppButton @click="pin.removedAt = ''">{{ t('teacher.pin.itWasMe') }}</AppButton>
    </template>
  </AppNotice>

  <AppNotice v-if="hasRecords && backups.isStale && !hidesBackupReminder" tone="warn">
    {{ backups.madeAt === null ? t('backup.reminder.never') : t('backup.reminder.stale') }}
    <template #actions>
      <AppButton :icon="Download" @click="backups.backUp">{{ t('backup.reminder.now') }}</AppButton>
    </template>
  </AppNotice>

  <AppNotice v-if="offline.hasUpdate">
    {{ t('home.update.text') }}
    <template #actions>
      <AppButton @click="offline.acceptUpdate">{{ t('home.update.accept') }}</AppButton>
    </template>
  </AppNotice>

  <MissingWorkNotice />
  <CopiesNotice />
  <GuestsNotice />
</template>

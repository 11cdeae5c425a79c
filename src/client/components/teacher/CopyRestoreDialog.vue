<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { storeToRefs } from 'pinia'
import { ref } from 'vue'
import { useI18n } from 'vue-i18n'
import AppButton from '@/client/components/base/AppButton.vue'
import AppDialog from '@/client/components/base/AppDialog.vue'
import AppNotice from '@/client/components/base/AppNotice.vue'
import FormField from '@/client/components/forms/FormField.vue'
import { useCopyRestore } from '@/client/stores/copy-restore'
import { PIN_DIGITS } from '@/client/stores/pin'
import type { Copy } from '@/core/protocol/record-copies'
import { useCopyFaultWords } from './copy-fault-words'
import ForgottenPin from './ForgottenPin.vue'
import JobProgress from './JobProgress.vue'

const { t } = useI18n()
const faultWords = useCopyFaultWords()
const restoring = useCopyRestore()
const { job, progress } = storeToRefs(restoring)
const typed = ref('')

function submitPin(copy: Copy) {
  void restoring.restore(copy, { pin: typed.value })
  typed.value = ''
}

useEventListener(
  'beforeunload',
  (event) => job.value?.stage === 'restoring' && event.preventDefault(),
)
</script>

<template>
  <ForgottenPin
    v-if="job?.stage === 'forgottenPin'"
    @removed="restoring.restore(job.copy, { ticket: job.ticket })"
    @close="restoring.dismiss"
  />
  <AppDialog
    v-else-if="job?.stage === 'pin'"
    :title="t('copies.pin.title')"
    @close="restoring.dismiss"
  >
    <form class="stack" @submit.prevent="submitPin(job.copy)">
      <FormField :label="t('pin.ask')">
        <input
          v-model="typed"
          type="password"
          inputmode="numeric"
          autocomplete="off"
          autofocus
          required
          :maxlength="PIN_DIGITS.most"
        />
      </FormField>
      <AppNotice v-if="job.refusal" tone="bad">
        {{
          job.refusal.code === 'mustWait'
            ? t('pin.wait', Number(job.refusal.details.seconds))
            : t('pin.wrong')
        }}
      </AppNotice>
      <AppButton type="submit" tone="primary" large>{{ t('pin.open') }}</AppButton>
      <AppButton tone="quiet" @click="restoring.forgetPin(job.copy)">
        {{ t('pin.forgot.title') }}
      </AppButton>
    </form>
  </AppDialog>
  <AppDialog v-else-if="job" :title="t(`copies.stage.${job.stage}`)" @close="restoring.dismiss">
    <JobProgress v-if="job.stage === 'restoring'" :value="progress" />
    <template v-else-if="job.stage === 'restored'">
      <AppNotice tone="good">{{ t('copies.added', job.restored.added) }}</AppNotice>
      <AppNotice v-if="job.restored.refused > 0" tone="warn">
        {{ t('backup.leftOut', job.restored.refused) }}
      </AppNotice>
    </template>
    <AppNotice v-else-if="job.stage === 'restoreFailed'" tone="bad">
      {{ t(`common.saveFault.${job.fault}`) }} {{ t('copies.tryAgain') }}
    </AppNotice>
    <AppNotice v-else tone="bad">
      {{
        job.stage === 'refused'
          ? t(`backup.fault.${job.refusal.code}`, job.refusal.details)
          : faultWords(job.fault)
      }}
      {{ t('backup.untouched') }}
    </AppNotice>
    <template v-if="job.stage !== 'restoring'" #actions>
      <AppButton tone="primary" @click="restoring.dismiss">{{ t('common.done') }}</AppButton>
    </template>
  </AppDialog>
</template>

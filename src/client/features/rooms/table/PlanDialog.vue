<script setup lang="ts">
import { shallowRef } from 'vue'
import { useI18n } from 'vue-i18n'
import AppButton from '@/client/ui/AppButton.vue'
import AppDialog from '@/client/ui/AppDialog.vue'
import GameChoice from '../GameChoice.vue'
import { useEvening } from './evening'

const { t } = useI18n()
const { view, host, dialog } = useEvening()

const plan = shallowRef(view.value.plan)

function save() {
  dialog.value = undefined
  void host({ type: 'setPlan', plan: plan.value })
}
</script>

<template>
  <AppDialog :title="t('evening.host.change')" wide>
    <p class="soft">{{ t('evening.host.changeHint') }}</p>
    <div class="choice stack"><GameChoice v-model="plan" /></div>
    <template #actions>
      <AppButton tone="primary" @click="save">{{ t('common.save') }}</AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
/* A phone has no room for a card inside a dialog. */
.choice :deep(.card) {
  padding: 0;
  border: 0;
}
</style>

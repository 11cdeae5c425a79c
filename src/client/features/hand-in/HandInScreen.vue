<script setup lang="ts">
import { Camera } from '@lucide/vue'
import { ref } from 'vue'
import { useI18n } from 'vue-i18n'
import AppButton from '@/client/components/base/AppButton.vue'
import AppNotice from '@/client/components/base/AppNotice.vue'
import AppPage from '@/client/components/base/AppPage.vue'
import { useRegister } from '@/client/stores/register'
import NamesCard from './NamesCard.vue'
import WorkCard from './WorkCard.vue'

const { t } = useI18n()
const store = useRegister()
const isScanning = ref(false)
/** Browsers allow no camera at a plain http:// address. */
const mayUseCamera = 'mediaDevices' in navigator
</script>

<template>
  <AppPage :title="t('handin.title')">
    <template v-if="!store.failed && mayUseCamera" #actions>
      <AppButton :icon="Camera" @click="isScanning = true">{{ t('handin.names.scan') }}</AppButton>
    </template>
    <AppNotice v-if="store.failed" tone="bad">{{ t('handin.noStorage') }}</AppNotice>
    <WorkCard v-else-if="store.register"
      ><NamesCard v-model:scanning="isScanning" :may-use-camera
    /></WorkCard>
  </AppPage>
</template>

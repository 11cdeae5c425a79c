<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import AppButton from '@/client/components/base/AppButton.vue'
import ScreenHeading from '@/client/components/base/ScreenHeading.vue'
import { restartApp } from '@/client/device/reload'

/** The last resort, in place of a screen that could not be drawn. It needs no storage or network. */
defineProps<{ cause: string }>()

const { t } = useI18n()
</script>

<template>
  <main class="error card stack">
    <ScreenHeading :title="t('common.crash.title')" />
    <p role="alert">{{ t('common.crash.text') }}</p>
    <div class="row">
      <AppButton tone="primary" @click="restartApp()">{{ t('common.tryAgain') }}</AppButton>
      <AppButton @click="restartApp('/')">{{ t('common.home') }}</AppButton>
    </div>
    <p class="cause soft">{{ t('common.crash.cause', { cause }) }}</p>
  </main>
</template>

<style scoped>
.error {
  width: min(36rem, 100% - 2 * var(--space-4));
  margin: var(--space-4) auto;
}

.cause {
  font-size: var(--text-s);
  overflow-wrap: anywhere;
}
</style>

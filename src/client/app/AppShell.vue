<script setup lang="ts">
import { whenever } from '@vueuse/core'
import { ref } from 'vue'
import { useI18n } from 'vue-i18n'
import { RouterView, useRouter } from 'vue-router'
import AppButton from '@/client/components/base/AppButton.vue'
import AppNotice from '@/client/components/base/AppNotice.vue'
import LearnerPrompt from '@/client/components/learners/LearnerPrompt.vue'
import { onMissingCode } from '@/client/device/missing-code'
import { restartApp } from '@/client/device/reload'
import { useOffline } from '@/client/stores/offline'
import ErrorBoundary from './ErrorBoundary.vue'

const { t } = useI18n()
const router = useRouter()

/** The address of a screen whose code could not be fetched. */
const failedPath = ref<string>()
router.onError((_, to) => (failedPath.value = to.fullPath))
router.afterEach(() => (failedPath.value = undefined))
// The same for a part of a screen that loads on demand.
addEventListener(
  'vite:preloadError',
  () => (failedPath.value ??= router.currentRoute.value.fullPath),
)

/** A browser remembers a failed import, so only a fresh page can try again. */
const tryAgain = () => restartApp(failedPath.value)

// A first visit on plain HTTP loads screen by screen, but the cached copy has every part.
const offline = useOffline()
const moveToCachedCopy = () => offline.isCopyFuller && tryAgain()
whenever(failedPath, moveToCachedCopy)
onMissingCode(moveToCachedCopy)
</script>

<template>
  <AppNotice v-if="failedPath" tone="bad" class="unreached">
    {{ t('common.unreached') }}
    <template #actions>
      <AppButton @click="tryAgain">{{ t('common.tryAgain') }}</AppButton>
    </template>
  </AppNotice>
  <ErrorBoundary><RouterView /><LearnerPrompt /></ErrorBoundary>
</template>

<style>
/* The one-file app shows this until its script has arrived. */
.arriving {
  position: fixed;
  inset: 50% 25% auto;
  width: 50%;
  accent-color: var(--accent);
}
</style>

<style scoped>
.unreached {
  position: fixed;
  z-index: 10;
  inset: var(--space-2) var(--space-2) auto;
}
</style>

<script setup lang="ts">
import { Check, CloudOff, Download, GraduationCap, Volume2, VolumeX } from '@lucide/vue'
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import AppButton from '@/client/components/base/AppButton.vue'
import LanguageChoice from '@/client/components/base/LanguageChoice.vue'
import { useLastClass } from '@/client/stores/last-class'
import { useLearner } from '@/client/stores/learner'
import { useOffline } from '@/client/stores/offline'
import { usePreferences } from '@/client/stores/preferences'

/** What belongs to the device and not to a child. It closes every tab. */
const { t } = useI18n()
const [offline, learner] = [useOffline(), useLearner()]
const [preferences, lastClass] = [usePreferences(), useLastClass()]

/** A child can do nothing about a missing offline copy, so only a small picture tells of it. */
const isUnavailable = computed(() => offline.readiness === 'unavailable')
const offlineIcon = computed(() => {
  if (isUnavailable.value) return CloudOff
  return offline.readiness === 'ready' ? Check : undefined
})
</script>

<template>
  <div class="strip row">
    <AppButton :to="lastClass.path ?? '/teacher'" :icon="GraduationCap">
      {{ t('home.teacher') }}
    </AppButton>
    <LanguageChoice v-if="learner.isConfirmed" />
    <AppButton
      :icon="preferences.sound ? Volume2 : VolumeX"
      icon-only
      @click="preferences.sound = !preferences.sound"
    >
      {{ t(preferences.sound ? 'home.mute' : 'home.unmute') }}
    </AppButton>
    <AppButton v-if="offline.installPrompt" :icon="Download" @click="offline.install">
      {{ t('home.install') }}
    </AppButton>
    <p role="status">
      <AppButton to="/offline" :icon="offlineIcon" :icon-only="isUnavailable">
        {{ t(`home.offline.${offline.readiness}`) }}
      </AppButton>
    </p>
  </div>
</template>

<style scoped>
.strip {
  justify-content: center;
  gap: var(--space-1);
  padding: var(--space-2);
  font-size: var(--text-s);
}

.strip :deep(.button) {
  gap: var(--space-1);
  padding-inline: var(--space-2);
  border-color: transparent;
  border-radius: 2em;
  background: none;
  font-weight: 400;
}
</style>

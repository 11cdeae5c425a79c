<script setup lang="ts">
import { Square, Volume2 } from '@lucide/vue'
import { computed, onBeforeUnmount, ref, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import AppButton from '@/client/components/base/AppButton.vue'
import { speak, stopSpeaking, useLocalVoices, voiceFor } from '@/client/device/voices'
import { LANGUAGES } from '@/client/i18n/languages'
import { usePreferences } from '@/client/stores/preferences'
import { spokenMaths } from '@/core/journey/spoken-maths'

/** Says a text with its maths in words. It is absent when muted, or with no local voice. */
const { text } = defineProps<{ text: string }>()

const { t } = useI18n()
const preferences = usePreferences()
const voices = useLocalVoices()
const isSpeaking = ref(false)

const voice = computed(() =>
  preferences.sound
    ? voiceFor(voices.value, LANGUAGES.get(preferences.language)?.codes ?? [])
    : undefined,
)

function stop() {
  if (isSpeaking.value) stopSpeaking()
  isSpeaking.value = false
}

function toggle() {
  if (isSpeaking.value || !voice.value) return stop()
  isSpeaking.value = true
  const words = spokenMaths(text, (name) => t(`speech.maths.${name}`))
  speak(words, voice.value, () => (isSpeaking.value = false))
}

watch([() => text, voice], stop)
onBeforeUnmount(stop)
</script>

<template>
  <AppButton
    v-if="voice"
    class="read-aloud screen-only"
    :icon="isSpeaking ? Square : Volume2"
    icon-only
    :aria-pressed="isSpeaking"
    @click="toggle"
  >
    {{ t('speech.readAloud') }}
  </AppButton>
</template>

<style scoped>
.read-aloud.button {
  width: max(var(--touch), 2em);
  height: max(var(--touch), 2em);
  border-color: var(--accent);
  border-radius: 50%;
  background: var(--accent-wash);
  color: var(--accent);
}
</style>

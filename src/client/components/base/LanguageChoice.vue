<script setup lang="ts">
import { computed, type Component } from 'vue'
import { useI18n } from 'vue-i18n'
import AppButton from '@/client/components/base/AppButton.vue'
import { LANGUAGES } from '@/client/i18n/languages'
import { usePreferences } from '@/client/stores/preferences'

/** One button while there is only one other language, and a list when there are more. */
defineProps<{ tone?: 'quiet'; icon?: Component }>()

const { t } = useI18n()
const preferences = usePreferences()

const onlyOther = computed(() => {
  const [first, second] = [...LANGUAGES].filter(([id]) => id !== preferences.language)
  return first && !second ? { id: first[0], name: first[1].name } : null
})
</script>

<template>
  <AppButton
    v-if="onlyOther"
    :tone
    :icon
    :lang="onlyOther.id"
    @click="preferences.language = onlyOther.id"
  >
    {{ onlyOther.name }}
  </AppButton>
  <select v-else v-model="preferences.language" class="languages" :aria-label="t('home.language')">
    <option v-for="[id, { name }] in LANGUAGES" :key="id" :value="id" :lang="id">{{ name }}</option>
  </select>
</template>

<style scoped>
.languages {
  width: auto;
}
</style>

<script setup lang="ts">
import { useI18n } from 'vue-i18n'

/** How far a backup or a restore has come, from 0 to 1. */
defineProps<{ value: number }>()

const { t } = useI18n()
</script>

<template>
  <label class="stack">
    {{ t('backup.keepOpen') }}
    <progress :value />
  </label>
</template>

<style scoped>
progress {
  width: 100%;
  height: 2rem;
  accent-color: var(--accent);
}
</style>

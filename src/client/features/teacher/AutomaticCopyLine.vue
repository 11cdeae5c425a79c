<script setup lang="ts">
import { Settings2 } from '@lucide/vue'
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import AppButton from '@/client/components/base/AppButton.vue'
import { useDateWords } from '@/client/i18n/date-words'
import { useRecordCopies } from '@/client/stores/record-copies'
import AutomaticCopyDialog from './AutomaticCopyDialog.vue'

const { t } = useI18n()
const dateWords = useDateWords()
const copies = useRecordCopies()
const isOpen = ref(false)

const summary = computed(() => {
  if (!copies.status?.isOn) return t('copies.line.off')
  return copies.own
    ? t('copies.line.last', { when: dateWords(copies.own.savedAt) })
    : t('copies.line.none')
})
</script>

<template>
  <div v-if="copies.status" class="line">
    <p>
      {{ summary }}
      <small class="folder soft">{{ copies.status.folder }}</small>
    </p>
    <AppButton :icon="Settings2" @click="isOpen = true">
      {{ t('copies.title') }}
    </AppButton>
    <AutomaticCopyDialog v-if="isOpen" :status="copies.status" @close="isOpen = false" />
  </div>
</template>

<style scoped>
.line {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: space-between;
  gap: var(--space-2);
}

.folder {
  display: block;
  font-size: var(--text-s);
  overflow-wrap: anywhere;
}
</style>

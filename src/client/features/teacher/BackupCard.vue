<script setup lang="ts">
import { Download, ShieldAlert, ShieldCheck } from '@lucide/vue'
import { computed, onMounted, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import AppButton from '@/client/components/base/AppButton.vue'
import FileButton from '@/client/components/forms/FileButton.vue'
import { askToPersist, type Persistence } from '@/client/device/persistence'
import { useDateWords } from '@/client/i18n/date-words'
import { useRecordCopies } from '@/client/stores/record-copies'
import AutomaticCopyLine from './AutomaticCopyLine.vue'
import { useBackups } from '@/client/stores/backups'

const { t } = useI18n()
const dateWords = useDateWords()
const backups = useBackups()
const copies = useRecordCopies()
const isCopied = computed(() => copies.status?.isOn && !copies.fault)
const persistence = ref<Persistence>()

onMounted(async () => (persistence.value = await askToPersist()))
</script>

<template>
  <section class="card stack">
    <h2>{{ t('backup.title') }}</h2>
    <p v-if="backups.madeAt === null">
      {{ copies.own ? t('backup.noneElsewhere') : t('backup.none') }}
    </p>
    <p v-else>
      {{ t('backup.last', { when: dateWords(backups.madeAt) }) }}
      {{ backups.hasChanged ? t('backup.changed') : t('backup.unchanged') }}
    </p>
    <AutomaticCopyLine />
    <p v-if="persistence && !isCopied" class="persistence soft">
      <component :is="persistence === 'granted' ? ShieldCheck : ShieldAlert" aria-hidden="true" />
      {{ t(`backup.persistence.${persistence}`) }}
    </p>
    <div class="steps row">
      <AppButton :icon="Download" @click="backups.backUp">{{ t('backup.backUp') }}</AppButton>
      <FileButton @file="backups.restore">{{ t('backup.restore') }}</FileButton>
    </div>
  </section>
</template>

<style scoped>
.persistence {
  display: grid;
  grid-template-columns: auto 1fr;
  gap: var(--space-2);
  font-size: var(--text-s);
}

.steps {
  margin-top: auto;
}
</style>

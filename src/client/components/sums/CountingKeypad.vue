<script setup lang="ts">
import { Check, Delete } from '@lucide/vue'
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import KeyGrid, { type Key } from './KeyGrid.vue'

/** Large digits in counting order, and two keys that need no reading. `action` names the second. */
const { action } = defineProps<{ action: string }>()
const emit = defineEmits<{ type: [key: string]; erase: []; check: [] }>()

const { t } = useI18n()

const keys = computed((): Key[] => [
  ...Array.from('1234567890', (id) => ({ id })),
  { id: 'erase', icon: Delete, name: t('sums.erase'), area: '3/1/4/3' },
  { id: 'check', icon: Check, name: action, look: 'primary', oneTap: true, area: '3/3/4/6' },
])

function press(id: string) {
  if (id === 'erase') emit('erase')
  else if (id === 'check') emit('check')
  else emit('type', id)
}
</script>

<template>
  <KeyGrid class="counting" :keys :label="t('sums.keypad')" @press="press" />
</template>

<style scoped>
.counting :deep(.key) {
  border-bottom-width: 5px;
  border-radius: var(--radius);
  font-size: 2.1em;
}
</style>

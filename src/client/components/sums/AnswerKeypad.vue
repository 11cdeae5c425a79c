<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import type { SignKey } from '@/core/sums/keys'
import { isForYoungest } from '@/core/variants/grades'
import type { VariantId } from '@/core/variants/variants'
import CountingKeypad from './CountingKeypad.vue'
import SumKeypad from './SumKeypad.vue'

/** The keypad for a variant, so that a child meets the same one in a lesson, a drill and a game. */
defineProps<{ variant: VariantId; signs: readonly SignKey[]; action?: string }>()
const emit = defineEmits<{ type: [key: string]; erase: []; check: [] }>()

const { t } = useI18n()

const onKey = {
  type: (key: string) => emit('type', key),
  erase: () => emit('erase'),
  check: () => emit('check'),
}
</script>

<template>
  <CountingKeypad
    v-if="isForYoungest(variant) && signs.length === 0"
    :action="action ?? t('sums.check')"
    v-on="onKey"
  />
  <SumKeypad v-else :signs :action v-on="onKey" />
</template>

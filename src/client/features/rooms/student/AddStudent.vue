<script setup lang="ts">
import { UserPlus } from '@lucide/vue'
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { useRoom } from '@/client/stores/room'
import AppButton from '@/client/ui/AppButton.vue'
import AppDialog from '@/client/ui/AppDialog.vue'
import { NAMES_A_DEVICE } from '@/core/room/room'
import NamePicker from '../NamePicker.vue'
import RoomNotices from '../RoomNotices.vue'

/** Lets another student take a name on this tablet. */
const isAdding = defineModel<boolean>('adding', { default: false })

const { t } = useI18n()
const { mine } = useRoom()

const label = computed(() =>
  t(mine.value.length > 1 ? 'rooms.waiting.addMore' : 'rooms.waiting.add'),
)
</script>

<template>
  <AppButton v-if="mine.length < NAMES_A_DEVICE.class" :icon="UserPlus" @click="isAdding = true">
    {{ label }}
  </AppButton>
  <AppDialog v-if="isAdding" :title="label" wide @close="isAdding = false">
    <RoomNotices />
    <NamePicker @picked="isAdding = false" />
  </AppDialog>
</template>

<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { useRegister } from '@/client/stores/register'
import AppButton from '@/client/ui/AppButton.vue'
import AppNotice from '@/client/ui/AppNotice.vue'

/** Says how many guests wait to be matched to students, if any do. */
const { t } = useI18n()
const store = useRegister()

const waiting = computed(() => store.register?.guests.filter((one) => !one.studentId).length ?? 0)
</script>

<template>
  <AppNotice v-if="waiting > 0">
    {{ t('teacher.guests.waiting', waiting) }}
    <template #actions>
      <AppButton to="/teacher/guests">{{ t('teacher.guests.review') }}</AppButton>
    </template>
  </AppNotice>
</template>

<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import AppButton from '@/client/ui/AppButton.vue'
import AppPage from '@/client/ui/AppPage.vue'
import EmptyState from '@/client/ui/EmptyState.vue'

/** Stands in for a page whose subject is not on this device, or whose records cannot be read. */
defineProps<{ subject: 'class' | 'student' | 'tournament'; failed: boolean }>()

const { t } = useI18n()
</script>

<template>
  <AppPage :title="t('classes.missing.title')" back="/teacher" narrow>
    <EmptyState
      :title="t(`classes.missing.${failed ? 'records' : subject}`)"
      :text="t(failed ? 'classes.unreadable' : 'classes.missing.text')"
    >
      <AppButton to="/teacher" tone="primary">{{ t('classes.toClasses') }}</AppButton>
    </EmptyState>
  </AppPage>
</template>

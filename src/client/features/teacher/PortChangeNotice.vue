<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { useRoute } from 'vue-router'
import AppButton from '@/client/components/base/AppButton.vue'
import AppNotice from '@/client/components/base/AppNotice.vue'

/** The program opens this page with `movedFrom` after it has left a port that was taken. */
const { t } = useI18n()
const route = useRoute()

const port = computed(() => /^\d{1,5}$/.exec(String(route.query.movedFrom))?.[0])
</script>

<template>
  <AppNotice v-if="port" tone="warn">
    {{ t('delivery.portMoved', { port }) }}
    <template #actions>
      <AppButton to="/teacher/connect">{{ t('delivery.connect.title') }}</AppButton>
    </template>
  </AppNotice>
</template>

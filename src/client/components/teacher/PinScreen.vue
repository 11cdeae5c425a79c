<script setup lang="ts">
import { ref } from 'vue'
import { useI18n } from 'vue-i18n'
import AppButton from '@/client/components/base/AppButton.vue'
import AppPage from '@/client/components/base/AppPage.vue'
import Island from '~icons/fluent-emoji-flat/desert-island'
import ForgottenPin from './ForgottenPin.vue'
import PinForm from './PinForm.vue'

const emit = defineEmits<{ open: [] }>()

const { t } = useI18n()
const isForgotten = ref(false)
</script>

<template>
  <AppPage :title="t('pin.title')" narrow>
    <div class="gate card stack">
      <PinForm @open="emit('open')" />
      <AppButton tone="quiet" @click="isForgotten = true">{{ t('pin.forgot.title') }}</AppButton>
    </div>
    <AppButton class="student" to="/" large :icon="Island">{{ t('pin.student') }}</AppButton>
    <ForgottenPin v-if="isForgotten" @removed="emit('open')" @close="isForgotten = false" />
  </AppPage>
</template>

<style scoped>
.gate {
  width: 100%;
  max-width: 24rem;
  margin: 4vh auto 0;
}

.student {
  width: 100%;
  max-width: 24rem;
  margin-inline: auto;
}

input {
  font-size: var(--text-xl);
  letter-spacing: 0.4em;
  text-align: center;
}
</style>

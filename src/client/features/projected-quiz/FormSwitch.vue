<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import { useRoute, useRouter } from 'vue-router'
import AppButton from '@/client/components/base/AppButton.vue'
import { formLetterOf, TEST_FORMS } from '@/core/quiz/quiz'

/** Shows the same slide in another form of a test. It has buttons, as a list would take the clicker's keys. */
defineProps<{ form: number }>()

const { t } = useI18n()
const [route, router] = [useRoute(), useRouter()]

const FORMS = Array.from({ length: TEST_FORMS }, (_, form) => form)

const show = (form: number) => router.replace({ query: { ...route.query, form } })
</script>

<template>
  <div class="forms row">
    <AppButton
      v-for="other in FORMS"
      :key="other"
      tone="quiet"
      :aria-label="t('assignments.formLetter', { letter: formLetterOf(other) })"
      :aria-pressed="other === form"
      @click="show(other)"
    >
      {{ formLetterOf(other) }}
    </AppButton>
  </div>
</template>

<style scoped>
.forms {
  gap: 0;
}

.forms > [aria-pressed='true'] {
  background: var(--accent-wash);
  font-weight: 700;
}
</style>

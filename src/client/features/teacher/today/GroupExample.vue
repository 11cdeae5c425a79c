<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import MathText from '@/client/components/math/MathText.vue'
import ItemAnswer from '@/client/components/quiz/ItemAnswer.vue'
import ItemText from '@/client/components/quiz/ItemText.vue'
import type { GroupExample } from '@/core/reports/group-work'

/** The wrong answer never follows an equals sign, as the page may be on the projector. */
defineProps<{ example: GroupExample }>()

const { t } = useI18n()
</script>

<template>
  <figure class="example">
    <ItemText class="question" :item="example.item" brief />
    <figcaption class="row">
      <span v-if="example.given !== null">
        {{ example.isWritten ? t('groups.example.written') : t('groups.example.likely') }}
        <strong class="wrong"><MathText :text="example.given.replaceAll('-', '−')" /></strong>
      </span>
      <span>
        {{ t('groups.example.right') }} <strong><ItemAnswer :item="example.item" /></strong>
      </span>
    </figcaption>
  </figure>
</template>

<style scoped>
.example {
  padding: var(--space-2);
  border-radius: var(--space-2);
  background: var(--card);
  overflow-wrap: anywhere;
}

.question {
  font-size: 1.0625rem;
}

figcaption {
  gap: 0 var(--space-3);
  font-size: var(--text-s);
}

.wrong {
  color: var(--bad);
}
</style>

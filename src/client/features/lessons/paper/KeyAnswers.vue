<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import MathText from '@/client/components/math/MathText.vue'
import { useItemWords } from '@/client/components/quiz/item-words'
import ItemText from '@/client/components/quiz/ItemText.vue'
import type { Item } from '@/core/quiz/item'
import { wrongAnswersOf } from '@/core/quiz/judge'
import PaperTable from './PaperTable.vue'

const MOST_WRONG_ANSWERS = 2

/** Each question with its answer, and what the likeliest wrong answers would mean. */
defineProps<{ items: readonly Item[] }>()

const { t } = useI18n()
const words = useItemWords()
</script>

<template>
  <PaperTable>
    <template #headings>
      <th colspan="2">{{ t('lessons.plan.question') }}</th>
      <th>{{ t('lessons.plan.right') }}</th>
      <th>{{ t('lessons.sheet.ifWrong') }}</th>
    </template>
    <tr v-for="(item, index) in items" :key="index">
      <td class="number">{{ index + 1 }}.</td>
      <td class="question"><ItemText :item brief /></td>
      <td class="answer"><MathText :text="words.answer(item)" /></td>
      <td class="wrong">
        <p
          v-for="{ mistake, given } in wrongAnswersOf(item).slice(0, MOST_WRONG_ANSWERS)"
          :key="given"
        >
          <b><MathText :text="given" /></b>: <MathText :text="words.mistakeName(mistake)" />
        </p>
      </td>
    </tr>
  </PaperTable>
</template>

<style scoped>
.number {
  width: 6mm;
}

.question {
  width: 72mm;
}

.answer {
  width: 30mm;
  font-weight: 700;
}

.wrong {
  font-size: 8pt;
}
</style>

<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import BlankLines from '@/client/components/print/BlankLines.vue'
import PaperPage from '@/client/components/print/PaperPage.vue'
import { isForYoungest } from '@/core/variants/grades'
import { itemsOf } from '@/core/quiz/items'
import { formLetterOf, type Quiz } from '@/core/quiz/quiz'
import ItemText from './ItemText.vue'
import QuizKey from './QuizKey.vue'

/** A quiz on paper, or with `answerKey` its key instead. A test says which form it is. */
const { quiz } = defineProps<{ quiz: Quiz; title: string; answerKey?: boolean }>()

const { t } = useI18n()

const items = computed(() => itemsOf(quiz))
const form = computed(() =>
  quiz.kind === 'test' ? t('quiz.paper.form', { letter: formLetterOf(quiz.form) }) : '',
)
const labels = computed(() => [
  ...[t('print.name'), t('print.section'), t('print.date')],
  t('quiz.paper.score', { count: items.value.length }),
])
</script>

<template>
  <PaperPage
    v-if="answerKey"
    :title
    :note="[t('quiz.paper.key'), form].filter(Boolean).join(' · ')"
  >
    <QuizKey :items />
  </PaperPage>
  <PaperPage v-else :title :note="form">
    <BlankLines :labels />
    <ol class="items" :class="{ many: items.length > 12 }">
      <li
        v-for="(item, index) in items"
        :key="index"
        :class="{ large: isForYoungest(item.variant) }"
      >
        <strong>{{ index + 1 }}.</strong>
        <ItemText :item on-paper />
      </li>
    </ol>
  </PaperPage>
</template>

<style scoped>
.items {
  --card: #fff;
  --line-strong: #666;
  --model-second: #000;

  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 0 8mm;
  margin: 0;
  padding: 0;
}

li {
  display: grid;
  grid-template-columns: 7mm minmax(0, 1fr);
  align-items: start;
  min-height: 36mm;
  padding: 2.5mm 0;
  break-inside: avoid;
}

.many {
  font-size: 9pt;
}

.many li {
  min-height: 19mm;
  padding: 1mm 0;
}

.large {
  padding: 1mm 0;
  font-size: 10pt;
}
</style>

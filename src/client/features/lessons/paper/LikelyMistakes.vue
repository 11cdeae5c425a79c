<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import MathText from '@/client/components/math/MathText.vue'
import { useItemWords } from '@/client/components/quiz/item-words'
import ItemText from '@/client/components/quiz/ItemText.vue'
import { likelyMistakesOf } from '@/core/curriculum/teaching-notes'
import type { LessonId } from '@/core/curriculum/units'
import type { Item } from '@/core/quiz/item'
import PaperSection from './PaperSection.vue'
import PaperTable from './PaperTable.vue'

const { lessonId } = defineProps<{ lessonId: LessonId }>()

const { t } = useI18n()
const words = useItemWords()
const needsFigure = (item: Item) => item.kind === 'concept' && !!item.figure
const mistakes = likelyMistakesOf(lessonId)
</script>

<template>
  <PaperSection :title="t('lessons.plan.mistakes')">
    <PaperTable>
      <template #headings>
        <th v-for="name in ['question', 'wrong', 'right', 'remedy']" :key="name">
          {{ t(`lessons.plan.${name}`) }}
        </th>
      </template>
      <tr v-for="{ mistake, item, given } in mistakes" :key="mistake">
        <td class="question">
          <ItemText :item :brief="!needsFigure(item)" :class="{ drawn: needsFigure(item) }" />
        </td>
        <td class="answer"><MathText :text="given" /></td>
        <td class="answer"><MathText :text="words.answer(item)" /></td>
        <td>
          <MathText class="name" :text="`${words.mistakeName(mistake)}.`" />{{ ' ' }}
          <MathText :text="words.advice(mistake)" />
        </td>
      </tr>
    </PaperTable>
  </PaperSection>
</template>

<style scoped>
.name {
  font-weight: 600;
}

.question {
  width: 52mm;
}

.drawn {
  font-size: 6.5pt;
}

.answer {
  width: 21mm;
}
</style>

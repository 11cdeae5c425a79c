<script setup lang="ts">
import { computed } from 'vue'
import MathText from '@/client/components/math/MathText.vue'
import { useItemWords } from '@/client/components/quiz/item-words'
import type { Translate } from '@/client/i18n/text-in'
import type { SchoolClass } from '@/core/classroom/register'
import { fullName } from '@/core/reports/full-name'
import type { ParentSlip } from '@/core/reports/slip'

/** It is written in `language`, with `t`, whatever the app's own language is. */
const { slip, language, t } = defineProps<{
  slip: ParentSlip
  schoolClass: SchoolClass
  language: string
  t: Translate
}>()

const day = computed(() => new Date().toLocaleDateString(`${language}-PH`, { dateStyle: 'long' }))

const lines = computed(() => {
  const { assignments, test, strength, need } = slip
  const stages = test?.pre === null ? 'post' : test?.post === null ? 'pre' : 'both'
  const all = {
    assignments: assignments && t('slips.finished', assignments),
    test: test && t(`slips.scores.${stages}`, { ...test, unit: t(`units.name.${test.variant}`) }),
    strength: strength && t(`units.title.${strength}`),
    need: need && t(`units.title.${need}`),
  }
  return Object.entries(all).filter(([, text]) => text)
})

const words = useItemWords((key, gaps) => t(key, gaps))
const question = computed(() => {
  const item = slip.question
  if (!item) return null
  const isOrder = item.kind === 'concept' && item.input.kind === 'order'
  const text = isOrder ? item.numbers.join(', ') : item.text
  const prompt = words.prompt({ ...item, figure: undefined })
  // The slip has already said to work it out.
  return { prompt: prompt === t('quiz.workOut') ? '' : prompt, text, answer: words.answer(item) }
})
</script>

<template>
  <article class="slip">
    <header>
      <h2>{{ fullName(slip.student) }}</h2>
      <p class="small">{{ t('slips.heading') }} · {{ schoolClass.name }} · {{ day }}</p>
    </header>
    <div>
      <p v-for="[label, text] in lines" :key="label">
        <strong>{{ t(`slips.label.${label}`) }}</strong> {{ text }}
      </p>
      <p v-if="lines.length === 0">{{ t('slips.noWork') }}</p>
    </div>
    <div class="home">
      <p>
        <strong>{{ t('slips.home.title') }}</strong>
        {{ question ? t('slips.home.ask') : t('slips.home.play') }}
      </p>
      <template v-if="question">
        <p v-if="question.prompt"><MathText :text="question.prompt" /></p>
        <p class="question">
          <strong><MathText :text="question.text" /></strong>
          <span class="small"
            >{{ t('slips.home.answer') }} <MathText :text="question.answer"
          /></span>
        </p>
      </template>
    </div>
    <p class="sign small">{{ t('slips.sign') }}</p>
  </article>
</template>

<style scoped>
/* Paper is white in any theme. Neighbours share a line to cut along. */
.slip {
  display: flex;
  flex-direction: column;
  gap: 2mm;
  min-width: 0;
  margin: -0.5px;
  padding: 4mm;
  border: 1px dashed #555;
  background: #fff;
  color: #000;
  font-size: 9.5pt;
  line-height: 1.3;
  overflow-wrap: anywhere;
  break-inside: avoid;
}

h2 {
  font-size: 11.5pt;
}

strong {
  font-weight: 600;
}

.small {
  font-size: 8pt;
}

.home {
  padding: 2mm;
  border: 1px solid #999;
  border-radius: 2mm;
}

.question > .small {
  font-size: 10pt;
}

.question {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  justify-content: space-between;
  gap: 0 3mm;
  margin-top: 1mm;
  font-size: 13pt;
}

.sign {
  display: flex;
  gap: 2mm;
  margin-top: auto;
  padding-top: 2mm;
}

.sign::after {
  flex: 1;
  border-bottom: 1px solid;
  content: '';
}
</style>

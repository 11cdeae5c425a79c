<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import ReadAloudButton from '@/client/components/journey/ReadAloudButton.vue'
import { useAnswerEntry } from '@/client/components/sums/answer-entry'
import AnswerBox from '@/client/components/sums/AnswerBox.vue'
import AnswerKeypad from '@/client/components/sums/AnswerKeypad.vue'
import PanelFrame from '@/client/components/sums/PanelFrame.vue'
import PanelMessage from '@/client/components/sums/PanelMessage.vue'
import SpellingChoice from '@/client/components/sums/SpellingChoice.vue'
import SumLine from '@/client/components/sums/SumLine.vue'
import { spokenSum } from '@/core/journey/spoken-sum'
import type { ClassQuestion } from '@/core/room/class-question'
import { keysFor } from '@/core/sums/keys'
import { relationOf } from '@/core/sums/sum'
import type { Mark } from '@/core/sums/verdict'

/** Takes one student's one answer. Its parent takes it away at once, so no mark is ever shown. */
const props = defineProps<{
  classQuestion: ClassQuestion
  prompt: string
  hidesOperator: boolean
}>()
const emit = defineEmits<{ answered: [mark: Mark, typed: string] }>()

const { t } = useI18n()

const { variant, numbers, question } = props.classQuestion
const { sum } = question
const { text, spellings, message, edit, type, erase, check } = useAnswerEntry(
  { sum, numbers, prompt: props.prompt, tries: [] },
  computed(() => false),
  (mark, typed) => emit('answered', mark, typed),
)
</script>

<template>
  <PanelFrame :label="t('sums.panel')">
    <PanelMessage :message
      ><ReadAloudButton :text="spokenSum(message.text, sum, hidesOperator)"
    /></PanelMessage>
    <SumLine
      class="sum"
      :sum
      :number-style="numbers.style"
      :relation="relationOf(sum, false)"
      :hide-operator="hidesOperator"
    >
      <AnswerBox :text :label="t('sums.answer')" @edit="edit" @enter="check()" />
    </SumLine>
    <SpellingChoice v-if="spellings" class="below" :spellings @pick="check" />
    <AnswerKeypad
      v-else
      class="below"
      :variant
      :signs="keysFor(numbers)"
      @type="type"
      @erase="erase"
      @check="check()"
    />
  </PanelFrame>
</template>

<style scoped>
.sum {
  flex: 2 1 0;
}

.below {
  flex: 3.4 1 0;
  min-height: calc(132px + 0.56em);
}
</style>

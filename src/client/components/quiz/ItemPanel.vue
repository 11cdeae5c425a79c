<script setup lang="ts">
import { computed, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import AppButton from '@/client/components/base/AppButton.vue'
import OptionText from '@/client/components/drills/OptionText.vue'
import MathText from '@/client/components/math/MathText.vue'
import AnswerBox from '@/client/components/sums/AnswerBox.vue'
import AnswerKeypad from '@/client/components/sums/AnswerKeypad.vue'
import PanelFrame from '@/client/components/sums/PanelFrame.vue'
import PanelMessage from '@/client/components/sums/PanelMessage.vue'
import PanelOutcome from '@/client/components/sums/PanelOutcome.vue'
import SpellingChoice from '@/client/components/sums/SpellingChoice.vue'
import SumTools from '@/client/components/sums/SumTools.vue'
import { numbersOfDrill } from '@/core/drills/drill'
import type { ItemTry } from '@/core/quiz/answer'
import { inputOf, type Item } from '@/core/quiz/item'
import type { QuizMode } from '@/core/quiz/quiz'
import ChoiceInput from './ChoiceInput.vue'
import { useItemEntry } from './item-entry'
import { useItemWords } from './item-words'
import ItemLine from './ItemLine.vue'
import ItemWorking from './ItemWorking.vue'
import OrderInput from './OrderInput.vue'

/** The question, what the app says about an answer, and the keys or options that give one. */
const { item, mode } = defineProps<{ item: Item; mode: QuizMode }>()
const emit = defineEmits<{ tried: [tried: ItemTry]; next: []; option: [index?: number] }>()

const { t } = useI18n()
const words = useItemWords()

const entry = useItemEntry(item, mode, (tried) => {
  emit('tried', tried)
  if (mode === 'test') emit('next')
})
const { text, tries, isRight, isOver, isMarkedWrong, message, spellings, canHint } = entry

const input = inputOf(item)
const captures = item.kind === 'jump' && 'options' in item.question ? item.question.options : []
/** Such a question takes the place of the maths, where the eye looks for it. */
const isOnlyWords = input.kind === 'typed' && !item.text && !item.figure
const isShown = computed(() => isOver.value && mode !== 'test')
const action = computed(() => t(mode === 'test' ? 'common.next' : 'sums.check'))
const hasCalculator = item.kind === 'jump' && item.calculator && mode === 'practice'
const onKey = { type: entry.type, erase: entry.erase, check: () => entry.check() }

watch([text, isShown], () => {
  if (input.kind !== 'choice') return
  const index = input.options.indexOf(isShown.value ? item.answer : text.value)
  emit('option', index < 0 ? undefined : index)
})
</script>

<template>
  <PanelFrame :label="t('sums.panel')">
    <div class="head">
      <p class="prompt"><MathText v-if="!isOnlyWords" :text="words.prompt(item)" /></p>
      <slot name="aloud" :text="message?.text ?? words.spoken(item)" />
      <AppButton v-if="mode === 'test'" class="skip" :disabled="text !== ''" @click="entry.skip">
        {{ t('quiz.skip') }}
      </AppButton>
      <SumTools
        v-else-if="!isOver"
        :numbers="numbersOfDrill({ variant: item.variant, beyond: true })"
        :hints="canHint"
        :calculator="hasCalculator"
        @hint="entry.hint"
      >
        <MathText :text="item.text" />
      </SumTools>
    </div>

    <ItemLine
      v-if="captures.length === 0 && (input.kind === 'typed' || item.text || isShown)"
      :class="isShown && !isRight ? 'brief' : 'line'"
      :item
      :lead="isOnlyWords ? words.prompt(item) : undefined"
      :is-answer-shown="isShown"
      :is-first-try="tries.length === 0"
    >
      <AnswerBox
        :text="isShown ? words.answer(item) : text"
        :label="t('sums.answer')"
        :tone="isShown && isRight ? 'good' : isMarkedWrong && !isOver ? 'bad' : undefined"
        :settled="isShown || input.kind !== 'typed'"
        @edit="entry.edit"
        @enter="entry.check()"
      />
    </ItemLine>

    <PanelMessage class="said" :message="message ?? { tone: 'ask', text: '' }" />

    <PanelOutcome v-if="isShown" class="below" :right="isRight" @next="emit('next')">
      <ItemWorking :item />
    </PanelOutcome>
    <SpellingChoice v-else-if="spellings" class="below" :spellings @pick="entry.check" />
    <ChoiceInput
      v-else-if="input.kind === 'choice'"
      class="below options"
      :options="input.options"
      :chosen="text"
      :ruled-out="mode === 'test' ? [] : tries.map(({ given }) => given)"
      :label="words.prompt(item)"
      :action
      :stacked="captures.length > 0"
      @choose="entry.edit"
      @check="entry.check()"
    >
      <template #default="{ option, index }">
        <OptionText v-if="captures[index]" :option="captures[index]" :index />
        <MathText v-else :text="option" />
      </template>
    </ChoiceInput>
    <OrderInput
      v-else-if="input.kind === 'order'"
      class="below"
      :options="input.options"
      :text
      :is-wrong="isMarkedWrong"
      :action
      @edit="entry.edit"
      @check="entry.check()"
    />
    <AnswerKeypad
      v-else-if="input.kind === 'typed'"
      class="below keypad"
      :variant="item.variant"
      :signs="input.keys"
      :action
      v-on="onKey"
    />
  </PanelFrame>
</template>

<style scoped>
.head {
  display: flex;
  flex: none;
  align-items: center;
  gap: 0.3em;
  min-height: var(--touch);
}

.prompt {
  flex: 1;
  padding: 0 0.4em;
  font-size: 1.1em;
  font-weight: 500;
  line-height: 1.2;
}

.skip {
  max-width: 7em;
  padding: 0 0.6em;
  font-size: 0.85em;
  line-height: 1.1;
}

/* Its room is kept while it is empty, so that the keys do not move when it speaks. */
.said {
  --touch: 0px;
}

.line {
  flex: 2 1 0;
}

.brief {
  flex: 1.1 1 0;
}

.below {
  flex: 3.4 1 0;
}

.keypad {
  min-height: calc(132px + 0.56em);
  max-height: 15em;
}

.line ~ .options {
  max-height: 12em;
}
</style>

<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { lazy } from '@/client/components/base/lazy'
import { TRIES_AT_A_SUM } from '@/core/game/decide'
import { spokenSum } from '@/core/journey/spoken-sum'
import { thingsOfSum } from '@/core/quiz/things'
import { keysFor } from '@/core/sums/keys'
import { relationOf, writeAnswer, type NumberSystem, type Sum } from '@/core/sums/sum'
import type { Mark } from '@/core/sums/verdict'
import { isForYoungest } from '@/core/variants/grades'
import type { VariantId } from '@/core/variants/variants'
import { useAnswerEntry } from './answer-entry'
import AnswerBox from './AnswerBox.vue'
import AnswerKeypad from './AnswerKeypad.vue'
import PanelFrame from './PanelFrame.vue'
import PanelMessage from './PanelMessage.vue'
import PanelOutcome from './PanelOutcome.vue'
import SpellingChoice from './SpellingChoice.vue'
import SumLine from './SumLine.vue'
import SumTools from './SumTools.vue'
import WorkedSteps from './WorkedSteps.vue'

// Only the youngest need these. The welcome also loads the button, and must not get the drills with it.
const ReadAloudButton = lazy(() => import('@/client/components/journey/ReadAloudButton.vue'))
const ThingsFigure = lazy(() => import('@/client/components/quiz/figures/ThingsFigure.vue'))

/** Asks one sum: a try, a diagnosis, a second try, then the working. Give each sum its own `key`. */
const props = defineProps<{
  variant: VariantId
  sum: Sum
  numbers: NumberSystem
  prompt: string
  /** Whether each try so far was right. */
  tries: readonly boolean[]
  hints: boolean
  calculator: boolean
  /** Until the first try, the student reads the operator off the board. */
  hideOperator?: boolean
}>()
const emit = defineEmits<{ tried: [mark: Mark, typed: string]; hinted: []; next: [] }>()

const { t } = useI18n()

const isRight = computed(() => props.tries.includes(true))
const isOver = computed(() => isRight.value || props.tries.length >= TRIES_AT_A_SUM)
const { text, isMarkedWrong, spellings, message, edit, type, erase, check, hint } = useAnswerEntry(
  props,
  isOver,
  (mark, typed) => emit('tried', mark, typed),
)

function giveHint() {
  hint()
  emit('hinted')
}

const isOperatorHidden = computed(() => props.hideOperator && props.tries.length === 0)
const isYoungest = computed(() => isForYoungest(props.variant))
/** Things to count are help, so they go where hints do. They would also give a hidden operator away. */
const things = computed(() =>
  isYoungest.value && props.hints && !isOperatorHidden.value ? thingsOfSum(props.sum) : undefined,
)
</script>

<template>
  <PanelFrame :label="t('sums.panel')">
    <PanelMessage :message>
      <ReadAloudButton
        v-if="isYoungest"
        :text="isOver ? message.text : spokenSum(message.text, sum, isOperatorHidden)"
      />
      <SumTools
        v-if="!isOver"
        :numbers
        :hints="hints && tries.length === 0"
        :calculator
        @hint="giveHint"
      >
        <SumLine
          class="reminder"
          :sum
          :number-style="numbers.style"
          relation=""
          :hide-operator="isOperatorHidden"
        />
      </SumTools>
    </PanelMessage>

    <div v-if="things && (isRight || !isOver)" class="things">
      <ThingsFigure :figure="things" low />
    </div>
    <SumLine
      :class="isOver && !isRight ? 'brief' : 'sum'"
      :sum
      :number-style="numbers.style"
      :relation="relationOf(sum, isOver)"
      :hide-operator="isOperatorHidden"
    >
      <AnswerBox
        :text="isOver ? writeAnswer(sum, numbers.style) : text"
        :label="t('sums.answer')"
        :tone="isRight ? 'good' : isMarkedWrong && !isOver ? 'bad' : undefined"
        :settled="isOver"
        @edit="edit"
        @enter="check()"
      />
    </SumLine>

    <PanelOutcome v-if="isOver" class="below" :right="isRight" @next="emit('next')">
      <WorkedSteps :sum :number-style="numbers.style" />
    </PanelOutcome>
    <SpellingChoice v-else-if="spellings" class="below" :spellings @pick="check" />
    <AnswerKeypad
      v-else
      class="below keypad"
      :class="sum.kind"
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

.things {
  position: relative;
  flex: 1.2 1 0;
}

.things > svg {
  position: absolute;
  width: 100%;
  height: 100%;
}

.things + .sum {
  flex-grow: 1.7;
}

.brief {
  flex: 1.1 1 0;
}

.below {
  flex: 3.4 1 0;
}

.keypad {
  min-height: calc(132px + 0.56em);
}

.keypad.tally {
  flex-grow: 2;
}

.reminder {
  height: 5.5rem;
  font-size: 0.8rem;
}
</style>

<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import type { RouteLocationRaw } from 'vue-router'
import UnsavedAnswersNotice from '@/client/components/sums/UnsavedAnswersNotice.vue'
import SumPanel from '@/client/components/sums/SumPanel.vue'
import { numbersOfDrill } from '@/core/drills/drill'
import { levelOfSpec } from '@/core/drills/question-spec'
import { scoreOf, type RoundScore } from '@/core/drills/round'
import ChoicePanel from './ChoicePanel.vue'
import ClaimRoundDialog from './ClaimRoundDialog.vue'
import DrillLayout from './DrillLayout.vue'
import LevelBadge from './LevelBadge.vue'
import { useQuestionWords } from './question-words'
import QuestionBoard from './QuestionBoard.vue'
import { useRound, type RoundOptions } from './round'
import RoundProgress from './RoundProgress.vue'
import RoundSummary from './RoundSummary.vue'
import { useSprintClock } from './sprint-clock'
import { useUnnamedRound, type UnnamedRound } from './unnamed-round'

const props = defineProps<
  RoundOptions & {
    back: RouteLocationRaw
    repeatable: boolean
    unnamed?: UnnamedRound
  }
>()
const emit = defineEmits<{ progress: [score: RoundScore] }>()

const { t } = useI18n()
const words = useQuestionWords()
const { round, questions, current, history, recordTry, next, restart, claim, handOver } =
  useRound(props)
defineExpose({ handOver })

// A room's drill is always done under a name, so it has no unnamed round to take over.
const unnamedRound =
  props.learnerId !== null && !props.roundId
    ? useUnnamedRound(round.value.link, props.unnamed, claim)
    : undefined
const offered = computed(() => unnamedRound?.offered.value)

const isPaused = computed(() => !!offered.value)
if (props.drill.sprint) useSprintClock(round, isPaused)

watch(
  [() => scoreOf(round.value).done, () => round.value.finished],
  () => emit('progress', scoreOf(round.value)),
  { immediate: true },
)

const numbers = numbersOfDrill(props.drill)
/** Only practice moves between levels, so only practice shows one. */
const level = computed(() => current.value && !props.drill.set && levelOfSpec(current.value.ask))
/** Changes with the question, so that nothing typed or chosen carries over to the next. */
const questionKey = computed(() => `${round.value.id} ${round.value.entries.length}`)
const option = ref<number>()
watch(questionKey, () => (option.value = undefined))

/** A sprint has no pause between questions, so the next one says how the last one went. */
const lastVerdict = computed(() => {
  const last = props.drill.sprint ? round.value.entries.at(-2)?.tries[0] : undefined
  return last ? t(last.right ? 'sums.right.plain' : 'drills.round.missedOne') : ''
})
</script>

<template>
  <ClaimRoundDialog
    v-if="offered"
    :score="scoreOf(offered)"
    @yes="unnamedRound?.settle(true)"
    @no="unnamedRound?.settle(false)"
    @close="unnamedRound?.postpone()"
  />
  <DrillLayout v-else-if="current" :title="t(`common.game.${drill.variant}`)" :back>
    <template #actions><slot name="actions" /></template>
    <template #progress>
      <div class="progress">
        <RoundProgress :round :sprint="drill.sprint" />
        <LevelBadge v-if="level" :variant="drill.variant" :level />
      </div>
    </template>
    <template #board>
      <QuestionBoard :variant="drill.variant" :question="current.question" :option />
    </template>
    <ChoicePanel
      v-if="'options' in current.question"
      :key="`choice ${questionKey}`"
      v-model="option"
      :question="current.question"
      :entry="current"
      @tried="recordTry"
      @next="next"
    />
    <SumPanel
      v-else
      :key="questionKey"
      :variant="drill.variant"
      :sum="current.question.sum"
      :numbers
      :prompt="`${lastVerdict} ${words.prompt(current.question)}`"
      :tries="current.tries.map(({ right }) => right)"
      :hints="!drill.sprint"
      :calculator="drill.set?.calculator ?? false"
      :hide-operator="current.question.kind !== 'tally' && current.question.hideOperator"
      @tried="recordTry"
      @next="next"
    />
  </DrillLayout>
  <RoundSummary v-else :drill :round :questions :back :repeatable @again="restart">
    <template #actions><slot name="actions" /></template>
    <slot name="summary" :history />
  </RoundSummary>
  <UnsavedAnswersNotice />
</template>

<style scoped>
.progress {
  display: grid;
  grid-auto-flow: column;
  grid-template-columns: minmax(0, 28rem);
  align-items: center;
  justify-content: start;
  gap: var(--space-2);
}
</style>

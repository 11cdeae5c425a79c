<script setup lang="ts">
import { Check, Grid3x3 } from '@lucide/vue'
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import AppButton from '@/client/components/base/AppButton.vue'
import MathText from '@/client/components/math/MathText.vue'
import type { Move } from '@/core/rules/moves'
import { withMeant, withMissingMove } from '@/core/sheet-check/corrections'
import type { SheetFault } from '@/core/sheet-check/fault'
import { writeChipRoute } from '@/core/sheet-check/fault-words'
import { legalSteps, positionAtRow } from '@/core/sheet-check/row-position'
import type { PaperSheet } from '@/core/sheet-check/paper'
import type { MoveStep } from '@/core/sheet-check/row-fit'
import { writeLanding } from '@/core/sheet-check/written-move'
import { useCheckedSheet } from './checked-sheet'
import { useFaultSentences } from './fault-sentences'
import RowNote from './RowNote.vue'
import type { SheetEditor } from './sheet-entry'

interface Correction {
  readonly label: string
  readonly corrected: () => PaperSheet
}

const { fault, entry } = defineProps<{ fault: SheetFault; entry: SheetEditor }>()

const { t } = useI18n()
const sentencesOf = useFaultSentences()
const { saved, sheet, check, change } = useCheckedSheet()
const isChoosing = ref(false)

const byStep = (step: MoveStep): Correction => ({
  label: writeLanding(step.chip, step.to),
  corrected: () => withMeant(sheet.value, fault, step),
})
const byMove = (move: Move): Correction => ({
  label: writeChipRoute(fault.position, move),
  corrected: () => withMissingMove(sheet.value, check.value, fault, move, saved.value.options),
})

const sentences = computed(() => sentencesOf(fault))
const proposal = computed(() => {
  if (fault.kind === 'missingMove') return fault.proposal && byMove(fault.proposal)
  return fault.kind === 'illegalMove' && fault.proposal ? byStep(fault.proposal) : null
})
const choices = computed(() => {
  if (fault.kind === 'missingMove') return fault.legal.map(byMove)
  const atRow = 'legal' in fault && fault.legal.length > 0 && positionAtRow(check.value, fault)
  return atRow ? legalSteps(check.value, atRow, saved.value.options).map(byStep) : []
})

function accept({ corrected }: Correction) {
  entry.commit()
  change({ sheet: corrected() })
  entry.setTyping(false)
  entry.goToEnd()
}

function showOnBoard() {
  entry.showFault(fault)
  document.getElementById('sheet-board')?.scrollIntoView({ block: 'nearest' })
}
</script>

<template>
  <RowNote :place="fault" :asks="!!proposal">
    <p v-for="sentence in sentences" :key="sentence"><MathText :text="sentence" /></p>
    <div class="row">
      <AppButton v-if="proposal" tone="primary" :icon="Check" @click="accept(proposal)">
        {{ t('checker.accept', { move: proposal.label }) }}
      </AppButton>
      <AppButton
        v-if="choices.length > 0"
        :aria-expanded="isChoosing"
        @click="isChoosing = !isChoosing"
      >
        {{ t(proposal ? 'checker.chooseOther' : 'checker.choose') }}
      </AppButton>
      <AppButton tone="quiet" :icon="Grid3x3" @click="showOnBoard">
        {{ t('checker.showOnBoard') }}
      </AppButton>
    </div>
    <div v-if="isChoosing" class="row">
      <AppButton v-for="choice in choices" :key="choice.label" @click="accept(choice)">
        {{ choice.label }}
      </AppButton>
    </div>
  </RowNote>
</template>

import { computed, nextTick, ref, watch, type Ref } from 'vue'
import type { Send } from '@/client/components/game-layout/move-entry'
import { tabSetting } from '@/client/db/tab-setting'
import { turnsToTakeBack } from '@/core/coach/take-back'
import type { Game, OwedSum, Turn } from '@/core/game/game'
import { tryKeyOf } from '@/core/game/owed'
import { writeMove } from '@/core/rules/moves'
import { positionKey } from '@/core/rules/position'
import { chipOf } from '@/core/scoring/chip'
import { remainingChips } from '@/core/scoring/remaining'
import { workingStepsOf, workingOf, type WorkingStepKind } from '@/core/scoring/working'

/** Polynomial chips get a step for their values, unless that step would be the answer itself. */
function stepsOf({ position }: Game, sum: OwedSum): WorkingStepKind[] {
  if (sum.kind === 'jump') return workingStepsOf(workingOf(sum.jump, 'fraction'))
  const chips = sum.kind === 'remaining' ? remainingChips(position, sum.side) : []
  const hasVariables = chips.some(({ chip }) => chipOf(chip).form === 'monomial')
  const hasArithmetic = chips.length > 1 || chips.some(({ crowned }) => crowned)
  return hasVariables && hasArithmetic ? ['substitution', 'result'] : ['result']
}

/** A clicker's two buttons: forward reveals the next step, and back goes the same way in reverse. */
export function useStepReveal(game: Readonly<Ref<Game>>, send: Send) {
  const revealed = ref(0)
  const sum = computed(() => game.value.owed[0])
  const steps = computed(() => (sum.value ? stepsOf(game.value, sum.value) : []))
  const nextStep = computed(() => steps.value[revealed.value])
  watch(sum, () => (revealed.value = 0), { flush: 'sync' })

  // An answer that was on screen stays known after it is hidden again, and after a reload.
  const shownKey = tabSetting('projector.shown')
  const key = computed(() => sum.value && tryKeyOf(game.value, sum.value))
  const wasAnswerShown = computed(() => key.value === shownKey.value)
  watch(revealed, (count) => {
    if (key.value && steps.value.slice(0, count).includes('result')) shownKey.value = key.value
  })

  /** Moves taken back, latest last, so that a wrong press can be undone. */
  let undone: Turn[] = []

  function forward(): void {
    if (game.value.paused) send({ type: 'resume' })
    else if (nextStep.value) revealed.value++
    else if (sum.value) send({ type: 'closeSum' })
    else redo()
  }

  function redo(): void {
    const turn = undone.pop()
    if (turn && positionKey(turn.before) === positionKey(game.value.position))
      send({ type: 'move', move: writeMove(turn.move) })
    else undone = []
  }

  function back(): void {
    if (revealed.value > 0) revealed.value--
    // The game arrives as a prop, so a reopened sum is here only after the next render.
    else if (send({ type: 'reopenSum' }).ok) void nextTick(showAll)
    else takeBack()
  }

  function showAll(): void {
    revealed.value = steps.value.length
  }

  function takeBack(): void {
    const turns = turnsToTakeBack(game.value)
    if (turns[0] && turns.every(() => send({ type: 'takeBack' }).ok)) undone.push(turns[0])
  }

  return { revealed, nextStep, wasAnswerShown, showAll, forward, back, takeBack }
}

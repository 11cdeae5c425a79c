import type { Exact } from '../../math/exact'
import { writeValue, type NumberStyle } from '../../math/notation'
import { writeSquare, xOf, yOf, type Square } from '../../rules/square'
import { chipOf, type ChipForm } from '../../scoring/chip'
import type { Jump, Operand } from '../../scoring/jump'
import { workingOf, writeEquation } from '../../scoring/working'
import { isCrowning, isCut, writeJumpOperation, type Sum } from '../sum'
import { fractionSteps } from './fractions'
import { numberSteps, remainderSteps } from './numbers'
import { substitution } from './polynomials'
import { radicalSteps, rootSteps } from './radicals'
import { equal, operation, type WorkedStep } from './step'
import { addendOf, additionSteps, tallySteps } from './totals'

/** The worked solution. Its last line ends on the value that the game scores. */
export function workedStepsOf(sum: Sum, style: NumberStyle): WorkedStep[] {
  if (sum.kind === 'jump') return jumpSteps(sum.jump, style)
  return sum.kind === 'chain' ? chainSteps(sum.jumps, style) : tallySteps(sum, style)
}

/** The rule to start with. A division by zero gets the hint that any division could get. */
export function ruleHintOf(sum: Sum, style: NumberStyle): Pick<WorkedStep, 'rule' | 'details'> {
  if (sum.kind === 'chain') return { rule: 'addJumps' }
  const { rule = 'operate', details } = workedStepsOf(sum, style)[0] ?? {}
  return { rule: rule === 'byZero' || rule === 'zeroShared' ? 'howManyTimes' : rule, details }
}

const formOf = ({ chip }: Operand): ChipForm => chipOf(chip).form

function substitutions({ taker, taken, landing }: Jump): string[] {
  return [...new Set([taker, taken].flatMap((operand) => substitution(operand, landing)))]
}

const coordinates = (square: Square) => ({ x: xOf(square), y: yOf(square) })

function jumpSteps(jump: Jump, style: NumberStyle): WorkedStep[] {
  const { exact, result, operator, rules, multiplier, landing, taker } = jump
  const { operands, equations, substituted } = workingOf(jump, style)
  const [outcome, doubling] = equations
  const steps: WorkedStep[] = []
  if (substituted) {
    steps.push({ rule: 'substitute', details: coordinates(landing), lines: substitutions(jump) })
  }
  if (!exact || !result) return [...steps, { rule: 'byZero', lines: [] }]
  if (operands[0] !== taker) steps.push({ rule: 'greaterFirst', lines: [] })
  // An absolute difference may have its chips in the other order, and then its sign differs too.
  steps.push(...operationSteps(jump, operands, operator === '−' ? result : exact, style))
  if (isCut(jump)) {
    const rule = rules.quotients === 'whole' ? 'dropRemainder' : 'round'
    steps.push({ rule, lines: [writeEquation(outcome, '')] })
  }
  if (doubling) {
    steps.push({
      rule: multiplier === 4 ? 'quadruple' : 'double',
      lines: [writeEquation(doubling, '')],
    })
  }
  if (isCrowning(jump)) steps.push({ rule: 'notYetDama', lines: [] })
  return steps
}

function operationSteps(
  { operator, rules }: Jump,
  [first, second]: readonly [Operand, Operand],
  exact: Exact,
  style: NumberStyle,
): WorkedStep[] {
  const [a, b] = [first.value, second.value]
  const forms = [formOf(first), formOf(second)]
  if (forms.includes('radical')) {
    const plain = equal(
      operation(writeValue(a, style), operator, writeValue(b, style)),
      writeValue(exact, style),
    )
    const rest: WorkedStep[] = forms.every((form) => form === 'radical')
      ? radicalSteps(a, operator, b, exact, style)
      : [{ rule: 'operate', lines: [plain] }]
    return [...rootSteps([first, second]), ...rest]
  }
  if (forms.includes('fraction')) return fractionSteps(first, operator, second, style)
  const dropsRemainder = operator === '÷' && rules.quotients === 'whole' && !exact.isInteger
  if (dropsRemainder && a.sign > 0 && b.sign > 0) return remainderSteps(a, b, exact.truncated())
  return numberSteps(a, operator, b, style)
}

/** Each jump under its own heading, worked as it would be alone, and then the scores added. */
function chainSteps(jumps: readonly Jump[], style: NumberStyle): WorkedStep[] {
  const each = jumps.flatMap((jump, index): WorkedStep[] => {
    const details = {
      number: index + 1,
      square: writeSquare(jump.landing),
      operation: writeJumpOperation(jump),
    }
    return [{ rule: 'jump', details, lines: [] }, ...jumpSteps(jump, style)]
  })
  const scores = jumps.filter(({ result }) => result).map(({ points }) => addendOf(points, style))
  return [...each, { rule: 'addJumps', lines: [] }, ...additionSteps(scores, style)]
}

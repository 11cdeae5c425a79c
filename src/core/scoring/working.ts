import { bracketed, writeValue, type NumberStyle } from '../math/notation'
import { trueMinus } from '../math/typeset'
import { chipOf } from './chip'
import type { Jump, Operand } from './jump'
import type { RemainingChip } from './remaining'

/** One true statement. A null `right` means that `left` is undefined. */
interface Equation {
  readonly left: string
  readonly relation: '=' | '≈'
  readonly right: string | null
}

/** A jump's working in the order that it is read. The last equation ends on the points. */
interface Working {
  /** The chips in the order of the sum. An absolute difference puts the greater first. */
  readonly operands: readonly [Operand, Operand]
  /** Whether the first equation holds the chips' values on the landing square, not their labels. */
  readonly substituted: boolean
  readonly equations: readonly [Equation, ...Equation[]]
}

const isMonomial = ({ chip }: Operand) => chipOf(chip).form === 'monomial'

export const writeChip = ({ chip }: Operand): string => trueMinus(chip)

/** A chip as a number: its label, or for a polynomial chip its value on the square. */
const writeNumber = (operand: Operand) =>
  isMonomial(operand) ? writeValue(operand.value) : writeChip(operand)

export function workingOf(jump: Jump, style: NumberStyle): Working {
  const { taker, taken, operator, exact, result, multiplier, points } = jump
  const swapped = operator === '−' && exact?.sign !== result?.sign
  const operands = swapped ? ([taken, taker] as const) : ([taker, taken] as const)
  const left = `${writeNumber(operands[0])} ${operator} ${bracketed(writeNumber(operands[1]))}`

  const equations: [Equation, ...Equation[]] = [{ left, ...outcomeOf(jump, style) }]
  if (result && multiplier > 1) {
    const value = writeValue(result, style)
    const factor = result.isRational ? value : bracketed(value)
    equations.push({
      left: `${factor} × ${multiplier}`,
      relation: '=',
      right: writeValue(points, style),
    })
  }
  return { operands, substituted: operands.some(isMonomial), equations }
}

function outcomeOf(jump: Jump, style: NumberStyle): Omit<Equation, 'left'> {
  const { taker, taken, operator, exact, result, rules } = jump
  if (!exact || !result) return { relation: '=', right: null }
  const right = writeValue(result, style)
  if (operator !== '÷' || result.equals(exact)) return { relation: '=', right }
  if (rules.quotients === 'hundredths') return { relation: '≈', right }
  const remainder = taker.value.minus(taken.value.times(result))
  return { relation: '=', right: `${right} r ${writeValue(remainder, style)}` }
}

/** `undefinedWords` stands in for a result that does not exist, which is never shown as "= 0". */
export function writeEquation({ left, relation, right }: Equation, undefinedWords: string): string {
  return right === null ? `${left}: ${undefinedWords}` : `${left} ${relation} ${right}`
}

/** Whether the first equation holds more than a glance at the chips and the points would show. */
export function needsExplaining({ substituted, equations }: Working): boolean {
  const [{ relation, right }] = equations
  return substituted || equations.length > 1 || relation === '≈' || !!right?.includes(' r ')
}

/** A remaining chip's term in the final sum: `−9`, or `−9 × 2` for a dama. */
export function writeRemaining(chip: RemainingChip): string {
  return chip.crowned ? `${writeNumber(chip)} × 2` : writeNumber(chip)
}

export type WorkingStepKind = 'substitution' | 'result' | 'multiplier'

/** The parts of a working, in the order that a teacher reveals them. */
export function workingStepsOf({ substituted, equations }: Working): WorkingStepKind[] {
  const steps: WorkingStepKind[] = substituted ? ['substitution', 'result'] : ['result']
  return equations.length > 1 ? [...steps, 'multiplier'] : steps
}

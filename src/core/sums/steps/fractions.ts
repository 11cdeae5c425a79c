import { Exact } from '../../math/exact'
import { writeValue, type NumberStyle } from '../../math/notation'
import { chipOf } from '../../scoring/chip'
import type { Operand } from '../../scoring/jump'
import type { Operator } from '../../scoring/operator'
import {
  equal,
  hopPicture,
  operation,
  simplificationSteps,
  writeInteger,
  type StepPicture,
  type WorkedStep,
} from './step'

/** A fraction as it is written, which need not be in lowest terms. */
interface Ratio {
  readonly top: number
  readonly bottom: number
}

const MOST_PARTS_IN_A_BAR = 36

function ratioOf({ chip: label, value }: Operand): Ratio {
  const chip = chipOf(label)
  if (chip.form === 'fraction') return { top: chip.numerator, bottom: chip.denominator }
  return { top: Number(value.a.s * value.a.n), bottom: Number(value.a.d) }
}

const write = ({ top, bottom }: Ratio) => writeInteger(top) + (bottom === 1 ? '' : `/${bottom}`)
const exactOf = ({ top, bottom }: Ratio) => Exact.of(top, bottom)
const asked = (a: Ratio, operator: Operator, b: Ratio) => operation(write(a), operator, write(b))

const whole = (a: number, operator: Operator, b: number, result: number) =>
  equal(operation(writeInteger(a), operator, writeInteger(b)), writeInteger(result))

/** A sum with a fraction on either side. A divisor is never zero here. */
export function fractionSteps(
  first: Operand,
  operator: Operator,
  second: Operand,
  style: NumberStyle,
): WorkedStep[] {
  const [a, b] = [ratioOf(first), ratioOf(second)]
  const rule = ruleOfZero(a, operator, b)
  if (rule) {
    const result = rule !== 'withZero' ? { top: 0, bottom: 1 } : a.top === 0 ? b : a
    const lines = [equal(asked(a, operator, b), write(result))]
    return [{ rule, lines }, ...simplificationSteps(write(result), exactOf(result), style)]
  }
  const converted = [first, second]
    .filter(({ chip }) => chipOf(chip).form === 'decimal')
    .map((operand) => equal(writeValue(operand.value, 'decimal'), write(ratioOf(operand))))
  const conversion: WorkedStep[] =
    converted.length > 0 ? [{ rule: 'asFraction', lines: converted }] : []
  const { steps, result } =
    operator === '×'
      ? multiplying(a, b)
      : operator === '÷'
        ? dividing(a, b)
        : combining(a, operator, b)
  return [...conversion, ...steps, ...simplificationSteps(write(result), exactOf(result), style)]
}

/** A zero that settles the sum needs no denominator. */
function ruleOfZero(a: Ratio, operator: Operator, b: Ratio): WorkedStep['rule'] | null {
  if (b.top !== 0 && (a.top !== 0 || operator === '−')) return null
  return operator === '×' ? 'timesZero' : operator === '÷' ? 'zeroShared' : 'withZero'
}

interface Worked {
  readonly steps: WorkedStep[]
  readonly result: Ratio
}

function combining(first: Ratio, operator: '+' | '−', second: Ratio): Worked {
  const bottom = first.bottom * Number(Exact.of(first.bottom, second.bottom).a.d)
  const over = (ratio: Ratio): Ratio => ({ top: (ratio.top * bottom) / ratio.bottom, bottom })
  const [a, b] = [over(first), over(second)]
  const change = operator === '+' ? b.top : -b.top
  const result = { top: a.top + change, bottom }

  const renamed = [first, second]
    .filter((ratio) => ratio.bottom !== bottom)
    .map((ratio) => equal(write(ratio), write(over(ratio))))
  const steps: WorkedStep[] =
    renamed.length > 0 ? [{ rule: 'commonDenominator', lines: renamed }] : []
  const inParts = (value: Exact) =>
    value.isZero ? '0' : write({ top: value.times(Exact.of(bottom)).toFloat(), bottom })
  steps.push({
    rule: operator === '+' ? 'addNumerators' : 'subtractNumerators',
    lines: [whole(a.top, operator, b.top, result.top), equal(asked(a, operator, b), write(result))],
    picture:
      barsOf([a, b, result]) ??
      hopPicture(exactOf(a), Exact.of(change, bottom), inParts, 1 / bottom),
  })
  return { steps, result }
}

function barsOf(ratios: readonly [Ratio, ...Ratio[]]): StepPicture | undefined {
  const parts = ratios[0].bottom
  const fits = ({ top, bottom }: Ratio) =>
    top >= 0 && top <= MOST_PARTS_IN_A_BAR && bottom === parts
  if (parts === 1 || parts > MOST_PARTS_IN_A_BAR || !ratios.every(fits)) return undefined
  return {
    kind: 'bars',
    parts,
    bars: ratios.map((ratio) => ({ label: write(ratio), shaded: ratio.top })),
  }
}

function multiplying(a: Ratio, b: Ratio): Worked {
  const result = { top: a.top * b.top, bottom: a.bottom * b.bottom }
  const lines = [
    whole(a.top, '×', b.top, result.top),
    whole(a.bottom, '×', b.bottom, result.bottom),
    equal(asked(a, '×', b), write(result)),
  ]
  return { steps: [{ rule: 'multiplyAcross', lines }], result }
}

function dividing(a: Ratio, b: Ratio): Worked {
  const inverse = { top: Math.sign(b.top) * b.bottom, bottom: Math.abs(b.top) }
  const { steps, result } = multiplying(a, inverse)
  const lines = [equal(asked(a, '÷', b), asked(a, '×', inverse))]
  return { steps: [{ rule: 'invert', lines, picture: barsOf([a, b]) }, ...steps], result }
}

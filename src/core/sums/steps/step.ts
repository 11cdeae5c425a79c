import type { Exact } from '../../math/exact'
import { bracketed, writeValue, type NumberStyle } from '../../math/notation'
import { trueMinus } from '../../math/typeset'
import type { Operator } from '../../scoring/operator'

/** A rule that can come first is worded without the sum's own numbers, so that it serves as a hint. */
type StepRule =
  | 'substitute'
  | 'substituteEach'
  | 'byZero'
  | 'countOn'
  | 'countBack'
  | 'tensAndOnes'
  | 'addInColumns'
  | 'subtractInColumns'
  | 'subtractInParts'
  | 'divideInParts'
  | 'opposites'
  | 'greaterFirst'
  | 'addOpposite'
  | 'addLikeSigns'
  | 'addUnlikeSigns'
  | 'withZero'
  | 'groups'
  | 'timesInParts'
  | 'timesTens'
  | 'timesDecimals'
  | 'signOfProduct'
  | 'timesZero'
  | 'timesOne'
  | 'howManyTimes'
  | 'zeroShared'
  | 'asFraction'
  | 'commonDenominator'
  | 'addNumerators'
  | 'subtractNumerators'
  | 'multiplyAcross'
  | 'invert'
  | 'simplifyRoots'
  | 'likeRoots'
  | 'rootTimesRoot'
  | 'rootsCancel'
  | 'operate'
  | 'simplify'
  | 'asDecimal'
  | 'dropRemainder'
  | 'round'
  | 'double'
  | 'quadruple'
  | 'notYetDama'
  | 'jump'
  | 'addJumps'
  | 'doubleDamas'
  | 'groupSigns'
  | 'runningTotal'
  | 'likeTerms'
  | 'onlyTerm'

interface Point {
  readonly at: number
  readonly label: string
}

/** `shaded` of the parts are filled, and `parts` of them make one whole. */
interface Bar {
  readonly label: string
  readonly shaded: number
}

export type StepPicture =
  /** A hop from one point to another. Ticks, if any, are `tick` apart. */
  | {
      readonly kind: 'line'
      readonly from: Point
      readonly to: Point
      readonly hop: string
      readonly tick: number
    }
  | { readonly kind: 'bars'; readonly parts: number; readonly bars: readonly Bar[] }
  | { readonly kind: 'array'; readonly rows: number; readonly columns: number }

export interface WorkedStep {
  readonly rule: StepRule
  readonly details?: Readonly<Record<string, number | string>>
  /** True statements in plain maths text, such as `7/10 ÷ 2/10 = 7/10 × 10/2`. */
  readonly lines: readonly string[]
  readonly picture?: StepPicture
}

/** Joins forms of one value, and skips any that says nothing new. */
export const equal = (...forms: string[]): string => [...new Set(forms)].join(' = ')

export const writeInteger = (integer: number | bigint): string => trueMinus(String(integer))

export function operation(left: string, operator: Operator, right: string): string {
  return `${left} ${operator} ${bracketed(right)}`
}

/** Moves from `start` by `change` along the number line. */
export function hopPicture(
  start: Exact,
  change: Exact,
  write: (value: Exact) => string,
  tick = 1,
): StepPicture | undefined {
  if (change.isZero) return undefined
  const point = (value: Exact): Point => ({ at: value.toFloat(), label: write(value) })
  const hop = `${change.sign < 0 ? '−' : '+'}${write(change.abs())}`
  return { kind: 'line', from: point(start), to: point(start.plus(change)), hop, tick }
}

/** The step from how a result came out to how the score sheet writes it, if the two differ. */
export function simplificationSteps(
  written: string,
  value: Exact,
  style: NumberStyle,
): WorkedStep[] {
  const final = writeValue(value, style)
  if (final === written) return []
  const lines = [equal(written, final)]
  if (final.includes('.')) return [{ rule: 'asDecimal', lines }]
  const [, bottom = 1] = written.split('/')
  return [{ rule: 'simplify', details: { factor: String(BigInt(bottom) / value.a.d) }, lines }]
}

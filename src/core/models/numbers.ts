import { Exact } from '../math/exact'
import { bracketed, writeValue } from '../math/notation'
import { trueMinus } from '../math/typeset'
import { normaliseLabel, parseChip } from '../scoring/chip'
import type { Operator } from '../scoring/operator'

/** A rational number as it was written, so 2/4 stays 2/4. */
export interface Ratio {
  readonly top: number
  readonly bottom: number
  readonly text: string
  readonly isDecimal: boolean
}

export function ratioOf(label: string): Ratio | null {
  const chip = parseChip(normaliseLabel(label))
  if (!chip || chip.form === 'monomial' || chip.form === 'radical') return null
  const written = { text: trueMinus(normaliseLabel(label)), isDecimal: chip.form === 'decimal' }
  if (chip.form === 'fraction') return { ...written, top: chip.numerator, bottom: chip.denominator }
  const { s, n, d } = chip.value.a
  return { ...written, top: Number(s * n), bottom: Number(d) }
}

export const range = (length: number, from = 0): number[] =>
  Array.from({ length }, (_, index) => from + index)

export const isBetween = (value: number, least: number, most: number): boolean =>
  Number.isInteger(value) && value >= least && value <= most

export const signOf = (value: number): -1 | 1 => (value < 0 ? -1 : 1)

const greatestDivisor = (a: number, b: number): number => (b === 0 ? a : greatestDivisor(b, a % b))

export const leastMultiple = (a: number, b: number): number => (a * b) / greatestDivisor(a, b)

export const write = (value: number | string): string => trueMinus(String(value))

export const writeLowest = (top: number, bottom: number): string =>
  writeValue(Exact.of(top, bottom))

/** `−3 − (−5)`. A fraction is stacked when it is shown, so it needs no brackets of its own. */
export const writeOperation = (a: number | string, operator: Operator, b: number | string) =>
  `${write(a)} ${operator} ${bracketed(write(b))}`

/** Equal things in a row. One that repeats the one before it is left out. */
export function equation(...sides: (number | string)[]): string {
  return sides
    .map(write)
    .filter((side, index, all) => side !== all[index - 1])
    .join(' = ')
}

export function writeComparison(left: string, difference: number, right: string): string {
  return `${left} ${difference < 0 ? '<' : difference > 0 ? '>' : '='} ${right}`
}

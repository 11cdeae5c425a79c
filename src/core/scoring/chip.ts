import { Exact } from '../math/exact'
import { xOf, yOf, type Square } from '../rules/square'

/** What a chip's label says. Labels are kept as written, never simplified. */
export type Chip =
  | { form: 'integer' | 'decimal'; value: Exact }
  | { form: 'fraction'; value: Exact; numerator: number; denominator: number }
  | { form: 'radical'; value: Exact; coefficient: number; radicand: number }
  | { form: 'monomial'; coefficient: number; xPower: number; yPower: number }

export type ChipForm = Chip['form']

/** A label has at most 9 characters. This leaves room for spaces and for `*sqrt()`. */
export const LONGEST_TYPED_LABEL = 40

const DECIMAL = /^(-?\d{1,4})(?:\.(\d{1,3}))?$/
const FRACTION = /^(-?\d{1,3})\/([1-9]\d{0,2})$/
const RADICAL = /^(-?\d{0,3})√([1-9]\d{0,2})$/
const MONOMIAL = /^(-?\d{0,3})(?=[xy])(x²?)?(y²?)?$/

const readCoefficient = (text = '') => Number(/\d/.test(text) ? text : `${text}1`)

/** Reads a label such as `-9`, `0.25`, `7/10`, `4√18` or `-3x²y`. */
export function parseChip(label: string): Chip | null {
  const [, whole, decimals = ''] = DECIMAL.exec(label) ?? []
  if (whole) {
    const value = Exact.of(BigInt(whole + decimals), 10 ** decimals.length)
    return { form: decimals ? 'decimal' : 'integer', value }
  }

  const [, top, bottom] = FRACTION.exec(label) ?? []
  if (top) {
    const [numerator, denominator] = [Number(top), Number(bottom)]
    return { form: 'fraction', value: Exact.of(numerator, denominator), numerator, denominator }
  }

  const [, outside, inside] = RADICAL.exec(label) ?? []
  if (inside) {
    const [coefficient, radicand] = [readCoefficient(outside), Number(inside)]
    // Only twice a square has a root that is a multiple of √2.
    const factor = Math.sqrt(radicand / 2)
    if (!Number.isInteger(factor)) return null
    const value = Exact.of(coefficient * factor).times(Exact.ROOT_TWO)
    return { form: 'radical', value, coefficient, radicand }
  }

  const monomial = MONOMIAL.exec(label)
  if (!monomial) return null
  const [, number, x = '', y = ''] = monomial
  const coefficient = readCoefficient(number)
  return { form: 'monomial', coefficient, xPower: x.length, yPower: y.length }
}

const MOST_KNOWN_CHIPS = 1000
const knownChips = new Map<string | undefined, Chip>()

/** For labels that a schema or a parser has already checked. */
export function chipOf(label: string | undefined): Chip {
  const known = knownChips.get(label)
  if (known) return known
  const chip = parseChip(label ?? '')
  if (!chip) throw new RangeError(`${label} is not a chip`)
  if (knownChips.size === MOST_KNOWN_CHIPS) knownChips.clear()
  knownChips.set(label, chip)
  return chip
}

/** A polynomial chip takes its x and y from the square. Any other chip ignores the square. */
export function chipValue(chip: Chip, square: Square): Exact {
  if (chip.form !== 'monomial') return chip.value
  return Exact.of(chip.coefficient * xOf(square) ** chip.xPower * yOf(square) ** chip.yPower)
}

/** Rewrites a typed label in the spelling that records use. */
export function normaliseLabel(typed: string): string {
  return typed
    .trim()
    .replace(/[−–]/g, '-')
    .replace(/\s+/g, ' ')
    .replace(/ ?([-/]) ?/g, '$1')
    .replace(/^\+/, '')
    .replace(/^(-?)\./, '$10.')
    .replace(/\*?sqrt\((\d+)\)/, '√$1')
    .replaceAll('^2', '²')
}

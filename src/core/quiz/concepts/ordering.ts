import type { Exact } from '../../math/exact'
import { writeValue } from '../../math/notation'
import { equal, writeInteger } from '../../sums/steps/step'
import { BLANK, ORDER_SEPARATOR, type Concept } from '../item'
import { between, conceptOf, eitherSign, integers, step, type ConceptSource } from './concept'

type Numeral = readonly [value: Exact, written: string]

const relationOf = (one: Exact, other: Exact) => (one.compare(other) < 0 ? '<' : '>')

/** Null for two numbers of one size. */
export function comparisonOf([a, left]: Numeral, [b, right]: Numeral): Concept | null {
  if (a.abs().equals(b.abs())) return null
  const answer = relationOf(a, b)
  const ordered = step('leftIsLess', `${left} ${answer} ${right}`)
  const parts = a.a.d * b.a.d
  const inParts = ({ a: { s, n, d } }: Exact) => `${writeInteger((s * n * parts) / d)}/${parts}`
  const isInTenths = [a, b].every((value) => 10n % value.a.d === 0n)
  const renamed = isInTenths
    ? [equal(left, writeValue(a, 'decimal'))]
    : [equal(left, inParts(a)), equal(right, inParts(b))]
  return conceptOf({
    concept: 'compare',
    numbers: [left, right],
    values: [a, b],
    answer,
    text: `${left} ${BLANK} ${right}`,
    input: { kind: 'choice', options: ['<', '>'] },
    working: a.isInteger ? [ordered] : [step('sameForm', ...renamed), ordered],
    slips: [['orderedBySize', relationOf(a.abs(), b.abs())]],
  })
}

export const GREATEST_SIZE = { 1: 10, 2: 20, 3: 100 } as const

export const ordering: ConceptSource = (level, random) => {
  const draw = () => eitherSign(between(1, GREATEST_SIZE[level], random), random)
  if (random() < (level === 1 ? 0.25 : 0.05)) {
    const { values, numbers } = integers(draw(), draw())
    const [one, other] = values.map((value, index): Numeral => [value, numbers[index] ?? ''])
    const hasNegative = values.some(({ sign }) => sign < 0)
    return one && other && hasNegative ? comparisonOf(one, other) : null
  }

  const numbers = Array.from({ length: level + 2 }, draw)
  const rising = [...numbers].sort((one, other) => one - other)
  const [negatives, positives] = [rising.filter((one) => one < 0), rising.filter((one) => one > 0)]
  const write = (list: readonly number[]) => list.map(writeInteger).join(ORDER_SEPARATOR)
  const sizesDiffer = new Set(numbers.map(Math.abs)).size === numbers.length
  if (!sizesDiffer || negatives.length < 2 || positives.length < 1) return null
  if (write(numbers) === write(rising)) return null
  return conceptOf({
    concept: 'order',
    ...integers(...numbers),
    answer: write(rising),
    input: { kind: 'order', options: numbers.map(writeInteger) },
    working: [step('leftIsLess', rising.map(writeInteger).join(' < '))],
    slips: [
      ['orderedBySize', write([...[...negatives].reverse(), ...positives])],
      ['orderedBySize', write([...numbers].sort((one, other) => Math.abs(one) - Math.abs(other)))],
      ['orderReversed', write([...rising].reverse())],
    ],
  })
}

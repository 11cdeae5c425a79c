import { bracketed } from '../../math/notation'
import { pickOne, type Random } from '../../math/random'
import type { Operator } from '../../scoring/operator'
import { operation, writeInteger } from '../../sums/steps/step'
import { BLANK, type WorkingStep } from '../item'
import type { ItemMistake } from '../mistakes'
import {
  between,
  conceptOf,
  eitherSign,
  integers,
  step,
  typed,
  type ConceptSource,
} from './concept'

/** Every division that is drawn here comes out whole. */
const OPERATIONS: Readonly<Record<Operator, (a: number, b: number) => number>> = {
  '+': (a, b) => a + b,
  '−': (a, b) => a - b,
  '×': (a, b) => a * b,
  '÷': (a, b) => a / b,
}

const apply = (a: number, operator: Operator, b: number) => OPERATIONS[operator](a, b)
const pair = (a: number, operator: Operator, b: number) =>
  operation(writeInteger(a), operator, writeInteger(b))
const after = (number: number) => bracketed(writeInteger(number))

/** One step of the working, and what it comes to. */
function worked(rule: string, a: number, operator: Operator, b: number): [WorkingStep, number] {
  const value = apply(a, operator, b)
  return [step(rule, `${pair(a, operator, b)} = ${writeInteger(value)}`), value]
}

interface Expression {
  readonly numbers: readonly number[]
  readonly text: string
  readonly steps: readonly (readonly [WorkingStep, number])[]
  readonly slips: readonly (readonly [ItemMistake, number])[]
}

/** `draw` gives a small signed number, and `join` is + or −. */
type Pattern = (draw: () => number, join: Operator) => Expression

const productLast: Pattern = (draw, join) => {
  const [a, b, c] = [draw(), draw(), draw()]
  const product = worked('timesFirst', b, '×', c)
  return {
    numbers: [a, b, c],
    text: `${pair(a, join, b)} × ${after(c)}`,
    steps: [product, worked('addLast', a, join, product[1])],
    slips: [['leftToRight', apply(a, join, b) * c]],
  }
}

const quotientLast: Pattern = (draw, join) => {
  const c = draw()
  const [a, b] = [draw() * c, draw() * c]
  const quotient = worked('timesFirst', b, '÷', c)
  return {
    numbers: [a, b, c],
    text: `${pair(a, join, b)} ÷ ${after(c)}`,
    steps: [quotient, worked('addLast', a, join, quotient[1])],
    slips: [['leftToRight', apply(a, join, b) / c]],
  }
}

const timesBrackets: Pattern = (draw, join) => {
  const [a, b, c] = [draw(), draw(), Math.abs(draw())]
  const inside = worked('bracketsFirst', b, join, c)
  return {
    numbers: [a, b, c],
    text: `${writeInteger(a)} × (${pair(b, join, c)})`,
    steps: [inside, worked('thenMultiply', a, '×', inside[1])],
    slips: [['bracketsIgnored', apply(a * b, join, c)]],
  }
}

const divideThenMultiply: Pattern = (draw) => {
  const [b, c] = [draw(), draw()]
  const a = 2 * b * Math.abs(c)
  const quotient = worked('inTurn', a, '÷', b)
  return {
    numbers: [a, b, c],
    text: `${pair(a, '÷', b)} × ${after(c)}`,
    steps: [quotient, worked('thenMultiply', quotient[1], '×', c)],
    slips: [['multipliedBeforeDividing', a / (b * c)]],
  }
}

const threeSteps: Pattern = (draw, join) => {
  const [a, b, c, d] = [draw(), Math.abs(draw()), draw(), Math.abs(draw())]
  const inside = worked('bracketsFirst', c, '−', d)
  const product = worked('timesFirst', b, '×', inside[1])
  return {
    numbers: [a, b, c, d],
    text: `${pair(a, join, b)} × (${pair(c, '−', d)})`,
    steps: [inside, product, worked('addLast', a, join, product[1])],
    slips: [
      ['leftToRight', apply(a, join, b) * inside[1]],
      ['bracketsIgnored', apply(a, join, b * c) - d],
    ],
  }
}

const LEVELS = {
  1: { patterns: [productLast], most: 5 },
  2: { patterns: [productLast, quotientLast, timesBrackets], most: 6 },
  3: { patterns: [divideThenMultiply, threeSteps, threeSteps], most: 7 },
} as const

export const orderOfOperations: ConceptSource = (level, random: Random) => {
  const { patterns, most } = LEVELS[level]
  const draw = () => eitherSign(between(2, most, random), random)
  const pattern = pickOne(patterns, random)
  const { numbers, text, steps, slips } = pattern(draw, pickOne<Operator>(['+', '−'], random))
  const answer = steps.at(-1)?.[1] ?? 0
  const negatives = numbers.filter((number) => number < 0).length
  if (negatives === 0 || negatives > level || steps.some(([, value]) => value === 0)) return null
  if (slips.some(([, value]) => Math.abs(value) === Math.abs(answer))) return null
  return conceptOf({
    concept: 'operations',
    ...integers(...numbers),
    text: `${text} = ${BLANK}`,
    answer,
    input: typed('whole', '−'),
    working: steps.map(([shown]) => shown),
    slips: [...slips, ['signRule', -answer]],
  })
}

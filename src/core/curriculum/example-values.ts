import { Exact } from '../math/exact'
import { bracketed, writeValue } from '../math/notation'
import { trueMinus } from '../math/typeset'
import type { ModelTask, PlacedTerm } from '../models/task'
import { chipOf, type Chip } from '../scoring/chip'
import { operate } from '../scoring/jump'
import type { Operator } from '../scoring/operator'
import { remainderOf } from './aim'

/** What fills the gaps in the text about an example, by the name of each gap. */
export type ExampleValues = Readonly<Record<string, string>>

type Written = number | string

const write = (value: Written) => trueMinus(String(value))
const writeSize = (value: Written) => write(value).replace('−', '')

function valueAt(chip: Chip, { x, y } = { x: 0, y: 0 }): Exact {
  if (chip.form !== 'monomial') return chip.value
  return Exact.of(chip.coefficient * x ** chip.xPower * y ** chip.yPower)
}

const valueOf = (label: Written) => valueAt(chipOf(String(label)))
const termValue = (placed: PlacedTerm) => valueAt(chipOf(placed.term), placed)

/** The answer is a decimal when the question has one. */
function stated(question: string, value: Exact | null): ExampleValues {
  if (!value) throw new RangeError(`${question} has no answer`)
  const answer = writeValue(value, question.includes('.') ? 'decimal' : 'fraction')
  return { answer, size: writeSize(answer), equation: `${question} = ${answer}` }
}

function operated(
  a: Written,
  operator: Operator,
  b: Written,
  value = operate(valueOf(a), operator, valueOf(b)),
): ExampleValues {
  return {
    a: write(a),
    b: write(b),
    sizeA: writeSize(a),
    sizeB: writeSize(b),
    ...stated(`${write(a)} ${operator} ${bracketed(write(b))}`, value),
  }
}

const renamed = (a: string, answer: string) => ({ a, answer, equation: `${a} = ${answer}` })

function ordered(labels: readonly string[]): ExampleValues {
  const sorted = [...labels].sort((one, other) => valueOf(one).compare(valueOf(other))).map(write)
  return { least: sorted[0] ?? '', greatest: sorted.at(-1) ?? '', answer: sorted.join(' < ') }
}

function squareFactors(value: number): ExampleValues {
  let root = Math.floor(Math.sqrt(value))
  while (value % root ** 2 !== 0) root--
  const square = root ** 2
  return { a: write(value), root: write(root), square: write(square), rest: write(value / square) }
}

export function exampleValuesOf(task: ModelTask): ExampleValues {
  switch (task.kind) {
    case 'counters':
    case 'jumps':
    case 'ten-frames':
    case 'blocks':
    case 'fraction-bars':
    case 'radicals':
      return operated(task.a, task.operator, task.b)
    case 'counter-groups':
    case 'array':
    case 'split-array':
    case 'area':
      return operated(task.a, '×', task.b)
    case 'counter-shares':
    case 'fraction-fit':
      return operated(task.a, '÷', task.b)
    case 'sharing': {
      const remainder = remainderOf(valueOf(task.a), valueOf(task.b))
      const share = Exact.of(task.a, task.b).truncated()
      const values = operated(task.a, '÷', task.b, share)
      const equation = `${values.equation}${remainder.isZero ? '' : ` r ${writeValue(remainder)}`}`
      return { ...values, equation, remainder: writeValue(remainder) }
    }
    case 'opposite':
      return {
        a: write(task.value),
        ...stated(`−(${write(task.value)})`, valueOf(task.value).negated()),
      }
    case 'distance':
      return {
        a: write(task.value),
        ...stated(`|${write(task.value)}|`, valueOf(task.value).abs()),
      }
    case 'order':
      return ordered(task.values)
    case 'operations':
      return { a: write(task.expression) }
    case 'place-value': {
      const ones = task.value % 10
      return { a: write(task.value), tens: write(task.value - ones), ones: write(ones) }
    }
    case 'equal-fractions': {
      const shaded = valueOf(task.value).times(Exact.of(task.parts))
      return renamed(task.value, `${writeValue(shaded)}/${task.parts}`)
    }
    case 'tenths':
      return renamed(task.value, writeValue(valueOf(task.value), 'decimal'))
    case 'factor-pairs':
      return squareFactors(task.value)
    case 'simplify':
      return renamed(write(task.value), writeValue(valueOf(task.value)))
    case 'coordinates':
      return { x: write(task.x), y: write(task.y) }
    case 'substitute': {
      const a = write(task.term)
      return { a, x: write(task.x), y: write(task.y), ...stated(a, termValue(task)) }
    }
    case 'terms': {
      const { a, operator, b } = task
      const value = operate(termValue(a), operator, termValue(b))
      return { x: write(a.x), y: write(a.y), ...operated(a.term, operator, b.term, value) }
    }
  }
}

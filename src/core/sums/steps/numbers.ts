import { Exact } from '../../math/exact'
import { writeSum, writeValue, type NumberStyle } from '../../math/notation'
import type { Operator } from '../../scoring/operator'
import {
  equal,
  hopPicture,
  operation,
  simplificationSteps,
  type StepPicture,
  type WorkedStep,
} from './step'

/** The most that a child counts on or back, and the longest side of an array of dots. */
const MOST_COUNTED = 12

/** Integers and decimals. A divisor is never zero here. */
export function numberSteps(
  a: Exact,
  operator: Operator,
  b: Exact,
  style: NumberStyle,
): WorkedStep[] {
  if (operator === '+') return adding(a, b)
  if (operator === '−') return subtracting(a, b)
  return operator === '×' ? multiplying(a, b) : dividing(a, b, style)
}

const write = (value: Exact) => writeValue(value, 'decimal')

const asked = (a: Exact, operator: Operator, b: Exact) => operation(write(a), operator, write(b))

const line = (a: Exact, operator: Operator, b: Exact, result: Exact) =>
  equal(asked(a, operator, b), write(result))

const hop = (a: Exact, b: Exact) => hopPicture(a, b, write, a.isInteger && b.isInteger ? 1 : 0.1)

const isUnderHundred = (value: Exact) => value.isInteger && value.abs().toFloat() < 100

const isCounted = (value: Exact) => value.isInteger && value.abs().toFloat() <= MOST_COUNTED

const bySize = (a: Exact, b: Exact): [larger: Exact, smaller: Exact] =>
  a.abs().compare(b.abs()) < 0 ? [b, a] : [a, b]

/** A whole number by place value, with no zeros: 1506 is 1000, 500 and 6. */
function placesOf(whole: Exact): Exact[] {
  const digits = write(whole)
  return Array.from(digits, (digit, index) =>
    Exact.of(BigInt(digit.padEnd(digits.length - index, '0'))),
  ).filter(({ isZero }) => !isZero)
}

/** Each place that both numbers fill is added alone, from the right, and then the parts together. */
function addingByPlace(a: Exact, b: Exact): WorkedStep {
  const sum = a.plus(b)
  const places = a.isInteger && b.isInteger ? [...placesOf(a), ...placesOf(b)] : []
  const columns = Array.from(write(sum), (_, index) =>
    places.filter((place) => write(place).length === index + 1),
  ).filter(({ length }) => length > 0)
  const lines = columns.flatMap(([top, bottom]) =>
    top && bottom && columns.length > 1 ? line(top, '+', bottom, top.plus(bottom)) : [],
  )
  const parts = columns.map((column) => write(Exact.sum(column))).reverse()
  const gathered = lines.length > 0 ? [writeSum(parts)] : []
  return {
    rule: 'addInColumns',
    lines: [...lines, equal(asked(a, '+', b), ...gathered, write(sum))],
  }
}

/** `a` is at least `b`. */
function subtractingByPlace(a: Exact, b: Exact): WorkedStep {
  const last = line(a, '−', b, a.minus(b))
  const parts = a.isInteger && b.isInteger && !a.equals(b) ? placesOf(b) : []
  if (parts.length < 2) return { rule: 'subtractInColumns', lines: [last] }
  const lines = parts.map((part, index) => {
    const left = a.minus(Exact.sum(parts.slice(0, index)))
    return line(left, '−', part, left.minus(part))
  })
  return { rule: 'subtractInParts', lines: [...lines, last] }
}

/** The lines of a long division of positive integers. There are none for a fact of the tables. */
function dividingByPlace(quotient: Exact, divisor: Exact): string[] {
  const parts = divisor.isInteger && !isCounted(quotient) ? placesOf(quotient) : []
  if (parts.length < 2) return []
  const shares = parts.map((part) => part.times(divisor))
  const dividend = quotient.times(divisor)
  return [
    equal(write(dividend), writeSum(shares.map(write))),
    ...parts.map((part) => line(part.times(divisor), '÷', divisor, part)),
    equal(asked(dividend, '÷', divisor), writeSum(parts.map(write)), write(quotient)),
  ]
}

function addingPositives(a: Exact, b: Exact): WorkedStep {
  const [larger, smaller] = bySize(a, b)
  const sum = a.plus(b)
  const lines = [line(a, '+', b, sum)]
  if (!isUnderHundred(a) || !isUnderHundred(b)) return addingByPlace(a, b)
  if (isCounted(larger) || smaller.toFloat() < 10) {
    return { rule: 'countOn', lines, picture: hop(larger, smaller) }
  }
  const [[aTens, aOnes], [bTens, bOnes]] = [placesOf(a), placesOf(b)]
  if (!aTens || !aOnes || !bTens || !bOnes) return addingByPlace(a, b)
  const [tens, ones] = [aTens.plus(bTens), aOnes.plus(bOnes)]
  return {
    rule: 'tensAndOnes',
    lines: [
      line(aTens, '+', bTens, tens),
      line(aOnes, '+', bOnes, ones),
      line(tens, '+', ones, sum),
    ],
  }
}

function adding(a: Exact, b: Exact): WorkedStep[] {
  const sum = a.plus(b)
  const [last, picture] = [line(a, '+', b, sum), hop(a, b)]
  if (a.isZero || b.isZero) return [{ rule: 'withZero', lines: [last] }]
  if (a.sign > 0 && b.sign > 0) return [addingPositives(a, b)]
  if (sum.isZero) return [{ rule: 'opposites', lines: [last], picture }]
  if (a.sign === b.sign) {
    return [
      { rule: 'addLikeSigns', lines: [line(a.abs(), '+', b.abs(), sum.abs()), last], picture },
    ]
  }
  const [larger, smaller] = bySize(a, b)
  const sizes = line(larger.abs(), '−', smaller.abs(), sum.abs())
  return [{ rule: 'addUnlikeSigns', lines: [sizes, last], picture }]
}

function subtracting(a: Exact, b: Exact): WorkedStep[] {
  const lines = [line(a, '−', b, a.minus(b))]
  if (b.isZero) return [{ rule: 'withZero', lines }]
  if (a.sign >= 0 && b.sign > 0) {
    const picture = hop(a, b.negated())
    if (isUnderHundred(a) && isCounted(b)) return [{ rule: 'countBack', lines, picture }]
    if (a.compare(b) >= 0) return [subtractingByPlace(a, b)]
  }
  const rewritten = equal(asked(a, '−', b), asked(a, '+', b.negated()))
  return [{ rule: 'addOpposite', lines: [rewritten] }, ...adding(a, b.negated())]
}

function arrayOf(rows: Exact, columns: Exact): StepPicture | undefined {
  if (!isCounted(rows) || !isCounted(columns)) return undefined
  return { kind: 'array', rows: rows.toFloat(), columns: columns.toFloat() }
}

function multiplying(a: Exact, b: Exact): WorkedStep[] {
  const product = a.times(b)
  const last = line(a, '×', b, product)
  if (product.isZero) return [{ rule: 'timesZero', lines: [last] }]
  const sizes = multiplyingPositives(a.abs(), b.abs())
  if (a.sign > 0 && b.sign > 0) return [sizes]
  const lines = [...sizes.lines, last]
  if (sizes.rule === 'groups') return [{ rule: 'signOfProduct', lines }]
  return [
    { rule: 'signOfProduct', lines: [] },
    { rule: sizes.rule, lines },
  ]
}

function multiplyingPositives(a: Exact, b: Exact): WorkedStep {
  const product = a.times(b)
  const last = line(a, '×', b, product)
  const picture = arrayOf(a, b)
  if (picture) return { rule: 'groups', lines: [last], picture }
  const [larger, smaller] = bySize(a, b)
  if ([a, b].some((value) => value.equals(Exact.of(1)))) return { rule: 'timesOne', lines: [last] }

  /** The same product with the points or the zeros left out. */
  const without = (marks: RegExp) => {
    const bare = (value: Exact) => Exact.of(BigInt(write(value).replace(marks, '')))
    return line(bare(a), '×', bare(b), bare(a).times(bare(b)))
  }
  if (!a.isInteger || !b.isInteger) return { rule: 'timesDecimals', lines: [without(/\./), last] }
  const [kept, split] = placesOf(smaller).length > 1 ? [larger, smaller] : [smaller, larger]
  const parts = placesOf(split)
  if (parts.length === 1) return { rule: 'timesTens', lines: [without(/0+$/), last] }
  const added = writeSum(parts.map((part) => write(kept.times(part))))
  return {
    rule: 'timesInParts',
    lines: [
      ...parts.map((part) => line(kept, '×', part, kept.times(part))),
      equal(asked(a, '×', b), added, write(product)),
    ],
  }
}

function dividing(a: Exact, b: Exact, style: NumberStyle): WorkedStep[] {
  const quotient = a.dividedBy(b)
  const last = line(a, '÷', b, quotient)
  if (a.isZero) return [{ rule: 'zeroShared', lines: [last] }]
  const isSigned = a.sign < 0 || b.sign < 0
  const inParts = quotient.isInteger ? dividingByPlace(quotient.abs(), b.abs()) : []
  if (inParts.length > 0) {
    const long: WorkedStep = {
      rule: 'divideInParts',
      lines: isSigned ? [...inParts, last] : inParts,
    }
    return isSigned ? [{ rule: 'signOfProduct', lines: [] }, long] : [long]
  }
  if (quotient.isInteger && isSigned) {
    return [{ rule: 'signOfProduct', lines: [line(a.abs(), '÷', b.abs(), quotient.abs()), last] }]
  }
  if (quotient.isInteger) {
    const lines = [line(quotient, '×', b, a), last]
    return [{ rule: 'howManyTimes', lines, picture: arrayOf(quotient, b) }]
  }

  let scale = Exact.of(1)
  while (!a.times(scale).isInteger || !b.times(scale).isInteger) scale = scale.times(Exact.of(10))
  const [top, bottom] = [a, b].map((value) => write(value.times(scale).abs()))
  const fraction = `${quotient.sign < 0 ? '−' : ''}${top ?? ''}/${bottom ?? ''}`
  const signs: WorkedStep[] = isSigned ? [{ rule: 'signOfProduct', lines: [] }] : []
  return [
    ...signs,
    { rule: 'asFraction', lines: [equal(asked(a, '÷', b), fraction)] },
    ...simplificationSteps(fraction, quotient, style),
  ]
}

/** Whole numbers in a game that drops remainders, where a fraction would only confuse. */
export function remainderSteps(a: Exact, b: Exact, whole: Exact): WorkedStep[] {
  const taken = whole.times(b)
  const lines = [line(whole, '×', b, taken), line(a, '−', taken, a.minus(taken))]
  return [{ rule: 'howManyTimes', lines }]
}

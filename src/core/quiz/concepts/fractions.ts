import { Exact } from '../../math/exact'
import { writeValue } from '../../math/notation'
import { pickOne } from '../../math/random'
import { equal } from '../../sums/steps/step'
import { BLANK } from '../item'
import { between, conceptOf, eitherSign, step, typed, type ConceptSource } from './concept'
import { comparisonOf } from './ordering'

const decimal = (value: Exact) => writeValue(value, 'decimal')

const fraction = (top: number, bottom: number) => ({
  numbers: [`${top}/${bottom}`],
  values: [Exact.of(top, bottom)],
})

export const equalFractions: ConceptSource = (level, random) => {
  const bottom = between(2, level === 1 ? 5 : 9, random)
  const [top, factor] = [between(1, bottom - 1, random), between(2, level + 2, random)]
  if (Exact.of(top, bottom).a.d !== BigInt(bottom)) return null
  const [scaledTop, scaledBottom] = [top * factor, bottom * factor]
  const [lowest, scaled] = [`${top}/${bottom}`, `${scaledTop}/${scaledBottom}`]
  if (level === 1 || random() < 0.5) {
    return conceptOf({
      concept: 'equalFraction',
      numbers: [lowest, String(scaledBottom)],
      values: [Exact.of(top, bottom), Exact.of(scaledBottom)],
      text: `${lowest} = ${BLANK}/${scaledBottom}`,
      input: typed('whole'),
      answer: scaledTop,
      working: [
        step('findFactor', `${bottom} × ${factor} = ${scaledBottom}`),
        step('scaleTop', `${top} × ${factor} = ${scaledTop}`, `${lowest} = ${scaled}`),
      ],
      slips: [
        ['addedToBothParts', top + scaledBottom - bottom],
        ['onePartScaled', top],
      ],
    })
  }
  const divisions = [`${scaledTop} ÷ ${factor} = ${top}`, `${scaledBottom} ÷ ${factor} = ${bottom}`]
  return conceptOf({
    concept: 'lowestTerms',
    ...fraction(scaledTop, scaledBottom),
    text: `${scaled} = ${BLANK}`,
    input: typed('lowestTerms', '/'),
    answer: lowest,
    working: [step('divideBoth', ...divisions, `${scaled} = ${lowest}`)],
    slips: [
      ['notSimplest', factor === 4 ? `${top * 2}/${bottom * 2}` : scaled],
      ['onePartScaled', `${top}/${scaledBottom}`],
    ],
  })
}

// prettier-ignore
const TENTHS = { 1: [1, 9], 2: [11, 29], 3: [31, 99] } as const

export const tenths: ConceptSource = (level, random) => {
  const count = between(TENTHS[level][0], TENTHS[level][1], random)
  if (count % 10 === 0) return null
  const value = Exact.of(count, 10)
  if (random() < 0.4) {
    return conceptOf({
      concept: 'asTenths',
      numbers: [decimal(value)],
      values: [value],
      answer: count,
      text: `${decimal(value)} = ${BLANK}/10`,
      input: typed('whole'),
      working: [step('tenthsPlace', `${decimal(value)} = ${count}/10`)],
      slips: [['decimalPlace', count * 10]],
    })
  }
  return conceptOf({
    concept: 'asDecimal',
    ...fraction(count, 10),
    answer: decimal(value),
    text: `${count}/10 = ${BLANK}`,
    input: typed('decimal', '.'),
    working: [step('tenthsPlace', `${count}/10 = ${decimal(value)}`)],
    slips: [
      ['decimalPlace', decimal(Exact.of(count, 100))],
      ['barAsPoint', `${count}.10`],
    ],
  })
}

/** A signed fraction or decimal to read off the line, or one of each to compare. */
export const onTheLine: ConceptSource = (level, random) => {
  const parts = level === 2 ? 10 : pickOne([2, 3, 4, 5, 6], random)
  const reach = level === 3 ? 2 : 1
  const steps = eitherSign(between((reach - 1) * parts + 1, reach * parts - 1, random), random)
  const value = Exact.of(steps, parts)
  if (level > 1 && random() < 0.35) {
    const other = Exact.of(Math.sign(steps) * between(1, 10 * reach - 1, random), 10)
    return value.isInteger
      ? null
      : comparisonOf([value, writeValue(value)], [other, decimal(other)])
  }
  const write = level === 2 ? decimal : writeValue
  const counted = `${steps < 0 ? '−' : ''}${Math.abs(steps)}/${parts}`
  return conceptOf({
    concept: 'point',
    numbers: [write(value)],
    values: [value],
    answer: write(value),
    figure: { kind: 'line', reach, parts, steps },
    input: level === 2 ? typed('any', '−', '/', '.') : typed('any', '−', '/', ' '),
    working: [
      step('sizeOfStep', `1 ÷ ${parts} = 1/${parts}`),
      step('countSteps', equal(counted, write(value))),
    ],
    slips: [
      ['wrongSideOfZero', write(value.negated())],
      ['ticksMiscounted', write(Exact.of(steps + Math.sign(steps), parts))],
      ['ticksMiscounted', writeValue(Exact.of(steps, parts - 1))],
    ],
  })
}

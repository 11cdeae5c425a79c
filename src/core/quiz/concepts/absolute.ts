import { writeInteger } from '../../sums/steps/step'
import { BLANK } from '../item'
import {
  between,
  conceptOf,
  eitherSign,
  integers,
  step,
  typed,
  type ConceptSource,
} from './concept'
import { GREATEST_SIZE } from './ordering'

const input = typed('whole', '−')
const bars = (number: number) => `|${writeInteger(number)}|`
const sizeLine = (number: number) => `${bars(number)} = ${Math.abs(number)}`

export const oppositesAndSizes: ConceptSource = (level, random) => {
  const draw = () => eitherSign(between(1, GREATEST_SIZE[level], random), random)
  const number = draw()
  const [size, isFirstKind] = [Math.abs(number), random() < 0.5]
  const asked = { concept: 'absolute', ...integers(number), input } as const

  if (level < 3 && isFirstKind) {
    const line = number < 0 ? `−(${writeInteger(number)}) = ${size}` : `−(${size}) = −${size}`
    return conceptOf({
      ...asked,
      concept: 'opposite',
      details: { number },
      answer: -number,
      working: [step('otherSide', line)],
      slips: [[number < 0 ? 'signKept' : 'oppositeAsAbsolute', number]],
    })
  }
  if (level < 3) {
    return conceptOf({
      ...asked,
      text: `${bars(number)} = ${BLANK}`,
      answer: size,
      working: [step('distance', sizeLine(number))],
      slips: [[number < 0 ? 'signKept' : 'absoluteAsOpposite', -size]],
    })
  }
  if (isFirstKind) {
    return conceptOf({
      ...asked,
      text: `−${bars(number)} = ${BLANK}`,
      answer: -size,
      working: [
        step('distance', sizeLine(number)),
        step('minusOutside', `−${bars(number)} = −${size}`),
      ],
      slips: [['signRule', size]],
    })
  }
  const other = -between(1, 20, random)
  return conceptOf({
    ...asked,
    ...integers(number, other),
    answer: size - other,
    text: `${bars(number)} + ${bars(other)} = ${BLANK}`,
    working: [
      step('distance', ...new Set([number, other].map(sizeLine))),
      step('thenAdd', `${size} + ${-other} = ${size - other}`),
    ],
    slips: [['signKept', number + other]],
  })
}

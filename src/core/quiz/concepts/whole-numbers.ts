import { pickOne } from '../../math/random'
import { between, conceptOf, integers, step, typed, type ConceptSource } from './concept'

export const tensAndOnes: ConceptSource = (level, random) => {
  const tens = level === 1 ? between(1, 3, random) : between(2, 9, random)
  const ones = between(level === 3 ? 0 : 1, 9, random)
  if (tens === ones) return null
  const number = 10 * tens + ones
  const input = typed('whole')
  const lines = `${10 * tens} + ${ones} = ${number}`
  if (level > 1 && random() < 0.5) {
    return conceptOf({
      concept: 'tensIn',
      ...integers(number),
      details: { number },
      input,
      answer: tens,
      working: [step('tensPlace', lines, `${tens} × 10 = ${10 * tens}`)],
      slips: [['placesSwapped', ones]],
    })
  }
  return conceptOf({
    concept: 'tensAndOnes',
    ...integers(tens, ones),
    details: { tens, ones },
    input,
    figure: { kind: 'blocks', tens, ones },
    answer: number,
    working: [step('countTens', lines)],
    slips: [
      ['placesSwapped', ones > 0 && 10 * ones + tens],
      ['placeValueIgnored', tens + ones],
    ],
  })
}

// prettier-ignore
const DIVISIONS = {
  1: { divisors: [2, 5], quotients: [2, 6] },
  2: { divisors: [4, 9], quotients: [3, 9] },
  3: { divisors: [3, 9], quotients: [11, 24] },
} as const

export const remainders: ConceptSource = (level, random) => {
  const { divisors, quotients } = DIVISIONS[level]
  const divisor = between(divisors[0], divisors[1], random)
  const quotient = between(quotients[0], quotients[1], random)
  const remainder = between(1, divisor - 1, random)
  if (remainder === quotient) return null
  const [shared, total] = [divisor * quotient, divisor * quotient + remainder]
  const concept = pickOne(['remainder', 'remainder', 'quotient'] as const, random)
  const isRemainder = concept === 'remainder'
  return conceptOf({
    concept,
    ...integers(total, divisor),
    operator: '÷',
    text: `${total} ÷ ${divisor}`,
    details: { total, divisor },
    input: typed('whole'),
    answer: isRemainder ? remainder : quotient,
    working: [
      step('greatestMultiple', `${divisor} × ${quotient} = ${shared}`),
      step('leftOver', `${total} − ${shared} = ${remainder}`),
    ],
    slips: [
      ['quotientForRemainder', isRemainder ? quotient : remainder],
      ['remainderTooLarge', isRemainder ? remainder + divisor : quotient - 1],
    ],
  })
}

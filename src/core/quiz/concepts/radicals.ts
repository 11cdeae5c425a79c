import { wholesFrom } from '../../drills/levels/level-rules'
import { pickOne } from '../../math/random'
import { BLANK } from '../item'
import { between, conceptOf, integers, step, typed, type ConceptSource } from './concept'

/** None of these has a square factor. */
const RADICANDS = { 1: [2], 2: [2, 3, 5], 3: [2, 3, 5, 6, 7] } as const

export const squareFactors: ConceptSource = (level, random) => {
  if (level === 1 || (level === 2 && random() < 0.3)) {
    const root = level === 1 ? between(3, 12, random) : between(11, 20, random)
    const square = root ** 2
    return conceptOf({
      concept: 'root',
      ...integers(square),
      text: `√${square} = ${BLANK}`,
      answer: root,
      // Half of an odd square needs the point, and a keypad without one would give that away.
      input: typed('whole', '.'),
      working: [step('timesItself', `${root} × ${root} = ${square}`, `√${square} = ${root}`)],
      slips: [
        ['rootAsHalf', String(square / 2)],
        ['squareNotRooted', square],
      ],
    })
  }
  const root = level === 2 ? between(2, 6, random) : between(4, 10, random)
  const [square, rest] = [root ** 2, pickOne(RADICANDS[level], random)]
  const number = square * rest
  const smaller = wholesFrom(2, root - 1).filter((factor) => root % factor === 0)
  return conceptOf({
    concept: 'squareFactor',
    ...integers(number),
    details: { number },
    answer: square,
    input: typed('whole'),
    working: [
      step('trySquares', `${number} = ${square} × ${rest}`, `${square} = ${root} × ${root}`),
    ],
    slips: smaller.map((factor) => ['notGreatestSquare', factor ** 2]),
  })
}

export const simplifying: ConceptSource = (level, random) => {
  const root = between(2, level === 1 ? 10 : 6, random)
  const rest = pickOne(RADICANDS[level], random)
  const coefficient = level === 3 ? between(2, 5, random) : 1
  const [square, radicand] = [root ** 2, root ** 2 * rest]
  const before = coefficient === 1 ? '' : String(coefficient)
  const [written, answer] = [`${before}√${radicand}`, `${coefficient * root}√${rest}`]
  const taken = `√${radicand} = √${square} × √${rest} = ${root}√${rest}`
  const outside = step('timesOutside', `${coefficient} × ${root}√${rest} = ${answer}`)
  return conceptOf({
    concept: 'simplify',
    text: `${written} = ${BLANK}`,
    answer,
    ...integers(coefficient, radicand),
    input: typed('simplestRoot', '√'),
    working: [
      step('trySquares', `${radicand} = ${square} × ${rest}`),
      step('rootComesOut', taken),
      ...(coefficient > 1 ? [outside] : []),
    ],
    slips: [
      ['squareNotRooted', `${coefficient * square}√${rest}`],
      ['notSimplest', root > 2 && root % 2 === 0 && `${2 * coefficient}√${radicand / 4}`],
      ['coefficientAdded', coefficient > 1 && `${coefficient + root}√${rest}`],
      // A child who halves for a root writes √72 as 18√2, from its square factor, or else as 36.
      ['rootAsHalf', square % 2 === 0 && `${(coefficient * square) / 2}√${rest}`],
      ['rootAsHalf', radicand % 2 === 0 && (coefficient * radicand) / 2],
    ],
  })
}

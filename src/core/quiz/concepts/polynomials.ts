import type { Level } from '../../drills/levels/level'
import { shuffled } from '../../drills/situations'
import { Exact } from '../../math/exact'
import { pickOne } from '../../math/random'
import { SQUARES, xOf, yOf } from '../../rules/square'
import { equal, writeInteger } from '../../sums/steps/step'
import { BLANK } from '../item'
import { between, conceptOf, integers, step, typed, type ConceptSource } from './concept'

const writePoint = (x: number, y: number) => `(${x}, ${y})`

export const coordinates: ConceptSource = (level, random) => {
  const square = pickOne(SQUARES, random)
  const [x, y] = [xOf(square), yOf(square)]
  const isOnAnAxis = x === 0 || y === 0
  if (x === y || (level < 3 && isOnAnAxis)) return null
  const asked = { ...integers(x, y), figure: { kind: 'square', x, y } } as const
  const working = [step('acrossThenUp', `x = ${x}`, `y = ${y}`)]

  if (level === 1) {
    const concept = pickOne(['xOf', 'yOf'] as const, random)
    const [answer, other] = concept === 'xOf' ? [x, y] : [y, x]
    const slips = [
      ['xySwapped', other],
      ['ticksMiscounted', answer + 1],
    ] as const
    return conceptOf({ ...asked, concept, input: typed('whole'), answer, working, slips })
  }
  const [answer, swapped, fromOne] = [writePoint(x, y), writePoint(y, x), writePoint(x + 1, y + 1)]
  const options = shuffled([answer, swapped, fromOne, writePoint(y + 1, x + 1)], random)
  return conceptOf({
    ...asked,
    concept: 'coordinates',
    input: { kind: 'choice', options },
    answer,
    working,
    slips: [
      ['xySwapped', swapped],
      ['ticksMiscounted', fromOne],
    ],
  })
}

/** The powers of x and of y in a term. */
type Powers = readonly [number, number]

const writePower = (base: string | number, power: number) =>
  power === 0 ? '' : `${base}${power === 2 ? '²' : ''}`

/** Terms with these powers at each level, to be valued on a square of the board. */
function terms(powers: Readonly<Record<Level, readonly Powers[]>>, sign: 1 | -1): ConceptSource {
  return (level, random) => {
    const [xPower, yPower] = pickOne(powers[level], random)
    const isLoneLetter = xPower + yPower === 1
    const size = between(isLoneLetter ? 2 : 1, level === 3 ? 6 : isLoneLetter ? 9 : 4, random)
    const square = pickOne(SQUARES, random)
    const [x, y, coefficient] = [xOf(square), yOf(square), sign * size]
    const valueAt = (across: number, up: number) => coefficient * across ** xPower * up ** yPower
    const answer = valueAt(x, y)
    if (Math.min(x, y) < 2 || x === y || Math.abs(answer) > 100 * level) return null

    const lead = size === 1 ? (sign < 0 ? '−' : '') : writeInteger(coefficient)
    const term = lead + writePower('x', xPower) + writePower('y', yPower)
    const used = (
      [
        [x, xPower],
        [y, yPower],
      ] as const
    ).filter(([, power]) => power > 0)
    const product = (factors: readonly (string | number)[]) =>
      [...(coefficient === 1 ? [] : [writeInteger(coefficient)]), ...factors].join(' × ')
    const substituted = product(used.map(([base, power]) => writePower(base, power)))
    const squares = used.filter(([, power]) => power === 2).map(([base]) => base)
    const [bases, isPlain] = [used.map(([base]) => base), squares.length === 0]
    const doubled = squares.reduce((value, base) => (value / base) * 2, answer)
    const multiplied = product(used.map(([base, power]) => base ** power))
    return conceptOf({
      concept: 'substitute',
      numbers: [term, String(x), String(y)],
      values: [coefficient, x, y].map((number) => Exact.of(number)),
      text: `${term} = ${BLANK}`,
      details: { x, y },
      input: typed('whole', '−'),
      answer,
      working: [
        step('putIn', `${term} = ${substituted}`),
        ...squares.map((base) =>
          step('squareFirst', `${base}² = ${base} × ${base} = ${base ** 2}`),
        ),
        ...(multiplied.includes('×')
          ? [step('thenMultiply', equal(multiplied, writeInteger(answer)))]
          : []),
      ],
      slips: [
        ['xySwapped', valueAt(y, x)],
        ['signRule', sign < 0 && -answer],
        ['exponentAsFactor', doubled],
        ['coefficientSquared', !isPlain && size > 1 && answer * coefficient],
        ['digitsJoined', isPlain && lead + bases.join('')],
        ['coefficientAdded', isPlain && size > 1 && bases.reduce((a, b) => a + b, coefficient)],
      ],
    })
  }
}

// prettier-ignore
const POWERS = {
  oneLetter: [[1, 0], [0, 1]],
  twoLetters: [[1, 1]],
  oneSquare: [[2, 0], [0, 2]],
  both: [[2, 1], [1, 2]],
} as const

const { oneLetter, twoLetters, oneSquare, both } = POWERS

export const substituting = terms({ 1: oneLetter, 2: twoLetters, 3: twoLetters }, 1)
export const exponents = terms({ 1: oneSquare, 2: [...oneSquare, ...both], 3: both }, 1)
export const signedTerms = terms({ 1: oneLetter, 2: [...twoLetters, ...oneSquare], 3: both }, -1)

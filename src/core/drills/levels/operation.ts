import type { Exact } from '../../math/exact'
import { pickOne, type Random } from '../../math/random'
import { SQUARES, type Square } from '../../rules/square'
import { chipOf, chipValue } from '../../scoring/chip'
import { operate, scoreJump } from '../../scoring/jump'
import { operatorAt, type Operator } from '../../scoring/operator'
import type { Mistake } from '../../sums/mistake'
import { reveals } from '../../sums/slips/slips'
import type { DamathVariantId } from '../../variants/variants'
import { isForEarlyGrades, mistakesIn, numbersOfDrill } from '../drill'
import { bestDrawn, drawPair, isNegative, withSign, type Pair } from './drawing'
import { SIGN_PATTERNS, type Level, type SignPattern } from './level'
import { rulesOfLevel } from './variant-levels'
import { answerSignPenalty, lastRoundOf, PENALTY, repeatPenalty } from './variety'

/** Two chip labels and what is done with them. */
export interface Operation {
  readonly left: string
  readonly operator: Operator
  readonly right: string
  /** The landing square. Only polynomial chips need one, since it gives them their values. */
  readonly at?: Square
}

export interface OperationSpec {
  readonly variant: DamathVariantId
  readonly operator: Operator
  readonly level: Level
  /** Fixes the chips' signs, and rules out zero. A variant with no negative chips ignores it. */
  readonly signs?: SignPattern
  /** Prefers chips with which this mistake gives an answer of its own. */
  readonly mistake?: Mistake | null
  /** The questions so far, oldest first. They are not repeated while others are left. */
  readonly avoid?: readonly Operation[]
  /** A division of whole numbers leaves a remainder. */
  readonly remainder?: boolean
  /** In the early grades, some differences are negative and some quotients are not whole. */
  readonly beyond?: boolean
}

const SEARCH = { wanted: 100, draws: 2000 }
const DRAWS_FOR_A_PAIR = 50
/** Zero is one of few labels at the first level, so most pairs that have it are passed over. */
const SHARE_OF_ZEROS_KEPT = 0.3

const keyOf = ({ left, operator, right }: Operation) => `${left}${operator}${right}`
const hasZero = ({ left, right }: Operation) => left === '0' || right === '0'

function signPatternOf({ left, right }: Operation): SignPattern {
  return `${isNegative(left) ? '-' : '+'}${isNegative(right) ? '-' : '+'}`
}

/** The exact result, or null for a division by zero. */
export function resultOf({ left, operator, right, at = SQUARES[0] }: Operation): Exact | null {
  return operate(chipValue(chipOf(left), at), operator, chipValue(chipOf(right), at))
}

const signOfResult = (operation: Operation) => resultOf(operation)?.sign ?? 0

const landingsOf = (operator: Operator): Square[] =>
  SQUARES.filter((square) => operatorAt(square) === operator)

function withRemainder([left, right]: Pair, random: Random): Pair {
  return [String(Number(left) + 1 + Math.floor(random() * (Number(right) - 1))), right]
}

function operationDrawer(spec: OperationSpec, random: Random): () => Operation | null {
  const { variant, operator, level, mistake } = spec
  const { pairs, pairsToReveal } = rulesOfLevel(variant, level)
  const revealing =
    mistake && mistakesIn(variant).includes(mistake) && pairsToReveal?.[mistake]?.[operator]
  const rule = revealing || pairs[operator]
  const isSigned = !isForEarlyGrades(variant)
  const { rules, alwaysDefined } = numbersOfDrill({ variant, beyond: spec.beyond ?? false })
  const leavesRemainder = spec.remainder && operator === '÷' && rules.quotients === 'whole'
  const mayTurn = spec.beyond && !isSigned && (operator === '−' || operator === '÷')
  const landings = landingsOf(operator)

  return () => {
    const at = pickOne(landings, random)
    let pair = drawPair(rule, at, random, DRAWS_FOR_A_PAIR)
    if (!pair) return null
    if (pair.includes('0')) {
      const isKept = !spec.signs && !leavesRemainder && random() < SHARE_OF_ZEROS_KEPT
      if (!revealing && !isKept) return null
      if (alwaysDefined && operator === '÷' && pair[1] === '0') return null
    } else if (leavesRemainder) pair = withRemainder(pair, random)
    else if (mayTurn && random() < 0.5) pair = [pair[1], pair[0]]

    const signs = isSigned ? (spec.signs ?? pickOne(SIGN_PATTERNS, random)) : '++'
    const left = withSign(pair[0], signs.startsWith('-'))
    const right = withSign(pair[1], signs.endsWith('-'))
    return { left, operator, right, ...(chipOf(left).form === 'monomial' && { at }) }
  }
}

/** The starting square is not yet known, so a mistake that depends on it is left to the board. */
function revealsMistake(operation: Operation, { variant, mistake, beyond = false }: OperationSpec) {
  if (!mistake || mistake === 'startOperator') return true
  const at = operation.at ?? landingsOf(operation.operator)[2] ?? SQUARES[0]
  const jump = scoreJump(
    { at, side: 'a', chip: operation.left, crowned: false },
    { at, side: 'b', chip: operation.right, crowned: false },
    at,
    numbersOfDrill({ variant, beyond }).rules,
  )
  return reveals({ kind: 'jump', jump }, mistake)
}

/** Keeps the four patterns of signs level for each operator, and about half of the answers negative. */
function signPenalty({ variant, operator, signs, avoid = [] }: OperationSpec) {
  if (signs || isForEarlyGrades(variant)) return () => 0
  const met = avoid.filter((earlier) => earlier.operator === operator && !hasZero(earlier))
  const counts = SIGN_PATTERNS.map(
    (pattern) => met.filter((earlier) => signPatternOf(earlier) === pattern).length,
  )
  const behind = SIGN_PATTERNS.filter((_, index) => counts[index] === Math.min(...counts))
  const ofAnswer = answerSignPenalty(lastRoundOf(avoid).map(signOfResult))
  return (operation: Operation) =>
    (behind.includes(signPatternOf(operation)) ? 0 : PENALTY.patternAhead) +
    ofAnswer(signOfResult(operation))
}

/** One operation at a level. The same spec and the same chance always give the same one. */
export function operationOf(spec: OperationSpec, random: Random): Operation {
  const { avoid = [], mistake } = spec
  const [ofRepeat, ofSigns] = [repeatPenalty(avoid.map(keyOf)), signPenalty(spec)]
  const isZeroTooSoon = mistake !== 'zeroInDivision' && lastRoundOf(avoid).some(hasZero)
  const penaltyOf = (operation: Operation) =>
    ofRepeat(keyOf(operation)) +
    (isZeroTooSoon && hasZero(operation) ? PENALTY.zeroTooSoon : 0) +
    (revealsMistake(operation, spec) ? 0 : PENALTY.hidesMistake) +
    ofSigns(operation)
  const operation = bestDrawn(operationDrawer(spec, random), penaltyOf, SEARCH)
  if (!operation) throw new RangeError(`No chips suit ${spec.variant} ${spec.operator}`)
  return operation
}

/** Several operations, each of which avoids those before it. */
export function operationsOf(spec: OperationSpec, count: number, random: Random): Operation[] {
  const avoid = [...(spec.avoid ?? [])]
  return Array.from({ length: count }, () => {
    const operation = operationOf({ ...spec, avoid }, random)
    avoid.push(operation)
    return operation
  })
}

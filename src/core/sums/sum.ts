import { Exact } from '../math/exact'
import { bracketed, writeValue, type NumberStyle } from '../math/notation'
import { farRow } from '../rules/side'
import { yOf } from '../rules/square'
import { pointsOf, type Jump } from '../scoring/jump'
import type { RemainingChip } from '../scoring/remaining'
import type { ScoreRules } from '../scoring/score-rules'
import { workingOf, writeChip } from '../scoring/working'
import { topicOfJump, type Topic } from './skill'
import { UNDEFINED } from './typing'

/** Scores that are already known, and chips that still have to be valued, all to be added. */
export interface TallySum {
  readonly kind: 'tally'
  readonly scores: readonly Exact[]
  readonly chips: readonly RemainingChip[]
}

/** Something that a student works out to one value. */
export type Sum =
  | { readonly kind: 'jump'; readonly jump: Jump }
  | { readonly kind: 'chain'; readonly jumps: readonly Jump[] }
  | TallySum

/** The numbers of a whole game or drill. Nothing in it depends on the current question. */
export interface NumberSystem {
  readonly chips: readonly string[]
  readonly rules: ScoreRules
  readonly style: NumberStyle
  /** No sum divides by zero, even if a chip is zero. */
  readonly alwaysDefined?: boolean
}

/** A move's jumps as one sum. */
export function sumOfJumps(jumps: readonly Jump[]): Sum {
  const [jump] = jumps
  return jump && jumps.length === 1 ? { kind: 'jump', jump } : { kind: 'chain', jumps }
}

export function jumpsOf(sum: Sum): readonly Jump[] {
  return sum.kind === 'jump' ? [sum.jump] : sum.kind === 'chain' ? sum.jumps : []
}

/** The values that add up to the answer. */
export function termsOf(sum: Sum): Exact[] {
  if (sum.kind === 'tally') return [...sum.scores, ...sum.chips.map(({ points }) => points)]
  return jumpsOf(sum).map(({ points }) => points)
}

/** Null for a lone division by zero. Within a chain, such a jump adds nothing. */
export function valueOf(sum: Sum): Exact | null {
  if (sum.kind === 'jump') return sum.jump.result && sum.jump.points
  return sum.kind === 'chain' ? pointsOf(sum.jumps) : Exact.sum(termsOf(sum))
}

/** A plain jump onto the far row, which students are tempted to double. */
export function isCrowning({ multiplier, landing, taker }: Jump): boolean {
  return multiplier === 1 && yOf(landing) === farRow(taker.side)
}

/** A quotient that the game's rules have cut short or rounded. */
export function isCut({ operator, exact, result }: Jump): boolean {
  return operator === '÷' && !!exact && !result?.equals(exact)
}

export function topicOf(sum: Sum): Topic {
  return sum.kind === 'jump' ? topicOfJump(sum.jump) : sum.kind === 'chain' ? 'chains' : 'tally'
}

/** A jump's chips and operator, with no doubling and no result: `6x ÷ (−45y)`. */
export function writeJumpOperation(jump: Jump): string {
  const [first, second] = workingOf(jump, 'fraction').operands
  return `${writeChip(first)} ${jump.operator} ${bracketed(writeChip(second))}`
}

export function writeAnswer(sum: Sum, style: NumberStyle): string {
  const value = valueOf(sum)
  return value ? writeValue(value, style) : UNDEFINED
}

/**
 * The sign between the chips and the score. It is an arrow wherever "=" could be false: with a dama,
 * a chain or a cut quotient. Until the answer is shown, it does not reveal a division by zero.
 */
export function relationOf(sum: Sum, isAnswerShown: boolean): '=' | '→' {
  if (sum.kind === 'chain') return '→'
  if (sum.kind === 'tally') return sum.chips.some(({ crowned }) => crowned) ? '→' : '='
  const { multiplier, result } = sum.jump
  return multiplier > 1 || isCut(sum.jump) || (isAnswerShown && !result) ? '→' : '='
}

import type { Sum } from '../sums/sum'
import type { FigureOf } from './item'

const MOST_THINGS = 20

/** Things to count for a jump, if they are few and counting them gives exactly its score. */
export function thingsOfSum(sum: Sum): FigureOf<'things'> | undefined {
  if (sum.kind !== 'jump' || sum.jump.multiplier > 1) return undefined
  const { taker, operator, taken } = sum.jump
  const [left, right] = [Number(taker.chip), Number(taken.chip)]
  if (![left, right].every((count) => Number.isInteger(count) && count > 0)) return undefined
  const fits = {
    '+': left + right <= MOST_THINGS,
    '−': left >= right && left <= MOST_THINGS,
    '×': left * right <= MOST_THINGS,
    '÷': left % right === 0 && left + right <= MOST_THINGS,
  }
  return fits[operator] ? { kind: 'things', left, operator, right } : undefined
}

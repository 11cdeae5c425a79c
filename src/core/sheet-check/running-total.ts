import { Exact } from '../math/exact'
import type { TotalMistake } from './fault'
import { roundingIn, says, type WrittenValue } from './written-value'

const MOST_VALUES = 6

export interface TotalSlip {
  readonly before: Exact
  readonly added: Exact
  readonly mistake: TotalMistake | null
}

/**
 * Follows one Total column. A slip that is carried forward is one fault, so a total is right if it
 * follows from any value that its writer may be counting from: the last total as written, the exact
 * value behind a rounded one, or the true total.
 */
export class RunningTotal {
  /** What the total should be. */
  exact = Exact.ZERO
  /** The likeliest value comes first. */
  private carried: Exact[] = [Exact.ZERO]
  /** A slip that was rounded hides the value that its writer carries, which lies this near to it. */
  private leeway = Exact.ZERO

  /** What the sheet makes it. */
  get claimed(): Exact {
    return this.carried[0] ?? this.exact
  }

  /** Whether `total` is what adding `points` would give. */
  wouldReach(points: Exact, total: WrittenValue): boolean {
    return this.carried.some((value) => this.fits(total, value.plus(points)))
  }

  /** Takes in one row. It returns the slip in its total, if there is one. */
  add(points: Exact, score: WrittenValue | null, total: WrittenValue | null): TotalSlip | null {
    const written = score?.readings[0]?.value ?? points
    const isScoreWrong = !!score && !says(score, points)
    const added = isScoreWrong ? written : points
    if (isScoreWrong) this.leeway = this.leeway.plus(roundingIn(score, points))
    const before = this.claimed
    const values = this.carried.flatMap((value) =>
      [added, written, points].map((term) => value.plus(term)),
    )
    this.exact = this.exact.plus(points)

    const asWritten = total?.readings.slice(0, 1).map(({ value }) => value) ?? []
    const reached = total
      ? [...values, this.exact].filter((value) => this.fits(total, value))
      : values
    const isRight = reached.length > 0
    this.carry(isRight ? [...reached, ...asWritten] : [...asWritten, ...values])
    if (isRight || !total) return null
    this.leeway = this.leeway.plus(roundingIn(total, before.plus(added)))
    return { before, added, mistake: mistakeIn(total, before, added) }
  }

  private fits(total: WrittenValue, value: Exact): boolean {
    if (says(total, value)) return true
    if (this.leeway.isZero) return false
    return says(total, value.minus(this.leeway)) || says(total, value.plus(this.leeway))
  }

  private carry(values: readonly Exact[]): void {
    const distinct = new Map(values.map((value) => [String(value), value]))
    this.carried = [...[...distinct.values()].slice(0, MOST_VALUES), this.exact]
  }
}

function mistakeIn(total: WrittenValue, before: Exact, added: Exact): TotalMistake | null {
  if (says(total, before)) return 'scoreNotAdded'
  const flipped = [before.minus(added), added.minus(before), before.plus(added).negated()]
  return flipped.some((value) => says(total, value)) ? 'signFlipped' : null
}

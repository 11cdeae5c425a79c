import type { Exact } from '../../math/exact'
import type { Mistake } from '../mistake'
import type { Surd } from '../surd'

/** What a known mistake would give. A null value is the answer "undefined". */
export interface Slip {
  readonly mistake: Mistake
  readonly value: Surd | null
}

/** A slip for each value that exists. */
export const slips = (mistake: Mistake, ...values: (Exact | null | false)[]): Slip[] =>
  values.flatMap((exact) => (exact ? [{ mistake, value: { exact } }] : []))

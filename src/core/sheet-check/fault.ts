import type { Exact } from '../math/exact'
import type { Move } from '../rules/moves'
import type { Position } from '../rules/position'
import type { Side } from '../rules/side'
import type { Mistake } from '../sums/mistake'
import type { Sum } from '../sums/sum'
import type { MoveStep } from './row-fit'
import type { Impossibility } from './rule-breaks'

/** What went wrong with a running total, where it can be told. */
export type TotalMistake = 'scoreNotAdded' | 'signFlipped' | 'chipsNotAdded'

interface FaultPlace {
  /** The line of the file, from 1. */
  readonly row: number
  readonly side: Side
  /** The text of the cell at fault. */
  readonly written: string
  /** The board before the move. */
  readonly position: Position
}

export type SheetFault = FaultPlace &
  (
    | {
        readonly kind: 'wrongScore'
        /** Null for a slide, which has no score. */
        readonly sum: Sum | null
        readonly right: Exact
        readonly mistake: Mistake | null
      }
    | {
        readonly kind: 'wrongTotal'
        /** What the writer had before this row, with any earlier slip, and what the row adds. */
        readonly before: Exact
        readonly added: Exact
        readonly mistake: TotalMistake | null
      }
    | {
        readonly kind: 'illegalMove'
        readonly reason: Impossibility | 'notLongest' | 'unfinishedChain'
        /** The correction that makes later rows legal. The check goes on as if it were accepted. */
        readonly proposal: MoveStep | null
        readonly legal: readonly Move[]
      }
    | { readonly kind: 'missedCapture'; readonly legal: readonly Move[] }
    | {
        /** A move that the other column needs is not on the sheet, before or at this row. */
        readonly kind: 'missingMove'
        readonly proposal: Move | null
        readonly legal: readonly Move[]
      }
  )

export type ArithmeticFault = Extract<SheetFault, { kind: 'wrongScore' | 'wrongTotal' }>

import { Exact } from '../math/exact'
import type { Position } from '../rules/position'
import { bySide, opponent, SIDES, type BySide, type Side } from '../rules/side'
import { pointsOf, scoreMove } from '../scoring/jump'
import { remainingChips } from '../scoring/remaining'
import type { ScoreRules } from '../scoring/score-rules'
import type { Mistake } from '../sums/mistake'
import { slipsOf } from '../sums/slips/slips'
import type { Sum } from '../sums/sum'
import type { ColumnRow } from './columns'
import type { ArithmeticFault, SheetFault } from './fault'
import type { MoveStep } from './row-fit'
import { RunningTotal } from './running-total'
import type { TurnReading } from './turn-readings'
import { says, type WrittenValue } from './written-value'

/** A row that was read as a slide or a jump, with its true total. */
export interface CheckedRow extends MoveStep {
  readonly row: number
  readonly side: Side
  /** The board before the move. */
  readonly position: Position
  readonly total: Exact
}

interface ArithmeticCheck {
  readonly faults: SheetFault[]
  readonly rows: CheckedRow[]
  /** What the sheet makes of each side's captures, and of its remaining chips if it counts them. */
  readonly claimed: BySide<Exact>
  readonly countsChips: BySide<boolean>
  /** The sheet itself shows that the game ended with a count. */
  readonly showsCount: boolean
}

function mistakeBehind(score: WrittenValue, sum: Sum): Mistake | null {
  const fitting = slipsOf(sum).filter(
    ({ value }) => value && !value.stray && says(score, value.exact),
  )
  const [mistake = null, other] = new Set(fitting.map((slip) => slip.mistake))
  return other ? null : mistake
}

/** Checks a row whose true score is `right`, and adds it to the running total. */
export function checkRow(
  running: RunningTotal,
  { line, side, score, total }: Pick<ColumnRow, 'line' | 'side' | 'score' | 'total'>,
  sum: Sum | null,
  right: Exact,
  position: Position,
): ArithmeticFault[] {
  const place = { row: line, side, position }
  const faults: ArithmeticFault[] = []
  if (score && !says(score, right)) {
    const mistake = sum && mistakeBehind(score, sum)
    faults.push({ ...place, kind: 'wrongScore', written: score.text, sum, right, mistake })
  }
  const slip = running.add(right, score, total)
  if (slip && total) faults.push({ ...place, kind: 'wrongTotal', written: total.text, ...slip })
  return faults
}

/** Checks one player's Score and Total cells, row by row. */
class ColumnCheck {
  readonly faults: SheetFault[] = []
  readonly total = new RunningTotal()
  countsChips = false
  /** The row that counts the chips says so or is right, so it is not just a slip in the last total. */
  showsCount = false
  private next = 0

  constructor(
    private readonly side: Side,
    private readonly column: readonly ColumnRow[],
  ) {}

  /** The rows that have not been checked. */
  get rest(): readonly ColumnRow[] {
    return this.column.slice(this.next)
  }

  /** Checks a move's row, after any rows above it that only repeat the total. */
  checkMove(row: ColumnRow, { jump }: MoveStep, position: Position): void {
    for (let above; (above = this.column[this.next++]) && above !== row;) {
      this.check(above, null, Exact.ZERO, position)
    }
    this.check(row, jump && { kind: 'jump', jump }, jump?.points ?? Exact.ZERO, position)
  }

  /**
   * Checks the rows below the last move. The chips are counted in the row that says so or has a
   * score, or else in the first one whose total is not the running total.
   */
  checkEnd(position: Position): void {
    const chips = remainingChips(position, this.side)
    for (const row of this.rest) {
      const isRepeat = !row.total || this.total.wouldReach(Exact.ZERO, row.total)
      if (this.countsChips || (isRepeat && !row.countsChips && !row.score)) {
        this.check({ ...row, score: null }, null, Exact.ZERO, position)
      } else {
        const faultsBefore = this.faults.length
        this.check(row, { kind: 'tally', scores: [], chips }, pointsOf(chips), position)
        this.countsChips = true
        this.showsCount = row.countsChips || this.faults.length === faultsBefore
      }
    }
  }

  private check(row: ColumnRow, sum: Sum | null, right: Exact, position: Position): void {
    this.faults.push(...checkRow(this.total, row, sum, right, position))
  }
}

/** `end` is the last board, if every move on the sheet was read. */
export function checkArithmetic(
  turns: readonly TurnReading[],
  columns: BySide<readonly ColumnRow[]>,
  end: Position | null,
  rules: ScoreRules,
): ArithmeticCheck {
  const checks = bySide((side) => new ColumnCheck(side, columns[side]))
  const rows: CheckedRow[] = []
  for (const { before: position, move, steps } of turns) {
    const side = position.toMove
    const check = checks[side]
    if (steps.length === 0) check.total.add(pointsOf(scoreMove(position, move, rules)), null, null)
    for (const { row, chip, from, to, jump } of steps) {
      const step = { chip, from, to, jump }
      check.checkMove(row, step, position)
      rows.push({ ...step, row: row.line, side, position, total: check.total.exact })
    }
  }
  if (end) for (const side of SIDES) checks[side].checkEnd(end)

  const forgotten = end ? SIDES.flatMap((side) => chipsForgotten(side, checks, end)) : []
  return {
    faults: [...checks.a.faults, ...checks.b.faults, ...forgotten],
    rows,
    showsCount: checks.a.showsCount || checks.b.showsCount,
    claimed: bySide((side) => checks[side].total.claimed),
    countsChips: bySide(
      (side) => checks[side].countsChips || forgotten.some((fault) => fault.side === side),
    ),
  }
}

/** A last row that has one side's final total, and only the running total of the other. */
function chipsForgotten(side: Side, checks: BySide<ColumnCheck>, position: Position): SheetFault[] {
  const [own, other] = [checks[side], checks[opponent(side)]]
  const last = own.rest.at(-1)
  const added = pointsOf(remainingChips(position, side))
  const isBesideFinal = other.countsChips && last?.line === other.rest.at(-1)?.line
  if (own.countsChips || added.isZero || !isBesideFinal || !last?.total) return []
  const place = { row: last.line, side, position, written: last.total.text }
  return [
    { ...place, kind: 'wrongTotal', before: own.total.claimed, added, mistake: 'chipsNotAdded' },
  ]
}

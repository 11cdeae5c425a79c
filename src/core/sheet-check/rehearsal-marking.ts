import { turnsOf, type Game } from '../game/game'
import { Exact } from '../math/exact'
import type { Position } from '../rules/position'
import type { Side } from '../rules/side'
import { pointsOf } from '../scoring/jump'
import { remainingChips } from '../scoring/remaining'
import type { Sum } from '../sums/sum'
import { VARIANTS, type DamathVariantId } from '../variants/variants'
import { align } from './alignment'
import { checkRow } from './arithmetic'
import type { SheetGame } from './better-fit'
import type { MoveRow } from './columns'
import { isBlank } from './editing'
import type { ArithmeticFault } from './fault'
import { moveAsTyped } from './offers'
import type { WrittenColumn } from './rehearsal-fields'
import { fitOfMove, stepsOf, type MoveStep } from './row-fit'
import { RunningTotal } from './running-total'
import { moveReaderFor } from './written-move'
import { readWrittenValue, says } from './written-value'

export type RowSlip =
  | ArithmeticFault
  | { readonly kind: 'blank'; readonly field: 'score' | 'total'; readonly right: Exact }
  | { readonly kind: 'wrongMove' | 'extraRow'; readonly written: string }
  | { readonly kind: 'missingMove' }

export interface MarkedRow {
  /** Its number on the player's sheet. Null for a move that has no row, and for the count. */
  readonly line: number | null
  /** What was played. Null for a row that records nothing, and for the count. */
  readonly step: MoveStep | null
  readonly slips: readonly RowSlip[]
}

export interface MarkedColumn {
  /** In the order of play. The last one counts the remaining chips. */
  readonly rows: readonly MarkedRow[]
  /** How many moves, scores and totals were to be written. */
  readonly asked: number
}

type PlayedStep = MoveStep & { readonly position: Position }
type Cells = Pick<MoveRow, 'line' | 'side' | 'score' | 'total'>

/** The costs that match rows with moves. One bad row is likelier than a missing row and an extra one. */
const COST = { otherScore: 1, partlyRight: 4, whollyWrong: 7, gap: 5 }

function readRows(written: WrittenColumn, variant: DamathVariantId, side: Side): MoveRow[] {
  const { chips } = VARIANTS[variant]
  const readMove = moveReaderFor(chips)
  return written.rows.flatMap((cells, index) => {
    const text = moveAsTyped(cells.move, chips)
    const [score, total] = [readWrittenValue(cells.score), readWrittenValue(cells.total)]
    if (isBlank({ move: text, score: cells.score.trim(), total: cells.total.trim() })) return []
    return { line: index + 1, side, text, move: readMove(text), countsChips: false, score, total }
  })
}

function moveCost({ move }: MoveRow, step: MoveStep): number {
  const fit = fitOfMove(move, step)
  if (!fit || move.form === 'unreadable') return COST.whollyWrong
  return fit.isMiswritten || fit.doubt > 0 ? COST.partlyRight : 0
}

function matchCost(step: MoveStep, row: MoveRow): number {
  const isScoreRight = row.score ? says(row.score, step.jump?.points ?? Exact.ZERO) : !step.jump
  return moveCost(row, step) + (isScoreRight ? 0 : COST.otherScore)
}

/** A blank is a slip, except in a slide's row and as the score of a division by zero. */
function arithmeticSlips(
  running: RunningTotal,
  cells: Cells,
  sum: Sum | null,
  right: Exact,
  position: Position,
): RowSlip[] {
  const faults = checkRow(running, cells, sum, right, position)
  if (!sum) return faults
  const isUndefined = sum.kind === 'jump' && sum.jump.result === null
  return [
    ...(cells.score || isUndefined ? [] : [{ kind: 'blank', field: 'score', right } as const]),
    ...faults,
    ...(cells.total ? [] : [{ kind: 'blank', field: 'total', right: running.exact } as const]),
  ]
}

function markRow(running: RunningTotal, step: PlayedStep, row: MoveRow | null): RowSlip[] {
  const { jump, position } = step
  const points = jump?.points ?? Exact.ZERO
  if (!row) {
    // Later totals may or may not include a capture that has no row. Either way it is one slip.
    running.add(points, readWrittenValue('0'), null)
    return [{ kind: 'missingMove' }]
  }
  const slips = arithmeticSlips(running, row, jump && { kind: 'jump', jump }, points, position)
  if (row.text === '') return [{ kind: 'missingMove' }, ...slips]
  return moveCost(row, step) > 0 ? [{ kind: 'wrongMove', written: row.text }, ...slips] : slips
}

/**
 * Compares what a player wrote with the finished game. Rows are matched with moves by what they say,
 * so a row that is left out or written twice is one slip, and the rows after it are still right.
 */
export function markColumn(
  game: Game,
  { variant, options }: SheetGame,
  side: Side,
  written: WrittenColumn,
): MarkedColumn {
  const steps = turnsOf(game)
    .filter((turn) => turn.side === side)
    .flatMap(({ before, move }) =>
      stepsOf(before, move, options).map((step): PlayedStep => ({ ...step, position: before })),
    )
  const running = new RunningTotal()
  const matched = align(steps, readRows(written, variant, side), matchCost, COST.gap)
  const rows = matched.map(([step, row]): MarkedRow => {
    if (step) return { line: row?.line ?? null, step, slips: markRow(running, step, row) }
    running.add(Exact.ZERO, row.score, row.total)
    return { line: row.line, step, slips: [{ kind: 'extraRow', written: row.text }] }
  })

  const chips = remainingChips(game.position, side)
  const count = {
    line: written.rows.length + 1,
    side,
    score: readWrittenValue(written.count.score),
    total: readWrittenValue(written.count.total),
  }
  const tally: Sum = { kind: 'tally', scores: [], chips }
  const slips = arithmeticSlips(running, count, tally, pointsOf(chips), game.position)
  return {
    rows: [...rows, { line: null, step: null, slips }],
    asked: steps.length + 2 * (steps.filter(({ jump }) => jump).length + 1),
  }
}

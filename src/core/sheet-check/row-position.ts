import { legalMoves, movesAlong } from '../rules/moves'
import type { Position } from '../rules/position'
import { opponent, SIDES, type Side } from '../rules/side'
import type { ScoreRules } from '../scoring/score-rules'
import type { SheetCheck } from './check'
import { lastRowOf, type SheetPlace } from './editing'
import type { PaperSheet } from './paper'
import { stepsOf, type MoveStep } from './row-fit'

/** The game as it stood when a row was written. */
export interface RowPosition {
  /** The board before the move. */
  readonly position: Position
  /** The jumps of this move that earlier rows hold. */
  readonly made: readonly MoveStep[]
}

/** The last row of this player's that was read as a move, or 0. */
export const lastMoveRowOf = ({ rows }: SheetCheck, side: Side): number =>
  rows.filter((row) => row.side === side).at(-1)?.row ?? 0

export function lastRowPosition({ position, rows, openRoute }: SheetCheck): RowPosition {
  return { position, made: openRoute.length > 1 ? rows.slice(1 - openRoute.length) : [] }
}

/** Null below the player's last move, unless it is their turn there. */
export function positionAtRow(check: SheetCheck, { row, side }: SheetPlace): RowPosition | null {
  const own = check.rows.filter((step) => step.side === side)
  const position = own.find((step) => step.row >= row)?.position
  if (position) {
    return { position, made: own.filter((step) => step.position === position && step.row < row) }
  }
  return check.position.toMove === side && !check.winner ? lastRowPosition(check) : null
}

/** Each slide or jump that the rules allow in the next row. */
export function legalSteps(
  { game }: SheetCheck,
  { position, made }: RowPosition,
  rules: ScoreRules,
): MoveStep[] {
  const route = made.flatMap(({ from, to }, index) => (index === 0 ? [from, to] : to))
  const steps = movesAlong(legalMoves(position, game.setup.moveRules), route).flatMap(
    (move) => stepsOf(position, move, rules)[made.length] ?? [],
  )
  return [...new Map(steps.map((step) => [step.from + step.to, step])).values()]
}

/**
 * Where the paper goes on: the next move, and after the end each player's count of their chips.
 * Past a row that cannot be read, the players are taken to alternate.
 */
export function nextSheetPlace(
  sheet: PaperSheet,
  check: SheetCheck,
  lastSide: Side,
): SheetPlace | null {
  if (!check.isReadToEnd || !check.winner) {
    const side = check.isReadToEnd ? check.position.toMove : opponent(lastSide)
    return { side, row: lastRowOf(sheet, side) + 1 }
  }
  const side = SIDES.find((own) => lastRowOf(sheet, own) === lastMoveRowOf(check, own))
  return side ? { side, row: Math.max(...SIDES.map((own) => lastMoveRowOf(check, own))) + 1 } : null
}

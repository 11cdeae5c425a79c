import type { Move } from '../rules/moves'
import { opponent } from '../rules/side'
import type { ScoreRules } from '../scoring/score-rules'
import type { SheetCheck } from './check'
import { cellsAt, spliced, type SheetPlace } from './editing'
import type { SheetFault } from './fault'
import { EMPTY_CELLS, type PaperSheet } from './paper'
import { stepsOf, type MoveStep } from './row-fit'
import { writeLanding } from './written-move'

const meaning = ({ chip, to }: MoveStep) => ({ meant: writeLanding(chip, to) })

/** Notes the move that was played, and keeps what was written. */
export const withMeant = (sheet: PaperSheet, place: SheetPlace, step: MoveStep): PaperSheet =>
  spliced(sheet, place, 1, { ...cellsAt(sheet, place), ...meaning(step) })

/** Gives a move that was left off the sheet its rows, in which nothing is written. */
export function withMissingMove(
  sheet: PaperSheet,
  { rows }: SheetCheck,
  { row, side, position }: SheetFault,
  move: Move,
  rules: ScoreRules,
): PaperSheet {
  const reply = rows.findIndex((step) => step.row === row && step.side === opponent(side))
  const above = rows.slice(0, reply < 0 ? undefined : reply).filter((step) => step.side === side)
  const added = stepsOf(position, move, rules).map((step) => ({ ...EMPTY_CELLS, ...meaning(step) }))
  return spliced(sheet, { side, row: (above.at(-1)?.row ?? 0) + 1 }, 0, ...added)
}

/** The game was played on after these, or had already ended, so its result is known. */
const NEEDING_NO_DECISION = ['notLongest', 'unfinishedChain', 'gameOver']

/** The first row about which the arbiter must decide before the result can stand. */
export function openQuestionOf({ faults, unclear }: SheetCheck): SheetPlace | null {
  const isOpen = (fault: SheetFault) =>
    fault.kind === 'missingMove' ||
    (fault.kind === 'illegalMove' && !NEEDING_NO_DECISION.includes(fault.reason))
  return faults.find(isOpen) ?? unclear
}

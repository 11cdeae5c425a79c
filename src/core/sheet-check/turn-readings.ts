import type { MoveRules } from '../rules/move-rules'
import { legalMoves, type Move } from '../rules/moves'
import type { Position } from '../rules/position'
import type { ScoreRules } from '../scoring/score-rules'
import type { MoveRow } from './columns'
import { fitOf, stepsOf, type MoveStep } from './row-fit'
import { ruleBreakingMoves, type RuleBreak } from './rule-breaks'

export interface SheetRules {
  readonly moveRules: MoveRules
  readonly scoreRules: ScoreRules
}

export interface ReadStep extends MoveStep {
  readonly row: MoveRow
  readonly isMiswritten: boolean
}

/** One move, and the rows that are taken to record it. */
export interface TurnReading {
  readonly before: Position
  readonly move: Move
  /** Empty for a move that was left off the sheet. Short for a chain in which the sheet ends. */
  readonly steps: readonly ReadStep[]
  readonly ruleBreak: RuleBreak | null
  /** How unlikely the reading is, in hundredths of a fault. */
  readonly cost: number
}

/**
 * A correction costs a little more than the one fault of a reading that stops at its row, so it is
 * proposed only when a later row bears it out.
 */
export const COST = {
  ruleBreak: 95,
  stop: 100,
  miswritten: 110,
  leftOff: 160,
  /** For a slip in rows that would be right for another move. */
  doubted: 90,
  /** For a row that is legal as it stands. */
  rewritten: 220,
  unreadRow: 40,
  openChain: 10,
}

const miswrittenIn = ({ steps }: TurnReading) => steps.filter((step) => step.isMiswritten).length

/** The rows that the side to move has yet to account for. */
export interface NextRows {
  at(offset: number): MoveRow | undefined
  /** The other side has none left. */
  readonly areLast: boolean
}

function readingOf(
  before: Position,
  move: Move,
  rows: NextRows,
  { scoreRules }: SheetRules,
): TurnReading | null {
  const steps: ReadStep[] = []
  let cost = 0
  for (const step of stepsOf(before, move, scoreRules)) {
    const row = rows.at(steps.length)
    if (!row) {
      if (steps.length === 0 || !rows.areLast) return null
      cost += COST.openChain
      break
    }
    const fit = fitOf(row, step)
    if (!fit) return null
    steps.push({ ...step, row, isMiswritten: fit.isMiswritten })
    cost += fit.doubt
  }
  return { before, move, steps, ruleBreak: null, cost }
}

/** Whether the sheet ends in the middle of this capture. */
export const isOpenChain = ({ move, steps }: TurnReading): boolean =>
  steps.length > 0 && steps.length < move.taken.length

/** The ways to read the next rows as one move. Without `allowFaults`, only legal moves as written. */
export function turnReadings(
  before: Position,
  rows: NextRows,
  rules: SheetRules,
  allowFaults: boolean,
): TurnReading[] {
  const legal = legalMoves(before, rules.moveRules)
  const fitting = legal.flatMap((move) => readingOf(before, move, rows, rules) ?? [])
  const asWritten = fitting.filter((reading) => miswrittenIn(reading) === 0)
  // Rows that are right in every way for one move are not called a slip in another without cause.
  const exact = asWritten.filter(({ cost }) => cost === 0)
  const plain = exact.length > 0 ? exact : asWritten
  if (!allowFaults) return plain

  const each = asWritten.length > 0 ? COST.rewritten : COST.miswritten
  const corrected = fitting.map((one) => {
    const added = plain.includes(one) ? 0 : each * miswrittenIn(one) || COST.doubted
    return { ...one, cost: one.cost + added }
  })
  if (asWritten.length > 0) return corrected

  const broken = ruleBreakingMoves(before, legal, rules.moveRules).flatMap(
    ({ move, ruleBreak }) => {
      const reading = readingOf(before, move, rows, rules)
      if (!reading || miswrittenIn(reading) > 0) return []
      return { ...reading, ruleBreak, cost: reading.cost + COST.ruleBreak }
    },
  )
  const leftOff = legal.map((move) => ({
    before,
    move,
    steps: [],
    ruleBreak: null,
    cost: COST.leftOff,
  }))
  return [...corrected, ...broken, ...leftOff]
}

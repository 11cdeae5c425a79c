import * as v from 'valibot'
import { LONGEST_MOVE } from '../game/events'
import { COMPUTER_LEVELS } from '../game/players'
import { LIFT_TAKEN } from '../rules/move-rules'
import { SIDES } from '../rules/side'
import { listUpTo, textUpTo } from '../schema'
import { DAMA_TAKES_DAMA, DIFFERENCES, QUOTIENTS } from '../scoring/score-rules'
import { MISTAKES } from '../sums/mistake'
import { DAMATH_VARIANTS } from '../variants/variants'
import { LONGEST_PAPER_CELL } from './paper'

/** A contest's 20 minutes leave time for far fewer. */
export const MOST_WRITTEN_ROWS = 300
/** The forty-move rule ends a game long before this. */
const MOST_MOVES = 4000
const MOST_COSTLY_MOVES = 3
const LONGEST_ROUTE = 160

const Cell = textUpTo(LONGEST_PAPER_CELL)
const countUpTo = (most: number) => v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most))

export const SHEET_GAME_FIELDS = {
  variant: v.picklist(DAMATH_VARIANTS),
  options: v.object({
    damaTakesDama: v.picklist(DAMA_TAKES_DAMA),
    quotients: v.picklist(QUOTIENTS),
    differences: v.picklist(DIFFERENCES),
    liftTaken: v.picklist(LIFT_TAKEN),
  }),
}

/** One player's half of the sheet as they wrote it, and the row that counts their remaining chips. */
export const WrittenColumnSchema = v.object({
  rows: listUpTo(MOST_WRITTEN_ROWS, v.object({ move: Cell, score: Cell, total: Cell })),
  count: v.object({ score: Cell, total: Cell }),
})

/** The slips in writing a move down. Every other kind is one of arithmetic. */
export const MOVE_SLIPS = ['wrongMove', 'missingMove', 'extraRow'] as const

const SlipSchema = v.object({
  kind: v.picklist(['wrongScore', 'wrongTotal', 'blank', ...MOVE_SLIPS]),
  mistake: v.nullable(v.picklist([...MISTAKES, 'scoreNotAdded', 'signFlipped', 'chipsNotAdded'])),
})

const CostlyMoveSchema = v.object({
  /** Counts both sides' moves, from 1. */
  number: countUpTo(MOST_MOVES),
  played: textUpTo(LONGEST_ROUTE),
  better: textUpTo(LONGEST_ROUTE),
})

/** One player's part in a rehearsal. */
export const REHEARSAL_FIELDS = {
  ...SHEET_GAME_FIELDS,
  side: v.picklist(SIDES),
  /** The computer's level, or null against a teammate. */
  level: v.nullable(v.picklist(COMPUTER_LEVELS)),
  verdict: v.picklist(['win', 'draw', 'loss']),
  moves: listUpTo(MOST_MOVES, textUpTo(LONGEST_MOVE)),
  written: WrittenColumnSchema,
  /** How many moves, scores and totals were to be written. */
  asked: countUpTo(MOST_MOVES),
  slips: listUpTo(MOST_MOVES, SlipSchema),
  /** Null if the coach's review did not finish. */
  costlyMoves: v.nullable(listUpTo(MOST_COSTLY_MOVES, CostlyMoveSchema)),
}

export type WrittenColumn = v.InferOutput<typeof WrittenColumnSchema>
export type RehearsalSlip = v.InferOutput<typeof SlipSchema>
export type CostlyMove = v.InferOutput<typeof CostlyMoveSchema>
export type Rehearsal = v.InferOutput<v.ObjectSchema<typeof REHEARSAL_FIELDS, undefined>>

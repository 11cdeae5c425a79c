import * as v from 'valibot'
import { LONGEST_NAME } from '../game/players'
import { SIDES } from '../rules/side'
import { IdSchema, listUpTo, textUpTo } from '../schema'
import { LONGEST_PAPER_CELL, MOST_PAPER_ROWS, type PaperSheet } from './paper'
import { SHEET_GAME_FIELDS } from './rehearsal-fields'

const [Name, Cell] = [textUpTo(LONGEST_NAME), textUpTo(LONGEST_PAPER_CELL)]
const Cells = v.object({ move: Cell, score: Cell, total: Cell, meant: v.optional(Cell) })

const SheetSchema: v.GenericSchema<PaperSheet> = v.object({
  names: v.object({ a: Name, b: Name }),
  rows: listUpTo(MOST_PAPER_ROWS, v.object({ line: v.number(), a: Cells, b: Cells })),
})

export const SavedSheetSchema = v.object({
  id: textUpTo(100),
  startedAt: v.number(),
  /** It rises with every change, so it tells the later of two copies whatever the clock says. */
  revision: v.optional(v.number(), 0),
  ...SHEET_GAME_FIELDS,
  sheet: SheetSchema,
  countUp: v.boolean(),
  /** For a table's sheet: the class or meet, and then both players. */
  ownerIds: listUpTo(3, IdSchema),
  /** For a table's sheet: the seat in the pairing of the player who moved first. */
  firstSeat: v.picklist(SIDES),
})

/** A sheet in the checker. */
export type SavedSheet = v.InferOutput<typeof SavedSheetSchema>

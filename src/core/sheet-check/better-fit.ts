import { PRESETS, type Options } from '../variants/presets'
import { DAMATH_VARIANTS, type DamathVariantId } from '../variants/variants'
import { checkSheet } from './check'
import type { PaperSheet } from './paper'

/** The opening shows which chips are in play. */
const OPENING_ROWS = 6

export interface SheetGame {
  readonly variant: DamathVariantId
  readonly options: Options
}

/** A row that could not be read counts as a fault. */
function misfitOf(sheet: PaperSheet, game: SheetGame): number {
  const { faults, rows } = checkSheet(sheet, game)
  return faults.length - rows.length
}

/** The first of the games that fit best. */
function bestFitting(sheet: PaperSheet, first: SheetGame, others: readonly SheetGame[]): SheetGame {
  return [first, ...others]
    .map((game) => ({ game, misfit: misfitOf(sheet, game) }))
    .reduce((best, other) => (other.misfit < best.misfit ? other : best)).game
}

/** Another variant or preset under which the sheet has fewer faults, if there is one. */
export function betterFit(sheet: PaperSheet, chosen: SheetGame): SheetGame | null {
  const opening = { ...sheet, rows: sheet.rows.slice(0, OPENING_ROWS) }
  const variants = DAMATH_VARIANTS.map((variant) => ({ ...chosen, variant }))
  const game = bestFitting(opening, chosen, variants)
  const presets = Object.values(PRESETS).map(({ options }) => ({ ...game, options }))
  const best = bestFitting(sheet, game, presets)
  return best !== chosen && bestFitting(sheet, chosen, [best]) === best ? best : null
}

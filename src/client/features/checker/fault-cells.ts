import { isSamePlace, type PaperField, type SheetPlace } from '@/core/sheet-check/editing'
import type { SheetFault } from '@/core/sheet-check/fault'

const fieldOfFault = ({ kind }: SheetFault): PaperField =>
  kind === 'wrongScore' ? 'score' : kind === 'wrongTotal' ? 'total' : 'move'

/** The index of the fault in this cell, or -1. A missing move has no cell. */
export const faultIndexAt = (faults: readonly SheetFault[], place: SheetPlace, field: PaperField) =>
  faults.findIndex(
    (fault) =>
      fault.kind !== 'missingMove' && isSamePlace(fault, place) && fieldOfFault(fault) === field,
  )

import { isMoveSlip } from '@/core/sheet-check/rehearsal'
import type { Rehearsal } from '@/core/sheet-check/rehearsal-fields'

/** What is followed over time, by its name under `training.trend`. Null is not known. */
export const TRENDS = {
  slips: ({ slips }: Rehearsal) => slips.filter((slip) => !isMoveSlip(slip)).length,
  miswritten: ({ slips }: Rehearsal) => slips.filter(isMoveSlip).length,
  costly: ({ costlyMoves }: Rehearsal) => costlyMoves?.length ?? null,
}

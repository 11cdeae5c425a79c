import { useI18n } from 'vue-i18n'
import { slipCounts } from '@/core/sheet-check/rehearsal'
import type { Rehearsal, RehearsalSlip } from '@/core/sheet-check/rehearsal-fields'

const MOST_NAMED = 3

/** The commonest slips in these rehearsals, each with its count. */
export function useSlipWords() {
  const { t } = useI18n()

  function nameOf({ kind, mistake }: RehearsalSlip): string {
    if (!mistake) return t(`training.slip.${kind}`)
    return kind === 'wrongTotal'
      ? t(`sheetCheck.totalMistake.${mistake}`)
      : t(`skills.mistake.${mistake}`)
  }

  return (rehearsals: readonly Rehearsal[]): string =>
    slipCounts(rehearsals)
      .slice(0, MOST_NAMED)
      .map(({ slip, count }) => `${nameOf(slip)} (${count})`)
      .join(', ')
}

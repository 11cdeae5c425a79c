import { useI18n } from 'vue-i18n'
import { writeValue, type NumberStyle } from '@/core/math/notation'
import { trueMinus } from '@/core/math/typeset'
import type { RowSlip } from '@/core/sheet-check/rehearsal-marking'
import { useFaultSentences } from '../fault-sentences'

/** What is wrong in a row of a rehearsal's sheet, and what would be right. */
export function useRowSlipSentences() {
  const { t } = useI18n()
  const faultSentences = useFaultSentences()

  return (slip: RowSlip, style: NumberStyle): string[] => {
    switch (slip.kind) {
      case 'blank':
        return [t(`training.blank.${slip.field}`, { right: writeValue(slip.right, style) })]
      case 'missingMove':
        return [t('training.written.missingMove')]
      case 'wrongMove':
        return [t('training.written.wrongMove', { written: trueMinus(slip.written) })]
      case 'extraRow':
        return [t('training.written.extraRow')]
      default:
        return faultSentences(slip)
    }
  }
}

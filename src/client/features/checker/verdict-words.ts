import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Winner } from '@/core/game/game'
import { openQuestionOf } from '@/core/sheet-check/corrections'
import { useCheckedSheet } from './checked-sheet'

/** What the check comes to, for the screen and the printed sheet. */
export function useCheckWords() {
  const { t } = useI18n()
  const { sheet, check, nameOf } = useCheckedSheet()

  const outcome = (winner: Winner) =>
    winner === 'draw' ? t('game.draw') : t('game.wins', { name: nameOf(winner) })

  const headline = computed(() => {
    const { winner } = check.value
    return winner ? outcome(winner) : t('checker.soFar')
  })

  const remarks = computed(() => {
    const { faults, winner, claimed, isReadToEnd, isRuleBroken } = check.value
    const corrected = sheet.value.rows.flatMap(({ a, b }) => [a, b]).filter(({ meant }) => meant)
    const isSettled = winner && !openQuestionOf(check.value)
    const isSame = winner === claimed.winner
    return [
      faults.length > 0 && t('checker.faults', faults.length),
      faults.length === 0 && corrected.length === 0 && t('sheetCheck.noFaults'),
      corrected.length > 0 && t('checker.corrections', corrected.length),
      !isReadToEnd && t('sheetCheck.stopped'),
      isRuleBroken && t('sheetCheck.asPlayed'),
      isSettled &&
        faults.length > 0 &&
        t(isSame ? 'sheetCheck.sameWinner' : 'sheetCheck.otherWinner'),
    ].flatMap((remark) => remark || [])
  })

  return { headline, remarks }
}

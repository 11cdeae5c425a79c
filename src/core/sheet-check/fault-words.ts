import { Exact } from '../math/exact'
import { totalFormsOf, writeSum, writeValue } from '../math/notation'
import { trueMinus } from '../math/typeset'
import type { Move } from '../rules/moves'
import { occupant, type Position } from '../rules/position'
import { writeSquare } from '../rules/square'
import { workingOf, writeEquation, writeRemaining } from '../scoring/working'
import type { Sum } from '../sums/sum'
import type { SheetFault } from './fault'
import { writeLanding } from './written-move'
import { readWrittenValue } from './written-value'

type Translate = (key: string, details?: Record<string, string | number>) => string

const MOST_MOVES_NAMED = 3

/** A whole move by its chip and each landing: `−9 → (4,3) → (2,1)`. */
export function writeChipRoute(position: Position, { from, route }: Move): string {
  const chip = trueMinus(occupant(position, from).chip ?? '')
  return [chip, ...route.slice(1).map(writeSquare)].join(' → ')
}

function writeWorking(sum: Sum, right: Exact, t: Translate): string {
  if (sum.kind !== 'jump') {
    const terms = sum.kind === 'tally' ? sum.chips.map(writeRemaining) : []
    return terms.length > 0 ? `${writeSum(terms)} = ${writeValue(right)}` : writeValue(right)
  }
  const { equations } = workingOf(sum.jump, 'fraction')
  return equations.map((line) => writeEquation(line, t('common.undefinedScore'))).join('; ')
}

/** The right value. Where the paper has a decimal, so has this, or the two could not be compared. */
function writeRight(right: Exact, written: string): string {
  if (!/\d[.,][\d(]/.test(written)) return writeValue(right)
  const versus = readWrittenValue(written)?.readings[0]?.value
  const { exact, equivalent } = totalFormsOf(right, 'decimal', versus)
  return `${exact} ${equivalent}`.trimEnd()
}

/** What is wrong, in one sentence, and then what would be right and the likely mistake. */
export function sentencesOfFault(fault: SheetFault, t: Translate): [string, ...string[]] {
  const { written, position } = fault
  const routesOf = (moves: readonly Move[]) =>
    moves
      .slice(0, MOST_MOVES_NAMED)
      .map((move) => writeChipRoute(position, move))
      .join('; ')
  const likely = (mistake: string) => t('sheetCheck.likely', { mistake })

  switch (fault.kind) {
    case 'wrongScore': {
      const { sum, right, mistake } = fault
      if (!sum) return [t('sheetCheck.scoreWithoutCapture', { written })]
      return [
        t('sheetCheck.wrongScore', { written, right: writeRight(right, written) }),
        t('sheetCheck.working', { working: writeWorking(sum, right, t) }),
        ...(mistake ? [likely(t(`skills.mistake.${mistake}`))] : []),
      ]
    }
    case 'wrongTotal': {
      const { before, added, mistake } = fault
      const right = before.plus(added)
      const working = `${writeSum([writeValue(before), writeValue(added)])} = ${writeValue(right)}`
      return [
        t('sheetCheck.wrongTotal', { written, right: writeRight(right, written) }),
        ...(added.equals(Exact.ZERO) ? [] : [t('sheetCheck.working', { working })]),
        ...(mistake ? [likely(t(`sheetCheck.totalMistake.${mistake}`))] : []),
      ]
    }
    case 'missedCapture':
      return [
        t('sheetCheck.missedCapture', { written }),
        t('sheetCheck.due', { moves: routesOf(fault.legal) }),
      ]
    case 'missingMove': {
      const { proposal } = fault
      const proposed = proposal ? [t('sheetCheck.proposal', { move: routesOf([proposal]) })] : []
      return [t('sheetCheck.missingMove'), ...proposed]
    }
    case 'illegalMove': {
      const { reason, proposal, legal } = fault
      const what = t(`sheetCheck.illegal.${reason}`, { written })
      if (proposal) {
        return [what, t('sheetCheck.proposal', { move: writeLanding(proposal.chip, proposal.to) })]
      }
      const isCaptureDue = legal.some(({ taken }) => taken.length > 0)
      return isCaptureDue ? [what, t('sheetCheck.due', { moves: routesOf(legal) })] : [what]
    }
  }
}

import { Exact } from '../math/exact'
import { trueMinus } from '../math/typeset'
import { pointsOf } from '../scoring/jump'
import { remainingChips } from '../scoring/remaining'
import type { ScoreRules } from '../scoring/score-rules'
import { standardSpelling } from '../sums/spelling'
import type { SheetCheck } from './check'
import { cellsAt, type SheetPlace } from './editing'
import { lastMoveRowOf, legalSteps, positionAtRow } from './row-position'
import type { PaperSheet } from './paper'
import type { MoveStep } from './row-fit'
import { RunningTotal } from './running-total'
import { writeLanding } from './written-move'
import { readWrittenValue } from './written-value'

/** A row as the paper would have it, if its writer made no new slip. */
export interface Offer {
  /** Null for the count of the remaining chips. */
  readonly step: MoveStep | null
  readonly move: string
  /** Null for a slide, and for a division by zero. */
  readonly score: Exact | null
  readonly total: Exact
}

/** What the player's own arithmetic has come to above this row, with any slip that they carry. */
export function totalAbove(sheet: PaperSheet, check: SheetCheck, place: SheetPlace): Exact {
  const own = check.rows.filter(({ side }) => side === place.side)
  const points = new Map(own.map(({ row, jump }) => [row, jump?.points]))
  const running = new RunningTotal()
  for (let row = 1; row < place.row; row++) {
    const { score, total } = cellsAt(sheet, { ...place, row })
    running.add(points.get(row) ?? Exact.ZERO, readWrittenValue(score), readWrittenValue(total))
  }
  return running.claimed
}

/** `countLabel` is the text of the Move cell in a row that counts the remaining chips. */
export function offersAt(
  sheet: PaperSheet,
  check: SheetCheck,
  place: SheetPlace,
  rules: ScoreRules,
  countLabel: string,
): Offer[] {
  const above = totalAbove(sheet, check, place)
  const lastMove = lastMoveRowOf(check, place.side)
  const isUnread = sheet.rows
    .slice(lastMove, place.row - 1)
    .some((row) => row[place.side].move !== '')
  if (isUnread) return []
  if (check.winner && place.row > lastMove) {
    const score = pointsOf(remainingChips(check.position, place.side))
    return [{ step: null, move: countLabel, score, total: above.plus(score) }]
  }
  const atRow = positionAtRow(check, place)
  return (atRow ? legalSteps(check, atRow, rules) : []).map((step) => ({
    step,
    move: writeLanding(step.chip, step.to),
    score: step.jump?.result ? step.jump.points : null,
    total: above.plus(step.jump?.points ?? Exact.ZERO),
  }))
}

/** Only the keys that matter: `−9 to (4,3)` is `-943`. */
const keysOf = (text: string) =>
  standardSpelling(text)
    .replace(/sqrt|√/g, 'r')
    .replace(/²/g, '2')
    .replace(/[×*]/g, 'x')
    .replace(/÷/g, '/')
    .replace(/-+>|to?|sa?|[→>\s(),^]/g, '')

/** The offers that typed text may mean, likeliest first: by square, by chip and square, or by working. */
export function offersMatching(offers: readonly Offer[], typed: string): Offer[] {
  const keys = keysOf(typed)
  if (keys === '') return typed.trim() === '' ? [...offers] : []
  // Text with a word or an arrow in it begins with its chip, so 10 is not the square (1,0).
  const hasChip = /to|sa|[→>]/i.test(typed)
  const spellings = [
    ...offers.flatMap((offer) => (offer.step && !hasChip ? { offer, text: offer.step.to } : [])),
    ...offers.map((offer) => ({ offer, text: keysOf(offer.move) })),
    ...offers.flatMap((offer) => {
      const { jump } = offer.step ?? {}
      if (!jump || hasChip) return []
      const move = trueMinus(`${jump.taker.chip} ${jump.operator} (${jump.taken.chip})`)
      const isBegun = keys.length > keysOf(jump.taker.chip).length
      return isBegun ? { offer: { ...offer, move }, text: keysOf(move) } : []
    }),
  ]
  const whole = spellings.filter(({ text }) => text === keys)
  const found = whole.length > 0 ? whole : spellings.filter(({ text }) => text.startsWith(keys))
  return [...new Map(found.map(({ offer }) => [offer.move, offer])).values()]
}

/** A chip and two digits are a landing, legal or not. Other text stays as it was typed. */
export function moveAsTyped(typed: string, chips: readonly string[]): string {
  const [, start, x, y] = /^(.+)(\d)(\d)$/.exec(keysOf(typed)) ?? []
  const chip = chips.find((label) => keysOf(label) === start)
  return chip && !/[(,]/.test(typed) ? `${trueMinus(chip)} → (${x},${y})` : typed.trim()
}

import { writeValue } from '../math/notation'
import { trueMinus } from '../math/typeset'
import { writeSquare, type Square } from '../rules/square'
import { chipOf } from '../scoring/chip'
import type { Operator } from '../scoring/operator'
import { standardSpelling } from '../sums/spelling'

/** Coordinates as they were written, which may name no playable square. */
export interface WrittenSquare {
  readonly x: number
  readonly y: number
}

/** A Move cell. A chip is its label, or null if the variant has no such chip. */
export type WrittenMove =
  | { readonly form: 'landing'; readonly chip: string | null; readonly to: WrittenSquare }
  | {
      readonly form: 'working'
      readonly chip: string
      readonly operator: Operator
      readonly taken: string
      readonly to: WrittenSquare | null
    }
  | { readonly form: 'unreadable' }

const OPERATOR_SPELLINGS: Readonly<Record<Operator, readonly string[]>> = {
  '+': ['+'],
  '−': ['-'],
  '×': ['x'],
  '÷': ['÷', '/', ':'],
}

const ARROW = String.raw`(?:\b(?:(?:papunta|patungo) )?(?:to|sa)\b|-*>|[→⟶➔➜⇒@])`
const WITH_ARROW = new RegExp(
  String.raw`^(.+?),? ?${ARROW} ?[([]? ?(\d) ?[,;. ]? ?(\d) ?[)\]]?\.?$`,
)
const WITH_BRACKETS = /^(.+?)[ ,-]*\( ?(\d) ?[,;] ?(\d) ?\)$/

/** Drops all that does not tell one chip or operation from another, such as a dama's circle. */
function keyOf(spelt: string): string {
  return spelt
    .replace(/\*?sqrt/g, '√')
    .replace(/\^2/g, '²')
    .replace(/[×*·]/g, 'x')
    .replace(/dama|[\s()[\]{}'♛👑]/gu, '')
    .replace(/^\+/, '')
}

/** The label comes first. A pupil may also write 7/10 as 0.7, or 4√18 as 12√2. */
function spellingsOf(label: string): string[] {
  const chip = chipOf(label)
  if (chip.form === 'monomial') return [label, label.replaceAll('²', '2')]
  const forms = [writeValue(chip.value), writeValue(chip.value, 'decimal')]
  return [label, ...forms.map((form) => keyOf(standardSpelling(form)))]
}

type Working = Omit<Extract<WrittenMove, { form: 'working' }>, 'to'>

/** Every operation between two of the chips, by its spelling. `6x x 10y` needs no grammar this way. */
function workingsOf(chips: ReadonlyMap<string, string>): Map<string, Working> {
  const workings = new Map<string, Working>()
  for (const [operator, signs] of Object.entries(OPERATOR_SPELLINGS) as [Operator, string[]][]) {
    for (const [left, chip] of chips) {
      for (const [right, taken] of chips) {
        for (const sign of signs) {
          workings.set(left + sign + right, { form: 'working', chip, operator, taken })
        }
      }
    }
  }
  return workings
}

/** Reads the Move cells of a game that is played with these chips. */
export function moveReaderFor(labels: readonly string[]): (cell: string) => WrittenMove {
  const chips = new Map(labels.flatMap((label) => spellingsOf(label).map((key) => [key, label])))
  const workings = workingsOf(chips)

  return (cell) => {
    const spelt = standardSpelling(cell).replace(/(\d)(to|sa)|(to|sa)(\d)/g, '$1 $2$3 $4')
    const [, before = spelt, x, y] = WITH_ARROW.exec(spelt) ?? WITH_BRACKETS.exec(spelt) ?? []
    const to = x === undefined ? null : { x: Number(x), y: Number(y) }
    const key = keyOf(before.replace(/[=≈].*/, ''))
    const chip = chips.get(key) ?? chips.get(key.replace(/^d|d$/, ''))
    if (to && chip) return { form: 'landing', chip, to }
    const working = workings.get(key) ?? workings.get(key.replace(/x[24]$|^[24]x/, ''))
    if (working) return { ...working, to }
    return to ? { form: 'landing', chip: null, to } : { form: 'unreadable' }
  }
}

/** A slide, or one jump by its landing. It has only one reading, and needs no translation. */
export const writeLanding = (chip: string, to: Square): string =>
  `${trueMinus(chip)} → ${writeSquare(to)}`

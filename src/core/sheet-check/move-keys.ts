import { trueMinus } from '../math/typeset'
import { chipOf } from '../scoring/chip'
import { Exact } from '../math/exact'

// A keypad writes a move in three taps: its chip, and the two digits of its square.

const AWAITS_X = /→ \($/
const AWAITS_Y = /→ \(\d,$/

export const awaitsDigit = (move: string): boolean => AWAITS_X.test(move) || AWAITS_Y.test(move)

export const moveBegunWith = (chip: string): string => `${trueMinus(chip)} → (`

export const moveAfterDigit = (move: string, digit: string): string =>
  move + digit + (AWAITS_X.test(move) ? ',' : ')')

/** Takes back the last tap. Text from a keyboard loses its last character. */
export const moveAfterErase = (move: string): string =>
  AWAITS_X.test(move) ? '' : move.replace(/\d[,)]$|.$/u, '')

/** The chips in the order of the numbers that their labels begin with, so that each is quickly found. */
export function inKeyOrder(labels: readonly string[]): string[] {
  const numberOf = (label: string) => {
    const chip = chipOf(label)
    return 'coefficient' in chip ? Exact.of(chip.coefficient) : chip.value
  }
  return [...labels].sort((one, other) => numberOf(one).compare(numberOf(other)))
}

import { normaliseLabel } from '../../scoring/chip'
import { equation, isBetween, range, write, writeOperation } from '../numbers'
import type { SquaresPicture } from '../picture'
import { open, say, solved, touch, type ModelState, type ModelDisplay } from '../state'
import type { TaskOf } from '../task'

const LARGEST = 200
const MOST_PAIRS = 9

export interface Root {
  readonly outside: number
  readonly inside: number
}

export function rootOf(label: string): Root | null {
  const [, sign, outside, inside] =
    /^(-?)([1-9]\d{0,2})?√(\d{1,3})$/.exec(normaliseLabel(label)) ?? []
  return inside ? { outside: Number(`${sign}${outside ?? 1}`), inside: Number(inside) } : null
}

export function writeRoot(outside: number, inside: number): string {
  if (inside === 1 || outside === 0) return write(outside)
  return `${outside < 0 ? '−' : ''}${Math.abs(outside) === 1 ? '' : Math.abs(outside)}√${inside}`
}

/** `side` is the root of the pair's greatest square, which is 1 if it has no other. */
interface Pair {
  readonly id: string
  readonly small: number
  readonly large: number
  readonly side: number
}

type Figure = Omit<SquaresPicture, 'view' | 'choices'>

function pairsOf(value: number): Pair[] {
  return range(Math.floor(Math.sqrt(value)), 1)
    .filter((small) => value % small === 0)
    .map((small) => {
      const large = value / small
      const side = [large, small].map(Math.sqrt).find(Number.isInteger) ?? 1
      return { id: `pair:${small}`, small, large, side }
    })
}

/** A search through a number's factor pairs for the one with the greatest square. */
function search(value: number, read: (pair?: Pair) => { maths: string; figure: Figure }) {
  const pairs = isBetween(value, 4, LARGEST) ? pairsOf(value) : []
  const [best] = [...pairs].sort((a, b) => b.side - a.side)
  if (!best || best.side === 1 || pairs.length > MOST_PAIRS) return null
  const stateOf = (chosen?: Pair): ModelState => {
    const { maths, figure } = read(chosen)
    const labelOf = ({ small, large }: Pair) => writeOperation(small, '×', large)
    const choices = pairs.map((pair) => ({
      id: pair.id,
      label: labelOf(pair),
      isChosen: pair === chosen,
    }))
    const side = chosen?.side ?? 0
    const key =
      chosen === best ? 'greatestSquare' : (['findSquare', 'noSquare'][side] ?? 'greaterSquare')
    const caption = say(key, { value, side, square: side * side })
    const reading: ModelDisplay = {
      maths,
      caption,
      picture: { view: 'squares', ...figure, choices },
    }
    if (chosen === best) return solved(reading)
    const moves = pairs.map((pair) =>
      touch(pair.id, say('tryPair', { value: labelOf(pair) }), () => stateOf(pair)),
    )
    // The hints pass through a lesser pair first, so that a demonstration shows the difference.
    const lesser = pairs.filter((pair) => pair !== best).at(-1)
    return open(reading, moves, (chosen || !lesser ? best : lesser).id)
  }
  return stateOf()
}

export function factorPairs({ value }: TaskOf<'factor-pairs'>): ModelState | null {
  const figureOf = (copies: number, rows: number, columns: number): Figure => {
    return { copies, rows, columns, isCut: true, cell: '', top: write(columns), left: write(rows) }
  }
  return search(value, (pair) => {
    if (!pair) return { maths: `${value} = ? × ?`, figure: figureOf(1, 1, value) }
    const { small, large, side } = pair
    const maths = equation(value, writeOperation(small, '×', large))
    if (side === 1) return { maths, figure: figureOf(1, small, large) }
    const copies = value / side ** 2
    return { maths: equation(maths, `${side}² × ${copies}`), figure: figureOf(copies, side, side) }
  })
}

/** The root of a number is the side of a square with that area. */
export function simplify({ value }: TaskOf<'simplify'>): ModelState | null {
  const root = rootOf(value)
  if (!root) return null
  const { outside, inside } = root
  const question = writeRoot(outside, inside)
  return search(inside, (pair) => {
    const side = pair?.side ?? 1
    const rest = inside / side ** 2
    const [top, left, cell] = [writeRoot(side, rest), writeRoot(1, inside), write(rest)]
    const figure = { copies: 1, columns: side, rows: side, isCut: true, cell, top, left }
    if (!pair) return { maths: equation(question, '?'), figure }
    if (side === 1) {
      return { maths: equation(inside, writeOperation(pair.small, '×', pair.large)), figure }
    }
    const split = writeOperation(writeRoot(outside, side ** 2), '×', `√${rest}`)
    return { maths: equation(question, split, writeRoot(outside * side, rest)), figure }
  })
}

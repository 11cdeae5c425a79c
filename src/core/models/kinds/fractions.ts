import {
  equation,
  isBetween,
  leastMultiple,
  range,
  ratioOf,
  writeComparison,
  writeLowest,
  writeOperation,
  type Ratio,
} from '../numbers'
import type { Bar, BarPiece } from '../picture'
import { button, open, say, scaleMoves, solved, touch, type ModelState } from '../state'
import type { TaskOf } from '../task'

export const MOST_PARTS = 24

function partOfWhole(label: string): Ratio | null {
  const ratio = ratioOf(label)
  return ratio && ratio.bottom <= MOST_PARTS && isBetween(ratio.top, 1, ratio.bottom) ? ratio : null
}

function piecesOf(name: string, count: number, parts: number, shade: BarPiece['shade']) {
  const label = parts === 1 ? '1' : `1/${parts}`
  return range(count).map((from) => ({ id: `${name}:${from + 1}`, from, length: 1, shade, label }))
}

function barOf(id: string, parts: number, pieces: BarPiece[]): Bar {
  const count = pieces.filter(({ shade, isTaken }) => shade !== 'empty' && !isTaken).length
  return { id, label: `${count}/${parts}`, parts, wholes: 1, pieces }
}

/** Shades a second bar until it matches the first. `finish` gives the last equation. */
function match(given: Ratio, parts: number, question: string, finish: (count: number) => string) {
  const wanted = (given.top * parts) / given.bottom
  if (!isBetween(parts, 2, MOST_PARTS) || !Number.isInteger(wanted)) return null
  const top = barOf('given', given.bottom, piecesOf('given', given.top, given.bottom, 'first'))
  function stateOf(at: number): ModelState {
    const pieces = [
      ...piecesOf('part', at, parts, 'second'),
      ...piecesOf('part', parts, parts, 'empty').slice(at),
    ]
    const picture = { view: 'bars', bars: [top, barOf('own', parts, pieces)] } as const
    if (at === wanted) return solved({ maths: finish(at), caption: say('sameLength'), picture })
    const maths = at === 0 ? question : writeComparison(`${at}/${parts}`, at - wanted, given.text)
    const labelOf = (count: number) => say('shade', { value: `${count}/${parts}` })
    const places = range(parts, 1)
    const moves = scaleMoves(
      { name: 'part', places, at, labelOf, buttons: ['less', 'more'] },
      stateOf,
    )
    const caption = say(at > wanted ? 'tooLong' : 'shadeToMatch')
    return open({ maths, caption, picture }, moves, at > wanted ? 'less' : 'more')
  }
  return stateOf(0)
}

export function equalFractions({ value, parts }: TaskOf<'equal-fractions'>): ModelState | null {
  const given = partOfWhole(value)
  if (!given) return null
  return match(
    given,
    parts,
    equation(given.text, '?'),
    (count) => `${given.text} = ${count}/${parts}`,
  )
}

export function tenths({ value }: TaskOf<'tenths'>): ModelState | null {
  const given = partOfWhole(value)
  if (!given) return null
  return match(given, 10, equation(given.text, '?'), (count) =>
    equation(given.text, `${count}/10`, count === 10 ? 1 : `0.${count}`),
  )
}

/** The two bars after the second's pieces have joined the first's, or cancelled some of them. */
function combined(first: BarPiece[], second: BarPiece[], parts: number, isAdding: boolean): Bar[] {
  if (!isAdding) {
    const kept = first.length - second.length
    const pieces = first.map((piece) => ({ ...piece, isTaken: piece.from >= kept }))
    const under = second.map((piece) => ({ ...piece, from: kept + piece.from }))
    return [barOf('a', parts, pieces), barOf('b', parts, under)]
  }
  const all = [...first, ...second].map((piece, place) => ({ ...piece, from: place % parts }))
  return [barOf('a', parts, all.slice(0, parts)), barOf('b', parts, all.slice(parts))]
}

export function fractionBars(task: TaskOf<'fraction-bars'>): ModelState | null {
  const [a, b, { operator }] = [partOfWhole(task.a), partOfWhole(task.b), task]
  if (!a || !b) return null
  const common = leastMultiple(a.bottom, b.bottom)
  const topIn = ({ top, bottom }: Ratio, parts: number) => (top * parts) / bottom
  const answer = topIn(a, common) + (operator === '+' ? 1 : -1) * topIn(b, common)
  if (common > MOST_PARTS || answer < 0) return null
  const question = writeOperation(a.text, operator, b.text)

  const stateOf = (aParts: number, bParts: number): ModelState => {
    const first = piecesOf('a', topIn(a, aParts), aParts, 'first')
    const second = piecesOf('b', topIn(b, bParts), bParts, 'second')
    const bars = [barOf('a', aParts, first), barOf('b', bParts, second)] as const
    const now = writeOperation(bars[0].label, operator, bars[1].label)
    const maths = equation(question, aParts === a.bottom && bParts === b.bottom ? '?' : now)
    const picture = { view: 'bars', bars } as const
    if (aParts !== bParts) {
      const cutA = touch('a', say('cut', { value: a.text }), () =>
        stateOf(aParts + a.bottom, bParts),
      )
      const cutB = touch('b', say('cut', { value: b.text }), () =>
        stateOf(aParts, bParts + b.bottom),
      )
      const moves = [...(aParts < common ? [cutA] : []), ...(bParts < common ? [cutB] : [])]
      return open(
        { maths, caption: say('cutToMatch'), picture },
        moves,
        aParts < bParts ? 'a' : 'b',
      )
    }
    const finish = () =>
      solved({
        maths: equation(question, now, `${answer}/${common}`, writeLowest(answer, common)),
        caption: say('countPieces', { count: answer, size: `1/${common}` }),
        picture: { view: 'bars', bars: combined(first, second, common, operator === '+') },
      })
    const label = say(operator === '+' ? 'join' : 'takeAway')
    const moves = [button(label, finish), touch('b', label, finish)]
    return open({ maths, caption: say('piecesMatch'), picture }, moves)
  }
  return stateOf(a.bottom, b.bottom)
}

import {
  equation,
  leastMultiple,
  range,
  ratioOf,
  writeComparison,
  writeLowest,
  writeOperation,
  type Ratio,
} from '../numbers'
import type { AreaPicture, Bar, BarPiece } from '../picture'
import { button, open, say, scaleMoves, touch, type ModelState } from '../state'
import type { TaskOf } from '../task'
import { MOST_PARTS } from './fractions'
import { signChoiceState } from './sign-choice'

const MOST_STRIPS = 12
const MOST_COPIES = 12
const MOST_WHOLES = 3

/** The sizes of two numbers that are not zero, and what is asked about the numbers themselves. */
function sizesOf(task: { a: string; b: string }, operator: '×' | '÷', largest: number) {
  const [a, b] = [ratioOf(task.a), ratioOf(task.b)]
  if (!a || !b) return null
  if ([a, b].some(({ top, bottom }) => top === 0 || Math.abs(top) > largest * bottom)) return null
  const sizeOf = (ratio: Ratio) => ({
    ...ratio,
    top: Math.abs(ratio.top),
    text: ratio.text.replace('−', ''),
  })
  const negatives = [a, b].filter(({ top }) => top < 0).length
  const question = writeOperation(a.text, operator, b.text)
  return { a: sizeOf(a), b: sizeOf(b), negatives, question }
}

export function area(task: TaskOf<'area'>): ModelState | null {
  const sizes = sizesOf(task, '×', 1)
  if (!sizes || Math.max(sizes.a.bottom, sizes.b.bottom) > MOST_STRIPS) return null
  const { a, b, question } = sizes
  const cells = a.bottom * b.bottom
  const stateOf = (across: number, down: number): ModelState => {
    const hasColumns = across === a.top
    const picture: AreaPicture = {
      view: 'area',
      columns: { parts: a.bottom, shaded: across },
      rows: { parts: b.bottom, shaded: down },
    }
    const overlap = `${across * down}/${cells}`
    if (down === b.top) {
      const size = writeLowest(across * down, cells)
      const maths = equation(writeOperation(a.text, '×', b.text), overlap, size)
      const caption = say('overlap', { count: across * down, total: cells })
      return signChoiceState({ maths, caption, picture }, { ...sizes, size })
    }
    const [name, { top, bottom, text }, at] = hasColumns ? ['row', b, down] : ['column', a, across]
    const labelOf = (count: number) => say('shade', { value: `${count}/${bottom}` })
    const moves = scaleMoves(
      { name, places: range(bottom, 1), at, labelOf, buttons: ['less', 'more'] },
      (to) => (hasColumns ? stateOf(across, to) : stateOf(to, 0)),
    )
    const soFar = writeOperation(a.text, '×', `${down}/${b.bottom}`)
    const maths = down > 0 ? equation(soFar, overlap) : equation(question, '?')
    const caption = say(hasColumns ? 'shadeRows' : 'shadeColumns', { value: text, next: b.text })
    return open({ maths, caption, picture }, moves, `${name}:${top}`)
  }
  return stateOf(0, 0)
}

export function fractionFit(task: TaskOf<'fraction-fit'>): ModelState | null {
  const sizes = sizesOf(task, '÷', MOST_WHOLES)
  if (!sizes) return null
  const { a, b, question } = sizes
  const per = leastMultiple(a.bottom, b.bottom)
  const [length, each] = [(a.top * per) / a.bottom, (b.top * per) / b.bottom]
  const copies = Math.ceil(length / each)
  if (per > MOST_PARTS || copies > MOST_COPIES) return null
  const wholes = Math.ceil((copies * each) / per)
  const barOf = (id: string, label: string, pieces: BarPiece[]): Bar => {
    return { id, label, parts: wholes * per, wholes, pieces }
  }
  const given = barOf('given', a.text, [
    { id: 'length', from: 0, length, shade: 'first', label: a.text },
  ])

  /** The last copy may stick out, and then only the part of it that fits is shaded. */
  const copyAt = (index: number): BarPiece[] => {
    const [id, from] = [`copy:${index}`, index * each]
    const inside = Math.min(each, length - from)
    if (inside === each) return [{ id, from, length: each, shade: 'second', label: b.text }]
    return [
      { id: `${id}:outline`, from, length: each, shade: 'empty', label: '' },
      { id, from, length: inside, shade: 'second', label: writeLowest(inside, per) },
    ]
  }
  const stateOf = (laid: number): ModelState => {
    const outline = { id: 'next', from: 0, length: each, shade: 'empty', label: b.text } as const
    const pieces = laid === 0 ? [outline] : range(laid).flatMap(copyAt)
    const count = laid === copies ? writeLowest(length, each) : laid
    const measured = barOf('measure', writeOperation(count, '×', b.text), pieces)
    const picture = { view: 'bars', bars: [given, measured] } as const
    if (laid === copies) {
      const maths = equation(writeOperation(a.text, '÷', b.text), count)
      const details = { count: Math.floor(length / each), part: writeLowest(length % each, each) }
      const caption = say(length % each === 0 ? 'fitsExactly' : 'fitsInPart', details)
      return signChoiceState({ maths, caption, picture }, { ...sizes, size: String(count) })
    }
    const maths = laid === 0 ? equation(question, '?') : writeComparison(measured.label, -1, a.text)
    const [label, next] = [say('lay', { value: b.text }), () => stateOf(laid + 1)]
    const caption = say('howManyFit', { value: b.text, total: a.text })
    return open({ maths, caption, picture }, [button(label, next), touch('measure', label, next)])
  }
  return stateOf(0)
}

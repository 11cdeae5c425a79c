import { Exact } from '../../math/exact'
import { writeValue } from '../../math/notation'
import { equation, leastMultiple, range, ratioOf, write, writeOperation } from '../numbers'
import type { LinePicture } from '../picture'
import { open, say, scaleMoves, solved, touch, type ModelState } from '../state'
import type { TaskOf } from '../task'

const MOST_TICKS = 24
const FEWEST_TICKS = 8
const MOST_TICKS_IN_ONE = 12
const MOST_TO_ORDER = 5

/** A number as it was written, and how many ticks it is from zero. */
interface Point {
  readonly at: number
  readonly label: string
}

interface Line {
  readonly points: readonly Point[]
  readonly blank: LinePicture
  readonly labelAt: (at: number) => string
}

/**
 * A line for these numbers, or null if it is too long. `reach` gives other places to include. The
 * youngest have not met negatives, so a line for them can start at zero.
 */
function lineFor(
  labels: readonly string[],
  reach: (places: number[]) => number[],
  negatives: 'always' | 'ifNeeded' = 'always',
): Line | null {
  const ratios = labels.flatMap((label) => ratioOf(label) ?? [])
  const coarsest = ratios.reduce((per, { bottom }) => leastMultiple(per, bottom), 1)
  if (ratios.length < labels.length || coarsest > MOST_TICKS_IN_ONE) return null
  const isDecimal = ratios.some((ratio) => ratio.isDecimal)
  const placesAt = (per: number) => ratios.map(({ top, bottom }) => (top * per) / bottom)
  const endsAt = (per: number) => {
    const all = [0, ...reach(placesAt(per))]
    return [Math.min(...all), Math.max(...all)] as const
  }
  // Decimals are shown in tenths where there is room.
  const choices = isDecimal && 10 % coarsest === 0 ? [10, coarsest] : [coarsest]
  const per = choices.find((each) => endsAt(each)[1] - endsAt(each)[0] <= MOST_TICKS)
  if (per === undefined) return null

  const [least, most] = endsAt(per)
  const margin = Math.max(1, Math.ceil((FEWEST_TICKS - (most - least)) / 2))
  const labelAt = (at: number) =>
    isDecimal || at % per === 0 ? writeValue(Exact.of(at, per), 'decimal') : write(`${at}/${per}`)
  const isFromZero = negatives === 'ifNeeded' && least === 0 && ratios.every(({ top }) => top >= 0)
  const ticks = range(most - least + 2 * margin + 1, isFromZero ? 0 : least - margin).map((at) => ({
    id: `tick:${at}`,
    at,
    label: labelAt(at),
    isMajor: at % (per === 1 ? 5 : per) === 0,
  }))
  return {
    points: placesAt(per).map((at, index) => ({ at, label: ratios[index]?.text ?? '' })),
    blank: { view: 'line', ticks, frog: null, points: [], waiting: [], hops: null, spans: null },
    labelAt,
  }
}

function frogMoves(line: Line, at: number, goTo: (at: number) => ModelState, only?: number[]) {
  const places = only ?? line.blank.ticks.map((tick) => tick.at)
  const labelOf = (place: number) => say('goTo', { value: line.labelAt(place) })
  return scaleMoves({ name: 'tick', places, at, labelOf, buttons: ['goLeft', 'goRight'] }, goTo)
}

const toward = (from: number, to: number) => (to < from ? 'goLeft' : 'goRight')

/** A line with zero in the middle, and the one number on it. */
function mirroredLine(value: string) {
  const line = lineFor([value], (places) => places.flatMap((at) => [at, -at]))
  const point = line?.points[0]
  if (!line || !point || point.at === 0) return null
  const span = (at: number) => ({ to: at, label: line.labelAt(Math.abs(at)) })
  const blank = { ...line.blank, points: [{ ...point, id: 'given' }], spans: [] }
  return { line, point, span, blank }
}

export function opposite({ value }: TaskOf<'opposite'>): ModelState | null {
  const mirrored = mirroredLine(value)
  if (!mirrored) return null
  const { line, point, span, blank } = mirrored
  const question = `−(${point.label})`
  const details = { value: point.label, size: line.labelAt(Math.abs(point.at)) }
  const stateAt = (at: number): ModelState => {
    const isAcross = at * point.at < 0
    const picture = {
      ...blank,
      frog: { at, label: line.labelAt(at) },
      spans: at === point.at ? [] : [span(point.at), ...(isAcross ? [span(at)] : [])],
    }
    if (at === -point.at) {
      const maths = equation(question, line.labelAt(at))
      return solved({ maths, caption: say('opposites', details), picture })
    }
    const caption = say(at === point.at ? 'findOpposite' : 'sameDistance', details)
    const hint = `tick:${at * point.at > 0 ? 0 : -point.at}`
    const reading = { maths: equation(question, '?'), caption, picture }
    return open(reading, frogMoves(line, at, stateAt), hint)
  }
  return stateAt(point.at)
}

export function distance({ value }: TaskOf<'distance'>): ModelState | null {
  const mirrored = mirroredLine(value)
  if (!mirrored) return null
  const { line, point, span, blank } = mirrored
  const [question, size] = [`|${point.label}|`, line.labelAt(Math.abs(point.at))]
  const way = range(Math.abs(point.at) + 1, Math.min(0, point.at))
  const stateAt = (at: number): ModelState => {
    const frog = { at, label: line.labelAt(at) }
    const picture = { ...blank, frog, hops: { from: point.at, to: at } }
    if (at === 0) {
      return solved({
        maths: equation(question, size),
        caption: say('distance', { value: point.label, size }),
        picture: { ...picture, spans: [span(point.at)] },
      })
    }
    const reading = { maths: equation(question, '?'), caption: say('hopToZero'), picture }
    return open(reading, frogMoves(line, at, stateAt, way), toward(at, 0))
  }
  return stateAt(point.at)
}

export function order({ values }: TaskOf<'order'>): ModelState | null {
  const line = values.length <= MOST_TO_ORDER ? lineFor(values, (places) => places) : null
  const different = new Set(line?.points.map(({ at }) => at)).size
  if (!line || different < Math.max(2, values.length)) return null
  const cards = line.points.map((point, index) => ({ ...point, id: `card:${index}` }))
  const question = cards.map(() => '?').join(' < ')
  const stateAt = (placed: number, at: number | null): ModelState => {
    const [points, waiting] = [cards.slice(0, placed), cards.slice(placed)]
    const frog = at === null ? null : { at, label: line.labelAt(at) }
    const picture = { ...line.blank, points, waiting, frog }
    const sorted = [...points].sort((a, b) => a.at - b.at).map(({ label }) => label)
    const maths = placed < 2 ? question : sorted.join(' < ')
    const [card] = waiting
    if (!card) return solved({ maths, caption: say('ordered'), picture })
    const key = at === null ? 'place' : card.at < at ? 'furtherLeft' : 'furtherRight'
    const goTo = (to: number) => (to === card.at ? stateAt(placed + 1, null) : stateAt(placed, to))
    const reading = { maths, caption: say(key, { value: card.label }), picture }
    const pickUp = touch(card.id, say('goTo', { value: 0 }), () => goTo(0))
    return open(reading, [...frogMoves(line, at ?? 0, goTo), pickUp], `tick:${card.at}`)
  }
  return stateAt(0, null)
}

export function jumps({ a, operator, b }: TaskOf<'jumps'>): ModelState | null {
  const direction = operator === '+' ? 1 : -1
  const line = lineFor([a, b], ([from = 0, by = 0]) => [from, from + direction * by], 'ifNeeded')
  const [start, by] = line?.points ?? []
  if (!line || !start || !by || by.at === 0) return null
  const question = writeOperation(start.label, operator, by.label)
  const end = start.at + direction * by.at
  const rule = `${operator === '+' ? 'add' : 'subtract'}${by.at < 0 ? 'Negative' : 'Positive'}`
  const details = { start: start.label, size: line.labelAt(Math.abs(by.at)) }
  const stateAt = (at: number): ModelState => {
    const label = line.labelAt(at)
    const picture = {
      ...line.blank,
      points: [{ ...start, id: 'given' }],
      frog: { at, label },
      hops: { from: start.at, to: at },
    }
    if (at === end) {
      const caption = say(end < start.at ? 'wentLeft' : 'wentRight', { ...details, value: label })
      return solved({ maths: equation(question, label), caption, picture })
    }
    const soFar = writeOperation(start.label, operator, line.labelAt(direction * (at - start.at)))
    const maths = at === start.at ? equation(question, '?') : equation(soFar, label)
    const isPast = (at - end) * (end - start.at) > 0
    const reading = { maths, caption: say(isPast ? 'tooFar' : rule, details), picture }
    return open(reading, frogMoves(line, at, stateAt), toward(at, end))
  }
  return stateAt(start.at)
}

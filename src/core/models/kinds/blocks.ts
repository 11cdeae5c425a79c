import { equation, isBetween, range, writeOperation } from '../numbers'
import type { BlocksPicture } from '../picture'
import { button, open, say, solved, touch, type ModelState, type ModelMove } from '../state'
import type { TaskOf } from '../task'

const LARGEST = 999
const NAMES = ['Ones', 'Tens', 'Hundreds']

/** How many blocks there are in each place, from the ones upward. */
type Counts = readonly number[]

const placesFor = (value: number) => range(Math.max(2, String(value).length))
const digitsOf = (value: number, places: Counts) =>
  places.map((place) => Math.floor(value / 10 ** place) % 10)
const valuesOf = (counts: Counts) => counts.map((count, place) => count * 10 ** place)
const totalOf = (counts: Counts) => valuesOf(counts).reduce((total, value) => total + value)
const expanded = (counts: Counts) => valuesOf(counts).filter(Boolean).reverse().join(' + ') || '0'
const changed = (counts: Counts, place: number, by: number) =>
  counts.map((count, index) => (index === place ? count + by : count))

function mat(held: Counts, waiting?: Counts, taken?: Counts): BlocksPicture {
  const places = held.map((count, place) => ({
    id: `place:${place}`,
    held: count,
    waiting: waiting?.[place] ?? 0,
    taken: taken?.[place] ?? 0,
  }))
  return { view: 'blocks', hasTray: waiting !== undefined, places }
}

export function placeValue({ value }: TaskOf<'place-value'>): ModelState | null {
  if (!isBetween(value, 1, LARGEST)) return null
  const places = placesFor(value)
  const digits = digitsOf(value, places)
  function stateOf(held: Counts): ModelState {
    const [picture, total] = [mat(held), totalOf(held)]
    const spare = (place: number) => (held[place] ?? 0) - (digits[place] ?? 0)
    const wrong = places.filter((place) => spare(place) !== 0).at(-1)
    if (wrong === undefined) {
      const [ones = 0, tens = 0, hundreds = 0] = digits
      const caption = say(hundreds ? 'builtHundreds' : 'built', { ones, tens, hundreds })
      return solved({ maths: equation(value, expanded(held)), caption, picture })
    }
    const moves = places.flatMap((place) => {
      const by = (change: number) => () => stateOf(changed(held, place, change))
      return [
        ...(held[place] === 9 ? [] : [touch(`place:${place}`, say(`add${NAMES[place]}`), by(1))]),
        ...(spare(place) > 0 ? [button(say(`remove${NAMES[place]}`), by(-1))] : []),
      ]
    })
    const maths = total > 0 ? equation(expanded(held), total) : equation(value, '?')
    const caption = say(places.some((place) => spare(place) > 0) ? 'tooMany' : 'build', { value })
    const hint = spare(wrong) > 0 ? `remove${NAMES[wrong]}` : `place:${wrong}`
    return open({ maths, caption, picture }, moves, hint)
  }
  return stateOf(places.map(() => 0))
}

function add(question: string, held: Counts, waiting: Counts, isStart = false): ModelState {
  const moves = held.flatMap((count, place): ModelMove | [] => {
    const more = waiting[place] ?? 0
    if (count >= 10) {
      const traded = changed(changed(held, place, -10), place + 1, 1)
      return button(say(`trade${NAMES[place]}`), () => add(question, traded, waiting))
    }
    if (more === 0) return []
    return touch(`place:${place}`, say(`join${NAMES[place]}`), () =>
      add(question, changed(held, place, more), changed(waiting, place, -more)),
    )
  })
  const [picture, [next], rest] = [mat(held, waiting), moves, totalOf(waiting)]
  if (!next) {
    const value = totalOf(held)
    const maths = equation(question, expanded(held), value)
    return solved({ maths, caption: say('inAll', { value }), picture })
  }
  const now = rest > 0 ? writeOperation(expanded(held), '+', rest) : expanded(held)
  const caption = say(next.isButton ? 'trade' : next.label.key)
  return open({ maths: equation(question, isStart ? '?' : now), caption, picture }, moves)
}

function subtract(question: string, held: Counts, owed: Counts, taken?: Counts): ModelState {
  const picture = mat(held, undefined, taken)
  if (totalOf(owed) === 0) {
    const value = totalOf(held)
    return solved({ maths: equation(question, value), caption: say('left', { value }), picture })
  }
  const gone = taken ?? held.map(() => 0)
  // An empty place is short too if the place below it must borrow through it.
  const isShort = (place: number): boolean =>
    (held[place] ?? 0) < (owed[place] ?? 0) || (held[place] === 0 && isShort(place - 1))
  const moves = held.flatMap((_, place): ModelMove | [] => {
    const count = owed[place] ?? 0
    if (isShort(place)) {
      if (!held[place + 1]) return []
      const broken = changed(changed(held, place + 1, -1), place, 10)
      return button(say(`break${NAMES[place + 1]}`), () => subtract(question, broken, owed, gone))
    }
    if (count === 0) return []
    return touch(`place:${place}`, say(`take${NAMES[place]}`, { count }), () => {
      const [left, rest] = [changed(held, place, -count), changed(owed, place, -count)]
      return subtract(question, left, rest, changed(gone, place, count))
    })
  })
  const now = taken ? writeOperation(expanded(held), '−', totalOf(owed)) : '?'
  const caption = moves[0]?.isButton === false ? moves[0].label : say('breakBlock')
  return open({ maths: equation(question, now), caption, picture }, moves)
}

export function blocks({ a, operator, b }: TaskOf<'blocks'>): ModelState | null {
  const answer = operator === '+' ? a + b : a - b
  if (!isBetween(a, 1, LARGEST) || !isBetween(b, 1, LARGEST) || !isBetween(answer, 0, LARGEST)) {
    return null
  }
  const [question, places] = [writeOperation(a, operator, b), placesFor(Math.max(a, answer))]
  const [first, second] = [digitsOf(a, places), digitsOf(b, places)]
  return operator === '+' ? add(question, first, second, true) : subtract(question, first, second)
}

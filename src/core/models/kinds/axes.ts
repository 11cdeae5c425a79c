import { normaliseLabel, parseChip } from '../../scoring/chip'
import { equation, isBetween, range, write, writeLowest, writeOperation } from '../numbers'
import type { AxesPicture } from '../picture'
import { button, open, say, solved, touch, type ModelState } from '../state'
import type { PlacedTerm, TaskOf } from '../task'

const SIDE = 8
const LARGEST_COEFFICIENT = 99

type Axis = 'x' | 'y'

// On a phone a square is narrower than a finger, so every model here can also be worked by buttons.
const STEPS = { stepLeft: [-1, 0], stepRight: [1, 0], stepUp: [0, 1], stepDown: [0, -1] } as const

const isOnBoard = (x: number, y: number) => isBetween(x, 0, SIDE - 1) && isBetween(y, 0, SIDE - 1)
const writePoint = (x: number, y: number) => `(${x}, ${y})`

export function coordinates({ x, y }: TaskOf<'coordinates'>): ModelState | null {
  if (!isOnBoard(x, y) || x + y === 0) return null
  function stateAt(across: number, up: number): ModelState {
    const hasMoved = across + up > 0
    const traced = { x: hasMoved, y: hasMoved }
    const chip = { id: 'chip', x: across, y: up, label: '', name: '', traced }
    const picture: AxesPicture = { view: 'axes', chips: [chip] }
    const maths = hasMoved ? `x = ${across}, y = ${up}` : writePoint(x, y)
    if (across === x && up === y) {
      const caption = say('found', { x, y })
      return solved({ maths: `${writePoint(x, y)}: ${maths}`, caption, picture })
    }
    const moves = range(SIDE * SIDE).map((index) => {
      const [toX, toY] = [index % SIDE, Math.floor(index / SIDE)]
      const label = say('goTo', { value: writePoint(toX, toY) })
      return touch(`square:${toX}:${toY}`, label, () => stateAt(toX, toY))
    })
    const steps = Object.entries(STEPS).map(([key, [right, higher]]) => {
      const [toX, toY] = [across + right, up + higher]
      return button(say(key), () => (isOnBoard(toX, toY) ? stateAt(toX, toY) : stateAt(across, up)))
    })
    const caption = say(across === x ? 'goUp' : 'goAcross', { x, y })
    return open(
      { maths, caption, picture },
      [...steps, ...moves],
      `square:${x}:${across === x ? y : 0}`,
    )
  }
  return stateAt(0, 0)
}

function termOf(placed: PlacedTerm) {
  const label = normaliseLabel(placed.term)
  const chip = parseChip(label)
  if (chip?.form !== 'monomial' || !isOnBoard(placed.x, placed.y)) return null
  const { coefficient, xPower, yPower } = chip
  if (!isBetween(Math.abs(coefficient), 1, LARGEST_COEFFICIENT)) return null
  const powers = { x: xPower, y: yPower }
  const axes = (['x', 'y'] as const).filter((axis) => powers[axis] > 0)
  const product = (factorOf: (axis: Axis) => string) =>
    [...(coefficient === 1 ? [] : [write(coefficient)]), ...axes.map(factorOf)].join(' × ')
  return {
    axes,
    label: write(label),
    value: coefficient * placed.x ** xPower * placed.y ** yPower,
    hasSquare: xPower > 1 || yPower > 1,
    /** The term with the numbers of these axes in place of their letters. */
    filled: (known: readonly Axis[]) =>
      product(
        (axis) => `${known.includes(axis) ? placed[axis] : axis}${powers[axis] > 1 ? '²' : ''}`,
      ),
    spelledOut: product((axis) => Array(powers[axis]).fill(placed[axis]).join(' × ')),
    chip: (name: string, known: readonly Axis[]) => {
      const traced = { x: known.includes('x'), y: known.includes('y') }
      return { id: `chip${name}`, x: placed.x, y: placed.y, label: write(label), name, traced }
    },
  }
}

/** Three readings of an axis: the right one, the other axis's, and one that is a square out. */
function readingsOf({ x, y }: PlacedTerm, axis: Axis): number[] {
  const right = axis === 'x' ? x : y
  const near = [1, -1, 2, -2].map((away) => right + away).filter((one) => isOnBoard(one, 0))
  return [...new Set([x, y, ...near])].slice(0, 3).sort((one, other) => one - other)
}

export function substitute(task: TaskOf<'substitute'>): ModelState | null {
  const term = termOf(task)
  if (!term) return null
  const stateOf = (known: readonly Axis[], isSpelledOut = false): ModelState => {
    const picture: AxesPicture = { view: 'axes', chips: [term.chip('', known)] }
    const now = isSpelledOut ? term.spelledOut : term.filled(known)
    const maths = equation(term.label, known.length > 0 ? now : '?')
    const axis = term.axes.find((each) => !known.includes(each))
    if (axis) {
      const read = (value: number) => () =>
        value === task[axis]
          ? stateOf([...known, axis])
          : { ...stateOf(known), caption: say(axis === 'x' ? 'lookDown' : 'lookLeft') }
      const moves = [
        ...range(SIDE).map((value) =>
          touch(`${axis}:${value}`, say('letterIs', { axis, value }), read(value)),
        ),
        ...readingsOf(task, axis).map((value) =>
          button(say('number', { value }), read(value), `read:${axis}:${value}`),
        ),
      ]
      const caption = say(axis === 'x' ? 'readX' : 'readY')
      return open({ maths, caption, picture }, moves, `${axis}:${task[axis]}`)
    }
    if (term.hasSquare && !isSpelledOut) {
      const spell = button(say('spellOut'), () => stateOf(known, true))
      return open({ maths, caption: say('exponent'), picture }, [spell])
    }
    const key = term.value === 0 ? 'zeroFactor' : term.value < 0 ? 'negativeFactor' : 'worthHere'
    const caption = say(key, { value: write(term.value), point: writePoint(task.x, task.y) })
    const finish = () => solved({ maths: equation(term.label, now, term.value), caption, picture })
    return open({ maths, caption: say('onlyNumbers'), picture }, [button(say('workOut'), finish)])
  }
  return stateOf([])
}

/** The chips may stand on different squares, so they are called A and B until their values are known. */
export function terms(task: TaskOf<'terms'>): ModelState | null {
  const [a, b, { operator }] = [termOf(task.a), termOf(task.b), task]
  if (!a || !b || (operator === '÷' && b.value === 0)) return null
  const question = writeOperation('A', operator, 'B')
  const answer =
    operator === '÷'
      ? writeLowest(a.value, b.value)
      : { '+': a.value + b.value, '−': a.value - b.value, '×': a.value * b.value }[operator]
  const named = Object.entries({ A: a, B: b })

  const stateOf = (known: readonly string[], maths: string): ModelState => {
    const chips = named.map(([name, term]) =>
      known.includes(name)
        ? { ...term.chip(name, term.axes), label: write(term.value) }
        : term.chip(name, []),
    )
    const picture: AxesPicture = { view: 'axes', chips }
    const moves = named
      .filter(([name]) => !known.includes(name))
      .flatMap(([name, term]) => {
        const next = () =>
          stateOf([...known, name], equation(name, term.filled(term.axes), term.value))
        return [
          touch(`chip${name}`, say('operation', { value: term.label }), next),
          button(say('chipValue', { name }), next, `value${name}`),
        ]
      })
    if (moves.length > 0) return open({ maths, caption: say('tapChips'), picture }, moves)
    const last = equation(question, writeOperation(a.value, operator, b.value), answer)
    const finish = () => solved({ maths: last, caption: say('valuesFirst'), picture })
    return open({ maths, caption: say('onlyNumbers'), picture }, [button(say('workOut'), finish)])
  }
  return stateOf([], equation(question, '?'))
}

import type { ModelPicture } from './picture'

/** Words for a screen to translate. The details are numbers or maths text. */
export interface Phrase {
  readonly key: string
  readonly details: Readonly<Record<string, string | number>>
}

/** Something that a child may do. A wrong choice is a move too, to a state that says why. */
export interface ModelMove {
  /** The id of the thing in the picture to touch, unless the move is a button. */
  readonly id: string
  readonly isButton: boolean
  readonly label: Phrase
  readonly next: () => ModelState
}

export interface ModelState {
  /** A true statement, or what is asked, with a `?` for each number to find. */
  readonly maths: string
  readonly caption: Phrase
  readonly picture: ModelPicture
  readonly moves: readonly ModelMove[]
  /** The next helpful move. It is null when the task is done, and only then. */
  readonly hint: ModelMove | null
}

export type ModelDisplay = Pick<ModelState, 'maths' | 'caption' | 'picture'>

export const say = (key: string, details: Phrase['details'] = {}): Phrase => ({ key, details })

export function touch(id: string, label: Phrase, next: ModelMove['next']): ModelMove {
  return { id, isButton: false, label, next }
}

export function button(label: Phrase, next: ModelMove['next'], id = label.key): ModelMove {
  return { id, isButton: true, label, next }
}

/** An unfinished state. Its hint is the first move, unless another is named. */
export function open(
  reading: ModelDisplay,
  moves: readonly ModelMove[],
  hintId?: string,
): ModelState {
  const hint = hintId === undefined ? moves[0] : moves.find(({ id }) => id === hintId)
  if (!hint) throw new RangeError(`The model has no helpful move at ${reading.maths}`)
  return { ...reading, moves, hint }
}

export const solved = (reading: ModelDisplay): ModelState => ({ ...reading, moves: [], hint: null })

interface Scale {
  /** The places are touched by the ids `name:0`, `name:1` and so on. */
  readonly name: string
  readonly places: readonly number[]
  readonly at: number
  readonly labelOf: (place: number) => Phrase
  /** The keys of the buttons that go one place down and one place up. */
  readonly buttons: readonly [string, string]
}

/** Places on a scale can be narrower than a finger, so two buttons also step along it. */
export function scaleMoves(scale: Scale, goTo: (place: number) => ModelState): ModelMove[] {
  const { name, places, at, labelOf, buttons } = scale
  const steps = buttons.map((key, index) => {
    const to = index === 0 ? at - 1 : at + 1
    // A button stays at the end of the scale, so that the other does not move under a finger.
    return button(say(key), () => goTo(to === 0 || places.includes(to) ? to : at))
  })
  const touches = places.map((to) => touch(`${name}:${to}`, labelOf(to), () => goTo(to)))
  return [...steps, ...touches]
}

import { array, splitArray } from './kinds/arrays'
import { coordinates, substitute, terms } from './kinds/axes'
import { blocks, placeValue } from './kinds/blocks'
import { counters } from './kinds/counters'
import { area, fractionFit } from './kinds/fraction-products'
import { equalFractions, fractionBars, tenths } from './kinds/fractions'
import { counterGroups, counterShares, sharing } from './kinds/groups'
import { distance, jumps, opposite, order } from './kinds/number-line'
import { operations } from './kinds/operations'
import { radicals } from './kinds/radicals'
import { factorPairs, simplify } from './kinds/square-factors'
import { tenFrames } from './kinds/ten-frames'
import type { ModelState } from './state'
import type { ModelKind, ModelTask, TaskOf } from './task'

/** Each kind gives its first state, or null if the task's numbers are beyond its limits. */
const KINDS: { [Kind in ModelKind]: (task: TaskOf<Kind>) => ModelState | null } = {
  counters,
  'counter-groups': counterGroups,
  'counter-shares': counterShares,
  opposite,
  distance,
  order,
  jumps,
  operations,
  'ten-frames': tenFrames,
  'place-value': placeValue,
  blocks,
  array,
  'split-array': splitArray,
  sharing,
  'equal-fractions': equalFractions,
  tenths,
  'fraction-bars': fractionBars,
  'fraction-fit': fractionFit,
  area,
  'factor-pairs': factorPairs,
  simplify,
  radicals,
  coordinates,
  substitute,
  terms,
}

/** A demonstration longer than this leaves out the middle of each run of like steps. */
const MOST_STEPS_IN_FULL = 8

const begin = <Kind extends ModelKind>(kind: Kind, task: TaskOf<Kind>) => KINDS[kind](task)

export const modelFits = (task: ModelTask): boolean => begin(task.kind, task) !== null

/** Throws unless the task fits. */
export function startingStateOf(task: ModelTask): ModelState {
  const start = begin(task.kind, task)
  if (!start) throw new RangeError(`These numbers do not fit the model: ${JSON.stringify(task)}`)
  return start
}

/** What is asked, such as `−3 − (−5)`. */
export const taskQuestionOf = (task: ModelTask): string =>
  startingStateOf(task).maths.replace(/ = \?$/, '')

/** The solved equation, to be read without its picture. Only the picture says what chips A and B are. */
export const solvedEquationOf = (task: ModelTask): string =>
  (demonstrationOf(task).at(-1) ?? startingStateOf(task)).maths.replace(/^A . B = /, '')

/** The states to show in turn, from the start to the solution. */
export function demonstrationOf(task: ModelTask): ModelState[] {
  const states = [startingStateOf(task)]
  for (let hint = states[0]?.hint; hint; hint = states.at(-1)?.hint) states.push(hint.next())
  if (states.length <= MOST_STEPS_IN_FULL) return states
  const stages = states.map(({ caption, hint }) => `${caption.key} ${hint?.label.key}`)
  return states.filter((_, step) => step < 2 || stages[step] !== stages[step - 1])
}

import { describe, expect, it } from 'vitest'
import { demonstrationOf, modelFits, taskQuestionOf, startingStateOf } from '@/core/models/model'
import { choicesFor, MODEL_KINDS, tasksOf, wander } from '../../../support/model-tasks'
import { evaluate, isClose } from '../../../support/plain-maths'

const termValue = ({ term, x, y }) => evaluate(term.replace(/^-(?=[xy])/, '-1'), x, y)
const valueOf = (given) => (given.term ? termValue(given) : evaluate(String(given)))
const operate = (a, operator, b) => evaluate(`(${valueOf(a)}) ${operator} (${valueOf(b)})`)

const OPERATORS = {
  'counter-groups': '×',
  array: '×',
  'split-array': '×',
  area: '×',
  'counter-shares': '÷',
  'fraction-fit': '÷',
  sharing: '÷',
}

/** The answer, from the task's own numbers and with none of the app's arithmetic. */
function answerTo(task) {
  if (task.kind === 'opposite') return -valueOf(task.value)
  if (task.kind === 'distance') return Math.abs(valueOf(task.value))
  if (task.kind === 'order') return Math.max(...task.values.map(valueOf))
  if (task.kind === 'sharing' && task.a % task.b !== 0) return task.a
  if (task.term) return termValue(task)
  if ('a' in task) return operate(task.a, task.operator ?? OPERATORS[task.kind], task.b)
  return valueOf(task.expression ?? task.value)
}

function sideValue(side, task) {
  const { x, y } = task.kind === 'terms' ? {} : task
  const plain = side
    .replace(/[AB]/g, (name) => `(${termValue(task[name.toLowerCase()])})`)
    .replace(/^\|−?(.*)\|$/, '$1')
  return evaluate(plain, x, y)
}

function isTrue(maths, task) {
  const words = maths.split(/ ([=<>]) /)
  return words.every((relation, at) => {
    if (at % 2 === 0) return true
    const [left, right] = [sideValue(words[at - 1], task), sideValue(words[at + 1], task)]
    return isClose(left, right) ? relation === '=' : relation === (left < right ? '<' : '>')
  })
}

describe.each(MODEL_KINDS.filter((kind) => kind !== 'coordinates'))('the %s model', (kind) => {
  const tasks = tasksOf(kind, 60)

  it('says only true things, and its hints reach the answer after any wrong turns', () => {
    for (const [seed, task] of tasks.entries()) {
      for (const choices of [[], ...choicesFor(seed)]) {
        const lines = wander(startingStateOf(task), choices).map(({ maths }) => maths)
        expect(lines.filter((line) => !line.includes('?') && !isTrue(line, task))).toEqual([])
        const last = lines
          .at(-1)
          .split(/ [=<] /)
          .at(-1)
        expect(sideValue(last, task), lines.at(-1)).toBeCloseTo(answerTo(task), 8)
      }
    }
  })

  it('has a short demonstration from the question to the solution', () => {
    for (const task of tasks) {
      const steps = demonstrationOf(task)
      expect(steps[0].maths).toContain('?')
      expect(steps.at(-1).maths).toBe(wander(startingStateOf(task)).at(-1).maths)
      expect(steps.length, JSON.stringify(task)).toBeGreaterThan(1)
      expect(steps.length, JSON.stringify(task)).toBeLessThanOrEqual(8)
    }
  })
})

const linesOf = (task) => demonstrationOf(task).map(({ maths }) => maths)
const total = (counters) => counters.reduce((sum, { sign, fate }) => sum + (fate ? 0 : sign), 0)

describe('the pictures', () => {
  it.each(['counters', 'counter-groups'])('of %s hold the answer at the end', (kind) => {
    for (const task of tasksOf(kind, 100)) {
      const { counters, groups } = demonstrationOf(task).at(-1).picture
      expect(total(counters ?? groups.flatMap((group) => group.counters))).toBe(answerTo(task) + 0)
    }
  })

  it('of sharing have equal groups, and the remainder in the pile', () => {
    for (const { kind, a, b } of tasksOf('sharing', 60)) {
      const { pile, groups } = demonstrationOf({ kind, a, b }).at(-1).picture
      expect(pile).toHaveLength(a % b)
      expect(groups.map(({ counters }) => counters.length)).toEqual(
        Array(b).fill(Math.floor(a / b)),
      )
    }
  })

  it('of blocks end with the digits of the answer', () => {
    for (const task of tasksOf('blocks', 100)) {
      const digits = demonstrationOf(task)
        .at(-1)
        .picture.places.map(({ held }) => held)
      expect(Number(digits.reverse().join(''))).toBe(answerTo(task))
    }
  })
})

it('subtracts a negative by adding zero pairs and taking away', () => {
  const task = { kind: 'counters', a: 3, operator: '−', b: -2 }
  expect(taskQuestionOf(task)).toBe('3 − (−2)')
  expect(linesOf(task).map((line) => line.replace('3 − (−2) = ', ''))).toEqual([
    '?',
    '4 + (−1) − (−2)',
    '5 + (−2) − (−2)',
    '5 + (−1) − (−1)',
    '3 + 2 = 5',
  ])
})

it('keeps negatives off the line unless the jump needs them', () => {
  const firstTick = (a, b) =>
    startingStateOf({ kind: 'jumps', a, operator: '−', b }).picture.ticks[0].at
  expect([firstTick('15', '4'), firstTick('4', '9'), firstTick('9', '-4')]).toEqual([0, -6, -1])
})

it('finds a square by going across and then up, from wherever the chip is', () => {
  expect(linesOf({ kind: 'coordinates', x: 3, y: 5 })).toEqual([
    '(3, 5)',
    'x = 3, y = 0',
    '(3, 5): x = 3, y = 5',
  ])
  for (const [seed, task] of tasksOf('coordinates', 30).entries()) {
    const [chip] = wander(startingStateOf(task), choicesFor(seed)[0]).at(-1).picture.chips
    expect([chip.x, chip.y]).toEqual([task.x, task.y])
  }
})

it('can be worked on the board’s axes by buttons alone, as its squares are small on a phone', () => {
  const press = (state, id) => state.moves.find((move) => move.isButton && move.id === id).next()
  const after = (task, ...ids) => ids.reduce(press, startingStateOf(task))
  const steps = ['stepLeft', 'stepUp', 'stepRight', 'stepRight']
  expect(after({ kind: 'coordinates', x: 2, y: 1 }, ...steps).maths).toBe('(2, 1): x = 2, y = 1')
  for (const task of tasksOf('substitute', 30)) {
    const start = startingStateOf(task)
    const outcomes = start.moves.filter(({ isButton }) => isButton).map(({ next }) => next().maths)
    expect(outcomes).toHaveLength(3)
    expect(outcomes.filter((maths) => maths !== start.maths)).toEqual([start.hint.next().maths])
  }
  const [terms] = tasksOf('terms', 1)
  expect(after(terms, 'valueB', 'valueA', 'workOut').hint).toBeNull()
})

it.each([
  ['2 + 3 × 4', '2 + 3', 'timesFirst'],
  ['8 − 3 + 2', '3 + 2', 'leftFirst'],
  ['2 × (3 + 4)', '2 × (', 'bracketsFirst'],
])('in %s, says why %s must wait', (expression, value, reason) => {
  const start = startingStateOf({ kind: 'operations', expression })
  const refused = start.moves.find(({ label }) => label.details.value.startsWith(value)).next()
  expect(refused).toMatchObject({ caption: { key: reason }, picture: start.picture })
})

it.each([
  { kind: 'counters', a: 11, operator: '+', b: 1 },
  { kind: 'counters', a: 1.5, operator: '+', b: 1 },
  { kind: 'counter-shares', a: 7, b: 2 },
  { kind: 'counter-shares', a: 6, b: 0 },
  { kind: 'order', values: ['1/2', '2/4'] },
  { kind: 'jumps', a: '20', operator: '+', b: '5' },
  { kind: 'opposite', value: 'seven' },
  { kind: 'operations', expression: '7 ÷ 2 + 1' },
  { kind: 'operations', expression: '4 ÷ (2 − 2)' },
  { kind: 'operations', expression: '(1 + 2' },
  { kind: 'operations', expression: '1 +' },
  { kind: 'blocks', a: 12, operator: '−', b: 13 },
  { kind: 'fraction-bars', a: '1/5', operator: '+', b: '1/7' },
  { kind: 'simplify', value: '√15' },
  { kind: 'radicals', a: '√3', operator: '+', b: '√2' },
])('refuses %j', (task) => {
  expect(modelFits(task)).toBe(false)
  expect(() => startingStateOf(task)).toThrow('do not fit')
})

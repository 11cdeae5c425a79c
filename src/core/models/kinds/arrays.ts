import { equation, isBetween, writeOperation } from '../numbers'
import type { SplitPicture } from '../picture'
import { button, open, say, solved, touch, type ModelState } from '../state'
import type { TaskOf } from '../task'

const LONGEST_SIDE = 10
const LARGEST_FACTOR = 99

/** An array of no rows would show nothing, so it starts with some, which are taken away. */
const ROWS_TO_CLEAR = 3

export function array({ a, b }: TaskOf<'array'>): ModelState | null {
  if (!isBetween(a, 0, LONGEST_SIDE) || !isBetween(b, 0, LONGEST_SIDE)) return null
  const [first, step] = a === 0 ? [ROWS_TO_CLEAR, -1] : [0, 1]
  const details = { count: a, value: b, total: a * b }
  function stateOf(rows: number): ModelState {
    const picture = { view: 'array', room: Math.max(a, first), rows, columns: b } as const
    const maths = equation(writeOperation(rows, '×', b), rows * b)
    if (rows === a) {
      const key = a === 0 ? 'noRows' : b === 0 ? 'emptyRows' : 'groupsMade'
      return solved({ maths, caption: say(key, details), picture })
    }
    const [label, next] = [say(a === 0 ? 'removeRow' : 'addRow'), () => stateOf(rows + step)]
    const reading = {
      maths: rows === first ? equation(writeOperation(a, '×', b), '?') : maths,
      caption: say(a === 0 ? 'clearRows' : 'makeRows', details),
      picture,
    }
    return open(reading, [button(label, next), touch('array', label, next)])
  }
  return stateOf(first)
}

const tensAndOnes = (value: number) => [value - (value % 10), value % 10].filter(Boolean)

export function splitArray({ a, b }: TaskOf<'split-array'>): ModelState | null {
  if (!isBetween(a, 2, LARGEST_FACTOR) || !isBetween(b, 2, LARGEST_FACTOR)) return null
  const question = writeOperation(a, '×', b)
  const [columns, rows] = [tensAndOnes(a), tensAndOnes(b)]
  const parts = rows.flatMap((down, row) =>
    columns.map((across, column) => ({ id: `part:${row}:${column}`, row, column, across, down })),
  )
  if (parts.length === 1) return null

  function stateOf(known: readonly string[]): ModelState {
    const labelled = parts.map(({ id, row, column, across, down }) => {
      const label = known.includes(id) ? String(across * down) : writeOperation(across, '×', down)
      return { id, row, column, label }
    })
    const picture: SplitPicture = { view: 'split', rows, columns, parts: labelled }
    const now = labelled.map(({ label }) => label).join(' + ')
    if (known.length === parts.length) {
      const caption = say('addParts', { value: a * b })
      return solved({ maths: equation(question, now, a * b), caption, picture })
    }
    const moves = labelled
      .filter(({ id }) => !known.includes(id))
      .map(({ id, label }) =>
        touch(id, say('operation', { value: label }), () => stateOf([...known, id])),
      )
    return open({ maths: equation(question, now), caption: say('tapParts'), picture }, moves)
  }

  const whole = { id: 'whole', row: 0, column: 0, label: question }
  const picture: SplitPicture = { view: 'split', rows: [b], columns: [a], parts: [whole] }
  const split = () => stateOf([])
  return open({ maths: equation(question, '?'), caption: say('split'), picture }, [
    button(say('split'), split),
    touch(whole.id, say('split'), split),
  ])
}

import { writeSum } from '../../math/notation'
import { equation, isBetween, range, signOf, write, writeOperation } from '../numbers'
import type { Counter, CountersPicture } from '../picture'
import { button, open, say, solved, touch, type ModelState } from '../state'
import type { TaskOf } from '../task'

const MOST_COUNTERS = 10
const SHORT_ROW = 7

function rowOf(value: number, row: number): Counter[] {
  const sign = signOf(value)
  return range(Math.abs(value)).map((column) => ({ id: `${row}:${column}`, sign, column, row }))
}

function mat(columns: number, counters: Counter[], pairs: readonly number[] = []): CountersPicture {
  return { view: 'counters', columns, counters, pairs }
}

function join(a: number, b: number): ModelState {
  const question = writeOperation(a, '+', b)
  const apart = [...rowOf(a, 0), ...rowOf(b, 1)]
  const columns = Math.max(Math.abs(a), Math.abs(b), Math.min(apart.length, SHORT_ROW))
  const together = apart.map((counter, index) => ({
    ...counter,
    column: index % columns,
    row: Math.floor(index / columns),
  }))
  const finish = () =>
    solved({
      maths: equation(question, a + b),
      caption: say(a < 0 ? 'allNegative' : 'allPositive', { count: apart.length }),
      picture: mat(columns, together),
    })
  return open(
    { maths: equation(question, '?'), caption: say('sameSigns'), picture: mat(columns, apart) },
    [button(say('join'), finish), ...apart.map(({ id }) => touch(id, say('join'), finish))],
  )
}

function cancel(a: number, b: number, pairs: readonly number[] = []): ModelState {
  const question = writeOperation(a, '+', b)
  const possible = Math.min(Math.abs(a), Math.abs(b))
  const counters = [...rowOf(a, 0), ...rowOf(b, 1)].map((counter): Counter =>
    pairs.includes(counter.column) ? { ...counter, fate: 'cancelled' } : counter,
  )
  const picture = mat(Math.max(Math.abs(a), Math.abs(b)), counters, pairs)
  if (pairs.length === possible) {
    const caption = a + b === 0 ? say('allCancel') : say('left', { value: write(a + b) })
    return solved({ maths: equation(question, a + b), caption, picture })
  }
  const rest = writeOperation(a - signOf(a) * pairs.length, '+', b - signOf(b) * pairs.length)
  const reading = {
    maths: equation(question, pairs.length > 0 ? rest : '?'),
    caption: say(pairs.length > 0 ? 'pairIsZero' : 'makePairs'),
    picture,
  }
  const moves = counters
    .filter(({ fate }) => !fate)
    .map(({ id, column, sign }) =>
      touch(id, say('counter', { value: write(sign) }), () =>
        column < possible
          ? cancel(a, b, [...pairs, column])
          : { ...cancel(a, b, pairs), caption: say('noPartner') },
      ),
    )
  return open(reading, moves)
}

function subtract(a: number, b: number, added = 0, taken: readonly string[] = []): ModelState {
  const question = writeOperation(a, '−', b)
  const [size, sign, topSign] = [Math.abs(a), signOf(b), signOf(a)]
  const needed = Math.max(0, Math.abs(b) - (topSign === sign ? size : 0))
  const counters = [
    ...rowOf(topSign * (size + added), 0),
    ...rowOf(-topSign * (size + added), 1).slice(size),
  ].map((counter): Counter =>
    taken.includes(counter.id) ? { ...counter, fate: 'taken' } : counter,
  )
  const isWhole = (column: number) => !counters.some((each) => each.column === column && each.fate)
  const picture = mat(size + needed, counters, range(added, size).filter(isWhole))
  const owed = b - sign * taken.length
  if (owed === 0) {
    const maths = equation(question, writeOperation(a, '+', -b), a - b)
    return solved({ maths, caption: say('addOpposite', { value: write(a - b) }), picture })
  }

  const held = counters.filter(({ fate }) => !fate)
  const totalOf = (unit: number) => unit * held.filter((each) => each.sign === unit).length
  const onMat = [totalOf(topSign), totalOf(-topSign)].filter((total) => total !== 0)
  const rest = writeOperation(writeSum(onMat.map(write)) || 0, '−', owed)
  const [wanted, details] = [b < 0 ? 'Negative' : 'Positive', { count: Math.abs(owed) }]
  const caption = added === needed ? `take${wanted}` : added > 0 ? 'sameValue' : `tooFew${wanted}`
  const reading = {
    maths: equation(question, added + taken.length > 0 ? rest : '?'),
    caption: say(caption, details),
    picture,
  }
  const takes = held.map((counter) =>
    touch(counter.id, say('counter', { value: write(counter.sign) }), () =>
      counter.sign === sign
        ? subtract(a, b, added, [...taken, counter.id])
        : { ...subtract(a, b, added, taken), caption: say(`only${wanted}`) },
    ),
  )
  if (added < needed) {
    return open(reading, [button(say('addPair'), () => subtract(a, b, added + 1, taken)), ...takes])
  }
  return open(reading, takes, held.filter((counter) => counter.sign === sign).at(-1)?.id)
}

export function counters({ a, operator, b }: TaskOf<'counters'>): ModelState | null {
  const fits = (value: number, least: number) => isBetween(Math.abs(value), least, MOST_COUNTERS)
  if (!fits(a, operator === '+' ? 1 : 0) || !fits(b, 1)) return null
  if (operator === '−') return subtract(a, b)
  return signOf(a) === signOf(b) ? join(a, b) : cancel(a, b)
}

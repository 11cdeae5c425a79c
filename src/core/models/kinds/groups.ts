import { equation, isBetween, range, signOf, write, writeOperation } from '../numbers'
import type { Counter, GroupsPicture } from '../picture'
import { button, open, say, solved, touch, type ModelState, type Phrase } from '../state'
import type { TaskOf } from '../task'

const MOST_GROUPS = 6
const MOST_SHARED = 48
const LARGEST_SHARE = 12

const isSmall = (value: number) => isBetween(Math.abs(value), 1, MOST_GROUPS)

/** Groups of `each`, which are put on an empty mat if `count` is positive, or else taken from it. */
interface Grouping {
  readonly count: number
  readonly each: number
  readonly question: string
  readonly answer: number
  readonly opening: Phrase
  readonly closing: Phrase
}

function groupsOf({ count, each }: Grouping, hasPairs: boolean, done: readonly number[]) {
  const sign = signOf(each)
  const column = (group: number, column: number, sign: Counter['sign']): Counter[] =>
    range(Math.abs(each)).map((row) => ({ id: `${group}:${column}:${row}`, sign, column, row }))
  const countersIn = (group: number): Counter[] => {
    if (count > 0) return done.includes(group) ? column(group, 0, sign) : []
    if (!hasPairs) return []
    const fate = done.includes(group) ? { fate: 'taken' as const } : {}
    const wanted = column(group, 0, sign).map((counter) => ({ ...counter, ...fate }))
    return [...wanted, ...column(group, 1, signOf(-each))]
  }
  return range(Math.abs(count)).map((group) => ({
    id: `group:${group}`,
    label: done.includes(group) ? write(signOf(count) * each) : hasPairs ? '0' : '',
    counters: countersIn(group),
  }))
}

function group(grouping: Grouping, hasPairs = false, done: readonly number[] = []): ModelState {
  const { count, each, question, answer, opening, closing } = grouping
  const picture: GroupsPicture = {
    view: 'groups',
    pileRoom: 0,
    pile: [],
    columns: count < 0 ? 2 : 1,
    rows: Math.abs(each),
    groups: groupsOf(grouping, hasPairs, done),
  }
  const rest = range(Math.abs(count)).filter((index) => !done.includes(index))
  if (rest.length === 0) {
    return solved({ maths: equation(question, answer), caption: closing, picture })
  }
  const start = { maths: equation(question, '?'), caption: opening, picture }
  if (count < 0 && !hasPairs) {
    return open(start, [button(say('addPairs'), () => group(grouping, true))])
  }
  const value = write(each)
  const moves = rest.map((index) =>
    touch(`group:${index}`, say(count < 0 ? 'takeGroup' : 'fillGroup', { value }), () =>
      group(grouping, hasPairs, [...done, index]),
    ),
  )
  if (count > 0 && done.length === 0) return open(start, moves)
  const soFar = signOf(count) * done.length
  const maths = equation(writeOperation(soFar, '×', each), soFar * each)
  const caption = say(count < 0 ? 'takeGroups' : 'fillGroups', { value })
  return open({ maths, caption, picture }, moves)
}

export function counterGroups({ a, b }: TaskOf<'counter-groups'>): ModelState | null {
  if (!isSmall(a) || !isSmall(b)) return null
  const details = { count: Math.abs(a), value: write(b), total: write(a * b) }
  return group({
    count: a,
    each: b,
    question: writeOperation(a, '×', b),
    answer: a * b,
    opening: say(a < 0 ? 'groupsFromZero' : 'fillGroups', details),
    closing: say(a < 0 ? 'groupsTaken' : 'groupsMade', details),
  })
}

function pileOf(size: number, sign: Counter['sign']) {
  return range(size).map((index) => ({ id: `counter:${index}`, sign }))
}

/** Deals `total` into `count` groups, a round at a time. */
function deal(total: number, count: number, sign: Counter['sign'], rounds = 0): ModelState {
  const question = writeOperation(total, '÷', count)
  const all = pileOf(Math.abs(total), sign)
  const share = Math.floor(all.length / count)
  const columns = share > MOST_GROUPS ? 2 : 1
  const [each, rest] = [signOf(total) * rounds, total - signOf(total) * rounds * count]
  const dealt = all.slice(Math.abs(rest)).reverse()
  const picture: GroupsPicture = {
    view: 'groups',
    pileRoom: Math.max(1, all.length),
    pile: all.slice(0, Math.abs(rest)),
    columns,
    rows: Math.max(1, Math.ceil(share / columns)),
    groups: range(count).map((index) => ({
      id: `group:${index}`,
      label: rounds > 0 ? write(each) : '',
      counters: dealt
        .filter((_, place) => place % count === index)
        .map((counter, place) => ({
          ...counter,
          column: place % columns,
          row: Math.floor(place / columns),
        })),
    })),
  }
  const parts = equation(total, writeOperation(writeOperation(count, '×', each), '+', rest))
  const finish = () =>
    solved({
      maths: rest === 0 ? equation(question, each) : parts,
      caption: say(rest === 0 ? 'shared' : 'remainder', { value: write(each), rest }),
      picture,
    })
  if (rounds > 0 && rounds === share) return finish()
  const next = share === 0 ? finish : () => deal(total, count, sign, rounds + 1)
  const maths = rounds > 0 ? parts : equation(question, '?')
  const moves = [button(say('deal'), next), touch('pile', say('deal'), next)]
  return open({ maths, caption: say('share', { count }), picture }, moves)
}

/** Counts how many groups of a negative number make up another. */
function measure(total: number, each: number, made = 0): ModelState {
  const question = writeOperation(total, '÷', each)
  const [all, size] = [pileOf(-total, -1), -each]
  const kept = all.length - made * size
  const picture: GroupsPicture = {
    view: 'groups',
    pileRoom: all.length,
    pile: all.slice(0, kept),
    columns: 1,
    rows: size,
    groups: range(made).map((index) => ({
      id: `group:${index}`,
      label: write(each),
      counters: all
        .slice(all.length - (index + 1) * size, all.length - index * size)
        .map((counter, row) => ({ ...counter, column: 0, row })),
    })),
  }
  const details = { count: made, value: write(each), total: write(total) }
  if (kept === 0) {
    return solved({ maths: equation(question, made), caption: say('groupsMade', details), picture })
  }
  const maths =
    made > 0 ? equation(writeOperation(made, '×', each), made * each) : equation(question, '?')
  const [label, next] = [say('makeGroup', details), () => measure(total, each, made + 1)]
  const moves = [button(label, next), touch('pile', label, next)]
  return open({ maths, caption: say('howManyGroups', details), picture }, moves)
}

export function counterShares({ a, b }: TaskOf<'counter-shares'>): ModelState | null {
  if (!isSmall(b) || !isSmall(a / b)) return null
  if (b > 0) return deal(a, b, signOf(a))
  if (a < 0) return measure(a, b)
  // No number of negative groups adds up to a positive total, so they must be taken away.
  const details = { count: Math.abs(a / b), value: write(b), total: a, answer: write(a / b) }
  return group({
    count: a / b,
    each: b,
    question: writeOperation(a, '÷', b),
    answer: a / b,
    opening: say('leaveTotal', details),
    closing: say('takenCountsNegative', details),
  })
}

export function sharing({ a, b }: TaskOf<'sharing'>): ModelState | null {
  const fits = isBetween(a, 0, MOST_SHARED) && isBetween(b, 1, MOST_GROUPS)
  return fits && Math.floor(a / b) <= LARGEST_SHARE ? deal(a, b, 0) : null
}

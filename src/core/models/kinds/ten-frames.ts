import { equation, isBetween, range, writeOperation } from '../numbers'
import type { FramesPicture } from '../picture'
import { open, say, solved, touch, type ModelState } from '../state'
import type { TaskOf } from '../task'

const FRAME = 10

type FrameCounter = FramesPicture['counters'][number]

export function tenFrames({ a, operator, b }: TaskOf<'ten-frames'>): ModelState | null {
  const isAdding = operator === '+'
  const answer = isAdding ? a + b : a - b
  const fits = isBetween(a, 1, 2 * FRAME) && isBetween(b, 1, 2 * FRAME)
  if (!fits || !isBetween(answer, 0, 2 * FRAME)) return null
  const question = writeOperation(a, operator, b)

  function stateOf(moved: readonly string[]): ModelState {
    const given = range(a).map((place): FrameCounter => {
      const id = `a:${place}`
      return { id, shade: 'first', place, where: moved.includes(id) ? 'taken' : 'frame' }
    })
    const added = range(isAdding ? b : 0).map((place): FrameCounter => {
      const id = `b:${place}`
      return moved.includes(id)
        ? { id, shade: 'second', place: a + moved.indexOf(id), where: 'frame' }
        : { id, shade: 'second', place, where: 'tray' }
    })
    const picture: FramesPicture = {
      view: 'frames',
      frames: Math.ceil(Math.max(a, answer) / FRAME),
      trayRoom: added.length,
      counters: [...given, ...added],
    }
    const [held, count] = [isAdding ? a + moved.length : a - moved.length, b - moved.length]
    if (count === 0) {
      const key = !isAdding ? 'left' : answer > FRAME ? 'tenAndMore' : 'inAll'
      const caption = say(key, { value: answer, count: answer - FRAME })
      return solved({ maths: equation(question, answer), caption, picture })
    }
    const movable = (isAdding ? added : given).filter(({ id }) => !moved.includes(id)).reverse()
    const label = say(isAdding ? 'moveCounter' : 'takeCounter')
    const moves = movable.map(({ id }) => touch(id, label, () => stateOf([...moved, id])))
    const maths = equation(question, moved.length > 0 ? writeOperation(held, operator, count) : '?')
    const key = !isAdding ? 'takeSome' : held === FRAME ? 'madeTen' : 'fillFrame'
    return open({ maths, caption: say(key, { count }), picture }, moves)
  }
  return stateOf([])
}

import type { Frame } from './scene'

export interface ScenePoint {
  readonly x: number
  readonly y: number
}

const ARROWS: Partial<Record<string, ScenePoint>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
}

export const middleOf = ({ x, y, width, height }: Frame): ScenePoint => ({
  x: x + width / 2,
  y: y + height / 2,
})

export function nearestTo<Target extends Frame>(point: ScenePoint, targets: readonly Target[]) {
  const distanceTo = (target: Target) =>
    Math.hypot(middleOf(target).x - point.x, middleOf(target).y - point.y)
  return [...targets].sort((a, b) => distanceTo(a) - distanceTo(b))[0]
}

/** The nearest target in the direction of an arrow key. Any other key has none. */
export function neighbourOf<Target extends Frame>(
  from: Target,
  key: string,
  all: readonly Target[],
) {
  const [arrow, start] = [ARROWS[key], middleOf(from)]
  if (!arrow) return undefined
  const isAhead = (target: Target) =>
    (middleOf(target).x - start.x) * arrow.x + (middleOf(target).y - start.y) * arrow.y > 8
  return nearestTo(start, all.filter(isAhead))
}

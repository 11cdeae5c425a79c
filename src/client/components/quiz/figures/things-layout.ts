import type { FigureOf } from '@/core/quiz/item'

// Lengths are in units of one thing's width.

interface Spot {
  readonly x: number
  readonly y: number
}

interface Tray extends Spot {
  readonly width: number
  readonly height: number
}

export interface ThingsLayout {
  readonly trays: readonly Tray[]
  readonly things: readonly (Spot & { readonly isSecond: boolean; readonly isTaken: boolean })[]
  readonly plates: readonly Spot[]
  readonly width: number
  readonly height: number
}

const PADDING = 0.15
const GAP = 0.4
const PLATE = { width: 2, height: 1.1 }
const PLATES_IN_A_ROW = 5

/** Trays of these counts, left to right and then downward. Things lie in fives, as on a ten frame. */
function traysOf(counts: readonly number[], mostColumns: number, mostWidth: number) {
  let [x, y] = [0, 0]
  return counts.map((count) => {
    const columns = Math.min(count, mostColumns)
    const [width, height] = [columns + 2 * PADDING, Math.ceil(count / columns) + 2 * PADDING]
    if (x > 0 && x + width > mostWidth) [x, y] = [0, y + height + GAP]
    const tray = { x, y, width, height }
    x += width + GAP
    const spots = Array.from({ length: count }, (_, place) => ({
      x: tray.x + PADDING + (place % columns),
      y: tray.y + PADDING + Math.floor(place / columns),
    }))
    return { tray, spots }
  })
}

function heapsOf({ left, operator, right }: FigureOf<'things'>, isLow: boolean) {
  if (isLow) {
    const counts =
      operator === '×' ? Array<number>(left).fill(right) : operator === '+' ? [left, right] : [left]
    return traysOf(counts, Infinity, Infinity)
  }
  if (operator === '+') return traysOf([left, right], 5, 12)
  if (operator === '×') return traysOf(Array<number>(left).fill(right), 5, 12)
  return traysOf([left], left > 20 ? 10 : 5, 12)
}

/** A low layout is one row, for a strip above a keypad. */
export function layoutOfThings(figure: FigureOf<'things'>, isLow = false): ThingsLayout {
  const { left, operator, right } = figure
  const heaps = heapsOf(figure, isLow)
  const trays = heaps.map(({ tray }) => tray)
  const things = heaps.flatMap(({ spots }, heap) =>
    spots.map((spot, place) => ({
      ...spot,
      isSecond: operator === '+' && heap === 1,
      isTaken: operator === '−' && place >= left - right,
    })),
  )
  const bottom = Math.max(...trays.map(({ y, height }) => y + height))
  const plates = Array.from({ length: operator === '÷' ? right : 0 }, (_, place) =>
    isLow
      ? { x: left + GAP + PLATE.width * (place + 0.5), y: bottom / 2 }
      : {
          x: PLATE.width * ((place % PLATES_IN_A_ROW) + 0.5),
          y: bottom + GAP + PLATE.height * (Math.floor(place / PLATES_IN_A_ROW) + 0.5),
        },
  )
  const rights = [
    ...trays.map(({ x, width }) => x + width),
    ...plates.map(({ x }) => x + PLATE.width / 2),
  ]
  const height = Math.max(bottom, ...plates.map(({ y }) => y + PLATE.height / 2))
  return { trays, things, plates, width: Math.max(...rights), height }
}

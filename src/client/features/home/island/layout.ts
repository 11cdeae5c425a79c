import { seededRandom, type Random } from '@/core/math/random'

/** All lengths here are in ems, so that an island scales with its font. */
export interface IslandPoint {
  readonly x: number
  readonly y: number
}

export interface IslandLayout {
  readonly width: number
  readonly height: number
  readonly stops: readonly IslandPoint[]
  /** The road from each stop to the next, as SVG path data. */
  readonly legs: readonly string[]
  readonly coast: string
  /** Places between the rows, clear of the road, for large things and for small ones. */
  readonly clearings: readonly IslandPoint[]
  readonly nooks: readonly IslandPoint[]
}

const SHAPES = {
  2: { width: 22.5, margin: 6.6, rowHeight: 10.6, shore: 1.5 },
  3: { width: 42, margin: 10, rowHeight: 9.6, shore: 3.2 },
  5: { width: 66, margin: 11, rowHeight: 9.2, shore: 4 },
} as const

export type Columns = keyof typeof SHAPES

const TOP = 6.6
const BOTTOM = 8.6
/** Each row of the road runs a little downhill. */
const SLOPE = 1.8
const BEND = 5.2
const COAST_POINTS = 28

const write = ({ x, y }: IslandPoint) => `${x.toFixed(2)} ${y.toFixed(2)}`

/** A smooth closed line around a wavering rounded box. */
function coastOf(width: number, height: number, shore: number, random: Random): string {
  const points = Array.from({ length: COAST_POINTS }, (_, index): IslandPoint => {
    const angle = (2 * Math.PI * index) / COAST_POINTS
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)]
    const toBox = 1 / (Math.abs(cos) ** 7 + Math.abs(sin) ** 7) ** (1 / 7)
    const inset = shore * (0.55 + (index % 2) * 0.35 + random() * 0.55)
    return {
      x: width / 2 + cos * toBox * (width / 2 - inset),
      y: height / 2 + sin * toBox * (height / 2 - 1 - inset / 2),
    }
  })
  const curves = points.map((point, index) => {
    const next = points[(index + 1) % COAST_POINTS] ?? point
    return { point, end: write({ x: (point.x + next.x) / 2, y: (point.y + next.y) / 2 }) }
  })
  return `M${curves.at(-1)?.end} ${curves.map(({ point, end }) => `Q${write(point)} ${end}`).join(' ')}Z`
}

/** A road that winds from side to side down an island, with this many stops in each row. */
export function islandLayout(count: number, columns: Columns, seed: number): IslandLayout {
  const { width, margin, rowHeight, shore } = SHAPES[columns]
  const random = seededRandom(seed)
  const rowOf = (place: number) => Math.floor(place / columns)
  const headingOf = (row: number) => (row % 2 === 0 ? 1 : -1)
  /** `along` runs from 0 at the start of a row to 1 at its end. */
  const at = (row: number, along: number, below = 0): IslandPoint => ({
    x: width / 2 + headingOf(row) * (along - 0.5) * (width - 2 * margin),
    y: TOP + row * rowHeight + along * SLOPE + below,
  })

  const stops = Array.from({ length: count }, (_, place) =>
    at(rowOf(place), (place % columns) / (columns - 1), columns > 2 ? random() - 0.5 : 0),
  )
  const legs = stops.slice(1).map((to, place) => {
    const from = stops[place] ?? to
    const isBend = rowOf(place + 1) > rowOf(place)
    const reach = headingOf(rowOf(place)) * (isBend ? BEND : Math.abs(to.x - from.x) / 2)
    const sway = isBend ? 0 : 1.4
    const first = { x: from.x + reach, y: from.y - sway }
    const second = { x: to.x + (isBend ? reach : -reach), y: to.y + sway }
    return `M${write(from)} C${write(first)} ${write(second)} ${write(to)}`
  })

  const rows = Array.from({ length: rowOf(count - 1) + 1 }, (_, row) => row)
  const gaps = Array.from({ length: columns - 1 }, (_, gap) => (gap + 0.5) / (columns - 1))
  const between = rows
    .slice(0, -1)
    .flatMap((row) => gaps.map((gap) => at(row, gap, rowHeight / 2 - gap * SLOPE + SLOPE / 2)))
  const unused = Array.from({ length: rows.length * columns - count }, (_, index) =>
    at(rows.length - 1, 1 - index / (columns - 1), 0.6),
  )
  const height = TOP + (rows.length - 1) * rowHeight + SLOPE + BOTTOM
  return {
    width,
    height,
    stops,
    legs,
    coast: coastOf(width, height, shore, random),
    clearings: [...unused, ...between],
    nooks: rows.slice(0, -1).map((row) => at(row, -2.4 / (width - 2 * margin), rowHeight * 0.68)),
  }
}

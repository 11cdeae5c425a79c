import { range } from '@/core/models/numbers'
import type { LinePicture } from '@/core/models/picture'
import { say } from '@/core/models/state'
import { labelWidth } from '../label-layout'
import { around, arrowHead, box, frame, label, stroke, tag, widthFor } from '../scene'
import type { Scene, Shape } from '../scene'

const MARGIN = 22
const FROG = 42

type XOf = (at: number) => number

const toneAt = (at: number) => (at < 0 ? 'second' : at > 0 ? 'first' : 'card')

/** One arc for each tick that was passed, counted where there is room. */
function hopShapes({ from, to }: NonNullable<LinePicture['hops']>, xOf: XOf, axis: number) {
  const direction = Math.sign(to - from)
  const pitch = xOf(1) - xOf(0)
  const rise = Math.min(22, pitch * 0.8)
  return range(Math.abs(to - from)).flatMap((index) => {
    const start = xOf(from + index * direction)
    const [middle, end] = [start + (pitch * direction) / 2, start + pitch * direction]
    const path = `M${start} ${axis - 6}Q${middle} ${axis - 6 - 2 * rise} ${end} ${axis - 6}`
    const size = Math.min(14, pitch * 0.7)
    return [
      stroke(`hop:${direction}:${index}`, path, toneAt(direction)),
      label(`count:${direction}:${index}`, middle, axis - rise - 16, String(index + 1), size),
    ]
  })
}

/** Ticks are all labelled if they have room, and otherwise only the round ones. */
function labelledTicks({ ticks }: LinePicture, pitch: number, size: number) {
  const widest = Math.max(...ticks.map((tick) => labelWidth(tick.label, size))) + 3
  if (widest <= pitch) return ticks
  const isWhole = ticks.every((tick) => !/[./]/.test(tick.label))
  return ticks.filter(({ at, isMajor }) =>
    isWhole && widest <= 2 * pitch ? at % 2 === 0 : isMajor,
  )
}

export function line(picture: LinePicture, isWide: boolean): Scene {
  const { ticks, frog, points, waiting, hops, spans } = picture
  const width = isWide && ticks.length <= 13 ? 500 : widthFor(isWide)
  const first = ticks[0]?.at ?? 0
  const pitch = (width - 2 * MARGIN) / (ticks.length - 1)
  const xOf: XOf = (at) => MARGIN + (at - first) * pitch
  const isOrdering = waiting.length > 0 || points.length > 1
  const axis = isOrdering ? 150 : hops ? 124 : 96
  const drop = ticks.some((tick) => tick.label.includes('/')) ? 32 : 26

  const marks = ticks.map(({ at, isMajor }) => {
    const reach = at === 0 ? 12 : isMajor ? 9 : 5
    return `M${xOf(at)} ${axis - reach}v${2 * reach}`
  })
  const ends = arrowHead(3, axis, -1) + arrowHead(width - 3, axis, 1)
  const numbers = labelledTicks(picture, pitch, 15)
    .filter(
      (tick) =>
        isOrdering ||
        points.every(
          ({ at, label: text }) =>
            Math.abs(at - tick.at) * pitch >
            (labelWidth(text, 17) + labelWidth(tick.label, 15)) / 2 + 7,
        ),
    )
    .map(({ at, label: text }) => label(`number:${at}`, xOf(at), axis + drop, text, 15))

  // Neighbouring cards stand at different heights, so that none hides another.
  const sorted = [...points].sort((a, b) => a.at - b.at)
  const yOf = (at: number) =>
    isOrdering ? axis - 36 - (sorted.findIndex((each) => each.at === at) % 2) * 42 : axis + drop + 2
  const cardX = (at: number) => Math.max(28, Math.min(width - 28, xOf(at)))
  const stems = points.flatMap(({ id, at }) => [
    stroke(`${id}:stem`, `M${xOf(at)} ${axis}V${yOf(at)}`, toneAt(at)),
    box(`${id}:dot`, around(xOf(at), axis, 12), toneAt(at)),
  ])
  const cards = [
    ...points.map(({ id, at, label: text }) => tag(id, cardX(at), yOf(at), text, toneAt(at), 17)),
    ...waiting.map(({ id, label: text }, index) => {
      const x = width / 2 + (index - (waiting.length - 1) / 2) * 66
      return { ...tag(id, x, 28, text, index === 0 ? 'gold' : 'card', 21), slides: id }
    }),
  ]
  const spanY = axis + drop + 42
  const measures = (spans ?? []).flatMap(({ to, label: text }) => {
    const [side, from, end] = [Math.sign(to), xOf(0), xOf(to)]
    const path = `M${from} ${spanY - 7}v14m0 -7H${end}${arrowHead(end, spanY, side)}`
    return [
      stroke(`span:${side}`, path, toneAt(to)),
      label(`size:${side}`, (from + end) / 2, spanY + drop - 8, text, 17),
    ]
  })
  const frogShapes = (at: number, text: string): Shape[] => {
    const y = axis - (hops ? 62 : 28)
    return [
      box('frog:stem', frame(xOf(at) - 0.75, y, 1.5, axis - y), 'green', { radius: 0 }),
      box('frog:dot', around(xOf(at), axis, 12), 'green'),
      { id: 'frog', form: 'frog', ...around(xOf(at), y - 8, FROG), tone: 'green' },
      tag('frog:label', cardX(at), y - 43, text, 'gold', text.includes('/') ? 14 : 17),
    ]
  }
  const targets = ticks.map(({ id, at }) =>
    box(id, frame(xOf(at) - pitch / 2, axis - 90, pitch, 134), 'clear', { slides: 'frog' }),
  )
  return {
    width,
    height: spanY + (spans ? drop + 12 : -14),
    shapes: [
      ...(first < 0
        ? [box('negative', frame(8, axis - 6, xOf(0) - 8, 12), 'second', { isFaint: true })]
        : []),
      box('positive', frame(xOf(0), axis - 6, width - 8 - xOf(0), 12), 'first', {
        isFaint: true,
      }),
      stroke('axis', `M3 ${axis}H${width - 3}${ends}${marks.join('')}`),
      ...numbers,
      ...(hops ? hopShapes(hops, xOf, axis) : []),
      ...measures,
      ...stems,
      ...cards,
      ...(frog ? frogShapes(frog.at, frog.label) : []),
      ...targets,
    ],
    summary: frog ? say('frog', { value: frog.label }) : say('line'),
  }
}

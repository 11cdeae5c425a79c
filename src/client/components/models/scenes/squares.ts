import { range } from '@/core/models/numbers'
import type { SquaresPicture } from '@/core/models/picture'
import { say } from '@/core/models/state'
import { box, frame, label, TOUCH, widthFor, type Scene } from '../scene'

const FIGURE_HEIGHT = 170
const CHOICE_HEIGHT = TOUCH + 4
const TOP = 36
const SIDE_ROOM = 54
const GAP = 6

/** The number of copies in a row that lets the squares be largest. */
function packing({ copies, columns, rows }: SquaresPicture, width: number, height: number) {
  const choices = range(copies, 1).map((perRow) => {
    const lines = Math.ceil(copies / perRow)
    const across = (width - (perRow - 1) * GAP) / (perRow * columns)
    return {
      perRow,
      lines,
      unit: Math.min(across, (height - (lines - 1) * GAP) / (lines * rows)),
    }
  })
  return choices.reduce((best, choice) => (choice.unit > best.unit ? choice : best))
}

export function squares(picture: SquaresPicture, isWide: boolean): Scene {
  const { copies, columns, rows, isCut, cell, top, left, choices } = picture
  const width = isWide ? 480 : widthFor(false)
  const choiceLines = Math.ceil(choices.length / (isWide ? 5 : 4))
  const perLine = Math.ceil(choices.length / choiceLines)
  // A taller picture would be shrunk to fit a phone, and its choices with it.
  const height = isWide || choiceLines < 2 ? FIGURE_HEIGHT : FIGURE_HEIGHT - CHOICE_HEIGHT - GAP
  const { perRow, lines, unit } = packing(picture, width - SIDE_ROOM - 16, height)
  const [wide, tall] = [columns * unit, rows * unit]
  const x = Math.max(SIDE_ROOM, (width - perRow * (wide + GAP) + GAP) / 2)
  const y = TOP + (height - lines * (tall + GAP) + GAP) / 2
  const grid = isCut ? ([columns, rows] as const) : ([1, 1] as const)
  const tone = columns === rows && rows > 1 ? 'green' : 'first'

  const figures = range(copies).map((index) => {
    const [column, row] = [index % perRow, Math.floor(index / perRow)]
    const place = frame(x + column * (wide + GAP), y + row * (tall + GAP), wide, tall)
    return box(`figure:${index}`, place, tone, { grid, radius: 2, text: cell, textSize: 30 })
  })
  const slot = Math.min(112, width / perLine)
  const choicesTop = TOP + height + 14
  const cards = choices.map(({ id, label: text, isChosen }, index) => {
    const cardX = width / 2 + ((index % perLine) - perLine / 2) * slot + GAP / 2
    const cardY = choicesTop + Math.floor(index / perLine) * (CHOICE_HEIGHT + GAP)
    return box(id, frame(cardX, cardY, slot - GAP, CHOICE_HEIGHT), isChosen ? 'gold' : 'card', {
      text,
    })
  })
  return {
    width,
    height: Math.max(choicesTop, ...cards.map((card) => card.y + CHOICE_HEIGHT + 4)),
    shapes: [
      ...figures,
      label('top', x + wide / 2, y - 17, top),
      label('left', x - 6 - left.length * 6, y + tall / 2, left),
      ...cards,
    ],
    summary: say('squares', { top, left, count: copies }),
  }
}

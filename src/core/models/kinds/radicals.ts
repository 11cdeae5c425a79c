import type { Operator } from '../../scoring/operator'
import { equation, isBetween, range, signOf, writeLowest, writeOperation } from '../numbers'
import type { Bar, BarPiece, BarsPicture, SquaresPicture } from '../picture'
import { button, open, say, solved, touch, type ModelState } from '../state'
import type { TaskOf } from '../task'
import { signChoiceState } from './sign-choice'
import { rootOf, writeRoot, type Root } from './square-factors'

const MOST_TILES = 12

/** How many lengths of √2 make up the root, with its sign. */
const tilesIn = ({ outside, inside }: Root) => outside * Math.sqrt(inside / 2)
const textOf = ({ outside, inside }: Root) => writeRoot(outside, inside)
const inTiles = (count: number): Root => ({ outside: count, inside: 2 })

function piecesOf(name: string, { outside, inside }: Root): BarPiece[] {
  const length = Math.sqrt(inside / 2)
  return range(Math.abs(outside)).map((index) => ({
    id: `${name}:${index * length}`,
    from: index * length,
    length,
    shade: outside < 0 ? 'second' : 'first',
    label: writeRoot(signOf(outside), inside),
  }))
}

function rowsOf(a: Root, b: Root, change = (pieces: BarPiece[]) => pieces): BarsPicture {
  const parts = Math.max(6, Math.abs(tilesIn(a)), Math.abs(tilesIn(b)))
  const barOf = (id: string, root: Root): Bar => {
    return { id, label: textOf(root), parts, wholes: 0, pieces: change(piecesOf(id, root)) }
  }
  return { view: 'bars', bars: [barOf('a', a), barOf('b', b)] }
}

function collect(question: string, a: number, b: number): ModelState {
  const cancelled = a * b < 0 ? Math.min(Math.abs(a), Math.abs(b)) : 0
  const picture = rowsOf(inTiles(a), inTiles(b), (pieces) =>
    pieces.map((piece) => ({ ...piece, isTaken: piece.from < cancelled })),
  )
  const caption = say('countTiles', { working: equation(writeOperation(a, '+', b), a + b) })
  return solved({ maths: equation(question, writeRoot(a + b, 2)), caption, picture })
}

function multiply(question: string, a: number, b: number): ModelState {
  const [columns, rows] = [Math.abs(a), Math.abs(b)]
  const [top, left] = [writeRoot(columns, 2), writeRoot(rows, 2)]
  const sides = writeOperation(top, '×', left)
  const figure = { view: 'squares', copies: 1, columns, rows, top, left, choices: [] } as const
  const size = String(2 * columns * rows)
  const cut = () => {
    const picture: SquaresPicture = { ...figure, isCut: true, cell: '2' }
    const maths = equation(sides, writeOperation(columns * rows, '×', 2), size)
    const product = { question, size, negatives: Number(a < 0) + Number(b < 0) }
    return signChoiceState({ maths, caption: say('eachSquareIsTwo'), picture }, product)
  }
  const maths = equation(question, '?')
  const picture: SquaresPicture = { ...figure, isCut: false, cell: '?' }
  return open({ maths, caption: say('findArea'), picture }, [
    button(say('cutSquares'), cut),
    touch('figure:0', say('cutSquares'), cut),
  ])
}

function divide(question: string, a: number, b: number): ModelState {
  const [top, bottom] = [Math.abs(a), Math.abs(b)]
  const size = writeLowest(top, bottom)
  const sizes = writeOperation(writeRoot(top, 2), '÷', writeRoot(bottom, 2))
  const reading = {
    maths: equation(sizes, writeOperation(top, '÷', bottom), size),
    caption: say('compareTiles', { top, bottom }),
    picture: rowsOf(inTiles(a), inTiles(b)),
  }
  return signChoiceState(reading, { question, size, negatives: Number(a < 0) + Number(b < 0) })
}

export function radicals(task: TaskOf<'radicals'>): ModelState | null {
  const [first, second] = [rootOf(task.a), rootOf(task.b)]
  const fits = (root: Root) =>
    Number.isInteger(Math.sqrt(root.inside / 2)) &&
    isBetween(Math.abs(tilesIn(root)), 1, MOST_TILES)
  if (!first || !second || !fits(first) || !fits(second)) return null
  const question = writeOperation(textOf(first), task.operator, textOf(second))

  function stateOf(a: Root, operator: Operator, b: Root): ModelState {
    const now = writeOperation(textOf(a), operator, textOf(b))
    const maths = equation(question, now === question ? '?' : now)
    const picture = rowsOf(a, b)
    const [m, n] = [tilesIn(a), tilesIn(b)]
    const cut = (id: string, root: Root, next: () => ModelState) =>
      root.inside === 2 ? [] : [touch(id, say('cut', { value: textOf(root) }), next)]
    const cuts = [
      ...cut('a', a, () => stateOf(inTiles(m), operator, b)),
      ...cut('b', b, () => stateOf(a, operator, inTiles(n))),
    ]
    if (cuts.length > 0) return open({ maths, caption: say('cutRoots'), picture }, cuts)
    const move = {
      '+': button(say('join'), () => collect(question, m, n)),
      '−': button(say('turnOver'), () => stateOf(a, '+', inTiles(-n))),
      '×': button(say('makeRectangle'), () => multiply(question, m, n)),
      '÷': button(say('compare'), () => divide(question, m, n)),
    }[operator]
    return open({ maths, caption: say('tilesMatch'), picture }, [move])
  }
  return stateOf(first, task.operator, second)
}

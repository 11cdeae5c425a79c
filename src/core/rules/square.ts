/** The playable squares, each named by its x then its y. The order gives a square its index. */
// prettier-ignore
export const SQUARES = [
  '10', '30', '50', '70', '01', '21', '41', '61',
  '12', '32', '52', '72', '03', '23', '43', '63',
  '14', '34', '54', '74', '05', '25', '45', '65',
  '16', '36', '56', '76', '07', '27', '47', '67',
] as const

export type Square = (typeof SQUARES)[number]

export const xOf = (square: Square): number => square.charCodeAt(0) - 48
export const yOf = (square: Square): number => square.charCodeAt(1) - 48
export const indexOf = (square: Square): number => yOf(square) * 4 + (xOf(square) >> 1)

export function isSquare(text: string): text is Square {
  return (SQUARES as readonly string[]).includes(text)
}

/** The playable square at these coordinates, if there is one. */
export function squareAt(x: number, y: number): Square | undefined {
  const name = `${x}${y}`
  return isSquare(name) ? name : undefined
}

function squareOfIndex(index: number): Square {
  const square = SQUARES[index]
  if (!square) throw new RangeError(`No square has index ${index}`)
  return square
}

/** The same square as the other side sees it: (7 − x, 7 − y). */
export const opposite = (square: Square): Square => squareOfIndex(31 - indexOf(square))

/** The squares strictly between two others, or null unless they share a diagonal. */
export function squaresBetween(from: Square, to: Square): Square[] | null {
  const [dx, dy] = [xOf(to) - xOf(from), yOf(to) - yOf(from)]
  if (dx === 0 || Math.abs(dx) !== Math.abs(dy)) return null
  return Array.from({ length: Math.abs(dx) - 1 }, (_, step) =>
    squareAt(xOf(from) + Math.sign(dx) * (step + 1), yOf(from) + Math.sign(dy) * (step + 1)),
  ).filter((square) => square !== undefined)
}

export const writeSquare = (square: Square): string => `(${xOf(square)},${yOf(square)})`

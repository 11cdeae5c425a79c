import type { Winner } from '../game/game'

const LONGEST_LINE = 20

/** Red, Blue and Draw by their first letters in English and in Filipino, or by 1, 2 and =. */
const WINNER_KEYS: Readonly<Record<string, Winner>> = {
  r: 'a',
  p: 'a',
  1: 'a',
  b: 'b',
  a: 'b',
  2: 'b',
  d: 'draw',
  t: 'draw',
  '=': 'draw',
}

/** Reads what is typed at the results desk: a table's code such as `B3`, and perhaps who won. */
export function parseDeskLine(
  line: string,
): { letter: string; number: number; winner: Winner | null } | null {
  if (line.length > LONGEST_LINE) return null
  const [, letter, number, key] = /^([a-z]) *(\d+) *(\S?)$/.exec(line.trim().toLowerCase()) ?? []
  const winner = key ? WINNER_KEYS[key] : null
  if (!letter || winner === undefined) return null
  return { letter: letter.toUpperCase(), number: Number(number), winner }
}

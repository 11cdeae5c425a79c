import { shuffled } from '../drills/situations'
import { writeValue, type NumberStyle } from '../math/notation'
import { seededRandom } from '../math/random'
import { legalMoves, type Move } from '../rules/moves'
import type { Piece, Position } from '../rules/position'
import { farRow } from '../rules/side'
import { squareAt, SQUARES, writeSquare, xOf, yOf, type Square } from '../rules/square'
import { chipOf } from '../scoring/chip'
import { scoreMove, type Jump } from '../scoring/jump'
import { operatorAt } from '../scoring/operator'
import { isCut, writeJumpOperation, type NumberSystem } from '../sums/sum'
import { defaultPlan } from '../variants/plan'
import { VARIANTS, type DamathVariantId } from '../variants/variants'
import { jumpsMeeting, remainderOf, type Aim } from './aim'

/** A position in which Red has a few captures, and must find the one that meets an aim. */
export interface PositionSpec {
  readonly aim: Aim
  /**
   * Each is a taker, an operator and the chip that it takes: `-3 + 7`. A star crowns the taken chip,
   * and `at 25` names the landing square. Otherwise the squares are found by `layOut`.
   */
  readonly captures: readonly string[]
}

export interface PositionOption {
  readonly move: Move
  readonly jump: Jump
  readonly meetsAim: boolean
}

export interface LessonPosition {
  readonly variant: DamathVariantId
  readonly aim: Aim
  readonly position: Position
  readonly numbers: NumberSystem
  /** Every legal move, from left to right. */
  readonly options: readonly PositionOption[]
}

interface Placement {
  readonly pieces: readonly Piece[]
  readonly landing: Square
}

/** Every way to set out one capture as a forward jump that crowns nothing. */
function placementsOf(capture: string): Placement[] {
  const [taker, operator, taken = '', , named] = capture.split(' ')
  const landings = SQUARES.filter(
    (square) =>
      operatorAt(square) === operator &&
      yOf(square) !== farRow('a') &&
      (named ?? square) === square,
  )
  return landings.flatMap((landing) =>
    [-1, 1].flatMap((sideways) => {
      const [over, from] = [1, 2].map((back) =>
        squareAt(xOf(landing) + sideways * back, yOf(landing) - back),
      )
      if (!over || !from) return []
      const pieces: Piece[] = [
        { at: from, side: 'a', chip: taker, crowned: false },
        { at: over, side: 'b', chip: taken.replace('*', ''), crowned: taken.endsWith('*') },
      ]
      return { pieces, landing }
    }),
  )
}

const positionOf = (placed: readonly Placement[]): Position => ({
  toMove: 'a',
  pieces: placed.flatMap(({ pieces }) => pieces),
})

/** The captures share no square, and together allow no other move and no chain. */
function areSeparate(placed: readonly Placement[], variant: DamathVariantId): boolean {
  const squares = placed.flatMap(({ pieces, landing }) => [...pieces.map(({ at }) => at), landing])
  if (new Set(squares).size < squares.length) return false
  const moves = legalMoves(positionOf(placed), VARIANTS[variant].moveRules)
  return moves.length === placed.length && moves.every(({ taken }) => taken.length === 1)
}

function place(
  [choices, ...rest]: readonly (readonly Placement[])[],
  variant: DamathVariantId,
  placed: readonly Placement[] = [],
): Position | undefined {
  if (!choices) return positionOf(placed)
  for (const choice of choices) {
    const next = [...placed, choice]
    const position = areSeparate(next, variant) && place(rest, variant, next)
    if (position) return position
  }
  return undefined
}

/** Sets a position out on the board. The seed moves the captures about, and changes no score. */
export function layOut(
  { aim, captures }: PositionSpec,
  variant: DamathVariantId,
  seed: number,
): LessonPosition {
  const random = seededRandom(seed)
  const position = place(
    captures.map((capture) => shuffled(placementsOf(capture), random)),
    variant,
  )
  if (!position) throw new RangeError(`No board holds ${captures.join(', ')}`)

  const rules = defaultPlan(variant).options
  const scored = legalMoves(position, VARIANTS[variant].moveRules)
    .sort((one, other) => xOf(one.from) - xOf(other.from))
    .flatMap((move) => scoreMove(position, move, rules).map((jump) => ({ move, jump })))
  const meeting = jumpsMeeting(
    aim,
    scored.map(({ jump }) => jump),
  )
  const chips = position.pieces.flatMap(({ chip }) => chip ?? [])
  const style = chips.some((chip) => chip.includes('.')) ? 'decimal' : 'fraction'
  return {
    variant,
    aim,
    position,
    numbers: { chips, rules, style, alwaysDefined: true },
    options: scored.map((option) => ({ ...option, meetsAim: meeting.includes(option.jump) })),
  }
}

/** A capture and its score as a true statement, such as `2 × (−3 + 8) = 10` or `23 ÷ 5 = 4 r 3`. */
export function writeScored(jump: Jump, style: NumberStyle): string {
  const { taker, taken, landing, multiplier, points } = jump
  const operation = writeJumpOperation(jump)
  const left = multiplier > 1 ? `${multiplier} × (${operation})` : operation
  const remainder = isCut(jump) ? ` r ${writeValue(remainderOf(taker.value, taken.value))}` : ''
  const square = chipOf(taker.chip).form === 'monomial' ? `${writeSquare(landing)}: ` : ''
  return `${square}${left} = ${writeValue(points, style)}${remainder}`
}

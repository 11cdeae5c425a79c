import { QUIET_TURNS_TO_END } from '../game/ending'
import type { Setup } from '../game/setup'
import { Exact } from '../math/exact'
import { bitOf, squareOfBit, toBitboard, type Bitboard } from '../rules/bitboard'
import { MoveList } from '../rules/move-list'
import { generatorFor, unpackMove, writeMove } from '../rules/moves'
import type { Piece, Position } from '../rules/position'
import { opponent, type BySide, type Side } from '../rules/side'
import { SQUARES, type Square } from '../rules/square'
import { scoreJump } from '../scoring/jump'

/** The state of a game that still matters to its result. */
interface Reached {
  readonly position: Position
  readonly banked: BySide<Exact>
}

/** The piece that has come to each bit, as it was at the start. An empty square's is out of date. */
type Origins = (Piece | undefined)[]

const legal = new MoveList()

/** The text of each slide, by its `ends`. */
const SLIDES = new Map<number, string>(
  SQUARES.flatMap((from) => SQUARES.map((to) => [(bitOf(from) << 5) | bitOf(to), `${from}-${to}`])),
)

/** The place of a written move among the legal ones, or −1. */
function placeOf(text: string): number {
  const from = bitOf(text as Square)
  for (let place = 0; place < legal.count; place++) {
    if (legal.from(place) !== from) continue
    const written = legal.takers
      ? writeMove(unpackMove(legal, place))
      : SLIDES.get(legal.ends(place))
    if (written === text) return place
  }
  return -1
}

function pieceOn(bit: number, board: Bitboard, origins: Origins, at = squareOfBit(bit)): Piece {
  const origin = origins[bit]
  if (!origin) throw new RangeError(`No piece stands on ${at}`)
  return { ...origin, at, crowned: (board.crowned & (1 << bit)) !== 0 }
}

function positionOf(board: Bitboard, origins: Origins, toMove: Side): Position {
  const bits = SQUARES.map(bitOf).filter((bit) => (board.own | board.enemy) & (1 << bit))
  return { toMove, pieces: bits.map((bit) => pieceOn(bit, board, origins)) }
}

/**
 * Checks and scores moves as `evolve` does, but keeps no history, and so is several times quicker.
 * It gives null where it cannot vouch for them: at an illegal move, and where a run of quiet turns
 * may have ended the game.
 */
export function skipMoves(setup: Setup, moves: readonly string[]): Reached | null {
  const { position, moveRules, scoreRules } = setup
  const generator = generatorFor(moveRules)
  const board = toBitboard(position)
  const origins: Origins = Array.from(SQUARES, () => undefined)
  for (const piece of position.pieces) origins[bitOf(piece.at)] = piece
  const banked = { a: Exact.ZERO, b: Exact.ZERO }
  let side = position.toMove
  /** A number for the board before each turn of the latest quiet run. Equal boards have equal ones. */
  let quiet: number[] = []
  const markOfBoard = () => board.own ^ Math.imul(board.enemy, 0x9e3779b1)

  for (const text of moves) {
    generator.generate(board, legal)
    const place = placeOf(text)
    if (place < 0) return null
    const from = legal.from(place)

    for (let step = 0, at = from; scoreRules && step < legal.jumpCount(place); step++) {
      const jump = legal.jump(place, step)
      const taker = pieceOn(from, board, origins, squareOfBit(at))
      const taken = pieceOn(jump >> 5, board, origins)
      at = jump & 31
      banked[side] = banked[side].plus(scoreJump(taker, taken, squareOfBit(at), scoreRules).points)
    }

    if (!legal.takers && board.crowned & (1 << from)) quiet.push(markOfBoard())
    else if (quiet.length > 0) quiet = []
    origins[legal.to(place)] = origins[from]
    legal.play(place, board, board)
    side = opponent(side)

    const mark = markOfBoard()
    const mayRepeat = quiet.indexOf(mark) !== quiet.lastIndexOf(mark)
    if (mayRepeat || quiet.length === QUIET_TURNS_TO_END) return null
  }
  return { position: positionOf(board, origins, side), banked }
}

import { toBitboard } from '../rules/bitboard'
import { MoveList } from '../rules/move-list'
import { unpackMove, writeMove } from '../rules/moves'
import type { SearchBoard } from './board'
import type { Problem } from './problem'
import type { RootMove } from './root'
import { isDecisive, pliesToEnd, WIN } from './win'

export interface ScoredMove {
  readonly move: string
  /**
   * For the side to move. In Damath, its expected final lead in points, with what is banked and the
   * chips that will remain. In Dama, its advantage, in roughly plain pieces; a forced win is `WIN`
   * less the single moves to the end, and a forced loss the negative of that.
   */
  readonly score: number
  /** Whether the search saw the end of the game, so that the score is the result of best play. */
  readonly proven: boolean
  /** The expected play, starting with `move`. */
  readonly line: readonly string[]
}

interface SearchStats {
  readonly depth: number
  readonly nodes: number
  readonly ms: number
}

/** A finished game has a null move, an empty line and its final score. */
export interface SearchResult extends Omit<ScoredMove, 'move'>, SearchStats {
  readonly move: string | null
}

export interface Ranking extends SearchStats {
  /** Best first. Empty once the game is over. */
  readonly moves: readonly ScoredMove[]
}

/** A search's score, which is in ticks and leaves out what is banked, as callers are given it. */
export function scoreInPoints(score: number, { lead }: Problem, { prices }: SearchBoard): number {
  if (isDecisive(score)) return Math.sign(score) * (WIN - pliesToEnd(score))
  return (Math.round(lead * prices.ticksAPoint) + score) / prices.ticksAPoint || 0
}

export function scoredMoveOf(
  candidate: RootMove,
  problem: Problem,
  board: SearchBoard,
): ScoredMove {
  const moves = new MoveList()
  const bits = toBitboard(problem.position)
  const write = (move: number) => {
    board.generator.generate(bits, moves)
    moves.play(move, bits, bits)
    return writeMove(unpackMove(moves, move))
  }
  const move = write(candidate.move)
  return {
    move,
    score: scoreInPoints(candidate.score + Math.round(candidate.risk), problem, board),
    proven: candidate.proven || isDecisive(candidate.score),
    line: [move, ...candidate.replies.map(write)],
  }
}

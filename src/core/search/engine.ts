import { seededRandom } from '../math/random'
import { bitOf } from '../rules/bitboard'
import { MoveGenerator } from '../rules/generator'
import { PIECES_A_SIDE } from '../rules/position'
import { SearchBoard } from './board'
import { Budget } from './budget'
import { Evaluation } from './evaluation/evaluation'
import { WEIGHTS } from './evaluation/weights'
import {
  FORCED_MOVE,
  OPENING_RANDOMNESS,
  LEVEL_SETTINGS,
  type EngineLevel,
  type SearchLimit,
  type LevelSettings,
} from './levels'
import { Node } from './node'
import { Prices } from './prices'
import type { Problem } from './problem'
import { scoredMoveOf, scoreInPoints, type Ranking, type SearchResult } from './result'
import { RootSearch } from './root'
import { Search } from './search'
import { TranspositionTable } from './transposition-table'
import { WIN } from './win'

/** Finds moves. Under a limit of nodes or depth, an answer depends on nothing searched before. */
export class Engine {
  private readonly table = new TranspositionTable()
  private readonly root = new Node()
  private last?: { readonly rules: string; readonly board: SearchBoard }

  /** Only the tuner gives `weights`. */
  constructor(
    private readonly nowMs: () => number,
    private readonly weights = WEIGHTS,
  ) {}

  get tableBytes(): number {
    return this.table.bytes
  }

  /** The move of a level. Below the top one, it is the same for the same seed. */
  play(problem: Problem, level: EngineLevel, seed: number): SearchResult {
    const { limit, randomness } = LEVEL_SETTINGS[level]
    const isOpening = problem.position.pieces.length === 2 * PIECES_A_SIDE
    const isForced = limit.ms !== undefined && this.choicesIn(problem).length === 1
    const settings = {
      limit: isForced ? FORCED_MOVE : limit,
      randomness: isOpening ? Math.max(randomness, OPENING_RANDOMNESS) : randomness,
    }
    return this.choose(problem, settings, seed)
  }

  /** The best move that can be found within the limit. */
  think(problem: Problem, limit: SearchLimit): SearchResult {
    return this.choose(problem, { limit, randomness: 0 }, 0)
  }

  /** Every legal move with its own score, all searched to the same depth. */
  rank(problem: Problem, limit: SearchLimit): Ranking {
    return this.run(problem, { limit, randomness: 0 }, 0, true)
  }

  /** As `play`, for settings that are not those of one of the levels. */
  choose(problem: Problem, settings: LevelSettings, seed: number): SearchResult {
    const { moves, ...stats } = this.run(problem, settings, seed, false)
    const best = moves[0] ?? { move: null, score: this.finalScore(problem), proven: true, line: [] }
    return { ...best, ...stats }
  }

  private run(
    problem: Problem,
    { limit, randomness }: LevelSettings,
    seed: number,
    scoresAll: boolean,
  ): Ranking {
    const { root, table } = this
    const budget = new Budget(limit, this.nowMs)
    const choices = this.choicesIn(problem)
    if (choices.length === 0) return { moves: [], depth: 0, nodes: 0, ms: budget.elapsedMs }

    const board = this.boardFor(problem)
    board.evaluation.evaluate(root, board.kinds)
    const random = seededRandom(seed ^ root.hash)
    const bonuses = new Map(
      choices.map((move) => [move, Math.floor(random() * randomness * root.typicalGain)]),
    )
    table.reset(budget.mostNodes)
    const deepening = new RootSearch(root, board, new Search(board, table, budget), scoresAll)
    const { candidates, depth } = deepening.deepen(bonuses, limit.depth)
    const moves = candidates.map((candidate) => scoredMoveOf(candidate, problem, board))
    return { moves, depth, nodes: budget.nodes, ms: budget.elapsedMs }
  }

  /** Puts the problem on the root, and lists the moves that may be played there. */
  private choicesIn(problem: Problem): number[] {
    const { moves } = this.root
    const { touched, winner } = problem
    this.boardFor(problem).setUp(this.root, problem)
    const all = Array.from({ length: winner ? 0 : moves.count }, (_, move) => move)
    return touched ? all.filter((move) => moves.from(move) === bitOf(touched)) : all
  }

  private finalScore(problem: Problem): number {
    const { scoreRules, winner, position } = problem
    if (winner === 'draw') return 0
    if (!scoreRules) return winner === position.toMove ? WIN : -WIN
    const board = this.boardFor(problem)
    board.evaluation.scoreGameEnd(this.root, false)
    return scoreInPoints(this.root.score, problem, board)
  }

  /** Pricing every jump takes a moment, so the board is kept while the rules stay the same. */
  private boardFor({ variant, moveRules, scoreRules, chips }: Problem): SearchBoard {
    const rules = JSON.stringify([variant, moveRules, scoreRules, chips])
    if (this.last?.rules === rules) return this.last.board
    const prices = new Prices(chips, scoreRules)
    const evaluation = new Evaluation(prices, this.weights[variant])
    const board = new SearchBoard(new MoveGenerator(moveRules), prices, evaluation)
    this.last = { rules, board }
    return board
  }
}

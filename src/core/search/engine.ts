import { seededRandom } from '../math/random'
import { bitOf } from '../rules/bitboard'
import { MoveGenerator } from '../rules/generator'
import { PIECES_A_SIDE } from '../rules/position'
import { SearchBoard } from './board'
import { Budget } from './budget'
import { Evaluation, uncertaintyOf } from './evaluation/evaluation'
import { NETWORKS, WEIGHTS } from './evaluation/weights'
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
import { RootSearch, type RootMove } from './root'
import { Search } from './search'
import { TranspositionTable } from './transposition-table'
import { WIN } from './win'

/** A search this deep says who leads, and by how much. */
const SCOUTING_DEPTH = 4
/** A larger lead than this, for its uncertainty, makes the engine no more cautious. */
const MOST_CAUTION = 0.3

/**
 * Finds moves. A search for the best move in a given time, with no limit of nodes, builds on the last
 * one and plays for the likeliest win. Any other starts afresh, and plays for the largest lead.
 */
export class Engine {
  private readonly table = new TranspositionTable()
  private readonly root = new Node()
  private last?: { readonly rules: string; readonly board: SearchBoard }
  /** The board of the last search, if a timed one may go on from its table. */
  private resumable: SearchBoard | null = null

  /** Only the tuners give `weights` and `networks`. */
  constructor(
    private readonly nowMs: () => number,
    private readonly weights = WEIGHTS,
    private readonly networks = NETWORKS,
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
      limit: isForced ? { ...limit, ...FORCED_MOVE } : limit,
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
    board.evaluation.caution = 0
    board.evaluation.evaluate(root, board.kinds)
    const random = seededRandom(seed ^ root.hash)
    const bonuses = new Map(
      choices.map((move) => [move, Math.floor(random() * randomness * root.typicalGain)]),
    )
    const playsToWin = limit.ms !== undefined && limit.nodes === undefined && !scoresAll
    if (playsToWin && board === this.resumable) table.resume(budget.mostNodes)
    else table.reset(budget.mostNodes)
    this.resumable = playsToWin ? board : null

    const onDepth = (finished: number, best: RootMove) => {
      if (playsToWin && problem.scoreRules && finished === SCOUTING_DEPTH)
        this.setCaution(board, problem.lead * board.prices.ticksAPoint + best.score)
    }
    const deepening = new RootSearch(root, board, new Search(board, table, budget), scoresAll)
    const { candidates, depth } = deepening.deepen(bonuses, onDepth, limit.depth)
    const moves = candidates.map((candidate) => scoredMoveOf(candidate, problem, board))
    return { moves, depth, nodes: budget.nodes, ms: budget.elapsedMs }
  }

  /**
   * The chance to win follows the lead divided by its uncertainty. A line raises that ratio just
   * when its lead, less the present ratio times its uncertainty, is above zero.
   */
  private setCaution({ evaluation }: SearchBoard, leadTicks: number): void {
    const ratio = leadTicks / uncertaintyOf(this.root) || 0
    evaluation.caution =
      Math.max(-MOST_CAUTION, Math.min(ratio, MOST_CAUTION)) * this.root.bits.turn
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
    const evaluation = new Evaluation(prices, this.weights[variant], this.networks[variant])
    const board = new SearchBoard(new MoveGenerator(moveRules), prices, evaluation)
    this.last = { rules, board }
    return board
  }
}

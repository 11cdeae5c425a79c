import type { SearchBoard } from './board'
import { BUDGET_SPENT } from './budget'
import type { Node } from './node'
import type { Search } from './search'
import { isDecisive, pliesToEnd } from './win'

const DEEPEST = 100

/** One of the moves to choose from, with what the search has found of it. Scores are in ticks. */
export interface RootMove {
  readonly move: number
  /** A random amount that is added to its score when moves are compared. */
  readonly bonus: number
  readonly score: number
  /** What caution has taken off the score. */
  readonly risk: number
  readonly proven: boolean
  /** The replies, each as its place in its list. */
  readonly replies: readonly number[]
}

/** A bonus never outweighs a quicker win. */
const biasedScore = ({ score, bonus }: RootMove) => (isDecisive(score) ? score : score + bonus)
const byBiasedScore = (one: RootMove, other: RootMove) => biasedScore(other) - biasedScore(one)

/** Iterative deepening over the moves of one position, to score them all or to find the best. */
export class RootSearch {
  constructor(
    private readonly node: Node,
    private readonly board: SearchBoard,
    private readonly search: Search,
    private readonly scoresAll: boolean,
  ) {}

  /** `bonuses` has an entry for each move that may be played. The candidates come best first. */
  deepen(
    bonuses: ReadonlyMap<number, number>,
    onDepth: (finished: number, best: RootMove) => void,
    deepest = DEEPEST,
  ) {
    let candidates = [...bonuses]
      .map(([move, bonus]) => this.scoreMove({ move, bonus }, 0))
      .sort(byBiasedScore)
    let depth = 0
    for (; depth < Math.min(deepest, DEEPEST) && !this.isSettled(candidates, depth); depth++) {
      const scored: RootMove[] = []
      try {
        for (const candidate of candidates) this.add(scored, candidate, depth + 1)
      } catch (error) {
        if (error !== BUDGET_SPENT) throw error
        // The best move so far goes first, so whatever has beaten it since is better still.
        if (!this.scoresAll && scored.length > 0) candidates = scored
        break
      }
      candidates = this.scoresAll ? scored.sort(byBiasedScore) : scored
      if (candidates[0]) onDepth(depth + 1, candidates[0])
    }

    if (!this.scoresAll) {
      const proven = candidates.length === bonuses.size && candidates.every((each) => each.proven)
      candidates = candidates.slice(0, 1).map((best) => ({ ...best, proven }))
    }
    return { candidates, depth: Math.max(1, depth) }
  }

  /** When only the best move is wanted, it is kept in front, and the rest are only shown to be worse. */
  private add(scored: RootMove[], candidate: RootMove, depth: number): void {
    const [best] = scored
    if (!best || this.scoresAll) {
      scored.push(this.scoreMove(candidate, depth))
      return
    }
    const threshold = isDecisive(best.score) ? best.score : biasedScore(best) - candidate.bonus
    let result = this.scoreMove(candidate, depth, threshold, threshold + 1)
    if (result.score > threshold) result = this.scoreMove(candidate, depth, threshold)
    if (result.score > threshold) scored.unshift(result)
    else scored.push(result)
  }

  private scoreMove(
    { move, bonus }: Pick<RootMove, 'move' | 'bonus'>,
    depth: number,
    alpha = -Infinity,
    beta = Infinity,
  ): RootMove {
    const { node, board, search } = this
    const { next } = node
    board.play(node, move)
    next.alpha = next.gain - beta
    next.beta = next.gain - alpha
    if (depth === 0) search.evaluateStatically(next)
    else search.visit(next, depth - 1)
    board.undo(node)
    const replies = Array.from(next.line.subarray(0, next.lineLength))
    const [score, risk] = [next.gain - next.score, -next.risk]
    return { move, bonus, score, risk, proven: next.proven === 1, replies }
  }

  /** Whether a deeper search could change nothing. A win is searched until no shorter one can hide. */
  private isSettled(candidates: readonly RootMove[], depth: number): boolean {
    const isOver = ({ score }: RootMove) => isDecisive(score) && depth >= pliesToEnd(score)
    if (!this.scoresAll && candidates.slice(0, 1).every(isOver)) return true
    return candidates.every((candidate) => candidate.proven || isOver(candidate))
  }
}

import { MoveGenerator } from '@/core/rules/generator'
import { SearchBoard } from '@/core/search/board'
import { Evaluation } from '@/core/search/evaluation/evaluation'
import type { NetworkWeights, Weights } from '@/core/search/evaluation/weights'
import { Node } from '@/core/search/node'
import { Prices } from '@/core/search/prices'
import type { Problem } from '@/core/search/problem'

/** The engine's own evaluation of positions under one problem's rules, with no search. */
export class Appraiser {
  readonly prices: Prices
  /** A typical jump, in points. */
  readonly unit: number
  private readonly board: SearchBoard
  private readonly node = Object.assign(new Node(), { alpha: -Infinity, beta: Infinity })

  constructor(
    { chips, scoreRules, moveRules }: Problem,
    weights: Weights,
    network?: NetworkWeights,
  ) {
    const prices = (this.prices = new Prices(chips, scoreRules))
    const evaluation = new Evaluation(prices, weights, network)
    this.board = new SearchBoard(new MoveGenerator(moveRules), prices, evaluation)
    this.unit = prices.typical / prices.ticksAPoint
  }

  /** Side `a`'s expected final lead, and a typical jump between the pieces left, in typical jumps. */
  appraise(problem: Problem): { lead: number; stake: number } {
    const { node, board, prices } = this
    board.setUp(node, problem)
    board.evaluation.evaluate(node, board.kinds)
    const lead = (problem.lead / this.unit + node.score / prices.typical) * node.bits.turn
    return { lead, stake: node.typicalGain / prices.typical }
  }
}

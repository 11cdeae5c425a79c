import type { Random } from '../math/random'
import type { MoveRules } from '../rules/move-rules'
import { isCapture, legalMoves, playMove, type Move } from '../rules/moves'
import type { Piece } from '../rules/position'
import type { Operator } from '../scoring/operator'
import { CHILD, type Goal } from './goal'
import { branchingChain, captures, guardedFork, skirmish } from './layouts'
import type { SmallGameKind, SmallGameSpec } from './spec'

const TARGET_JUMPS = 3

const CAPTURE_CHOICES = 3
const EVERY_OPERATOR: readonly Operator[] = ['+', '−', '×', '÷']
const EASIEST_OPERATORS: readonly Operator[] = ['+', '−']

interface Recipe {
  /** A goal of `score` takes the highest score on offer as its target. */
  readonly goal: Goal['kind']
  readonly moves: number
  readonly layout: (spec: SmallGameSpec, random: Random) => Piece[]
  /** Whether the first moves are those that the kind is about. */
  readonly opens: (legal: readonly Move[], pieces: readonly Piece[], rules: MoveRules) => boolean
}

/** Each red chip has the one capture that the layout gave it, and no other. */
const hasCaptures =
  (count: number): Recipe['opens'] =>
  (legal, pieces) =>
    pieces.length === 2 * count &&
    legal.length === count &&
    new Set(legal.map(({ from }) => from)).size === count &&
    legal.every(({ from, taken }) => {
      const place = pieces.findIndex(({ at }) => at === from)
      return taken.length === 1 && taken[0] === pieces[place + 1]?.at
    })

/** Red has a choice of slides, and after one of them Blue must capture and Red can capture back. */
const offersTrade: Recipe['opens'] = (legal, pieces, rules) => {
  if (legal.length < 3 || legal.some(isCapture)) return false
  return legal.some((move) => {
    const offered = playMove({ toMove: CHILD, pieces }, move)
    const replies = legalMoves(offered, rules)
    const isTakenBack = (reply: Move) =>
      isCapture(reply) && legalMoves(playMove(offered, reply), rules).some(isCapture)
    return replies.length > 0 && replies.every(isTakenBack)
  })
}

/** Changing any of these changes what a seed deals. */
export const RECIPES: Readonly<Record<SmallGameKind, Recipe>> = {
  first: {
    goal: 'score',
    moves: 1,
    layout: ({ operators = ['+'] }, random) => captures(1, operators, random),
    opens: hasCaptures(1),
  },
  best: {
    goal: 'score',
    moves: 1,
    layout({ variant, operators }, random) {
      const usual = variant === 'counting' ? EASIEST_OPERATORS : EVERY_OPERATOR
      return captures(CAPTURE_CHOICES, operators ?? usual, random)
    },
    opens: hasCaptures(CAPTURE_CHOICES),
  },
  target: {
    goal: 'score',
    moves: 1,
    layout: (_spec, random) => branchingChain(TARGET_JUMPS, 3, random),
    opens: (legal, pieces) =>
      pieces.length <= 7 &&
      legal.length === CAPTURE_CHOICES &&
      legal.every(({ taken }) => taken.length === TARGET_JUMPS),
  },
  dama: {
    goal: 'dama',
    moves: 3,
    layout: (_spec, random) => guardedFork(random),
    opens: (legal) => legal.length === 2 && legal.every(({ taken }) => taken.length === 1),
  },
  three: {
    goal: 'lead',
    moves: 3,
    layout: (_spec, random) => skirmish(3, random),
    opens: offersTrade,
  },
}

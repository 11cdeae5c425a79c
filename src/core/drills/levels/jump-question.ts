import { pickOne, type Random } from '../../math/random'
import type { Move } from '../../rules/moves'
import { occupant, type Position } from '../../rules/position'
import { farRow, opponent } from '../../rules/side'
import { opposite, yOf, type Square } from '../../rules/square'
import { scoreMove } from '../../scoring/jump'
import { operatorAt } from '../../scoring/operator'
import type { Mistake } from '../../sums/mistake'
import { reveals } from '../../sums/slips/slips'
import { sumOfJumps, type NumberSystem } from '../../sums/sum'
import type { CaptureQuestion } from '../question'
import { situations, withChipsDealt } from '../situations'
import { bestDrawn } from './drawing'
import type { Operation } from './operation'

interface Site {
  readonly position: Position
  readonly move: Move
}

const SEARCH = { wanted: 12, draws: 12 }

let cached: readonly Site[] | undefined

/** The same jump by the other side, with the board turned half way round. */
function turned({ position, move }: Site): Site {
  return {
    position: {
      toMove: opponent(position.toMove),
      pieces: position.pieces.map((piece) => ({
        ...piece,
        at: opposite(piece.at),
        side: opponent(piece.side),
      })),
    },
    move: {
      from: opposite(move.from),
      to: opposite(move.to),
      route: move.route.map(opposite),
      taken: move.taken.map(opposite),
    },
  }
}

/** The single jumps of the played games in which neither chip is a dama. Some land on each square. */
function plainJumps(): readonly Site[] {
  return (cached ??= situations()
    .flatMap(({ captures }) => captures)
    .filter(
      ({ position, move: { from, taken } }) =>
        taken.length === 1 && [from, ...taken].every((at) => !occupant(position, at).crowned),
    )
    .flatMap((site) => [site, turned(site)]))
}

const crowns = ({ position, move }: Site) => yOf(move.to) === farRow(position.toMove)

const sitesByLanding = new Map<string, readonly Site[]>()

function sitesFor(operator: Operation['operator'], at: Operation['at']): readonly Site[] {
  const key = `${operator} ${at}`
  const known = sitesByLanding.get(key)
  if (known) return known
  const all = plainJumps().filter(
    ({ move }) => operatorAt(move.to) === operator && (!at || move.to === at),
  )
  // A jump that crowns its chip raises the question of doubling, which is another topic.
  const sites = all.every(crowns) ? all : all.filter((site) => !crowns(site))
  sitesByLanding.set(key, sites)
  return sites
}

/** Gives some squares these labels, and the other pieces chips from the variant's own set. */
export function withLabels(
  blank: Position,
  labels: ReadonlyMap<Square, string>,
  { chips }: NumberSystem,
  random: Random,
): Position {
  const { toMove, pieces } = withChipsDealt(blank, chips, random)
  return {
    toMove,
    pieces: pieces.map((piece) => ({ ...piece, chip: labels.get(piece.at) ?? piece.chip })),
  }
}

/**
 * Shows any operation as a legal jump on a board. With a mistake, it prefers a starting square from
 * which that mistake gives an answer of its own.
 */
export function jumpQuestionOf(
  { left, operator, right, at }: Operation,
  numbers: NumberSystem,
  random: Random,
  mistake: Mistake | null = null,
): CaptureQuestion {
  const sites = sitesFor(operator, at)

  function draw(): CaptureQuestion | null {
    if (sites.length === 0) return null
    const { position: blank, move } = pickOne(sites, random)
    const labels = new Map(move.taken.map((square) => [square, right])).set(move.from, left)
    const position = withLabels(blank, labels, numbers, random)
    const jumps = scoreMove(position, move, numbers.rules)
    return { kind: 'jump', position, jumps, sum: sumOfJumps(jumps), hideOperator: false }
  }

  const question = bestDrawn(draw, ({ sum }) => Number(!!mistake && !reveals(sum, mistake)), SEARCH)
  if (!question) throw new RangeError(`Square ${at} does not have the operator ${operator}`)
  return question
}

import { initialGame } from '../game/evolve'
import { turnsOf, type Game, type Turn } from '../game/game'
import { createStartEvent } from '../game/start-event'
import { isCapture, writeMove } from '../rules/moves'
import type { Side } from '../rules/side'
import { gainOf } from './hint'
import { playLine } from './line'
import { choicesOf, judgeChoices, LEAST_SWING, variationOf, type Analyst } from './review'

/** A child waits for these at the end of a game, so they are far smaller than a review's. */
const LIMITS = { quick: { nodes: 4000 }, deep: { nodes: 60_000 } }
const MOST_SEARCHED_DEEPLY = 3
/** A move solves the puzzle if it wins back this much of what the move played gave away. */
const SHARE_TO_WIN_BACK = 0.75

/** What there is to learn from a move. Each capture is a fact of the board. */
export type MoveLesson =
  | { readonly kind: 'gaveAway' | 'missedCapture'; readonly capture: Turn }
  | { readonly kind: 'lookAhead' }

export interface WorstMove {
  /** The game before it, with no clock and no hidden scores. */
  readonly before: Game
  readonly played: Turn
  /** Each good move with the play that follows it, best first. */
  readonly solutions: readonly (readonly string[])[]
  readonly lesson: MoveLesson
}

/** Every position of a game as a study, in which the app works out the scores. */
function studyStates(game: Game): Game[] {
  const clock = { ...game.setup.clock, gameMs: null, moveMs: null }
  const setup = { ...game.setup, clock, strict: false, playerSums: null }
  const start = initialGame(createStartEvent(setup, game.players, game.seed))
  const moves = turnsOf(game).map(({ move }) => writeMove(move))
  return [start, ...playLine(start, moves).map(({ after }) => after)]
}

function lessonOf(before: Game, played: readonly Turn[], better: readonly Turn[]): MoveLesson {
  const gain = (turn?: Turn) => (turn ? gainOf(before, turn) : 0)
  const [[move, reply], [best, replyToBest]] = [played, better]
  if (reply && gain(reply) > Math.max(0, gain(replyToBest)))
    return { kind: 'gaveAway', capture: reply }
  if (best && isCapture(best.move) && gain(best) > gain(move)) {
    return { kind: 'missedCapture', capture: best }
  }
  return { kind: 'lookAhead' }
}

/**
 * The move by which a side gave most away, or null if none gave away much. It is also null until the
 * last score is worked out, since it would show scores that are still owed.
 */
export async function findWorstMove(
  game: Game,
  side: Side,
  { rank }: Pick<Analyst, 'rank'>,
): Promise<WorstMove | null> {
  if (!game.result || game.owed.length > 0) return null
  const own = choicesOf(studyStates(game), game).filter(
    ({ before }) => before.position.toMove === side,
  )
  const candidates = await judgeChoices(game, own, rank, LIMITS.quick)
  const [worst] = await judgeChoices(
    game,
    candidates.slice(0, MOST_SEARCHED_DEEPLY),
    rank,
    LIMITS.deep,
  )
  if (!worst || worst.swing < LEAST_SWING) return null

  const { before, ranked, best, played } = worst
  const turnsIn = (move: typeof best) => variationOf(before, move).steps.map(({ turn }) => turn)
  const [playedTurn] = turnsIn(played)
  if (!playedTurn) return null
  const enough = played.score + SHARE_TO_WIN_BACK * (best.score - played.score)
  return {
    before,
    played: playedTurn,
    solutions: ranked
      .filter(({ score }) => score >= enough)
      .map((good) => turnsIn(good).map(({ move }) => writeMove(move))),
    lesson: lessonOf(before, turnsIn(played), turnsIn(best)),
  }
}

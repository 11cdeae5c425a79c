import type { Log } from '../game/events'
import { gameStatesOf } from '../game/states'
import { opponent, type Side } from '../rules/side'
import { writeChipRoute } from '../sheet-check/fault-words'
import type { CostlyMove } from '../sheet-check/rehearsal-fields'
import { findTurningPoints, type Analyst } from './review'

/** The review's turning points among one player's moves. */
export async function findCostlyMoves(
  [start, ...events]: Log,
  side: Side,
  analyst: Analyst,
): Promise<CostlyMove[]> {
  // The review passes over a computer's moves.
  const other = opponent(side)
  const players = { ...start.players, [other]: { ...start.players[other], computer: 1 } }
  const points = await findTurningPoints(gameStatesOf([{ ...start, players }, ...events]), analyst)
  return points.flatMap(({ number, before, ...lines }) => {
    const [played, better] = [lines.played, lines.better].map(
      ({ steps: [first] }) => first && writeChipRoute(before.position, first.turn.move),
    )
    return played && better ? { number, played, better } : []
  })
}

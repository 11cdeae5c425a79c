import type { Command } from '../game/decide'
import { turnsOf, type Game } from '../game/game'
import { opponent, type Side } from '../rules/side'
import type { EngineLevel } from '../search/levels'

/** What a game is waiting for the computer to do. */
export type ComputerTask =
  | { readonly kind: 'sum'; readonly commands: readonly Command[] }
  | { readonly kind: 'drawOffer'; readonly side: Side }
  | { readonly kind: 'move'; readonly level: EngineLevel }

/** On a projector the teacher reveals every sum, the computer's too. */
export function computerTaskOf(game: Game): ComputerTask | null {
  const { players, owed, tries, drawOffer, position } = game
  if (game.paused) return null
  if (owed[0]) {
    if (game.projected || !players[owed[0].side].computer) return null
    const answer: Command[] = tries.length === 0 ? [{ type: 'trySum', right: true }] : []
    return { kind: 'sum', commands: [...answer, { type: 'closeSum' }] }
  }
  if (game.result) return null
  const asked = drawOffer && opponent(drawOffer)
  if (asked && players[asked].computer) return { kind: 'drawOffer', side: asked }
  const level = players[position.toMove].computer
  return level ? { kind: 'move', level } : null
}

/** An advantage of less than this many plain pieces is an even game. */
const EVEN = 0.75
const TURNS_BEFORE_EVEN_DRAW = 40
const PIECES_IN_AN_ENDING = 8

/** It agrees when behind, or when the game is late and even. `score` is for the side to move. */
export function agreesToDraw(game: Game, side: Side, score: number): boolean {
  const { toMove, pieces } = game.position
  const advantage = side === toMove ? score : -score
  const isLateGame =
    turnsOf(game).length >= TURNS_BEFORE_EVEN_DRAW || pieces.length <= PIECES_IN_AN_ENDING
  return advantage < (isLateGame ? EVEN : -EVEN)
}

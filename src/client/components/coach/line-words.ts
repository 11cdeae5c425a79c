import { useI18n } from 'vue-i18n'
import { useGameWords } from '@/client/i18n/game-words'
import { capturedScoreOf, type LineMove } from '@/core/coach/line'
import type { Game, Turn } from '@/core/game/game'
import { numberStyle } from '@/core/game/setup'
import { writeComparable } from '@/core/math/notation'
import { isCapture, type Move } from '@/core/rules/moves'
import { opponent, type Side } from '@/core/rules/side'
import { writeSquare, xOf, yOf } from '@/core/rules/square'
import type { Jump } from '@/core/scoring/jump'
import { workingOf, writeEquation } from '@/core/scoring/working'
import { writeJumpOperation } from '@/core/sums/sum'

export const writeRoute = ({ route }: Move): string => route.map(writeSquare).join(' → ')

/** The arithmetic of a line of play, as plain maths text. */
export function useLineWords() {
  const { t } = useI18n()
  const words = useGameWords()

  /** A jump's arithmetic, one statement at a time. */
  function jumpWorking({ setup }: Game, jump: Jump): string[] {
    const { substituted, equations } = workingOf(jump, numberStyle(setup))
    const [result = '', doubling] = equations.map((equation) =>
      writeEquation(equation, t('common.undefinedScore')),
    )
    const square = { x: xOf(jump.landing), y: yOf(jump.landing) }
    return [
      ...(substituted
        ? [t('coach.line.where', { ...square, chips: writeJumpOperation(jump) })]
        : []),
      result,
      ...(doubling ? [t('coach.line.withDama', { working: doubling })] : []),
    ]
  }

  /** The arithmetic of every jump in a move. In Dama, the number of pieces taken. */
  function moveWorking(game: Game, { move, jumps }: Turn): string[] {
    const count = move.taken.length
    if (!game.setup.scoreRules) return count > 0 ? [t('game.sheet.takes', { count })] : []
    return jumps.flatMap((jump) => jumpWorking(game, jump))
  }

  /** What one side takes over the whole line: points in Damath, and pieces in Dama. */
  function gain({ setup }: Game, steps: readonly LineMove[], side: Side): string {
    const value = capturedScoreOf(steps, side)
    if (!value) return t('coach.nothing')
    if (!setup.scoreRules) return t('coach.pieces', value.toFloat())
    const versus = capturedScoreOf(steps, opponent(side)) ?? undefined
    return writeComparable(value, numberStyle(setup), versus)
  }

  /** What each side takes over the whole line. */
  function totals(game: Game, steps: readonly LineMove[]): string {
    if (!steps.some(({ turn }) => isCapture(turn.move))) return t('coach.line.quiet')
    return t(game.setup.scoreRules ? 'coach.line.points' : 'coach.line.pieces', {
      a: words.colour(game, 'a'),
      b: words.colour(game, 'b'),
      ofA: gain(game, steps, 'a'),
      ofB: gain(game, steps, 'b'),
    })
  }

  return { jumpWorking, moveWorking, gain, totals }
}

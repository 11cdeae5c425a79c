import { useI18n } from 'vue-i18n'
import { familyOf, useGameWords } from '@/client/i18n/game-words'
import type { HintCapture } from '@/core/coach/hint'
import type { Game } from '@/core/game/game'
import { areScoresHidden } from '@/core/game/owed'
import { trueMinus } from '@/core/math/typeset'
import type { Move } from '@/core/rules/moves'
import { occupant } from '@/core/rules/position'
import { opponent } from '@/core/rules/side'
import { writeSquare } from '@/core/rules/square'
import type { Jump } from '@/core/scoring/jump'
import { writeChip } from '@/core/scoring/working'
import { writeJumpOperation } from '@/core/sums/sum'
import { useLineWords } from './line-words'

/** Describes a move by the piece that makes it, and a capture by its arithmetic. */
export function useMoveWords() {
  const { t } = useI18n()
  const gameWords = useGameWords()
  const { jumpWorking } = useLineWords()

  /** The piece that makes a move, as a player calls it: "10", "dama 10", "goti" or "Raja". */
  function piece(game: Game, { from }: Move): string {
    const { chip = '', crowned } = occupant(game.position, from)
    const kind = crowned ? 'crowned' : 'plain'
    return t(`coach.piece.${familyOf(game)}.${kind}`, { chip: trueMinus(chip) })
  }

  /** "10 from (3,2) to (5,4), then (3,6)" */
  function pieceAndRoute(game: Game, move: Move): string {
    const [from, ...landings] = move.route.map(writeSquare)
    const to = landings.join(t('coach.hint.andThen'))
    return t('coach.hint.pieceAndRoute', { piece: piece(game, move), from, to })
  }

  /** What a capture takes: "the 2 and the 4", or in Dama "2 pieces". */
  function taken({ move, jumps }: HintCapture): string {
    if (jumps.length === 0) return t('coach.pieces', move.taken.length)
    return jumps
      .map((jump) => t('coach.hint.chip', { chip: writeChip(jump.taken) }))
      .join(t('coach.hint.and'))
  }

  /** A jump's chips and operator, with no result. */
  function question(jump: Jump): string {
    const operation = writeJumpOperation(jump)
    return jump.multiplier > 1 ? t('coach.line.withDama', { working: operation }) : operation
  }

  /**
   * The sentence `key`, with each jump's arithmetic under it. It may name the mover's opponent.
   * The results are left out where the players or the class will be asked for them.
   */
  function capture(
    key: string,
    game: Game,
    found: HintCapture,
    hidesScores = areScoresHidden(game),
  ): string {
    const name = gameWords.colour(game, opponent(game.position.toMove))
    return [
      t(key, { name, taken: taken(found) }),
      ...found.jumps.flatMap((jump) => (hidesScores ? question(jump) : jumpWorking(game, jump))),
    ].join('\n')
  }

  return { piece, pieceAndRoute, capture }
}

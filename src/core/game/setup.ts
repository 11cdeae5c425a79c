import type { NumberStyle } from '../math/notation'
import type { MoveRules } from '../rules/move-rules'
import type { Position } from '../rules/position'
import { chipOf } from '../scoring/chip'
import type { ScoreRules } from '../scoring/score-rules'
import type { Plan } from '../variants/plan'
import { startPosition } from '../variants/start'
import { VARIANTS, type VariantId } from '../variants/variants'

export const OVERRUNS = ['forcedMove', 'penalty'] as const

/** A null limit is no limit. */
interface ClockRules {
  readonly gameMs: number | null
  readonly moveMs: number | null
  /** What happens when a move's time runs out. */
  readonly overrun: (typeof OVERRUNS)[number]
  readonly timeoutsToLose: number | null
}

/** Every rule of one game, resolved, so that changing a preset never changes an old game. */
export interface Setup {
  readonly variant: VariantId
  readonly position: Position
  readonly moveRules: MoveRules
  /** Null in Dama, which has no arithmetic. */
  readonly scoreRules: ScoreRules | null
  readonly clock: ClockRules
  readonly strict: boolean
  /** Null when the app works out the scores. */
  readonly playerSums: { readonly clocksRun: boolean; readonly calculator: boolean } | null
}

const DAMA_TIMEOUTS_TO_LOSE = 3

/** `start` replaces the variant's own starting position. */
export function setUp(plan: Plan, start?: Position): Setup {
  const { family, moveRules, chips } = VARIANTS[plan.variant]
  const { variant } = plan
  const position = start ?? startPosition(chips)
  const moveMs = plan.clock === 'none' ? null : plan.moveSeconds * 1000

  if (family === 'dama') {
    const clock: ClockRules = {
      gameMs: null,
      moveMs,
      overrun: 'forcedMove',
      timeoutsToLose: DAMA_TIMEOUTS_TO_LOSE,
    }
    const pieces = position.pieces.map(({ at, side, crowned }) => ({ at, side, crowned }))
    return {
      variant,
      position: { ...position, pieces },
      moveRules,
      scoreRules: null,
      clock,
      strict: false,
      playerSums: null,
    }
  }

  const { liftTaken, ...scoreRules } = plan.options
  return {
    variant,
    position,
    // A move generator is kept for each object of rules.
    moveRules: liftTaken === moveRules.liftTaken ? moveRules : { ...moveRules, liftTaken },
    scoreRules,
    clock: {
      gameMs: plan.clock === 'timed' ? plan.gameMinutes * 60_000 : null,
      moveMs,
      overrun: plan.clock === 'endless' ? 'penalty' : 'forcedMove',
      timeoutsToLose: null,
    },
    strict: plan.strict,
    playerSums:
      plan.sums === 'player'
        ? { clocksRun: plan.clocksRunDuringSums, calculator: plan.calculator }
        : null,
  }
}

/** Games that round quotients or have decimal chips write their values as decimals. */
export function numberStyle({ scoreRules, position }: Setup): NumberStyle {
  const hasDecimalChip = position.pieces.some(({ chip }) => chip && chipOf(chip).form === 'decimal')
  return scoreRules?.quotients === 'hundredths' || hasDecimalChip ? 'decimal' : 'fraction'
}

/** Whether a teacher's own chips are in play, so that the variant's name would mislead. */
export function hasOwnChips({ variant, position }: Setup): boolean {
  return position.pieces.some(({ chip }) => chip && !VARIANTS[variant].chips.includes(chip))
}

import type { Setup } from '../game/setup'
import { positionKey, type Piece, type Position } from '../rules/position'
import { SIDES, type BySide } from '../rules/side'
import { opposite } from '../rules/square'
import type { EngineLevel } from '../search/levels'
import { defaultPlan, type Plan } from '../variants/plan'
import { HOME_SQUARES } from '../variants/start'
import { DAMATH_VARIANTS, type DamathVariantId } from '../variants/variants'

/**
 * The game that ends an island: fewer and smaller chips than a whole game, and a shorter clock. A
 * child of any grade may be new to the board, so a strong opponent starts with fewer chips.
 */
interface IslandMatch {
  readonly level: EngineLevel
  /** In the order of the home squares. The child is side `a`. */
  readonly chips: BySide<readonly string[]>
}

const match = (level: EngineLevel, child: string, opponent: string): IslandMatch => ({
  level,
  chips: { a: child.split(' '), b: opponent.split(' ') },
})

export const ISLAND_MATCHES: Readonly<Record<DamathVariantId, IslandMatch>> = {
  counting: match(1, '2 4 1 2', '2 4 1 2'),
  whole: match(1, '6 3 2 4 1 8', '6 3 2 4 1 8'),
  fraction: match(2, '4/10 2/10 5/10 10/10 8/10 10/10 6/10', '4/10 2/10 5/10 4/10'),
  integer: match(3, '-1 10 -1 -3 4 6 4', '-1 2 -4 -2 -1'),
  rational: match(4, '10/10 8/10 5/10 10/10 4/10 5/10 5/10', '4/10 -5/10 4/10 4/10 -5/10'),
  radical: match(5, '√18 √32 -√2 2√2 √18 √32 √8', '-√8 -√2 -√2 √8 √8'),
  polynomial: match(6, '3y x y 2x x x y 2y', '-y x -y -y -y'),
}

export function islandPosition(variant: DamathVariantId): Position {
  const pieces = SIDES.flatMap((side) =>
    HOME_SQUARES.flatMap((home, index): Piece[] => {
      const chip = ISLAND_MATCHES[variant].chips[side][index]
      const at = side === 'a' ? home : opposite(home)
      return chip === undefined ? [] : [{ at, side, chip, crowned: false }]
    }),
  )
  return { toMove: 'a', pieces }
}

/** The clock stops while a score is worked out. It is there to end a chase between damas. */
export function islandPlan(variant: DamathVariantId): Plan {
  const plan = defaultPlan(variant)
  // The Fraction island comes before negative numbers.
  const differences = variant === 'fraction' ? 'absolute' : plan.options.differences
  return {
    ...plan,
    options: { ...plan.options, differences },
    gameMinutes: 8,
    moveSeconds: 180,
    sums: 'player',
  }
}

/** The island whose match this game is, if it is one. */
export function islandOf({ variant, position }: Setup): DamathVariantId | undefined {
  return DAMATH_VARIANTS.find(
    (id) => id === variant && positionKey(position) === positionKey(islandPosition(id)),
  )
}

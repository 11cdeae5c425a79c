import type { DamathVariantId } from '../variants/variants'
import type { ObjectiveId } from './objectives'

/**
 * What each unit's test asks, in order. A stored test is only a seed, so these lists are frozen: a
 * lesson that is added to a unit is not added here.
 */
export const TESTED_OBJECTIVES: Readonly<Record<DamathVariantId, readonly ObjectiveId[]>> = {
  counting: [
    'counting.addTo10',
    'counting.addTo20',
    'counting.takeAway',
    'counting.tensAndOnes',
    'counting.groups',
    'counting.share',
  ],
  whole: [
    'whole.regroup',
    'whole.zero',
    'whole.tables',
    'whole.products',
    'whole.divide',
    'whole.remainders',
  ],
  fraction: [
    'fraction.equal',
    'fraction.like',
    'fraction.unlike',
    'fraction.tenths',
    'fraction.multiply',
    'fraction.divide',
  ],
  integer: [
    'integer.absolute',
    'integer.order',
    'integer.add',
    'integer.subtract',
    'integer.multiply',
    'integer.divide',
    'integer.operations',
    'integer.game',
  ],
  rational: [
    'rational.line',
    'rational.add',
    'rational.subtract',
    'rational.multiply',
    'rational.divide',
    'rational.mixed',
  ],
  radical: [
    'radical.squares',
    'radical.simplify',
    'radical.like',
    'radical.multiply',
    'radical.divide',
  ],
  polynomial: [
    'polynomial.coordinates',
    'polynomial.substitute',
    'polynomial.exponents',
    'polynomial.signs',
    'polynomial.operate',
  ],
}

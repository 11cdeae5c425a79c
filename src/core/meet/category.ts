import { PLAIN_FORMAT } from '../tournament/format'
import { defaultPlan, type Plan } from '../variants/plan'
import { firstPreset, PRESETS } from '../variants/presets'
import type { VariantId } from '../variants/variants'
import { CATEGORY_LETTERS, type CategorySettings } from './facts'

type Chosen = Pick<CategorySettings, 'name' | 'grades' | 'plan'>

/** On paper the players work out the scores. The youngest keep their own rules for − and ÷. */
export function meetPlan(variant: VariantId): Plan {
  const preset = firstPreset(variant) === 'earlyGrades' ? 'earlyGrades' : 'competition'
  return { ...defaultPlan(variant), ...PRESETS[preset], sums: 'player' }
}

/** A Swiss with the first free letter. Null if no letter is left. */
export function newCategory(
  chosen: Chosen,
  others: readonly CategorySettings[],
  newId: () => string,
): CategorySettings | null {
  const letter = CATEGORY_LETTERS.find((one) => !others.some((other) => other.letter === one))
  if (!letter) return null
  return {
    ...chosen,
    letter,
    categoryId: newId(),
    drawId: newId(),
    removed: false,
    system: 'swiss',
    format: PLAIN_FORMAT,
    tieBreaks: null,
    rounds: null,
    keepsSchoolmatesApart: true,
  }
}

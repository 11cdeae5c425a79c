import { isForEarlyGrades } from '../drills/drill'
import type { Level } from '../drills/levels/level'
import { seededRandom, type Random } from '../math/random'
import type { DamathVariantId } from '../variants/variants'
import { drawDraft, hasZero, isAllPositive, draftKeyOf, shapeOf } from './drafts'
import { variantOfObjective, type ObjectiveId } from './objectives'
import { TEST_FORMS, TEST_STAGES, testLevelsOf } from './quiz'
import type { Draft } from './sources'
import { TESTED_OBJECTIVES } from './tested-objectives'

/** One number of a test, with a question of one shape for each form of the pre-test and the post-test. */
export interface Slot {
  readonly objective: ObjectiveId
  readonly level: Level
  readonly drafts: readonly Draft[]
}

const PAPERS = TEST_FORMS * TEST_STAGES.length

/** After this many draws, any shape will do. */
const DRAWS_FOR_A_WANTED_SHAPE = 150
const MOST_DRAWS = 2000

/** Draws until some shape has a question for every paper. None of them is in `taken`. */
function draftsOfOneShape(
  draw: () => Draft,
  taken: ReadonlySet<string>,
  isWanted: (draft: Draft) => boolean,
): Draft[] {
  const byShape = new Map<string, Map<string, Draft>>()
  for (let count = 0; count < MOST_DRAWS; count++) {
    const draft = draw()
    if (taken.has(draftKeyOf(draft))) continue
    const alike = byShape.get(shapeOf(draft)) ?? new Map<string, Draft>()
    byShape.set(shapeOf(draft), alike.set(draftKeyOf(draft), draft))
    if (alike.size >= PAPERS && (count > DRAWS_FOR_A_WANTED_SHAPE || isWanted(draft)))
      return [...alike.values()].slice(0, PAPERS)
  }
  throw new RangeError('No shape of question has enough values for a test')
}

function slotsOf(
  objective: ObjectiveId,
  levels: readonly Level[],
  taken: Set<string>,
  random: Random,
): Slot[] {
  const shapes = new Set<string>()
  const isSigned = !isForEarlyGrades(variantOfObjective(objective))
  // A test is too short to spend a question on zero, or on a unit of signs with no sign in it.
  const isWanted = (draft: Draft) =>
    !shapes.has(shapeOf(draft)) && !hasZero(draft) && !(isSigned && isAllPositive(draft))
  return levels.map((level) => {
    const drafts = draftsOfOneShape(() => drawDraft(objective, level, random), taken, isWanted)
    for (const draft of drafts) {
      taken.add(draftKeyOf(draft))
      shapes.add(shapeOf(draft))
    }
    return { objective, level, drafts }
  })
}

/**
 * A test's questions, easiest level first, and within a level in the order of the lessons. No two of
 * its papers have a question in common.
 */
export function blueprintOf(variant: DamathVariantId, seed: number): Slot[] {
  const [random, taken] = [seededRandom(seed), new Set<string>()]
  return TESTED_OBJECTIVES[variant]
    .flatMap((objective) => slotsOf(objective, testLevelsOf(variant), taken, random))
    .sort((one, other) => one.level - other.level)
}

import { itemsOf } from '../quiz/items'
import type { ObjectiveId } from '../quiz/objectives'
import { lengthOf, testLevelsOf, type Quiz } from '../quiz/quiz'
import { TESTED_OBJECTIVES } from '../quiz/tested-objectives'

/** The objective at each number of a quiz. Making a test's questions only to ask this would be slow. */
export function objectivesOfItems(quiz: Quiz): (ObjectiveId | null)[] {
  if (quiz.kind === 'set') return itemsOf(quiz).map(({ objective }) => objective)
  if (quiz.kind === 'test')
    return testLevelsOf(quiz.variant).flatMap(() => TESTED_OBJECTIVES[quiz.variant])
  return Array<ObjectiveId>(lengthOf(quiz)).fill(quiz.objective)
}

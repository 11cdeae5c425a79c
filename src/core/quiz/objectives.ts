import { partsOf, type Skill, type Topic } from '../sums/skill'
import type { DamathVariantId } from '../variants/variants'

/**
 * Every lesson's objective, in the order in which it is taught, with the lesson's symbol and the
 * nearest topic of the drills. Stored facts name these ids, so none may change.
 */
export const OBJECTIVES = [
  { id: 'counting.addTo10', symbol: '+', topic: 'add' },
  { id: 'counting.addTo20', symbol: '20', topic: 'add' },
  { id: 'counting.takeAway', symbol: '−', topic: 'subtract' },
  { id: 'counting.tensAndOnes', symbol: '10', topic: 'add' },
  { id: 'counting.groups', symbol: '×', topic: 'multiply' },
  { id: 'counting.share', symbol: '÷', topic: 'divide' },

  { id: 'whole.regroup', symbol: '±', topic: 'add' },
  { id: 'whole.zero', symbol: '0', topic: 'multiply' },
  { id: 'whole.tables', symbol: '×', topic: 'multiply' },
  { id: 'whole.products', symbol: '××', topic: 'multiply' },
  { id: 'whole.divide', symbol: '÷', topic: 'divide' },
  { id: 'whole.remainders', symbol: 'R', topic: 'divide' },

  { id: 'fraction.equal', symbol: '=', topic: 'add' },
  { id: 'fraction.like', symbol: '+', topic: 'add' },
  { id: 'fraction.unlike', symbol: '±', topic: 'subtract' },
  { id: 'fraction.tenths', symbol: '0.1', topic: 'add' },
  { id: 'fraction.multiply', symbol: '×', topic: 'multiply' },
  { id: 'fraction.divide', symbol: '÷', topic: 'divide' },

  { id: 'integer.absolute', symbol: '±', topic: 'subtract' },
  { id: 'integer.order', symbol: '<', topic: 'subtract' },
  { id: 'integer.add', symbol: '+', topic: 'add' },
  { id: 'integer.subtract', symbol: '−', topic: 'subtract' },
  { id: 'integer.multiply', symbol: '×', topic: 'multiply' },
  { id: 'integer.divide', symbol: '÷', topic: 'divide' },
  { id: 'integer.operations', symbol: '( )', topic: 'chains' },
  { id: 'integer.game', symbol: '★', topic: 'tally' },

  { id: 'rational.line', symbol: '<', topic: 'subtract' },
  { id: 'rational.add', symbol: '+', topic: 'add' },
  { id: 'rational.subtract', symbol: '−', topic: 'subtract' },
  { id: 'rational.multiply', symbol: '×', topic: 'multiply' },
  { id: 'rational.divide', symbol: '÷', topic: 'divide' },
  { id: 'rational.mixed', symbol: '±', topic: 'chains' },

  { id: 'radical.squares', symbol: 'n²', topic: 'multiply' },
  { id: 'radical.simplify', symbol: '√', topic: 'add' },
  { id: 'radical.like', symbol: '+', topic: 'add' },
  { id: 'radical.multiply', symbol: '×', topic: 'multiply' },
  { id: 'radical.divide', symbol: '÷', topic: 'divide' },

  { id: 'polynomial.coordinates', symbol: 'x,y', topic: 'add' },
  { id: 'polynomial.substitute', symbol: 'x', topic: 'add' },
  { id: 'polynomial.exponents', symbol: 'x²', topic: 'multiply' },
  { id: 'polynomial.signs', symbol: '−x', topic: 'subtract' },
  { id: 'polynomial.operate', symbol: '±', topic: 'add' },
] as const satisfies readonly { id: `${DamathVariantId}.${string}`; symbol: string; topic: Topic }[]

/** What one lesson teaches, such as `integer.order`. The lesson has the same id. */
export type ObjectiveId = (typeof OBJECTIVES)[number]['id']

export const OBJECTIVE_IDS: readonly ObjectiveId[] = OBJECTIVES.map(({ id }) => id)

export const variantOfObjective = (objective: ObjectiveId): DamathVariantId =>
  objective.split('.')[0] as DamathVariantId

export const objectivesOf = (variant: DamathVariantId): ObjectiveId[] =>
  OBJECTIVE_IDS.filter((id) => variantOfObjective(id) === variant)

type Lessons = Partial<Record<Topic, ObjectiveId>>

const OPERATIONS = ['add', 'subtract', 'multiply', 'divide'] as const

const forOperations = (...objectives: ObjectiveId[]): Lessons =>
  Object.fromEntries(OPERATIONS.map((topic, index) => [topic, objectives[index] ?? objectives[0]]))

// prettier-ignore
const LESSONS: Readonly<Record<DamathVariantId, Lessons>> = {
  counting: forOperations('counting.addTo20', 'counting.takeAway', 'counting.groups', 'counting.share'),
  whole: forOperations('whole.regroup', 'whole.regroup', 'whole.tables', 'whole.divide'),
  fraction: forOperations('fraction.unlike', 'fraction.unlike', 'fraction.multiply', 'fraction.divide'),
  integer: {
    ...forOperations('integer.add', 'integer.subtract', 'integer.multiply', 'integer.divide'),
    doubling: 'integer.game', chains: 'integer.game', tally: 'integer.game',
  },
  rational: forOperations('rational.add', 'rational.subtract', 'rational.multiply', 'rational.divide'),
  radical: forOperations('radical.like', 'radical.like', 'radical.multiply', 'radical.divide'),
  polynomial: forOperations('polynomial.operate'),
}

/** The lesson that best teaches a skill of the drills, if one does. */
export function objectiveOfSkill(skill: Skill): ObjectiveId | null {
  const { variant, topic } = partsOf(skill)
  return LESSONS[variant][topic] ?? null
}

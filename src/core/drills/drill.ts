import type { Exact } from '../math/exact'
import { chipOf, type ChipForm } from '../scoring/chip'
import { MISTAKES, type Mistake } from '../sums/mistake'
import { TOPICS, type Topic } from '../sums/skill'
import type { NumberSystem } from '../sums/sum'
import { DAMATH_VARIANTS, VARIANTS, type DamathVariantId } from '../variants/variants'

export const ROUND_LENGTH = 10
export const SPRINT_MS = 60_000
export const SET_LEVELS = ['easy', 'medium', 'hard'] as const
export const SET_SEEDS = 1024
/** A set's code starts with its version. Anything that would change a set's questions needs the next letter. */
export const SET_VERSIONS = ['A', 'B'] as const
export const NEWEST_SET_VERSION = 'B'

export type SetVersion = (typeof SET_VERSIONS)[number]

/** What makes a drill a teacher's set: the same questions for everyone. */
export interface SetChoices {
  readonly level: (typeof SET_LEVELS)[number]
  readonly calculator: boolean
  /** Prefers questions in which this mistake would give a wrong answer. */
  readonly mistake: Mistake | null
  /** Below `SET_SEEDS`. */
  readonly seed: number
  /** Only a set of an older version has this. Every other is of `NEWEST_SET_VERSION`. */
  readonly version?: 'A'
}

export interface Drill {
  readonly variant: DamathVariantId
  /** At least one, in the order of `TOPICS`. */
  readonly topics: readonly Topic[]
  /** Allows negative and non-whole answers even where the chips have none. */
  readonly beyond: boolean
  readonly sprint: boolean
  /** Null for practice, which adapts to the learner. */
  readonly set: SetChoices | null
}

export type DrillSet = Drill & { readonly set: SetChoices }

/** The same choices in another version, where they give other questions. */
export function inVersion(drill: DrillSet, version: SetVersion): DrillSet {
  const { level, calculator, mistake, seed } = drill.set
  return {
    ...drill,
    set: { level, calculator, mistake, seed, ...(version === 'A' && { version }) },
  }
}

/** A new set with the same choices. `step` is from 1 to `SET_SEEDS - 1`. */
export function withOtherQuestions(drill: DrillSet, step = 1): DrillSet {
  const set = { ...drill.set, seed: (drill.set.seed + step) % SET_SEEDS }
  return inVersion({ ...drill, set }, NEWEST_SET_VERSION)
}

/** The Damath variant of this name, or else Integer Damath. */
export function variantToDrill(name: unknown): DamathVariantId {
  return DAMATH_VARIANTS.find((id) => id === name) ?? 'integer'
}

export function practiceOf(variant: DamathVariantId): Drill {
  return { variant, topics: TOPICS, beyond: false, sprint: false, set: null }
}

const hasNegativeChips = (variant: DamathVariantId) =>
  VARIANTS[variant].chips.some((label) => label.startsWith('-'))

const formsOf = (variant: DamathVariantId) =>
  VARIANTS[variant].chips.map((label) => chipOf(label).form)

/** Whether the variant's chips are never negative. Only then does `beyond` change anything. */
export const isForEarlyGrades = (variant: DamathVariantId): boolean => !hasNegativeChips(variant)

export function numbersOfDrill({
  variant,
  beyond,
}: Pick<Drill, 'variant' | 'beyond'>): NumberSystem {
  const isRestricted = !beyond && isForEarlyGrades(variant)
  const isWhole = isRestricted && formsOf(variant).every((form) => form === 'integer')
  return {
    chips: VARIANTS[variant].chips,
    rules: {
      damaTakesDama: 2,
      quotients: isWhole ? 'whole' : 'exact',
      differences: isRestricted ? 'absolute' : 'signed',
    },
    style: 'fraction',
    alwaysDefined: isRestricted,
  }
}

/** Whether a learner who works in these numbers has met a value of this kind. */
export function isInNumberSystem({ rules }: NumberSystem, value: Exact | null): boolean {
  if (rules.quotients === 'whole' && !value?.isInteger) return false
  return rules.differences === 'signed' || (value !== null && value.sign >= 0)
}

const OPERATIONS = ['add', 'subtract', 'multiply', 'divide'] as const

/** The topics in which each mistake is made, and the chips that it needs. */
const MISTAKE_CONDITIONS: Readonly<Record<Mistake, { topics: readonly Topic[]; form?: ChipForm }>> =
  {
    operandsSwapped: { topics: ['subtract', 'divide'] },
    signRule: { topics: OPERATIONS },
    startOperator: { topics: OPERATIONS },
    doublingForgotten: { topics: ['doubling', 'tally'] },
    doublingMisapplied: { topics: ['doubling'] },
    denominatorsAdded: { topics: ['add', 'subtract'], form: 'fraction' },
    denominatorKept: { topics: ['multiply'], form: 'fraction' },
    divisorNotInverted: { topics: ['divide'], form: 'fraction' },
    radicandsAdded: { topics: ['add', 'subtract'], form: 'radical' },
    rootsUnsimplified: { topics: ['multiply', 'divide'], form: 'radical' },
    xySwapped: { topics: OPERATIONS, form: 'monomial' },
    exponentAsFactor: { topics: OPERATIONS, form: 'monomial' },
    zeroInDivision: { topics: ['divide'] },
    termLeftOut: { topics: ['chains', 'tally'] },
  }

/** The topics in which a drill with these numbers gives a chance to make the mistake. */
export function topicsWith(
  mistake: Mistake,
  drill?: Pick<Drill, 'variant' | 'beyond'>,
): readonly Topic[] {
  // Where the smaller number is always taken from the greater, their order makes no difference.
  const isAbsolute = drill && numbersOfDrill(drill).rules.differences === 'absolute'
  return mistake === 'operandsSwapped' && isAbsolute
    ? ['divide']
    : MISTAKE_CONDITIONS[mistake].topics
}

/** The mistakes that this variant's chips give a chance to make. */
export function mistakesIn(variant: DamathVariantId): Mistake[] {
  const forms = formsOf(variant)
  const hasZero = VARIANTS[variant].chips.includes('0') || forms.includes('monomial')
  return MISTAKES.filter((mistake) => {
    if (mistake === 'signRule') return hasNegativeChips(variant)
    if (mistake === 'zeroInDivision') return hasZero
    const { form } = MISTAKE_CONDITIONS[mistake]
    return !form || forms.includes(form)
  })
}

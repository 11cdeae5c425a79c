import { grouped } from '../grouped'
import { GRADES, variantForGrade, type Grade } from '../variants/grades'
import { VARIANTS, type DamathVariantId, type VariantId } from '../variants/variants'
import { parseCategoryName } from './category-text'
import type { Entry } from './entry-list'
import type { CategorySettings } from './facts'
import { spellingKey } from './spelling'

type Candidate = Pick<CategorySettings, 'name' | 'grades' | 'plan'>

/** A category that an entry list calls for. */
export interface Proposal {
  readonly variant: DamathVariantId
  /** Words such as "girls", which set it apart from another of its variant. */
  readonly qualifier: string
  readonly grades: readonly Grade[]
}

const onlyOne = <Item>(items: readonly Item[]) => (items.length === 1 ? items[0] : undefined)

/**
 * The category that an entry names, or else the one for its grade. An entry that could be in two
 * fits neither.
 */
export function categoryFor<One extends Candidate>(
  entry: Entry,
  categories: readonly One[],
): One | undefined {
  const named = categories.filter(({ name }) => spellingKey(name) === spellingKey(entry.category))
  if (named.length === 1) return named[0]
  const { variant, qualifier, grade: namedGrade } = parseCategoryName(entry.category)
  const grade = entry.grade ?? namedGrade
  const fitting = categories.filter(
    ({ name, plan }) =>
      (!variant || plan.variant === variant) &&
      (!qualifier || parseCategoryName(name).qualifier === qualifier),
  )
  const alike = fitting.filter(({ name }) => parseCategoryName(name).qualifier === qualifier)
  const ofGrade = (some: readonly One[]) =>
    some.filter(({ grades }) => grade && grades.includes(grade))
  const byVariant = variant ? (onlyOne(alike) ?? onlyOne(fitting)) : undefined
  return onlyOne(ofGrade(alike)) ?? byVariant ?? onlyOne(ofGrade(fitting))
}

export function usualGrades(variant: VariantId): Grade[] {
  const [first = 0, last = 0] = VARIANTS[variant].grades ?? []
  return GRADES.filter((grade) => grade >= first && grade <= last)
}

/** The categories for a meet that has none yet, youngest first. */
export function proposeCategories(entries: readonly Entry[]): Proposal[] {
  const wanted = entries.flatMap((entry) => {
    const { variant, qualifier, grade: namedGrade } = parseCategoryName(entry.category)
    if (variant) return { variant, qualifier, grades: usualGrades(variant) }
    const grade = entry.grade ?? namedGrade
    if (!grade || qualifier) return []
    const usual = variantForGrade(grade)
    return { variant: usual, qualifier, grades: [...usualGrades(usual), grade] }
  })
  return [...grouped(wanted, ({ variant, qualifier }) => `${variant} ${qualifier}`).values()]
    .map((alike) => ({
      ...alike[0],
      grades: GRADES.filter((grade) => alike.some(({ grades }) => grades.includes(grade))),
    }))
    .sort((one, other) => (one.grades[0] ?? 0) - (other.grades[0] ?? 0))
}

/** The same for one person of one school in one category, however they are spelled. */
export const entryKey = (entry: {
  name: string
  school: string
  categoryId: string | null
}): string => [spellingKey(entry.name), spellingKey(entry.school), entry.categoryId].join('\n')

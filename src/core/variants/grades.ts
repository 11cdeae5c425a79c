import { DAMATH_VARIANTS, VARIANTS, type DamathVariantId, type VariantId } from './variants'

export const GRADES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12] as const

export type Grade = (typeof GRADES)[number]

export const parseGrade = (text: unknown): Grade | undefined =>
  GRADES.find((grade) => String(grade) === text)

/** The variant that a grade plays. Senior high school has none of its own, and plays the last. */
export function variantForGrade(grade: Grade): DamathVariantId {
  const reached = DAMATH_VARIANTS.filter((id) => (VARIANTS[id].grades?.[0] ?? Infinity) <= grade)
  return reached.at(-1) ?? DAMATH_VARIANTS[0]
}

const LAST_GRADE_WITH_PICTURES = 2

/** Learners who may not read yet get things to count, and larger keys. */
export const isForYoungest = (variant: VariantId): boolean =>
  (VARIANTS[variant].grades?.[1] ?? Infinity) <= LAST_GRADE_WITH_PICTURES

/** The grade that a class's name begins with, as in "7 Sampaguita" or "Grade 4-Narra". */
export const gradeInName = (name: string): Grade | undefined =>
  parseGrade(/^\s*(?:grade|gr?\.?|baitang)?\s*(\d+)(?![\d:/])/i.exec(name)?.[1])

/** Null for a class that has no grade yet. */
export const variantOfClass = ({ grade }: { grade?: Grade }): DamathVariantId | null =>
  grade ? variantForGrade(grade) : null

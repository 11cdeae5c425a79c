import { plainWords } from '../roster/names'
import { GRADES, type Grade } from '../variants/grades'
import type { DamathVariantId } from '../variants/variants'

// How entry lists name grades and categories, in English and Filipino.

const ROMAN = 'i ii iii iv v vi vii viii ix x xi xii'.split(' ')
const IN_WORDS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ')

/** The first that matches names the variant, so signed fractions come before fractions. */
const VARIANT_WORDS: readonly (readonly [DamathVariantId, RegExp])[] = [
  ['counting', /\b(counting|pagbilang)\b/],
  ['whole', /\b(whole|buong bilang)\b/],
  ['rational', /\b(rationals?|signed fractions?|rasyonal)\b/],
  ['fraction', /\b((positive )?fractions?|praksi?yon)\b/],
  ['integer', /\bintegers?\b/],
  ['radical', /\b(radicals?|radikal)\b/],
  ['polynomial', /\b(polynomials?|polinomyal)\b/],
]
const FILLER =
  /^(damaths?|category|kategorya|numbers?|nos?|level|grades?|gr?|baitang|and|at|to|for|sa|ng|na|\d+|st|nd|rd|th)$/

const wordsOf = (text: string) =>
  plainWords(text.normalize('NFKC').replace(/(\d+)(\.0+\b)?/g, ' $1 '))

/** Reads `7`, `Grade 7`, `G7-Rizal`, `VII` or `Seven`. */
export function gradeIn(text: string): Grade | null {
  // A cell that is one number is read whole, so that 1.0E+1 is not taken for Grade 1.
  const whole = Number(text.replace(',', '.'))
  if (!Number.isNaN(whole)) return GRADES.find((grade) => grade === whole) ?? null
  const [word = ''] = wordsOf(text).filter((one) => !/^(grades?|gr?|baitang|year|ika)$/.test(one))
  const number = Number(word) || ROMAN.indexOf(word) + 1 || IN_WORDS.indexOf(word) + 1
  return GRADES.find((grade) => grade === number) ?? null
}

/** What a category's name says: "Integers (Girls), Grade 7" has a variant, a grade and the word "girls". */
export function parseCategoryName(text: string) {
  const phrase = wordsOf(text).join(' ')
  const [variant = null, pattern = ''] = VARIANT_WORDS.find(([, words]) => words.test(phrase)) ?? []
  const rest = phrase.replace(pattern, '').split(' ').filter(Boolean)
  return {
    variant,
    grade: gradeIn(rest.find((word) => /^\d+$/.test(word)) ?? ''),
    qualifier: rest.filter((word) => !FILLER.test(word)).join(' '),
  }
}

/** Whether a title or a sheet's name is that of a category. */
export function namesCategory(text: string): boolean {
  const { variant, grade, qualifier } = parseCategoryName(text)
  return variant
    ? qualifier.split(' ').length <= 2
    : grade !== null && qualifier === '' && /\p{L}/u.test(text)
}

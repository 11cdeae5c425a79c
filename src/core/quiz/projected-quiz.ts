import { MOST_ITEMS } from './quiz'
import type { RevealTime } from './quiz-link'

export const MOST_HANDS = 999

/** A question is worth going over if fewer than this share of the class had it right. */
export const GO_OVER_PERCENT = 75

/** For each question, how many had it right. Null where nobody counted. */
export type Hands = readonly (number | null)[]

export type QuizSlide =
  | { readonly kind: 'question' | 'answer' | 'again'; readonly index: number }
  | { readonly kind: 'pause' | 'summary' }

/** Null for anything but a whole number that a class could have. */
export const parseCount = (text: unknown): number | null =>
  typeof text === 'string' && /^\d{1,3}$/.test(text) ? Number(text) : null

export const writeHands = (hands: Hands): string => hands.join(',').replace(/,+$/, '')

export function parseHands(text: unknown, questions: number): Hands {
  const counts = typeof text === 'string' ? text.split(',', MOST_ITEMS) : []
  return Array.from({ length: questions }, (_, index) => parseCount(counts[index]))
}

/** The class is at least as large as its largest show of hands. */
export const classSizeOf = (hands: Hands, present: number | null): number =>
  Math.max(present ?? 0, ...hands.map((count) => count ?? 0))

/** The indexes of the questions to go over, with the fewest hands first. */
export function questionsToGoOver(hands: Hands, present: number | null): number[] {
  const size = classSizeOf(hands, present)
  return hands
    .flatMap((count, index) => (count === null ? [] : { count, index }))
    .filter(({ count }) => count === 0 || 100 * count < GO_OVER_PERCENT * size)
    .sort((one, other) => one.count - other.count)
    .map(({ index }) => index)
}

/** The questions to go over follow the summary, so that a clicker reaches them. */
export function quizSlidesOf(
  questions: number,
  answers: RevealTime,
  toGoOver: readonly number[],
): QuizSlide[] {
  const indexes = Array.from({ length: questions }, (_, index) => index)
  const slide = (kind: 'question' | 'answer' | 'again') => (index: number) => ({ kind, index })
  const [question, answer] = [slide('question'), slide('answer')]
  const asked: QuizSlide[] =
    answers === 'each'
      ? indexes.flatMap((index) => [question(index), answer(index)])
      : [...indexes.map(question), { kind: 'pause' }, ...indexes.map(answer)]
  return [...asked, { kind: 'summary' }, ...toGoOver.map(slide('again'))]
}

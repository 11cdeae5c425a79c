import { writeValue } from '../math/notation'
import { judge } from '../sums/judge'
import { readAnswer, type Reading } from '../sums/reading'
import { slipsOf } from '../sums/slips/slips'
import { standardSpelling } from '../sums/spelling'
import { sameSurd, type Surd } from '../sums/surd'
import { LONGEST_ANSWER, UNDEFINED } from '../sums/typing'
import type { Mark, UnmarkedReason, Verdict } from '../sums/verdict'
import { SKIPPED } from './answer'
import { arithmeticSlipsOf } from './arithmetic-slips'
import {
  optionLetterOf,
  ORDER_SEPARATOR,
  type AnswerForm,
  type ConceptItem,
  type Item,
  type JumpItem,
  type WrongAnswer,
} from './item'
import type { ItemMistake } from './mistakes'

const ITEM_QUERIES = ['needsDecimal', 'needsFraction', 'notAnOption', 'notAnOrder'] as const

export type ItemQuery = (typeof ITEM_QUERIES)[number]

export const isItemQuery = (reason: string): reason is ItemQuery =>
  ITEM_QUERIES.some((known) => known === reason)

export type ItemMark =
  | Extract<Mark, { kind: 'right' }>
  /** `fits` holds every known mistake that gives this answer. */
  | { readonly kind: 'wrong'; readonly fits: readonly ItemMistake[] }

/** A query sends the answer back unmarked, and uses up no try. */
export type ItemVerdict =
  | ItemMark
  | { readonly kind: 'query'; readonly query: UnmarkedReason | ItemQuery }
  | Extract<Verdict, { kind: 'comma' }>

export const isMark = (verdict: ItemVerdict): verdict is ItemMark =>
  verdict.kind === 'right' || verdict.kind === 'wrong'

/** A mistake is claimed only when no other would give the same answer. */
export const mistakeOf = (verdict: ItemVerdict): ItemMistake | null =>
  verdict.kind === 'wrong' && verdict.fits.length === 1 ? (verdict.fits[0] ?? null) : null

const RIGHT = { kind: 'right' } as const
const query = (reason: UnmarkedReason | ItemQuery): ItemVerdict => ({
  kind: 'query',
  query: reason,
})
const wrong = (fits: readonly ItemMistake[]): ItemMark => ({
  kind: 'wrong',
  fits: [...new Set(fits)],
})

/** Marks an answer as a teacher would. A choice may be given by its text or by its letter. */
export function judgeItem(item: Item, given: string): ItemVerdict {
  if (given.length > LONGEST_ANSWER) return query('tooLong')
  if (given.trim() === SKIPPED) return query('empty')
  if (item.kind === 'jump') return judgeJump(item, given)
  const { input } = item
  if (input.kind === 'typed') return judgeTyped(item, input.form, given)
  const read = input.kind === 'choice' ? readChoice : readOrder
  const answer = read(input.options, given)
  if (answer === null) return query(input.kind === 'choice' ? 'notAnOption' : 'notAnOrder')
  if (answer === item.answer) return RIGHT
  return wrong(item.wrongAnswers.flatMap((slip) => (slip.given === answer ? slip.mistake : [])))
}

const bare = (text: string) => standardSpelling(text).replace(/[ ()]/g, '')

function readChoice(options: readonly string[], given: string): string | null {
  const isMeant = (option: string, index: number) =>
    [option, optionLetterOf(index)].some((name) => bare(name) === bare(given))
  return options.find(isMeant) ?? null
}

/** The numbers may be set apart by commas, spaces or `<`. Each must be there once. */
function readOrder(options: readonly string[], given: string): string | null {
  const parts = given.split(/[\s,;<]+/).filter(Boolean)
  const order = parts.flatMap((part) => options.find((option) => bare(option) === bare(part)) ?? [])
  const isWhole = parts.length === options.length && new Set(order).size === options.length
  return isWhole ? order.join(ORDER_SEPARATOR) : null
}

function equals(reading: Reading, text: string): boolean {
  const other = readAnswer(text)
  return other.ok && sameSurd(reading.value, other.value.value)
}

function judgeTyped(item: ConceptItem, form: AnswerForm, given: string): ItemVerdict {
  const reading = readAnswer(given)
  if (!reading.ok) return query(reading.code)
  if (!equals(reading.value, item.answer))
    return wrong(
      item.wrongAnswers.flatMap((slip) => (equals(reading.value, slip.given) ? slip.mistake : [])),
    )

  // The value is right. Where the form is what is asked for, the question itself has that value too.
  const isNumeral = /^[-+\d.,]+$/.test(bare(given))
  if (form === 'whole' && !isNumeral) return query('unfinished')
  if (form === 'decimal' && !isNumeral) return query('needsDecimal')
  if (form === 'lowestTerms' && !reading.value.ratio) return query('needsFraction')
  const needsSimplest = form === 'lowestTerms' || form === 'simplestRoot'
  return needsSimplest && !reading.value.simplest ? wrong(['notSimplest']) : RIGHT
}

/**
 * A lesson gives the operator in its text, so no answer says that the board was misread. Whole numbers
 * divided the wrong way round come to 0, which says nothing either.
 */
function canShow({ isOfSet, system }: JumpItem, mistake: ItemMistake): boolean {
  if (isOfSet) return true
  return mistake === 'operandsSwapped'
    ? system.rules.quotients !== 'whole'
    : mistake !== 'startOperator'
}

function judgeJump(item: JumpItem, given: string): ItemVerdict {
  const { question } = item
  if ('options' in question) {
    const letter = readChoice(
      question.options.map((_, index) => optionLetterOf(index)),
      given,
    )
    return letter === null ? query('notAnOption') : letter === item.answer ? RIGHT : wrong([])
  }
  const verdict = judge(question.sum, given)
  if (verdict.kind !== 'wrong') return verdict
  const ofLesson = arithmeticSlipsOf(item).filter((slip) => bare(slip.given) === bare(given))
  const fits = [...verdict.fits, ...ofLesson.map(({ mistake }) => mistake)]
  return wrong(fits.filter((mistake) => canShow(item, mistake)))
}

function writeSurd({ exact, stray }: Surd, { system }: JumpItem): string | null {
  if (!stray) return writeValue(exact, system.style)
  if (!exact.isZero || !stray.coefficient.isInteger) return null
  return `${writeValue(stray.coefficient).replace(/^(−?)1$/, '$1')}√${stray.radicand}`
}

function jumpSlips(item: JumpItem): WrongAnswer[] {
  if (!('sum' in item.question)) return []
  const slips = slipsOf(item.question.sum).flatMap(({ mistake, value }) => {
    const given = value ? writeSurd(value, item) : UNDEFINED
    return given === null ? [] : { mistake, given }
  })
  return [...slips, ...arithmeticSlipsOf(item)]
}

const slipsOfItem = (item: Item) => (item.kind === 'jump' ? jumpSlips(item) : item.wrongAnswers)

const pointsToItsMistake = (item: Item, { mistake, given }: WrongAnswer) =>
  mistakeOf(judgeItem(item, given)) === mistake

/** The wrong answers to this item that each point to one mistake. */
export function wrongAnswersOf(item: Item): WrongAnswer[] {
  const distinct = new Map(slipsOfItem(item).map((slip) => [`${slip.mistake} ${slip.given}`, slip]))
  return [...distinct.values()].filter((slip) => pointsToItsMistake(item, slip))
}

/** What one mistake gives, if that answer points to it alone. Judging is slow, so no other is judged. */
export const answerWithMistake = (item: Item, mistake: ItemMistake): string | undefined =>
  slipsOfItem(item).find((slip) => slip.mistake === mistake && pointsToItsMistake(item, slip))
    ?.given

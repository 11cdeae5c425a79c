import type { Level } from '../drills/levels/level'
import type { Question } from '../drills/question'
import type { Exact } from '../math/exact'
import { chipOf } from '../scoring/chip'
import type { Operator } from '../scoring/operator'
import { keysFor, type SignKey } from '../sums/keys'
import type { Skill } from '../sums/skill'
import type { NumberSystem } from '../sums/sum'
import { UNDEFINED } from '../sums/typing'
import { type DamathVariantId } from '../variants/variants'
import type { ItemMistake } from './mistakes'
import type { ObjectiveId } from './objectives'
import type { QuizMode } from './quiz'

/** Stands for the answer in an item's text. */
export const BLANK = '□'

/** Separates the numbers of an answer that puts them in order. */
export const ORDER_SEPARATOR = ', '

/** A picture that is a part of the question. */
export type Figure =
  /** Things to count: two heaps, a heap with some crossed out, equal rows, or a heap to share. */
  | {
      readonly kind: 'things'
      readonly left: number
      readonly operator: Operator
      readonly right: number
    }
  | { readonly kind: 'blocks'; readonly tens: number; readonly ones: number }
  /** A line from −`reach` to `reach`, with `parts` steps to a whole. The point is `steps` from zero. */
  | {
      readonly kind: 'line'
      readonly reach: number
      readonly parts: number
      readonly steps: number
    }
  | { readonly kind: 'square'; readonly x: number; readonly y: number }

export type FigureOf<Kind extends Figure['kind']> = Extract<Figure, { kind: Kind }>

/** What a typed answer must be, besides equal to the right one. */
export type AnswerForm = 'any' | 'whole' | 'decimal' | 'lowestTerms' | 'simplestRoot'

export type ItemInput =
  | { readonly kind: 'typed'; readonly form: AnswerForm; readonly keys: readonly SignKey[] }
  | { readonly kind: 'choice' | 'order'; readonly options: readonly string[] }

export type ConceptId =
  | 'tensAndOnes'
  | 'tensIn'
  | 'remainder'
  | 'quotient'
  | 'equalFraction'
  | 'lowestTerms'
  | 'asDecimal'
  | 'asTenths'
  | 'opposite'
  | 'absolute'
  | 'compare'
  | 'order'
  | 'operations'
  | 'point'
  | 'root'
  | 'squareFactor'
  | 'simplify'
  | 'coordinates'
  | 'xOf'
  | 'yOf'
  | 'substitute'

export interface WorkingStep {
  /** Names words under `quiz.rule`. They hold no numbers, so the first step serves as a hint. */
  readonly rule: string
  /** True statements in plain maths text. */
  readonly lines: readonly string[]
}

export interface WrongAnswer {
  readonly mistake: ItemMistake
  readonly given: string
}

interface Statement {
  /** The question's numbers in reading order, as they are written. */
  readonly numbers: readonly string[]
  /** Their values. */
  readonly values: readonly Exact[]
  /** The operation between two numbers, if that is what the question is. */
  readonly operator: Operator | null
  /** Plain maths text. It is empty where the prompt, the figure or the options say everything. */
  readonly text: string
  readonly figure?: Figure
  readonly answer: string
}

/** A question that is no jump. Its prompt is the text `quiz.ask.<concept>`, filled from `details`. */
export interface Concept extends Statement {
  readonly kind: 'concept'
  readonly concept: ConceptId
  readonly details: Readonly<Record<string, string>>
  readonly input: ItemInput
  readonly working: readonly WorkingStep[]
  readonly wrongAnswers: readonly WrongAnswer[]
}

interface Placing {
  readonly variant: DamathVariantId
  /** Null for a question of a set that no one lesson teaches. */
  readonly objective: ObjectiveId | null
  readonly level: Level
}

export interface ConceptItem extends Concept, Placing {
  readonly skill: null
}

export interface JumpItem extends Statement, Placing {
  readonly kind: 'jump'
  readonly skill: Skill
  readonly question: Question
  readonly system: NumberSystem
  /** A set's question tests reading the board too. A lesson's can be answered from its text alone. */
  readonly isOfSet: boolean
  readonly calculator: boolean
}

export type Item = JumpItem | ConceptItem

/** With two options, a second try could only be right. */
export function triesAtItem(item: Item, mode: QuizMode): number {
  const input = inputOf(item)
  return mode === 'test' || (input.kind === 'choice' && input.options.length < 3) ? 1 : 2
}

/** How an item is answered. A choice of captures is answered by its letter. */
export function inputOf(item: Item): ItemInput {
  if (item.kind === 'concept') return item.input
  const { question, system } = item
  if ('options' in question)
    return { kind: 'choice', options: question.options.map((_, index) => optionLetterOf(index)) }
  // In a lesson on whole numbers or integers, every answer is whole.
  const isWhole = !item.isOfSet && system.chips.every((chip) => chipOf(chip).form === 'integer')
  const keys = keysFor(system).filter((key) => !isWhole || key === '−' || key === UNDEFINED)
  return { kind: 'typed', form: 'any', keys }
}

export const optionLetterOf = (index: number): string => String.fromCharCode(65 + index)

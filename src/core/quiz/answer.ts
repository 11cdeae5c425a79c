import * as v from 'valibot'
import { fingerprint } from '../fingerprint'
import { IdSchema, textUpTo } from '../schema'
import { SKILLS } from '../sums/skill'
import { LONGEST_ANSWER } from '../sums/typing'
import { ITEM_MISTAKES } from './mistakes'
import { OBJECTIVE_IDS } from './objectives'
import { ItemIndexSchema, quizKeyOf, QuizSchema, type Quiz } from './quiz'

/** What a learner gives in place of an answer that they do not know. It is marked wrong. */
export const SKIPPED = ''

/** One try at one item. It says what it counts for, so that no report has to make the item again. */
export const QuizAnswerSchema = v.object({
  learnerId: v.nullable(IdSchema),
  /** The same after a reload, and on any device. */
  runId: IdSchema,
  quiz: QuizSchema,
  assignmentId: v.optional(IdSchema),
  index: ItemIndexSchema,
  attempt: v.picklist([1, 2]),
  /** What was typed, chosen or put in order. */
  given: textUpTo(LONGEST_ANSWER),
  right: v.boolean(),
  /** Null for a right answer, and for a wrong one that no single known mistake explains. */
  mistake: v.nullable(v.picklist(ITEM_MISTAKES)),
  /** The learner had seen a hint. */
  helped: v.boolean(),
  /** Null for a question of a set that no one lesson teaches. */
  objective: v.nullable(v.picklist(OBJECTIVE_IDS)),
  /** Null for a question that is not on the board. */
  skill: v.nullable(v.picklist(SKILLS)),
})

export type QuizAnswer = v.InferOutput<typeof QuizAnswerSchema>
export type ItemTry = Pick<QuizAnswer, 'given' | 'right' | 'mistake' | 'helped'>

/** One quiz for one assignment is one run, wherever and whenever it is opened. */
export const runIdOf = (quiz: Quiz, assignmentId = ''): string =>
  fingerprint(`${assignmentId} ${quizKeyOf(quiz)}`)

/** What the answers of one run have in common. */
export const runKeyOf = ({ runId, quiz }: Pick<QuizAnswer, 'runId' | 'quiz'>): string =>
  `${runId} ${quizKeyOf(quiz)}`

/** Names one asking of an item. */
export const quizTryKeyOf = (answer: QuizAnswer): string => `${runKeyOf(answer)} ${answer.index}`

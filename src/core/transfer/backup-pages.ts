import * as v from 'valibot'
import { ANSWERS_PER_PAGE, packAnswers, unpackAnswers, type AnswerPage } from '../facts/answer-page'
import { CounterSchema, WallTimeSchema } from '../facts/envelope'
import { isKind } from '../facts/fact'
import { packQuizAnswers, unpackQuizAnswers, type QuizPage } from '../facts/quiz-page'
import { isTry, type TryFact } from '../facts/tries'
import { validateFact } from '../facts/validation'
import { QuizAnswerSchema } from '../quiz/answer'
import { IdSchema, listUpTo } from '../schema'
import { AnswerSchema } from '../sums/answer'

/** Many of one learner's answers as one entry of a backup, packed as the database packs them. */
export type BackupPage = { readonly learnerId: string | null } & (
  ({ readonly kind: 'answer' } & AnswerPage) | ({ readonly kind: 'quizAnswer' } & QuizPage)
)

interface CheckedPage {
  readonly facts: readonly TryFact[]
  /** The answers that were not valid. A page that cannot be unpacked counts as one. */
  readonly refused: number
}

const UNREADABLE: CheckedPage = { facts: [], refused: 1 }

const column = <Item extends v.GenericSchema>(item: Item) => listUpTo(ANSWERS_PER_PAGE, item)
const quizFields = QuizAnswerSchema.entries

/** It holds each field to the schema that `validateFact` would, but checks what is shared only once. */
const PageSchema = v.variant('kind', [
  v.object({
    kind: v.literal('answer'),
    learnerId: v.nullable(IdSchema),
    ids: column(IdSchema),
    counters: column(CounterSchema),
    times: column(WallTimeSchema),
    picks: column(v.number()),
    distinct: column(AnswerSchema),
  }),
  v.object({
    kind: v.literal('quizAnswer'),
    learnerId: quizFields.learnerId,
    runs: column(v.pick(QuizAnswerSchema, ['runId', 'quiz', 'assignmentId'])),
    tries: column(
      v.tuple([
        IdSchema,
        CounterSchema,
        WallTimeSchema,
        v.number(),
        quizFields.index,
        quizFields.attempt,
        quizFields.given,
        quizFields.right,
        quizFields.mistake,
        quizFields.helped,
        quizFields.objective,
        quizFields.skill,
      ]),
    ),
  }),
])

/** Only the column that says how many answers there are. */
const OutlineSchema = v.variant('kind', [
  v.object({ kind: v.literal('answer'), ids: column(v.unknown()) }),
  v.object({ kind: v.literal('quizAnswer'), tries: column(v.unknown()) }),
])

export const unpackPage = (page: BackupPage): TryFact[] =>
  page.kind === 'answer'
    ? unpackAnswers(page, page.learnerId)
    : unpackQuizAnswers(page, page.learnerId)

/** Give it answers of one kind, by one learner. Null if there are none. */
export function packPage(facts: readonly TryFact[]): BackupPage | null {
  if (!facts[0]) return null
  const { kind, learnerId } = facts[0]
  return kind === 'answer'
    ? { kind, learnerId, ...packAnswers(facts.filter((fact) => isKind(fact, kind))) }
    : { kind, learnerId, ...packQuizAnswers(facts.filter((fact) => isKind(fact, kind))) }
}

/** How many answers a page from anywhere claims to hold. */
export function countAnswers(input: unknown): number {
  if (!v.is(OutlineSchema, input)) return 0
  return (input.kind === 'answer' ? input.ids : input.tries).length
}

/** Checks a page from anywhere. An answer that is not valid does not take the others with it. */
export function validatePage(input: unknown): CheckedPage {
  try {
    const page = v.safeParse(PageSchema, input, { abortEarly: true })
    if (page.success) return { facts: unpackPage(page.output), refused: 0 }

    if (countAnswers(input) === 0) return UNREADABLE
    const outcomes = unpackPage(input as BackupPage).map(validateFact)
    const facts = outcomes.flatMap((checked) => (checked.ok ? checked.value : [])).filter(isTry)
    return { facts, refused: outcomes.length - facts.length }
  } catch {
    return UNREADABLE
  }
}

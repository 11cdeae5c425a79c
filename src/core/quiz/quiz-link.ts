import * as v from 'valibot'
import { accept, refuse, type Outcome } from '../outcome'
import type { LinkQuery } from '../variants/plan-link'
import type { ObjectiveId } from './objectives'
import { QuizSchema, type Quiz } from './quiz'

export const ANSWER_TIMES = ['each', 'end'] as const

/** Each answer is shown after its question, or all of them after the last question. */
export type RevealTime = (typeof ANSWER_TIMES)[number]

interface Showing {
  /** How many students there are to raise a hand. */
  readonly present?: number
  readonly answers?: RevealTime
}

const NUMBER_FIELDS = ['count', 'level', 'seed', 'form']

function linkTo(path: string, fields: Record<string, string | number | undefined>) {
  const given = Object.entries(fields).filter(([, value]) => value !== undefined)
  return { path, query: Object.fromEntries(given.map(([key, value]) => [key, String(value)])) }
}

/** The page on which a teacher chooses what to project. */
export const quizChoiceLink = (objective?: ObjectiveId, present?: number) =>
  linkTo('/quiz', { objective, present })

/** By default, a test's answers wait until its last question has been asked. */
export const projectedQuizLink = (
  quiz: Quiz,
  { present, answers = quiz.kind === 'test' ? 'end' : 'each' }: Showing = {},
) => linkTo('/quiz/projector', { ...quiz, answers, present })

/** A refusal's `key` names the part of the link that is wrong. */
export function parseQuizLink(query: LinkQuery): Outcome<Quiz, 'badLink'> {
  const fields: Record<string, unknown> = { ...query }
  for (const key of NUMBER_FIELDS) if (key in query) fields[key] = Number(query[key] || Number.NaN)
  const parsed = v.safeParse(QuizSchema, fields, { abortEarly: true })
  if (parsed.success) return accept(parsed.output)
  return refuse('badLink', { key: String(parsed.issues[0].path?.[0].key) })
}

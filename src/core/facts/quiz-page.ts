import { runKeyOf, type QuizAnswer } from '../quiz/answer'
import type { QuizAnswerFact } from './fact'

type Run = Pick<QuizAnswer, 'runId' | 'quiz' | 'assignmentId'>

type PackedTry = readonly [
  id: string,
  counter: number,
  at: number,
  /** An index into the page's `runs`. */
  run: number,
  index: number,
  attempt: QuizAnswer['attempt'],
  given: string,
  right: boolean,
  mistake: QuizAnswer['mistake'],
  helped: boolean,
  objective: QuizAnswer['objective'],
  skill: QuizAnswer['skill'],
]

/** Many of one learner's answers to quizzes. What the answers of a run share is written once. */
export interface QuizPage {
  readonly runs: readonly Run[]
  readonly tries: readonly PackedTry[]
}

export function packQuizAnswers(facts: readonly QuizAnswerFact[]): QuizPage {
  const runs: Run[] = []
  const places = new Map<string, number>()
  const tries = facts.map((fact): PackedTry => {
    const { id, counter, at, runId, quiz, assignmentId, index, attempt, given, right } = fact
    const key = JSON.stringify([runKeyOf(fact), assignmentId])
    const run =
      places.get(key) ?? runs.push({ runId, quiz, ...(assignmentId && { assignmentId }) }) - 1
    places.set(key, run)
    const { mistake, helped, objective, skill } = fact
    return [id, counter, at, run, index, attempt, given, right, mistake, helped, objective, skill]
  })
  return { runs, tries }
}

const [AT, RUN] = [2, 3] as const

export const timesOfQuizPage = ({ tries }: QuizPage): number[] => tries.map((packed) => packed[AT])

/** The part of a page that is later than a moment, or is for one of these assignments. */
export function partOfQuizPage(
  { runs, tries }: QuizPage,
  afterMs: number,
  assignmentIds: readonly string[],
): QuizPage {
  const isWanted = runs.map(({ assignmentId = '' }) => assignmentIds.includes(assignmentId))
  return { runs, tries: tries.filter((packed) => packed[AT] > afterMs || isWanted[packed[RUN]]) }
}

export function unpackQuizAnswers(page: QuizPage, learnerId: string | null): QuizAnswerFact[] {
  return page.tries.map((packed) => {
    const [
      id,
      counter,
      at,
      place,
      index,
      attempt,
      given,
      right,
      mistake,
      helped,
      objective,
      skill,
    ] = packed
    const run = page.runs[place]
    if (!run) throw new RangeError('A page of quiz answers lacks one of its runs')
    const { runId, quiz, assignmentId } = run
    // prettier-ignore
    const fact: QuizAnswerFact = {
      id, counter, at, kind: 'quizAnswer', learnerId, runId, quiz,
      index, attempt, given, right, mistake, helped, objective, skill,
    }
    return assignmentId ? Object.assign(fact, { assignmentId }) : fact
  })
}

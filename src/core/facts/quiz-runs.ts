import { grouped } from '../grouped'
import { runKeyOf, quizTryKeyOf, type QuizAnswer } from '../quiz/answer'
import { lengthOf, type Quiz } from '../quiz/quiz'
import { answerIdOf, sittingIdOf } from './answer-id'
import type { QuizAnswerFact } from './fact'

/** One learner's go at one quiz. It exists from the first answer. */
export interface QuizRun {
  readonly runId: string
  readonly quiz: Quiz
  readonly assignmentId: string | null
  /** How many items the quiz has. */
  readonly count: number
  /** How many items have had a first try. */
  readonly done: number
  /** How many of those were right at the first try. This is the score. */
  readonly right: number
  readonly finished: boolean
  /** By the clock of the device that it was done on. */
  readonly startedAt: number
  readonly lastAt: number
  /** The first try at each item, by its index. */
  readonly answers: readonly (QuizAnswerFact | undefined)[]
  /** First and second tries, oldest first. */
  readonly tries: readonly QuizAnswerFact[]
}

export const isTestRun = ({ quiz }: Pick<QuizRun, 'quiz'>): boolean => quiz.kind === 'test'

/** The body of the fact, with the id by which it counts once and goes along with its sitting. */
export function withQuizAnswerId(answer: QuizAnswer, origin: string) {
  const id = answerIdOf(quizTryKeyOf(answer), answer.attempt, sittingIdOf(answer.learnerId, origin))
  return { ...answer, kind: 'quizAnswer', id } as const
}

function runOf(tries: readonly [QuizAnswerFact, ...QuizAnswerFact[]]): QuizRun {
  const [{ runId, quiz, assignmentId = null }] = tries
  const answers = new Array<QuizAnswerFact | undefined>(lengthOf(quiz)).fill(undefined)
  for (const fact of tries) {
    if (fact.attempt === 1 && fact.index < answers.length) answers[fact.index] ??= fact
  }
  const [count, done] = [answers.length, answers.filter(Boolean).length]
  const right = answers.filter((answer) => answer?.right).length
  const times = tries.map(({ at }) => at)
  const [startedAt, lastAt] = [Math.min(...times), Math.max(...times)]
  const finished = done === count
  return {
    runId,
    quiz,
    assignmentId,
    count,
    done,
    right,
    finished,
    startedAt,
    lastAt,
    answers,
    tries,
  }
}

/** The runs in one learner's standing answers, oldest first. */
export function runsOf(facts: readonly QuizAnswerFact[]): QuizRun[] {
  return [...grouped(facts, runKeyOf).values()]
    .map(runOf)
    .sort((one, other) => one.startedAt - other.startedAt)
}

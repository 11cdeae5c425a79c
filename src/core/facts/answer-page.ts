import type { Answer } from '../sums/answer'
import type { AnswerFact } from './fact'

export const ANSWERS_PER_PAGE = 500

/**
 * Many of one learner's answers, a column for each field. Few answers differ in what they say, so
 * each distinct one is written once.
 */
export interface AnswerPage {
  readonly ids: readonly string[]
  readonly counters: readonly number[]
  readonly times: readonly number[]
  /** Indexes into `distinct`. */
  readonly picks: readonly number[]
  readonly distinct: readonly Answer[]
}

export function packAnswers(facts: readonly AnswerFact[]): AnswerPage {
  const distinct: Answer[] = []
  const indexes = new Map<Answer | string, number>()
  const picks = facts.map(({ answer }) => {
    // Answers that were unpacked from a page share their objects, which need not be compared again.
    const known = indexes.get(answer)
    if (known !== undefined) return known
    const key = JSON.stringify(answer)
    const index = indexes.get(key) ?? distinct.push(answer) - 1
    indexes.set(key, index).set(answer, index)
    return index
  })
  return {
    ids: facts.map(({ id }) => id),
    counters: facts.map(({ counter }) => counter),
    times: facts.map(({ at }) => at),
    picks,
    distinct,
  }
}

/** `afterMs` leaves out the answers up to that moment, which costs far less than unpacking them. */
export function unpackAnswers(
  page: AnswerPage,
  learnerId: string | null,
  afterMs = -Infinity,
): AnswerFact[] {
  const facts: AnswerFact[] = []
  page.ids.forEach((id, index) => {
    const [counter, at] = [page.counters[index], page.times[index]]
    const answer = page.distinct[page.picks[index] ?? -1]
    if (counter === undefined || at === undefined || !answer) {
      throw new RangeError('The columns of a page of answers differ in length')
    }
    if (at > afterMs) facts.push({ id, counter, at, kind: 'answer', learnerId, answer })
  })
  return facts
}

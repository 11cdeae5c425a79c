import { grouped } from '../grouped'
import type { ItemMistake } from '../quiz/mistakes'
import type { AssignmentResults } from './results'

export interface WrongAnswerCount {
  readonly count: number
  readonly mistake: ItemMistake | null
  /** The commonest way in which it was written, and the form whose question that answers. */
  readonly given: string
  readonly form: number
  /** Some of those who are counted wrote another answer, by the same mistake. */
  readonly varies: boolean
}

export interface QuestionResult {
  readonly index: number
  /** The students whose result for this question is known. A paper's total tells nothing of it. */
  readonly answered: number
  readonly right: number
  readonly skipped: number
  /** The commonest first. */
  readonly wrongAnswers: readonly WrongAnswerCount[]
}

type Given = Omit<WrongAnswerCount, 'count' | 'varies'>

const sameWriting = ({ form, given }: Given) =>
  `${form} ${given.replaceAll('-', '−').replace(/\s+/g, ' ').trim()}`

const largestFirst = (answers: readonly Given[], keyOf: (answer: Given) => string) =>
  [...grouped(answers, keyOf).values()].sort((one, other) => other.length - one.length)

/**
 * The forms of a test ask the same thing with other numbers. So one mistake is one wrong answer
 * across them, and an answer that no mistake explains is counted within its own form.
 */
function commonest(answers: readonly Given[]): WrongAnswerCount[] {
  return largestFirst(answers, (answer) => answer.mistake ?? sameWriting(answer)).map((alike) => {
    const [commonestWriting = alike, ...others] = largestFirst(alike, sameWriting)
    return { ...commonestWriting[0], count: alike.length, varies: others.length > 0 }
  })
}

/** How the class did at each question, on tablets and on paper. Games have no questions. */
export function questionResults({
  assignment,
  outOf,
  students,
}: AssignmentResults): QuestionResult[] {
  return Array.from({ length: assignment.work.kind === 'games' ? 0 : outOf }, (_, index) => {
    const tries = students.flatMap(({ items, form }) => {
      const item = items[index]
      return item ? { ...item, form } : []
    })
    const wrong = tries.filter(({ right }) => !right)
    return {
      index,
      answered: tries.length,
      right: tries.length - wrong.length,
      skipped: wrong.filter(({ given }) => given === '').length,
      wrongAnswers: commonest(
        wrong.flatMap(({ given, mistake, form }) => (given ? { given, mistake, form } : [])),
      ),
    }
  })
}

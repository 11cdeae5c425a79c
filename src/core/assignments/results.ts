import { ownerOf, type Register, type SchoolClass } from '../classroom/register'
import type { FactOf } from '../facts/fact'
import { creditedId } from '../facts/moved-work'
import type { QuizRun } from '../facts/quiz-runs'
import type { ItemMistake } from '../quiz/mistakes'
import { assigneesOf, byAssignment, type Assignee, type Assignment } from './assignment'
import { countedRun, formOfRun, highestScoreOf } from './work'

export type ProgressState = 'finished' | 'begun' | 'notStarted' | 'absent'

export interface ItemResult {
  readonly right: boolean
  /** Empty for a skipped question, and null for one on paper whose answer was not typed in. */
  readonly given: string | null
  readonly mistake: ItemMistake | null
}

export interface AssigneeResult extends Assignee {
  readonly state: ProgressState
  readonly source: 'tablet' | 'paper' | null
  /** Null for a student who is absent or has not started, which is not a 0. */
  readonly score: number | null
  /** The score of finished work on a tablet, where a paper's score stands over it. */
  readonly tabletScore?: number | null
  /** How many questions or games they have done. */
  readonly done: number
  /** Finished on a tablet after the due day, by that tablet's clock. */
  readonly late: boolean
  /** First tries, by question. It is empty for games, and for a paper of which only the total is known. */
  readonly items: readonly (ItemResult | undefined)[]
}

export interface AssignmentResults {
  readonly assignment: Assignment
  readonly outOf: number
  /** Those whom it is for, in the order of the class list. */
  readonly students: readonly AssigneeResult[]
  readonly counts: Readonly<Record<ProgressState, number>>
  /** The mean score of those who have finished, from 0 to 100 and unrounded. Null if nobody has. */
  readonly meanPercent: number | null
}

/** What a class's results are worked out from. The lists may hold facts of other classes too. */
export interface AssignmentRecords {
  readonly register: Register
  readonly schoolClass: SchoolClass
  readonly assignees: readonly FactOf<'assignee'>[]
  readonly marks: readonly FactOf<'paperMark'>[]
  readonly games: readonly FactOf<'assignedGame'>[]
  /** By student, oldest first. */
  readonly runs: ReadonlyMap<string, readonly QuizRun[]>
  /** The day of a moment on the teacher's calendar, written as 2026-08-24. */
  readonly dayOf: (atMs: number) => string
}

type Progress = Omit<AssigneeResult, 'student' | 'form' | 'late'> & {
  readonly form?: number
  readonly finishedAt?: number
}

const NOT_STARTED: Progress = { state: 'notStarted', source: null, score: null, done: 0, items: [] }

function progressOfRun(run: QuizRun): Progress {
  const { finished, right: score, done, lastAt } = run
  return {
    state: finished ? 'finished' : 'begun',
    source: 'tablet',
    score,
    done,
    ...(finished && { finishedAt: lastAt }),
    form: formOfRun(run),
    items: run.answers,
  }
}

function progressOfGames(games: readonly FactOf<'assignedGame'>[], outOf: number): Progress {
  if (games.length === 0) return NOT_STARTED
  const done = Math.min(games.length, outOf)
  const finishedAt = games.map(({ at }) => at).sort((one, other) => one - other)[outOf - 1]
  const state = done === outOf ? 'finished' : 'begun'
  return { state, source: 'tablet', score: done, done, items: [], finishedAt }
}

/** A score that the teacher entered stands over a tablet's. An absence stands until the work is finished. */
function withPaperMark(
  onTablet: Progress,
  { mark, form }: FactOf<'paperMark'>,
  outOf: number,
): Progress {
  const covered = onTablet.state === 'finished' && { tabletScore: onTablet.score }
  const marked = { state: 'finished', source: 'paper', done: outOf, form, ...covered } as const
  switch (mark.kind) {
    case 'blank':
      return onTablet
    case 'absent':
      return onTablet.state === 'finished' ? onTablet : { ...NOT_STARTED, state: 'absent' }
    case 'total':
      return { ...marked, score: Math.min(mark.score, outOf), items: [] }
    case 'questions': {
      const items = Array.from({ length: outOf }, (_, index) => {
        const wrong = mark.wrong.find((one) => one.index === index)
        return { right: !wrong, given: wrong?.given ?? null, mistake: wrong?.mistake ?? null }
      })
      return { ...marked, score: items.filter(({ right }) => right).length, items }
    }
  }
}

function summed(assignment: Assignment, students: AssigneeResult[]): AssignmentResults {
  const outOf = highestScoreOf(assignment.work)
  const counts = { finished: 0, begun: 0, notStarted: 0, absent: 0 }
  let total = 0
  for (const { state, score } of students) {
    counts[state]++
    if (state === 'finished') total += score ?? 0
  }
  const meanPercent = counts.finished > 0 ? (100 * total) / (counts.finished * outOf) : null
  return { assignment, outOf, students, counts, meanPercent }
}

/** Games follow the teacher's moves of work, as answers do. */
function creditedGames({ register, games }: AssignmentRecords): FactOf<'assignedGame'>[] {
  return games.flatMap((fact) => {
    const id = creditedId(register.moves, fact.learnerId, { id: fact.id })
    return id === null ? [] : { ...fact, learnerId: ownerOf(register, id) }
  })
}

/** The results of some of one class's assignments, in the order given. */
export function assignmentResults(
  assignments: readonly Assignment[],
  records: AssignmentRecords,
): AssignmentResults[] {
  const { register, schoolClass, runs, dayOf } = records
  const chosen = byAssignment(register, records.assignees, (fact) => fact.chosen)
  const marks = byAssignment(register, records.marks, ({ mark }) => mark.kind !== 'blank')
  const games = byAssignment(register, creditedGames(records))

  return assignments.map((assignment) => {
    const { assignmentId, work, due } = assignment
    const outOf = highestScoreOf(work)
    const resultOf = (assignee: Assignee): AssigneeResult => {
      const isOwn = ({ learnerId }: { learnerId: string }) => learnerId === assignee.student.id
      const run = countedRun(assignment, runs.get(assignee.student.id) ?? [])
      const onTablet = run
        ? progressOfRun(run)
        : progressOfGames(games.get(assignmentId)?.filter(isOwn) ?? [], outOf)
      const mark = marks.get(assignmentId)?.find(isOwn)
      const { finishedAt, ...progress } = mark ? withPaperMark(onTablet, mark, outOf) : onTablet
      const late = due !== null && finishedAt !== undefined && dayOf(finishedAt) > due
      return { ...assignee, ...progress, late }
    }
    const assignees = assigneesOf(assignment, schoolClass.students, chosen.get(assignmentId) ?? [])
    return summed(assignment, assignees.map(resultOf))
  })
}

/** Those whose work the teacher is still waiting for. */
export const awaitedOf = ({ students }: AssignmentResults): AssigneeResult[] =>
  students.filter(({ state }) => state === 'notStarted' || state === 'begun')

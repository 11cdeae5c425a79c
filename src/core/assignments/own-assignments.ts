import type { FactOf } from '../facts/fact'
import { standingFacts } from '../facts/merge'
import type { QuizRun } from '../facts/quiz-runs'
import { inSetOrder } from './assignment'
import { ticketOf, type AssignmentNotice } from './notice'
import { countedRun, formCountOf, formOfRun, highestScoreOf } from './work'

/** One assignment, as one learner's tablet knows it. */
export interface OwnAssignment {
  readonly notice: AssignmentNotice
  readonly form: number
  /** `finishedElsewhere` is on another tablet or on paper, by the teacher's records. */
  readonly state: 'notStarted' | 'begun' | 'finished' | 'finishedElsewhere' | 'closed'
  readonly done: number
  readonly outOf: number
  /** Null until it is finished here, and for a test until the teacher releases its marks. */
  readonly score: number | null
  /** The run that `score` counts. It is withheld for as long as the score is. */
  readonly markedRun: QuizRun | null
  /** The facts that the teacher must have before it is handed in. */
  readonly factIds: readonly string[]
}

export interface OwnRecords {
  /** Every id of the learner. A tablet knows only one. */
  readonly learnerIds: readonly string[]
  /** The classes whose lists have the learner. */
  readonly classIds: readonly string[]
  readonly runs: readonly QuizRun[]
  readonly games: readonly FactOf<'assignedGame'>[]
}

function ownAssignmentOf(notice: AssignmentNotice, records: OwnRecords): OwnAssignment | null {
  const { assignmentId, work, status, forEveryone, released } = notice
  const tickets = records.learnerIds.map((id) => ticketOf(assignmentId, id))
  const isIn = (listed: readonly string[]) => tickets.some((ticket) => listed.includes(ticket))
  const listedForm = notice.forms.findIndex(isIn)
  const run = countedRun(notice, records.runs)
  const games = records.games.filter((game) => game.assignmentId === assignmentId)
  const outOf = highestScoreOf(work)
  const done = run?.done ?? Math.min(games.length, outOf)
  const isTheirs = forEveryone ? records.classIds.includes(notice.classId) : listedForm >= 0
  const isOffered = status === 'open' && isTheirs
  if (status === 'removed' || (!isOffered && done === 0)) return null

  const stateOf = () => {
    if (done === outOf) return 'finished'
    if (isIn(notice.finished)) return 'finishedElsewhere'
    if (!isOffered) return 'closed'
    return done > 0 ? 'begun' : 'notStarted'
  }
  // A student who joined the class after this notice was made has no form in it.
  const spareForm = Number.parseInt(tickets[0] ?? '0', 16) % formCountOf(work)
  const isMarked = done === outOf && (work.kind !== 'test' || released)
  return {
    notice,
    done,
    outOf,
    state: stateOf(),
    form: run ? formOfRun(run) : listedForm >= 0 ? listedForm : spareForm,
    score: isMarked ? (run?.right ?? done) : null,
    markedRun: (isMarked && run) || null,
    factIds: (run?.tries ?? games).map(({ id }) => id),
  }
}

export const isToDo = ({ state }: OwnAssignment): boolean =>
  state === 'notStarted' || state === 'begun'

const NO_DUE_DAY = '9999'

function byUrgency(one: OwnAssignment, other: OwnAssignment): number {
  const isTest = ({ notice }: OwnAssignment) => notice.work.kind === 'test'
  return (
    Number(isTest(other)) - Number(isTest(one)) ||
    (one.notice.due ?? NO_DUE_DAY).localeCompare(other.notice.due ?? NO_DUE_DAY) ||
    inSetOrder(other.notice, one.notice)
  )
}

/** What is still to do comes first: a test, then by due day, then the latest. The rest follow, latest first. */
export function ownAssignments(
  notices: readonly AssignmentNotice[],
  records: OwnRecords,
): OwnAssignment[] {
  const all = standingFacts(notices).flatMap((notice) => ownAssignmentOf(notice, records) ?? [])
  return [
    ...all.filter(isToDo).sort(byUrgency),
    ...all.filter((one) => !isToDo(one)).sort((one, other) => inSetOrder(other.notice, one.notice)),
  ]
}

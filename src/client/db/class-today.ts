import type { Assignment } from '@/core/assignments/assignment'
import type { AssignmentResults } from '@/core/assignments/results'
import { learnerIdsOf, type Register, type SchoolClass } from '@/core/classroom/register'
import type { Lesson } from '@/core/curriculum/units'
import { unpackAnswers } from '@/core/facts/answer-page'
import type { AnswerFact, QuizAnswerFact } from '@/core/facts/fact'
import { partOfQuizPage, timesOfQuizPage, unpackQuizAnswers } from '@/core/facts/quiz-page'
import { runsOf } from '@/core/facts/quiz-runs'
import type { TryFact } from '@/core/facts/tries'
import { recentEvidence, startOfRecent, type Evidence } from '@/core/reports/evidence'
import { variantOfClass } from '@/core/variants/grades'
import { creditedFacts, storedAnswerPages, storedQuizPages } from './answer-pages'
import { resultsOfAssignments } from './assignment-results'
import { readAssignments } from './assignments'
import { database } from './database'
import { concatLists } from './paged-facts'
import { readTaughtLessons } from './taught-lessons'

const MOST_OPEN_SHOWN = 4

export interface ClassToday {
  readonly schoolClass: SchoolClass
  readonly taught: readonly Lesson[]
  /** All of them, oldest first, without their results. */
  readonly assignments: readonly Assignment[]
  /** The latest few that are open, oldest first. */
  readonly open: readonly AssignmentResults[]
  readonly evidence: readonly Evidence[]
}

async function recentAnswers(storedId: string): Promise<AnswerFact[]> {
  const pages = await storedAnswerPages(storedId)
  const startMs = startOfRecent(concatLists(pages.map(({ times }) => times)), Date.now())
  return concatLists(pages.map((page) => unpackAnswers(page, storedId, startMs)))
}

/** The answers to these assignments are read however old they are. */
async function recentQuizAnswers(
  storedId: string,
  assignmentIds: readonly string[],
): Promise<QuizAnswerFact[]> {
  const pages = await storedQuizPages(storedId)
  const startMs = startOfRecent(concatLists(pages.map(timesOfQuizPage)), Date.now())
  return concatLists(
    pages.map((page) => unpackQuizAnswers(partOfQuizPage(page, startMs, assignmentIds), storedId)),
  )
}

async function factsByStudent<Fact extends TryFact>(
  { moves }: Register,
  { students }: SchoolClass,
  readStored: (storedId: string) => Promise<Fact[]>,
): Promise<Map<string, Fact[]>> {
  const entries = students.map(
    async (student) =>
      [student.id, await creditedFacts(readStored, learnerIdsOf(student), moves)] as const,
  )
  return new Map(await Promise.all(entries))
}

async function read(register: Register, schoolClass: SchoolClass): Promise<ClassToday> {
  const assignments = await readAssignments(schoolClass)
  const shown = assignments.filter(({ status }) => status === 'open').slice(-MOST_OPEN_SHOWN)
  const setTimes = assignments.map(({ setAt }) => setAt)
  const startMs = startOfRecent(setTimes, Date.now())
  const wanted = assignments.filter((one) => one.setAt > startMs || shown.includes(one))
  const shownIds = shown.map(({ assignmentId }) => assignmentId)
  const isOfShown = ({ assignmentId = '' }: QuizAnswerFact) => shownIds.includes(assignmentId)

  const [answers, quizAnswers, taught] = await Promise.all([
    factsByStudent(register, schoolClass, recentAnswers),
    factsByStudent(register, schoolClass, (id) => recentQuizAnswers(id, shownIds)),
    readTaughtLessons(schoolClass),
  ])
  const runs = new Map([...quizAnswers].map(([id, facts]) => [id, runsOf(facts.filter(isOfShown))]))
  const results = await resultsOfAssignments(register, schoolClass, wanted, runs)
  const sources = { students: schoolClass.students, answers, quizAnswers, assignments: results }
  return {
    schoolClass,
    taught,
    assignments,
    open: results.filter(({ assignment }) => shown.includes(assignment)),
    evidence: recentEvidence({ ...sources, variant: variantOfClass(schoolClass) }, Date.now()),
  }
}

/** It reads no games, reads each table of answers once, and works out only the recent assignments. */
export function readClassToday(register: Register, schoolClass: SchoolClass): Promise<ClassToday> {
  // One transaction sees one moment, and costs less than two for each student.
  return database.transaction('r', database.tables, async () => await read(register, schoolClass))
}

import { dayOf } from '@/client/device/calendar'
import { byLearner } from '@/core/classroom/credited-facts'
import { learnerIdsIn, ownerOf, type Register } from '@/core/classroom/register'
import { inLogicalOrder } from '@/core/facts/envelope'
import type { Body } from '@/core/facts/fact'
import { standingFacts } from '@/core/facts/merge'
import { isTestRun, runsOf } from '@/core/facts/quiz-runs'
import type { TryFact } from '@/core/facts/tries'
import { journeyOf, type Journey } from '@/core/journey/journey'
import type { JourneyWork } from '@/core/journey/work'
import type { Grade } from '@/core/variants/grades'
import { creditedFacts, storedAnswers, storedQuizAnswers } from './answer-pages'
import { readFacts, storedFacts } from './facts'
import { appendFacts } from './ingest'
import { readNameLists } from './name-lists'
import { readRegister } from './register'

/** Reads the small tables once, and gives a reader of any learner's work. Null gave no name. */
async function workReader(register: Register) {
  const smallGames = byLearner(await storedFacts('smallGamePlayed'), register)
  const matches = byLearner(await storedFacts('opponentPlayed'), register)
  const carried = byLearner(await storedFacts('starsCarried'), register)
  const allChoices = await storedFacts('journeyChoice')
  const choices = byLearner(allChoices, register)
  const namelessChoices = allChoices
    .filter(({ learnerId }) => learnerId === null)
    .sort(inLogicalOrder)
  const summaries = byLearner(await storedFacts('journeySummary'), register)

  return async (id: string | null): Promise<JourneyWork> => {
    const tries = async <Fact extends TryFact>(stored: (id: string | null) => Promise<Fact[]>) =>
      id === null
        ? standingFacts(await stored(null))
        : await creditedFacts(stored, learnerIdsIn(register, id), register.moves)
    return {
      runs: runsOf(await tries(storedQuizAnswers)).filter((run) => !isTestRun(run)),
      answers: await tries(storedAnswers),
      smallGames: smallGames(id),
      matches: matches(id),
      carried: carried(id),
      // Each nameless visitor has a choice of their own, so a later one does not replace it.
      choices: id === null ? namelessChoices : choices(id),
      told: summaries(id).at(-1),
    }
  }
}

export const readJourneyWork = async (learnerId: string | null): Promise<JourneyWork> =>
  (await workReader(await readRegister()))(learnerId)

/** The journeys of many learners, by their ids. It reads a few rows for each. */
export async function readJourneys(learnerIds: readonly string[]): Promise<Map<string, Journey>> {
  const register = await readRegister()
  const readWork = await workReader(register)
  async function read(id: string) {
    const classId = register.students.get(id)?.classId
    const grade = register.classes.find((one) => one.id === classId)?.grade
    return [id, journeyOf(await readWork(id), { nowMs: Date.now(), dayOf }, grade)] as const
  }
  return new Map(await Promise.all(learnerIds.map(read)))
}

/** The stops that the teacher has opened for a class, which may have had other ids. */
export async function readOpenedStops(classId: string): Promise<Set<string>> {
  const register = await readRegister()
  const ofClass = (await storedFacts('stopOpened'))
    .filter((fact) => ownerOf(register, fact.classId) === classId)
    .map((fact) => ({ ...fact, classId }))
  return new Set(standingFacts(ofClass).flatMap(({ stopId, open }) => (open ? stopId : [])))
}

export interface LearnersClass {
  readonly grade?: Grade
  readonly openedIds: ReadonlySet<string>
}

/** What a learner's class says of their journey, on the teacher's device or on a tablet. */
export async function readClassOf(learnerId: string | null): Promise<LearnersClass | undefined> {
  const register = await readRegister()
  const classId =
    register.students.get(learnerId ?? '')?.classId ??
    (await readNameLists()).find(({ names }) => names.some(({ id }) => id === learnerId))?.classId
  if (classId === undefined) return undefined
  const grade =
    register.classes.find(({ id }) => id === classId)?.grade ??
    (await readFacts('classGrade')).find((fact) => fact.classId === classId)?.grade
  return { grade: grade ?? undefined, openedIds: await readOpenedStops(classId) }
}

export const saveJourneyChoice = (choice: Omit<Body<'journeyChoice'>, 'kind'>): Promise<void> =>
  appendFacts([{ ...choice, kind: 'journeyChoice' }])

/** Gives a learner the stars that they earned before they gave their name. */
export async function giveStars(learnerId: string, { stars, grade }: Journey): Promise<void> {
  const own = (await readJourneys([learnerId])).get(learnerId)
  const carried = [...stars].flatMap(([stopId, count]) =>
    count === 0 ? [] : ({ kind: 'starsCarried', learnerId, stopId, stars: count } as const),
  )
  const animal = own?.animal ?? null
  const choice =
    grade && !own?.grade ? [{ kind: 'journeyChoice', learnerId, grade, animal } as const] : []
  await appendFacts([...carried, ...choice])
}

export const setStopsOpen = (classId: string, stopIds: readonly string[], open: boolean) =>
  appendFacts(stopIds.map((stopId) => ({ kind: 'stopOpened', classId, stopId, open })))

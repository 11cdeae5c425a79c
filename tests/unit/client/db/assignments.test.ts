import 'fake-indexeddb/auto'
import { beforeEach, describe, expect, it } from 'vitest'
import { unfinishedAssignedGame } from '@/client/db/assigned-games'
import { readAssignmentResults } from '@/client/db/assignment-results'
import { changeAssignment, createAssignment, restoreAssignment } from '@/client/db/assignments'
import { eraseClass, eraseLearner, joinClasses, saveStudent } from '@/client/db/classes'
import { database } from '@/client/db/database'
import { fileFinishedGames } from '@/client/db/filed-games'
import { newGameRow } from '@/client/db/games'
import { appendFacts } from '@/client/db/ingest'
import { mergeStudents } from '@/client/db/merge-students'
import { readClass } from '@/client/db/register'
import { assignedSetupOf } from '@/core/assignments/assigned-game'
import { defaultWork } from '@/core/assignments/default-work'
import { nextAssignmentStep } from '@/core/assignments/next-step'
import { ownAssignmentPath } from '@/core/assignments/own-assignment-path'
import { questionResults } from '@/core/assignments/question-results'
import { sittingIdOf } from '@/core/facts/answer-id'
import { assignmentScores, assignmentsInScope } from '@/core/reports/assignment-scores'
import { PRACTICE, PRE_TEST, triesAt } from '../../../support/assignments'
import { classBody, emptyDatabase, playedLog, studentBody } from '../../../support/classroom'

const IDS = ['ana', 'ben', 'cora', 'dan', 'eva']
const WHOLE_TEST = Array(24).fill(true)

const resultsOf = async ({ assignmentId }) =>
  (await readAssignmentResults('rizal', assignmentId))[0]
const column = async (assignment, field) =>
  Object.fromEntries(
    (await resultsOf(assignment)).students.map((one) => [one.student.id, one[field]]),
  )
const assign = async (work, more = {}, classId = 'rizal') =>
  (await readAssignmentResults(classId, await createAssignment(classId, { work, ...more })))[0]
    .assignment
const mark = ({ assignmentId }, learnerId, paperMark, form = 0) =>
  appendFacts([{ kind: 'paperMark', assignmentId, learnerId, form, mark: paperMark }])

beforeEach(async () => {
  await emptyDatabase()
  await appendFacts([
    ...[classBody('rizal'), classBody('luna')],
    ...IDS.map((id, place) => studentBody(id, 'rizal', `Sample, ${id}`, { place })),
  ])
})

describe('results', () => {
  it('keep zero, blank and absent apart, and average only those who finished', async () => {
    const homework = await assign(PRACTICE)
    await appendFacts([
      ...triesAt(homework, 'ana', [true, true, ['9']]),
      ...triesAt(homework, 'ben', [true]),
    ])
    await mark(homework, 'cora', { kind: 'total', score: 0 })
    await mark(homework, 'dan', { kind: 'absent' })

    const results = await resultsOf(homework)
    expect(results.counts).toEqual({ finished: 2, begun: 1, absent: 1, notStarted: 1 })
    expect(results.meanPercent).toBeCloseTo(100 / 3)
    const { highestPossible, scores } = assignmentScores(
      results,
      (await readClass('rizal')).students,
      'Absent',
    )
    expect([highestPossible, scores.map(({ score }) => score)]).toEqual([
      3,
      [2, 1, 0, 'Absent', null],
    ])
  })

  it('prefer a paper score to a tablet’s, and finished work to an absence', async () => {
    const homework = await assign(PRACTICE)
    await appendFacts(
      IDS.flatMap((id) => triesAt(homework, id, id === 'dan' ? [true] : [true, true, true])),
    )
    await mark(homework, 'ana', { kind: 'total', score: 1 })
    await mark(homework, 'ben', { kind: 'total', score: 1 })
    await mark(homework, 'ben', { kind: 'blank' })
    await mark(homework, 'cora', { kind: 'absent' })
    await mark(homework, 'dan', { kind: 'absent' })
    await mark(homework, 'eva', { kind: 'questions', wrong: [{ index: 1 }] })
    expect(await column(homework, 'score')).toEqual({ ana: 1, ben: 3, cora: 3, dan: null, eva: 2 })
  })

  it('call work late from the day after it is due', async () => {
    const homework = await assign(PRACTICE, {
      due: '2026-08-24',
      studentIds: ['ana', 'ben', 'cora'],
    })
    const [lastMinute, nextDay] = [new Date(2026, 7, 24, 23, 59), new Date(2026, 7, 25, 0, 1)].map(
      Number,
    )
    await appendFacts([
      ...triesAt(homework, 'ana', [true, true, true], { at: lastMinute }),
      ...triesAt(homework, 'ben', [true, true, true], { at: nextDay }),
      ...triesAt(homework, 'cora', [true], { at: nextDay }),
    ])
    expect(await column(homework, 'late')).toEqual({ ana: false, ben: true, cora: false })
  })

  it('leave out another go at a lesson’s check', async () => {
    const lesson = await assign(
      { kind: 'lesson', objective: 'integer.add' },
      { studentIds: ['ana'] },
    )
    const again = triesAt({ ...lesson, assignmentId: 'other' }, 'ana', Array(5).fill(true))
    await appendFacts(again.map((fact) => ({ ...fact, assignmentId: lesson.assignmentId })))
    expect(await column(lesson, 'state')).toEqual({ ana: 'notStarted' })
    await appendFacts(triesAt(lesson, 'ana', [true, true, ['0'], ['0'], ['0']]))
    expect(await column(lesson, 'score')).toEqual({ ana: 2 })
  })

  it('count one mistake across forms and paper, and other answers within their form', async () => {
    const test = await assign(PRE_TEST)
    await appendFacts([
      ...triesAt(test, 'ana', [['11', 'signRule'], ['-4']]),
      ...triesAt(test, 'ben', [['7', 'signRule'], ['-4']], { form: 1 }),
      ...triesAt(test, 'cora', [true, ['']], { form: 2 }),
    ])
    await mark(test, 'dan', { kind: 'total', score: 3 }, 3)
    const wrong = [
      { index: 0, given: '11', mistake: 'signRule' },
      { index: 1, given: '−4' },
    ]
    await mark(test, 'eva', { kind: 'questions', wrong })

    const [first, second, third] = questionResults(await resultsOf(test))
    expect(first).toEqual({
      index: 0,
      answered: 4,
      right: 1,
      skipped: 0,
      wrongAnswers: [{ count: 3, mistake: 'signRule', given: '11', form: 0, varies: true }],
    })
    expect(second.wrongAnswers.map(({ count, form }) => [count, form])).toEqual([
      [2, 0],
      [1, 1],
    ])
    expect([second.skipped, third.answered, third.right]).toEqual([1, 1, 1])
  })

  it('are in a report’s dates and game by when and what was set', async () => {
    const { setAt } = await assign(PRACTICE)
    const all = await readAssignmentResults('rizal')
    const count = (scope) =>
      assignmentsInScope(all, { fromMs: 0, untilMs: Infinity, variant: null, ...scope }).length
    const scopes = [
      { variant: 'integer' },
      { variant: 'whole' },
      { fromMs: setAt },
      { untilMs: setAt },
    ]
    expect(scopes.map(count)).toEqual([1, 0, 1, 0])
  })
})

describe('a test', () => {
  it('gives neighbours different forms, which a change in the list does not move', async () => {
    const test = await assign(PRE_TEST)
    expect(await column(test, 'form')).toEqual({ ana: 0, ben: 1, cora: 2, dan: 3, eva: 0 })
    await eraseLearner('ana')
    await changeAssignment(test.assignmentId, { name: 'Quiz', studentIds: null })
    expect(await column(test, 'form')).toEqual({ ben: 1, cora: 2, dan: 3, eva: 0 })
  })

  it('keeps the first sitting when a second tablet could not know of it', async () => {
    const test = await assign(PRE_TEST, { studentIds: ['ana'] })
    await appendFacts(triesAt(test, 'ana', WHOLE_TEST, { origin: 'second', at: 2000 }))
    await appendFacts(
      triesAt(test, 'ana', WHOLE_TEST.with(0, ['0']), { origin: 'first', at: 1000 }),
    )
    expect(await column(test, 'score')).toEqual({ ana: 23 })
  })

  it('after a pre-test is a post-test on the same blueprint', async () => {
    const pre = await assign(PRE_TEST)
    await assign({ ...PRE_TEST, variant: 'whole' })
    const post = await assign(defaultWork('test', 'integer', [pre]))
    expect(post.work).toEqual({ ...pre.work, stage: 'post' })
  })

  it('leads the teacher from sending it to closing it', async () => {
    const test = await assign(PRE_TEST, { studentIds: ['ana', 'ben'] })
    const steps = []
    for (const act of [
      () => undefined,
      () => appendFacts(triesAt(test, 'ana', WHOLE_TEST)),
      () => mark(test, 'ben', { kind: 'absent' }),
      () => changeAssignment(test.assignmentId, { released: true }),
      () => changeAssignment(test.assignmentId, { status: 'closed' }),
    ]) {
      await act()
      steps.push(nextAssignmentStep(await resultsOf(test)))
    }
    expect(steps).toEqual(['send', 'collect', 'release', 'close', null])
  })
})

describe('who it is for', () => {
  const whoHas = async (assignment) => Object.keys(await column(assignment, 'state'))

  it('can be edited, and a whole class takes in a newcomer', async () => {
    const homework = await assign(PRACTICE, { studentIds: ['ana', 'ben'] })
    await changeAssignment(homework.assignmentId, { studentIds: ['cora', 'ben'] })
    await changeAssignment(homework.assignmentId, { status: 'closed' })
    expect(await whoHas(homework)).toEqual(['ben', 'cora'])
    await changeAssignment(homework.assignmentId, { studentIds: null })
    await saveStudent('rizal', { name: 'Sample, Fe', sex: null, lrn: null }, 'fe')
    expect(await whoHas(homework)).toEqual([...IDS, 'fe'])
  })

  it('follows a merge with its marks, and drops a student who moves', async () => {
    const homework = await assign(PRACTICE, { studentIds: ['ben', 'cora'] })
    await mark(homework, 'ben', { kind: 'total', score: 2 })
    await mark(homework, 'ana', { kind: 'blank' })
    await mergeStudents('ana', 'ben')
    await saveStudent('luna', { name: 'Sample, cora', sex: null, lrn: null }, 'cora')
    expect(await column(homework, 'score')).toEqual({ ana: 2 })
    await changeAssignment(homework.assignmentId, { studentIds: ['dan'] })
    expect(await whoHas(homework)).toEqual(['dan'])
  })

  it('follows two classes that are joined', async () => {
    await appendFacts([studentBody('ana2', 'luna', 'Sample, ana')])
    const homework = await assign(PRACTICE, { studentIds: ['ana2'] }, 'luna')
    await appendFacts(triesAt(homework, 'ana2', [true]))
    await joinClasses('rizal', 'luna')
    expect(await column(homework, 'score')).toEqual({ ana: 1 })
  })

  it('follows a sitting that is moved to another student', async () => {
    const homework = await assign(PRACTICE, { studentIds: ['ana', 'ben'] })
    const move = { fromId: 'ana', toId: 'ben', workIds: [sittingIdOf('ana', 'tablet')] }
    await appendFacts([
      ...triesAt(homework, 'ana', [true]),
      { kind: 'workMoved', ...move, struck: false },
    ])
    expect(await column(homework, 'score')).toEqual({ ana: null, ben: 1 })
  })

  it('is erased with the student, and all of it with the class', async () => {
    const homework = await assign(PRACTICE, { studentIds: ['ana', 'ben'] })
    await mark(homework, 'ana', { kind: 'total', score: 2 })
    const kept = async () =>
      (await database.facts.toArray())
        .filter((fact) => fact.assignmentId)
        .map((fact) => fact.learnerId ?? fact.kind)
        .sort()
    await eraseLearner('ana')
    expect(await kept()).toEqual(['assignment', 'ben'])
    await eraseClass('rizal')
    expect(await kept()).toEqual([])
  })
})

it('a deleted assignment comes back as it was, in its place', async () => {
  const [first] = [
    await assign(PRACTICE, { name: 'First' }),
    await assign(PRACTICE, { name: 'Second' }),
  ]
  const listed = async () =>
    (await readAssignmentResults('rizal')).map(
      ({ assignment: { name, status } }) => `${name} ${status}`,
    )
  await changeAssignment(first.assignmentId, { status: 'closed' })
  await changeAssignment(first.assignmentId, { status: 'removed' })
  expect(await listed()).toEqual(['Second open'])
  await restoreAssignment(first.assignmentId)
  expect(await listed()).toEqual(['First closed', 'Second open'])
})

describe('games', () => {
  /** Stores a game between Ana and Ben. Nobody answers in a log of moves alone, so its scores stay owed. */
  async function store({ assignmentId }, seed, edit = (log) => log) {
    const [start, ...moves] = playedLog(['ana', 'Ana'], ['ben', 'Ben'], seed)
    const { playerSums } = assignedSetupOf('integer')
    const log = edit([{ ...start, setup: { ...start.setup, playerSums } }, ...moves])
    const row = newGameRow(log, { returnTo: ownAssignmentPath(assignmentId) })
    await database.games.add({ ...row, unfiled: 1 })
    await fileFinishedGames()
    return row.id
  }

  it('count for both players, up to the number asked for', async () => {
    const games = await assign(
      { kind: 'games', variant: 'integer', count: 2 },
      { studentIds: IDS.slice(0, 3) },
    )
    await store(games, 1)
    expect(await column(games, 'state')).toEqual({ ana: 'begun', ben: 'begun', cora: 'notStarted' })
    for (const seed of [2, 3]) await store(games, seed)
    expect(await column(games, 'score')).toEqual({ ana: 2, ben: 2, cora: null })
  })

  it('do not count if given up, unfinished or scored by the app', async () => {
    const games = await assign(
      { kind: 'games', variant: 'integer', count: 1 },
      { studentIds: ['ana'] },
    )
    await store(games, 1, (log) => [...log.slice(0, 2), { type: 'resigned', atMs: 0, side: 'b' }])
    await store(games, 2, ([start, ...moves]) => [
      { ...start, setup: { ...start.setup, playerSums: null } },
      ...moves,
    ])
    const unfinished = await store(games, 3, (log) => log.slice(0, 2))
    expect(await column(games, 'state')).toEqual({ ana: 'notStarted' })
    const offered = (id) => unfinishedAssignedGame(games.assignmentId, id)
    expect([await offered('ana'), await offered('cora')]).toEqual([unfinished, null])
  })
})

import fc from 'fast-check'
import * as v from 'valibot'
import { describe, expect, it, onTestFinished } from 'vitest'
import { validateClassFact } from '@/core/facts/class-facts'
import { defineKind, first, latest } from '@/core/facts/define-kind'
import { redactFact } from '@/core/facts/erasure'
import { KINDS } from '@/core/facts/kinds'
import { standingFacts } from '@/core/facts/merge'
import { goesToClass, goesToTeacher, registerKind } from '@/core/facts/registry'
import { validateFact } from '@/core/facts/validation'
import { validateWork } from '@/core/facts/work'
import { IdSchema } from '@/core/schema'
import { defaultPlan } from '@/core/variants/plan'
import { declareNoticeKind, noticeBody } from '../../../support/class-kind'
import {
  answerBody,
  classBody,
  gameBody,
  playedLog,
  stamped,
  studentBody,
} from '../../../support/classroom'

const CELLS = { move: '6 → (4,3)', score: '', total: '0' }
const CUP = { tournamentId: 't', classId: 'rizal' }
const FORMAT = { legs: 1, thirdPlace: true, groups: { count: 2, through: 2 } }
const GROUPS = { system: 'roundRobin', plan: defaultPlan('integer'), format: FORMAT }
const TOTALS = { a: '1', b: '2' }
const PAIRINGS = [{ id: 'p', a: 'ana', b: 'ben' }]
const SUMMARY = { variant: 'integer', winner: 'b', totals: TOTALS, damaPoints: null }
const HOMEWORK = {
  assignmentId: 'h',
  classId: 'rizal',
  name: 'Homework',
  setAt: 1,
  due: '2026-08-24',
  forEveryone: false,
  released: false,
  status: 'open',
  work: { kind: 'set', code: 'B3Z-000-0D3', count: 10 },
}
const EXAMPLES = stamped([
  classBody('rizal'),
  { kind: 'classGrade', classId: 'rizal', grade: 7 },
  studentBody('ana', 'rizal', 'Reyes, Ana', { lrn: '900000000001' }),
  { kind: 'guest', learnerId: 'g', name: 'Annie' },
  { kind: 'assigned', learnerId: 'g', studentId: 'ana' },
  { kind: 'joined', fromId: 'x', intoId: 'ana' },
  { kind: 'separated', fromId: 'x' },
  { kind: 'workMoved', fromId: 'ana', workIds: ['a'], toId: 'ben', struck: false },
  { kind: 'absence', learnerId: 'ana', day: '2026-08-24', absent: true },
  { kind: 'erased', ids: ['x'], vacancy: { classId: 'rizal', place: 2 } },
  { kind: 'position', positionId: 'p', name: 'Fork', query: { chips: 'x' }, removed: false },
  {
    kind: 'resultKept',
    learnerId: 'ana',
    pairingId: 'p',
    gameFactId: 'g',
    summary: { ...SUMMARY, learners: { a: 'ana', b: 'ben' } },
  },
  { kind: 'lessonTaught', classId: 'rizal', lessonId: 'integer.add', taught: true },
  { kind: 'groupChosen', learnerId: 'ana', group: 'signRule' },
  { ...answerBody('ana'), answer: { ...answerBody('ana').answer, set: 'ABC' } },
  {
    kind: 'quizAnswer',
    learnerId: 'ana',
    runId: 'r',
    assignmentId: 'h',
    index: 0,
    attempt: 1,
    given: '5',
    right: false,
    mistake: 'signRule',
    helped: false,
    objective: 'counting.addTo20',
    skill: 'counting.add',
    quiz: { kind: 'set', code: 'B3Z-000-0D3', count: 10 },
  },
  gameBody(playedLog(['ana', 'Ana'], ['ben', 'Ben']), 5, { pairingId: 'p' }),
  { kind: 'puzzleSolved', learnerId: 'ana', puzzleId: 'p', unaided: true },
  {
    kind: 'smallGamePlayed',
    learnerId: 'ana',
    variant: 'integer',
    game: 'best',
    seed: 1,
    unaided: true,
    stars: 3,
  },
  {
    kind: 'opponentPlayed',
    learnerId: 'ana',
    variant: 'seedha',
    level: 2,
    verdict: 'win',
    stars: 2,
  },
  {
    kind: 'rehearsed',
    learnerId: 'ana',
    variant: 'integer',
    side: 'a',
    level: 3,
    options: {
      damaTakesDama: 4,
      quotients: 'exact',
      differences: 'signed',
      liftTaken: 'afterMove',
    },
    verdict: 'draw',
    moves: ['32-43'],
    written: { rows: [CELLS], count: { score: '-6', total: '' } },
    asked: 3,
    slips: [{ kind: 'blank', mistake: null }],
    costlyMoves: [{ number: 1, played: '6 → (4,3)', better: '6 → (2,3)' }],
  },
  { kind: 'journeyChoice', learnerId: 'ana', animal: 'turtle', grade: 7 },
  { kind: 'starsCarried', learnerId: 'ana', stopId: 'integer.opponent', stars: 2 },
  { kind: 'stopOpened', classId: 'rizal', stopId: 'integer.add', open: true },
  {
    kind: 'journeySummary',
    learnerId: 'ana',
    summary: { animal: 'owl', grade: 7, stars: { 'integer.add': 3 }, badges: ['allRight'] },
  },
  { ...HOMEWORK, kind: 'assignment', medium: 'tablets' },
  { kind: 'assignee', assignmentId: 'h', learnerId: 'ana', chosen: true, form: 1 },
  {
    kind: 'paperMark',
    assignmentId: 'h',
    learnerId: 'ana',
    form: 1,
    mark: { kind: 'questions', wrong: [{ index: 2, given: '5', mistake: 'signRule' }] },
  },
  { ...HOMEWORK, kind: 'assignmentNotice', forms: [['0badcafe']], finished: ['0badcafe'] },
  { kind: 'assignedGame', assignmentId: 'h', learnerId: 'ana', gameId: 'g' },
  { ...CUP, kind: 'tournamentOpened', system: 'swiss', plan: defaultPlan('integer'), seed: 1 },
  { ...CUP, ...GROUPS, kind: 'tournamentOpenedInFormat', seed: 1 },
  { ...CUP, kind: 'tournamentRankingSet', tieBreaks: ['wins'] },
  { ...CUP, kind: 'tournamentNamed', title: 'Cup' },
  { ...CUP, kind: 'tournamentLengthSet', rounds: 3 },
  { ...CUP, kind: 'tournamentTieBreaksSet', unplayedRounds: 'ownScore' },
  { ...CUP, kind: 'tournamentDeleted' },
  { ...CUP, kind: 'entrantsSet', studentIds: ['ana'], status: 'playing' },
  { ...CUP, kind: 'roundPublished', roundId: 'r', number: 1, pairings: PAIRINGS },
  { ...CUP, kind: 'roundAmended', roundId: 'r', added: PAIRINGS, cancelled: ['q'] },
  { ...CUP, kind: 'roundTakenBack', roundId: 'r' },
  {
    ...CUP,
    kind: 'resultTyped',
    pairingId: 'p',
    result: { by: 'play', winner: 'a', totals: TOTALS },
  },
  {
    kind: 'meet',
    meetId: 'm',
    title: 'Meet',
    venue: 'Gym',
    dates: 'Monday',
    signatories: [{ name: 'Sample Head', position: 'Principal' }],
  },
  {
    kind: 'meetCategory',
    meetId: 'm',
    categoryId: 'c',
    drawId: 't',
    letter: 'A',
    ...GROUPS,
    name: 'Integer',
    grades: [7],
    tieBreaks: ['wins'],
    rounds: null,
    keepsSchoolmatesApart: true,
    removed: false,
  },
  {
    kind: 'meetEntrant',
    meetId: 'm',
    learnerId: 'e',
    categoryId: 'c',
    name: 'Reyes, Ana',
    school: 'Sample School',
    coach: 'Sample Coach',
    grade: 7,
    withdrawn: false,
  },
  {
    kind: 'sheetTyped',
    saved: {
      id: 's',
      startedAt: 1,
      revision: 1,
      variant: 'integer',
      options: defaultPlan('integer').options,
      sheet: {
        names: { a: 'Ana', b: 'Ben' },
        rows: [{ line: 1, a: CELLS, b: { ...CELLS, meant: '6 → (3,4)' } }],
      },
      countUp: false,
      ownerIds: ['rizal'],
      firstSeat: 'a',
    },
  },
])

/** Copies of a value, each with one of its strings or lists made huge. */
function* inflations(value, path = '') {
  if (typeof value === 'string') yield [path, value + ' '.repeat(60_000)]
  else if (Array.isArray(value)) {
    yield [path, Array(200_000).fill(value[0])]
    for (const [at, item] of inflations(value[0], `${path}.0`))
      yield [at, [item, ...value.slice(1)]]
  } else if (value && typeof value === 'object') {
    for (const [key, inner] of Object.entries(value)) {
      for (const [at, field] of inflations(inner, `${path}.${key}`))
        yield [at, { ...value, [key]: field }]
    }
  }
}

describe('the declared kinds', () => {
  it('each have a valid example here', () => {
    expect(EXAMPLES.map(({ kind }) => kind)).toEqual(KINDS.map(({ kind }) => kind))
    expect(EXAMPLES.filter((fact) => !validateFact(fact).ok)).toEqual([])
  })

  it.each(EXAMPLES)('bound every string and list of $kind', (fact) => {
    const accepted = [...inflations(fact)].filter(([, inflated]) => validateFact(inflated).ok)
    expect(accepted.map(([path]) => path)).toEqual([])
  })

  it('let a tablet hand in names, answers and games, and nothing else', () => {
    expect(EXAMPLES.filter((fact) => validateWork(fact).ok).map(({ kind }) => kind)).toEqual([
      ...[
        'guest',
        'answer',
        'quizAnswer',
        'game',
        'smallGamePlayed',
        'opponentPlayed',
        'rehearsed',
        'journeyChoice',
        'starsCarried',
        'assignedGame',
      ],
    ])
  })

  it('send a tablet its class’s grade, and none of the records', () => {
    const sent = EXAMPLES.map((fact) => validateClassFact({ ...fact, classId: 'rizal' }, 'rizal'))
    expect(sent.flatMap(({ ok, value }) => (ok ? value.kind : []))).toEqual([
      'classGrade',
      'stopOpened',
      'assignmentNotice',
    ])
    expect(new Set(sent.flatMap(({ code }) => code ?? []))).toEqual(new Set(['notForClass']))
  })

  it('leave the same facts standing in any order', () => {
    const facts = [
      ...EXAMPLES,
      ...stamped(EXAMPLES.map(({ id, ...rest }) => ({ ...rest, id: `${id}b` }))),
    ]
    const orders = fc.shuffledSubarray(facts, { minLength: facts.length })
    const isSame = (shuffled) => expect(standingFacts(shuffled)).toEqual(standingFacts(facts))
    fc.assert(
      fc.property(orders, (shuffled) => void isSame(shuffled)),
      { seed: 1, numRuns: 20 },
    )
  })
})

describe('a new kind', () => {
  const declare = (more) =>
    defineKind({
      kind: 'badge',
      author: 'learner',
      audience: 'teacher',
      merge: first,
      fields: { learnerId: IdSchema, stars: v.number(), giverId: IdSchema },
      subject: (fact) => fact.learnerId,
      ...more,
    })
  const BADGES = stamped(
    [1, 2].map((stars) => ({ kind: 'badge', learnerId: 'ana', stars, giverId: 'ben' })),
  )

  it('is checked, handed in, merged and erased as its declaration says', () => {
    expect(validateWork(BADGES[0]).code).toBe('notWork')
    onTestFinished(registerKind(declare({ erasedWith: (fact) => fact.giverId })))
    expect(validateWork({ ...BADGES[0], more: 1 }).value).toEqual(BADGES[0])
    expect(validateWork({ ...BADGES[0], stars: 'many' }).code).toBe('badFact')
    expect(standingFacts(BADGES)).toEqual([BADGES[0]])
    const isKept = (id) => redactFact(BADGES[0], new Set([id]), new Map()) !== null
    expect(['ana', 'ben', 'cora'].map(isKept)).toEqual([false, false, true])
  })

  it('can have its latest fact stand', () => {
    onTestFinished(registerKind(declare({ merge: latest })))
    expect(standingFacts(BADGES)).toEqual([BADGES[1]])
  })

  it('goes down to its own class and never up, if the class is its audience', () => {
    const [notice] = stamped([noticeBody('rizal', 'n', 'Hello')])
    expect(validateClassFact(notice, 'rizal').code).toBe('unknownKind')
    declareNoticeKind()
    expect([goesToClass('notice'), goesToTeacher('notice')]).toEqual([true, false])
    expect(validateClassFact({ ...notice, lrn: '900000000001' }, 'rizal').value).toEqual(notice)
    expect(validateClassFact(notice, 'luna').code).toBe('notForClass')
  })

  it.each([
    ['names a learner', 'teacher', { classId: IdSchema, learnerId: IdSchema }],
    ['holds an LRN', 'teacher', { classId: IdSchema, lrn: IdSchema }],
    ['names no class', 'teacher', {}],
    ['is made by a learner', 'learner', { classId: IdSchema }],
  ])('cannot go to a class if it %s', (_, author, fields) => {
    expect(() => declare({ audience: 'class', author, fields })).toThrow('goes to a class')
  })

  it('cannot take the name of another', () => {
    expect(() => registerKind(declare({ kind: 'student' }))).toThrow('declared twice')
  })
})

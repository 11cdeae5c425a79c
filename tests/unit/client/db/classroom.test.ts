import 'fake-indexeddb/auto'
import fc from 'fast-check'
import { beforeEach, describe, expect, it, vi } from 'vitest'
import { answersOf, answersOfStudents, recordAnswer } from '@/client/db/answers'
import { database } from '@/client/db/database'
import { fileFinishedGames, gamesOfPairings, gamesOfStudents } from '@/client/db/filed-games'
import { changeCount, ingest, appendFacts } from '@/client/db/ingest'
import { readRegister } from '@/client/db/register'
import { tournamentFacts } from '@/client/db/tournament-facts'
import { gameWithCurrentIds } from '@/core/classroom/current-ids'
import { displayNames } from '@/core/classroom/display-names'
import { HIGHEST_COUNTER } from '@/core/facts/envelope'
import { replay } from '@/core/game/evolve'
import { reportOf } from '@/core/record/report'
import {
  answer,
  answerBody,
  gameBody,
  stamped,
  classBody,
  emptyDatabase,
  playedLog,
  storedText,
  studentBody,
} from '../../../support/classroom'

const ANA = ['ana', 'Ana R.']
const BEN = ['ben', 'Ben S.']
const LOG = playedLog(ANA, BEN)
const ROSTER = [
  classBody('rizal'),
  studentBody('ana', 'rizal', 'Reyes, Ana', { lrn: '900000000001' }),
  studentBody('ben', 'rizal', 'Santos, Ben'),
]

const students = async () => [...(await readRegister()).students.values()]
const finish = async (id, more = {}) => {
  await database.games.put({ id, startedAt: 5, log: LOG, elapsedMs: 0, unfiled: 1, ...more })
  await fileFinishedGames()
}

beforeEach(emptyDatabase)

describe('facts', () => {
  it('orders edits by counter, whatever the clocks said', async () => {
    await ingest([{ ...classBody('rizal', 'Old'), id: 'z', counter: 90, at: 4e12 }])
    await appendFacts([classBody('rizal', 'New')])
    await ingest([{ ...classBody('rizal', 'Older'), id: 'y', counter: 3, at: 5e12 }])
    expect((await readRegister()).classes.map(({ name }) => name)).toEqual(['New'])
  })

  it('keeps a fact of an unknown kind, unread', async () => {
    const [badge] = stamped([{ kind: 'badge', learnerId: 'ana', stars: [1, 2] }])
    expect(await ingest([badge])).toEqual({ added: 1, refused: [] })
    expect(await database.facts.toArray()).toEqual([badge])
  })

  it('refuses what is wrong and keeps the rest', async () => {
    const { record: whole } = gameBody(LOG)
    const { added, refused } = await ingest([
      null,
      { id: 'x', kind: 'class', counter: -1, at: 0 },
      ...stamped([
        studentBody('ana', 'rizal', 'Reyes, Ana', { lrn: '12' }),
        gameBody(LOG, 5, { record: { ...whole, moves: ['32-54'] } }),
        gameBody(LOG, 5, { record: { ...whole, moves: [] } }),
        { kind: 'badge', picture: 'x'.repeat(300_000) },
        classBody('rizal'),
      ]),
    ])
    expect(added).toBe(1)
    expect(refused.map(({ code }) => code).join(' ')).toBe(
      'notAFact notAFact badFact impossibleGame unfinishedGame badFact',
    )
  })

  it('keeps no field that it did not ask for', async () => {
    await ingest(stamped([studentBody('ana', 'rizal', 'Reyes, Ana', { religion: 'private' })]))
    expect(await storedText()).not.toContain('private')
  })

  it('still saves after meeting the highest counter', async () => {
    await ingest(stamped([classBody('rizal')], 'f', HIGHEST_COUNTER))
    await recordAnswer('ana', answer())
    expect(await answersOf('ana')).toHaveLength(1)
  })

  it('stores nothing of a write that fails, and says so', async () => {
    vi.spyOn(database.answerPages, 'bulkPut').mockRejectedValueOnce(new Error('full'))
    await expect(appendFacts([...ROSTER, answerBody('ana')])).rejects.toThrow('full')
    expect(await students()).toEqual([])
  })
})

describe('answers', () => {
  it('come back in order across pages, each learner apart', async () => {
    const rights = Array.from({ length: 1200 }, (_, index) => index % 3 === 0)
    const facts = stamped(rights.map((right) => answerBody('ana', right)))
    await ingest(facts.slice(700))
    expect((await ingest(facts)).added).toBe(700)
    await Promise.all([recordAnswer('ana', answer(true)), recordAnswer(null, answer(false))])
    expect((await answersOf('ana')).map(({ right }) => right)).toEqual([...rights, true])
    expect(await answersOf(null)).toEqual([answer(false)])
    expect(await database.answerPages.count()).toBe(4)
  })

  it("count for the student that a guest's work is handed to, until it is given back", async () => {
    await appendFacts([
      ...ROSTER,
      { kind: 'guest', learnerId: 'g', name: 'Annie' },
      answerBody('g'),
    ])
    await appendFacts([gameBody(playedLog(['g', 'Annie'], BEN))])
    await appendFacts([{ kind: 'assigned', learnerId: 'g', studentId: 'ana' }])
    expect(await answersOf('ana')).toHaveLength(1)
    const [game] = await gamesOfStudents(await students())
    expect(gameWithCurrentIds(await readRegister(), game).summary.learners).toEqual({
      a: 'ana',
      b: 'ben',
    })
    await appendFacts([{ kind: 'assigned', learnerId: 'g', studentId: null }])
    expect(await answersOf('ana')).toEqual([])
  })
})

describe('games', () => {
  beforeEach(() => appendFacts(ROSTER))

  it('takes its summary from the replay and not from the sender', async () => {
    await ingest(stamped([gameBody(LOG, 5, { summary: { winner: 'draw', totals: null } })]))
    const [{ summary }] = await gamesOfStudents(await students())
    const { winner, totals } = reportOf(replay(LOG))
    expect(summary).toMatchObject({ winner, totals, learners: { a: 'ana', b: 'ben' } })
  })

  it('tells open reports of a game that turns out to settle a pairing, and not of a repeat', async () => {
    const rise = async (facts) => {
      const before = await changeCount()
      await ingest(stamped(facts))
      return (await changeCount()) - before
    }
    const [friendly, paired] = [gameBody(LOG), gameBody(LOG, 5, { pairingId: 'p1' })]
    expect([await rise([friendly]), await rise([paired]), await rise([paired])]).toEqual([1, 1, 0])
  })

  it('counts once when it is filed, imported again and handed in', async () => {
    await finish('played', { pairingId: 'p1' })
    await finish('imported')
    await ingest(stamped([gameBody(LOG)], 'f', 99))
    expect(await gamesOfStudents(await students())).toHaveLength(1)
    expect(await gamesOfPairings(['p1'])).toMatchObject([{ gameId: 'played' }])
    expect(await database.games.where({ unfiled: 1 }).count()).toBe(0)
  })
})

describe('deleting', () => {
  const WORK = stamped([
    ...ROSTER,
    answerBody('ana'),
    gameBody(LOG),
    { kind: 'badge', learnerId: 'ana' },
    { kind: 'tournamentNamed', tournamentId: 't', classId: 'rizal', title: 'Cup' },
  ])
  beforeEach(async () => {
    await ingest(WORK)
    await finish('g5')
  })

  it('leaves nothing of a student, and nothing brings them back', async () => {
    await appendFacts([{ kind: 'erased', ids: ['ana'] }])
    expect(await storedText()).not.toMatch(/Ana|Reyes|900000000001|badge|drill/)
    expect((await ingest(WORK)).added).toBe(0)
    await finish('g5')
    await recordAnswer('ana', answer())
    expect(await storedText()).not.toMatch(/Ana|Reyes|900000000001|badge|drill/)
    const games = await gamesOfStudents(await students())
    expect(games.map(({ summary }) => summary.learners)).toEqual([{ a: null, b: 'ben' }])
  })

  it('leaves nothing of a class, not even a student that another device added', async () => {
    expect(await tournamentFacts({ classId: 'rizal' })).toHaveLength(1)
    await appendFacts([{ kind: 'erased', ids: ['rizal', 'ana', 'ben'] }])
    await ingest([...WORK, ...stamped([studentBody('cora', 'rizal', 'Cruz, Cora')], 'late')])
    expect(await storedText()).not.toMatch(/Ana|Ben|Cora|Cup/)
    expect(await database.filedGames.count()).toBe(0)
  })
})

describe('merging', () => {
  const IDS = ['ana', 'ben', 'cora', 'guest']
  const GAMES = IDS.map((id, n) => gameBody(playedLog([id, id], [IDS[(n + 1) % 4], 'X'], n), n))
  const learner = fc.constantFrom(...IDS.slice(0, 3))
  const schoolClass = fc.constantFrom('rizal', 'luna')
  const name = fc.constantFrom('Reyes, Ana', 'Ramos, Ana', 'Ben Santos')
  const anyBody = fc.oneof(
    fc.tuple(schoolClass, name).map((parts) => classBody(...parts)),
    fc.tuple(learner, schoolClass, name).map((parts) => studentBody(...parts)),
    fc.tuple(fc.constantFrom(...IDS), fc.boolean()).map((parts) => answerBody(...parts)),
    fc.option(learner).map((studentId) => ({ kind: 'assigned', learnerId: 'guest', studentId })),
    fc
      .tuple(fc.constantFrom(...GAMES), fc.boolean())
      .map(([game, paired]) => (paired ? { ...game, pairingId: 'p' } : game)),
    fc
      .oneof(fc.tuple(learner, learner), fc.tuple(schoolClass, schoolClass))
      .map(([fromId, intoId]) => ({ kind: 'joined', fromId, intoId })),
    fc.constantFrom('cora', 'luna', 'nobody').map((id) => ({ kind: 'erased', ids: [id] })),
  )
  const START = [...ROSTER, { kind: 'guest', learnerId: 'guest', name: 'Guest' }]
  // Counters are few, so that devices often tie.
  const anyFacts = fc
    .array(fc.tuple(anyBody, fc.nat(5)), { minLength: 12, maxLength: 24 })
    .map((drawn) => drawn.map(([body, counter]) => ({ ...body, counter })))
    .map((bodies) => stamped([...START, ...bodies]))

  /** All that a scoreboard is made from. */
  async function readingAfter(batches) {
    await emptyDatabase()
    for (const batch of batches) expect((await ingest(batch)).refused).toEqual([])
    const all = await students()
    const games = (await gamesOfStudents(all)).map(({ id, pairingId, summary }) => ({
      id,
      pairingId,
      summary,
    }))
    return [await readRegister(), await answersOfStudents(all), games]
  }

  it('gives the same records in any order, any number of times', async () => {
    const deliveries = anyFacts.chain((facts) =>
      fc.tuple(
        fc.constant(facts),
        fc.shuffledSubarray([...facts, ...facts], { minLength: facts.length * 2 }),
        fc.integer({ min: 1, max: 9 }),
      ),
    )
    const property = fc.asyncProperty(deliveries, async ([facts, shuffled, size]) => {
      const batches = Array.from({ length: Math.ceil(shuffled.length / size) }, (_, index) =>
        shuffled.slice(index * size, (index + 1) * size),
      )
      expect(await readingAfter(batches)).toEqual(await readingAfter([facts]))
    })
    await fc.assert(property, { seed: 4, numRuns: 40 })
  })
})

describe('display names', () => {
  it.each([
    ['DELA CRUZ, JUAN MIGUEL SANTOS', 'Juan D.'],
    ['Juan Miguel Dela Cruz Jr.', 'Juan D.'],
    ['PEÑA, MA. NIÑA', 'Ma. Niña P.'],
    ['Reyes, Jr., Jose', 'Jose R.'],
    ['Bituin', 'Bituin'],
  ])('shortens %s to %s', (name, short) => {
    expect(displayNames([name])).toEqual([short])
  })

  it('grows only as far as it must to tell classmates apart', () => {
    const names = ['Reyes, Ana', 'Ramos, Ana', 'Cruz, Jo Ann', 'Cruz, Jo Mae', 'Uy, Al', 'Uy, Al']
    expect(displayNames(names).join('|')).toBe(
      'Ana Reyes|Ana Ramos|Jo Ann Cruz|Jo Mae Cruz|Al Uy 1|Al Uy 2',
    )
  })
})

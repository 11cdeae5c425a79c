import fc from 'fast-check'
import { expect, it } from 'vitest'
import { redactFact } from '@/core/facts/erasure'
import { standingFacts, standingTries } from '@/core/facts/merge'
import { movesOf } from '@/core/facts/moved-work'
import { validateFact } from '@/core/facts/validation'
import { countAnswers, packPage, unpackPage, validatePage } from '@/core/transfer/backup-pages'
import { redactEntry } from '@/core/transfer/backup-redaction'
import { anyPageOfTries } from '../../../support/sample-tries'

const holds = (numRuns, ...parts) => fc.assert(fc.property(...parts), { seed: 19, numRuns })
const pageInFile = (facts) => JSON.parse(JSON.stringify(packPage(facts)))
const [[SAMPLE]] = fc.sample(anyPageOfTries, { seed: 1, numRuns: 1 })

/** Each place in some JSON that holds a value, as its parent and its key. */
const placesIn = (value) =>
  typeof value === 'object' && value
    ? Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])])
    : []

it('gives back the answers that were packed', () => {
  holds(100, anyPageOfTries, (facts) => {
    expect(validatePage(pageInFile(facts))).toEqual({ facts, refused: 0 })
    expect(countAnswers(pageInFile(facts))).toBe(facts.length)
  })
})

it('passes just those answers of an altered page that would pass alone', () => {
  const odd = fc.constantFrom(null, -1, 0.5, 40, 2 ** 60, '', 'x', 'x'.repeat(300), true, [], {})
  holds(1000, anyPageOfTries, fc.nat(), odd, (facts, place, value) => {
    const page = pageInFile(facts)
    const places = placesIn(page).filter(([parent, key]) => parent !== page || key === 'learnerId')
    const [parent, key] = places[place % places.length]
    parent[key] = value

    let alone
    try {
      alone = unpackPage(page).map(validateFact)
    } catch {
      alone = [{ ok: false }]
    }
    expect(validatePage(page)).toEqual({
      facts: alone.filter(({ ok }) => ok).map(({ value }) => value),
      refused: alone.filter(({ ok }) => !ok).length,
    })
  })
})

it('refuses a page that is too long, or is no page', () => {
  const tooLong = pageInFile(Array(501).fill(SAMPLE))
  for (const page of [tooLong, null, 7, [], { kind: 'answer' }, { kind: 'class', ids: [] }]) {
    expect(validatePage(page)).toEqual({ facts: [], refused: 1 })
  }
})

it('takes out of a page what a deletion takes out of the records', () => {
  const erasedIds = fc.subarray(['ana', 'ben', 'cora']).map((ids) => new Set(ids))
  holds(200, anyPageOfTries, erasedIds, fc.nat(30), (facts, erased, moved) => {
    const workIds = ['aaaaaaaaaaaa', ...facts.slice(moved).map(({ id }) => id)]
    const moves = movesOf([{ id: 'move', counter: 1, fromId: 'ana', toId: 'ben', workIds }])
    const entry = redactEntry({ page: pageInFile(facts) }, erased, moves)
    const kept = facts.filter((fact) => redactFact(fact, erased, moves))
    expect(entry && validatePage(entry.page).facts).toEqual(kept.length > 0 ? kept : null)
  })
})

it('drops a malformed page only if it mentions someone who is deleted', () => {
  const entry = { page: { kind: 'answer', learnerId: 'ana', ids: ['one'] } }
  expect(redactEntry(entry, new Set(['ana']), new Map())).toBeNull()
  expect(redactEntry(entry, new Set(['ben']), new Map())).toEqual(entry)
})

it('lets the same answers of a page stand as the general rule does', () => {
  holds(200, anyPageOfTries, (facts) => {
    const inOrder = facts.map((fact, counter) => ({ ...fact, counter }))
    for (const list of [facts, inOrder]) expect(standingTries(list)).toEqual(standingFacts(list))
  })
})

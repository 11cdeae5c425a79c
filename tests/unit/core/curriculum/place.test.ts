import * as v from 'valibot'
import { describe, expect, it } from 'vitest'
import { checkSeedOf } from '@/core/curriculum/check-seed'
import { CLASS_SEED, parseSeed } from '@/core/curriculum/class-lesson'
import { helpAfter } from '@/core/curriculum/fading'
import { lessonLink } from '@/core/curriculum/lesson-links'
import {
  firstPlace,
  nextLessonPlace,
  openPart,
  PlaceSchema,
  withFirstTry,
  withPartFinished,
} from '@/core/curriculum/place'

const start = firstPlace('integer.add', 1)

describe('help', () => {
  it.each([
    ['', 'beside'],
    ['✓', 'onRequest'],
    ['✓✓', 'none'],
    ['✓✓✓✓', null],
    ['✗', 'beside'],
    ['✓✗', 'beside'],
    ['✓✓✗', 'onRequest'],
    ['✓✓✓✗', 'onRequest'],
    ['✓✓✗✗', 'beside'],
    ['✗✗✗✗✗✗✗✗', null],
  ])('after "%s" is %s', (tries, help) => {
    expect(helpAfter(Array.from(tries, (mark) => mark === '✓'))).toBe(help)
  })
})

describe('a place', () => {
  const firstQuestion = nextLessonPlace(openPart(start, 'try', 2), 2)

  it('counts only the first try at a question', () => {
    expect(withFirstTry(withFirstTry(firstQuestion, false), true).firstTries).toEqual([false])
  })

  it('returns to the next practice question after a look at another part', () => {
    const away = openPart(withFirstTry(firstQuestion, true), 'see', 2)
    expect(openPart(away, 'try', 2)).toMatchObject({ step: 2, seed: 1, firstTries: [true] })
  })

  it('keeps an unfinished check, and deals a finished one again', () => {
    const checking = openPart(start, 'check', 2)
    expect(openPart(checking, 'check', 3).checkSeed).toBe(1)
    expect(openPart(withPartFinished(checking), 'check', 3)).toMatchObject({
      checkSeed: 3,
      finished: [],
    })
  })

  it('keeps the one check that an assignment counts', () => {
    const finished = withPartFinished(openPart(firstPlace('integer.add', 1, 'a1'), 'check', 2))
    expect(openPart(finished, 'check', 3).checkSeed).toBe(checkSeedOf('a1'))
  })

  it('opens as it was first stored', () => {
    const stored =
      '{"lessonId":"integer.add","assignmentId":"a1","seed":5,"checkSeed":9,"part":"try","step":2,"firstTries":[true],"finished":["see"]}'
    expect(v.parse(PlaceSchema, JSON.parse(stored))).toEqual(JSON.parse(stored))
  })
})

describe('a link', () => {
  it('gives an assignment the same check in every version', () => {
    expect(checkSeedOf('sample-assignment')).toBe(1194104635)
  })

  it('escapes the id of its assignment', () => {
    expect(lessonLink('integer.add', { assignmentId: 'a&b', part: 'check' })).toBe(
      '/lesson/integer.add?assignment=a%26b&part=check',
    )
  })

  it.each([undefined, '', '-1', '1.5', '4294967296', ['2']])(
    'has the usual seed for %j',
    (text) => {
      expect(parseSeed(text)).toBe(CLASS_SEED)
    },
  )
})

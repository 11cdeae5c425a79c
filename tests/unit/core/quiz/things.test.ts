import { expect, it } from 'vitest'
import { storyThingsOf } from '@/core/curriculum/story-things'
import { unitOf } from '@/core/curriculum/units'
import { thingsOfSum } from '@/core/quiz/things'

function thingsOf(text, multiplier = 1) {
  const [left, operator, right] = text.split(' ')
  const jump = { taker: { chip: left }, operator, taken: { chip: right }, multiplier }
  return thingsOfSum({ kind: 'jump', jump })
}

it.each(['4 + 2', '6 − 6', '3 × 5', '12 ÷ 4'])('has things to count for %s', (text) => {
  const { left, operator, right } = thingsOf(text)
  expect(`${left} ${operator} ${right}`).toBe(text)
})

it.each(['2 − 5', '7 ÷ 2', '3 ÷ 0', '11 × 12', '-1 + 3', '3/10 + 1'])(
  'has none for %s, which counting would not give',
  (text) => expect(thingsOf(text)).toBeUndefined(),
)

it('has none for a dama’s doubled score', () => {
  expect(thingsOf('4 + 2', 2)).toBeUndefined()
})

it('pictures every story of Grades 1 and 2, and no other', () => {
  const questions = (variant) =>
    unitOf(variant).lessons.flatMap((lesson) => storyThingsOf(lesson)?.question ?? [])
  expect(questions('counting')).toEqual([
    '3 + 2 = ?',
    '9 + 4 = ?',
    '7 − 3 = ?',
    '14 = 10 + ?',
    '3 × 2 = ?',
    '6 ÷ 2 = ?',
  ])
  expect(questions('whole')).toEqual([])
})

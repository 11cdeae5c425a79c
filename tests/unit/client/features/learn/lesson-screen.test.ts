// @vitest-environment happy-dom
import { afterEach, expect, it, vi } from 'vitest'
import LessonScreen from '@/client/features/learn/LessonScreen.vue'
import { RULE_EXERCISES } from '@/client/features/learn/lessons'
import { mountScreen } from '../../../../support/mounting'

const open = (family, step) =>
  mountScreen(LessonScreen, { at: `/learn/${family}?step=${step}`, props: { family } })

afterEach(() => vi.useRealTimers())

it('keeps the exercises that older links name in their places', () => {
  const names = (family) => RULE_EXERCISES[family].map(({ name }) => name).join(' ')
  expect(names('damath')).toMatch(/^slide capture operator chain crown double tally /)
  expect(names('dama')).toMatch(/^slide capture crown backRow giveOne backed edge diagonal /)
})

it.each([
  ['damath', 10],
  ['dama', 9],
])('moves for a learner who lets the time run out in %s', async (family, step) => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] })
  const { screen, tap } = await open(family, step)
  const message = () => screen.get('[role=status]').text()
  await vi.advanceTimersByTimeAsync(14_000)
  expect(message()).toContain('Wait, and see')
  await vi.advanceTimersByTimeAsync(1000)
  expect(message()).toContain('the app forces a move for you')
  await tap('Try again')
  expect(screen.get('[role=timer]').text()).toContain('15 s')
})

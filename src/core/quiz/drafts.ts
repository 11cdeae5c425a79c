import { jumpQuestionOf } from '../drills/levels/jump-question'
import type { Level } from '../drills/levels/level'
import { resultOf } from '../drills/levels/operation'
import type { Random } from '../math/random'
import { TOPIC_OF_OPERATOR } from '../sums/skill'
import { jumpsOf, termsOf, topicOf, valueOf, writeJumpOperation } from '../sums/sum'
import { isForYoungest } from '../variants/grades'
import type { Item } from './item'
import { jumpItemOf, systemOf } from './jump-item'
import { variantOfObjective, type ObjectiveId } from './objectives'
import { SOURCES, type Draft } from './sources'

/** Far more than any source needs to find a question that suits. */
const MOST_DRAWS = 1000

export function drawDraft(objective: ObjectiveId, level: Level, random: Random): Draft {
  for (let count = 0; count < MOST_DRAWS; count++) {
    const draft = SOURCES[objective](level, random, variantOfObjective(objective))
    if (draft) return draft
  }
  throw new RangeError(`No question suits ${objective} at level ${level}`)
}

/** Equal for questions that a learner would call the same. */
export function draftKeyOf(draft: Draft): string {
  if ('left' in draft) return [draft.left, draft.operator, draft.right].join(' ')
  if (draft.kind === 'concept')
    return [
      draft.concept,
      draft.text,
      draft.answer,
      ...(draft.input.kind === 'order' ? [] : draft.numbers),
    ].join(' ')
  const { sum } = draft
  return (
    sum.kind === 'tally' ? termsOf(sum).map(String).sort() : jumpsOf(sum).map(writeJumpOperation)
  ).join()
}

const signOfLabel = (label: string) => (label === '0' ? '0' : /^[-−]/.test(label) ? '-' : '+')

/** Equal for questions that differ only in the sizes of their numbers: one kind, one pattern of signs. */
export function shapeOf(draft: Draft): string {
  if ('left' in draft) {
    const { left, operator, right } = draft
    const answer = resultOf(draft)?.sign
    return [signOfLabel(left), operator, signOfLabel(right), answer, left.includes('.')].join()
  }
  if (draft.kind === 'concept') {
    const { concept, text, values, answer, input } = draft
    const signs = values.map(({ sign }) => sign)
    const ofAnswer = input.kind === 'typed' ? signOfLabel(answer) : ''
    return [concept, text.replace(/[^−+×÷()|]/g, ''), signs, ofAnswer].join()
  }
  const { sum } = draft
  const jumps = sum.kind === 'jump' ? jumpsOf(sum) : []
  const signs = jumps.map(({ taker, operator, taken, multiplier }) => [
    taker.value.sign,
    operator,
    taken.value.sign,
    multiplier,
  ])
  return [draft.kind, signs, termsOf(sum).map(({ sign }) => sign), valueOf(sum)?.sign].join()
}

export const hasZero = (draft: Draft): boolean =>
  'left' in draft && (draft.left === '0' || draft.right === '0' || !!resultOf(draft)?.isZero)

/** An operation with no negative in it or in its answer. */
export const isAllPositive = (draft: Draft): boolean =>
  'left' in draft && !(draft.left + draft.right).includes('-') && resultOf(draft)?.sign === 1

export function itemOf(draft: Draft, objective: ObjectiveId, level: Level, random: Random): Item {
  const variant = variantOfObjective(objective)
  const placing = { variant, objective, level }
  if (!('left' in draft)) {
    if (draft.kind === 'concept') return { ...draft, ...placing, skill: null }
    const question = draft.kind === 'tally' ? draft : { ...draft, hideOperator: false }
    const topic = draft.kind === 'doubling' ? 'doubling' : topicOf(draft.sum)
    return jumpItemOf(question, systemOf(variant, '1'), placing, topic)
  }

  const { left, operator, right } = draft
  // The key for "undefined" is there for every question about zero, so that it gives none away.
  const system = {
    ...systemOf(variant, left),
    ...(objective === 'whole.zero' && { alwaysDefined: false }),
  }
  const question = jumpQuestionOf(draft, system, random)
  const item = jumpItemOf(question, system, placing, TOPIC_OF_OPERATOR[operator])
  if (!isForYoungest(variant)) return item
  return { ...item, figure: { kind: 'things', left: Number(left), operator, right: Number(right) } }
}

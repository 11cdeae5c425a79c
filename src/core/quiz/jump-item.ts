import { numbersOfDrill } from '../drills/drill'
import type { Question, SumQuestion } from '../drills/question'
import { writeSum, writeValue } from '../math/notation'
import { trueMinus } from '../math/typeset'
import { chipOf } from '../scoring/chip'
import { skillOf, type Topic } from '../sums/skill'
import {
  jumpsOf,
  relationOf,
  writeAnswer,
  writeJumpOperation,
  type NumberSystem,
} from '../sums/sum'
import { writeRemaining } from '../scoring/working'
import type { DamathVariantId } from '../variants/variants'
import { BLANK, optionLetterOf, type JumpItem } from './item'

type Statement = Pick<JumpItem, 'numbers' | 'values' | 'operator' | 'text' | 'answer'>
type Placing = Pick<JumpItem, 'variant' | 'objective' | 'level'> &
  Partial<Pick<JumpItem, 'isOfSet' | 'calculator'>>

/** The numbers of a lesson's jump. Decimal chips have a decimal answer. */
export function systemOf(variant: DamathVariantId, label: string): NumberSystem {
  const system = { ...numbersOfDrill({ variant, beyond: false }), alwaysDefined: true }
  return chipOf(label).form === 'decimal' ? { ...system, style: 'decimal' } : system
}

function statementOf({ sum }: SumQuestion, { style }: NumberSystem): Statement {
  const answer = writeAnswer(sum, style)
  if (sum.kind === 'tally') {
    const scores = sum.scores.map((score) => writeValue(score, style))
    return {
      numbers: [...scores, ...sum.chips.map(({ chip }) => trueMinus(chip))],
      values: [...sum.scores, ...sum.chips.map(({ value }) => value)],
      operator: null,
      text: `${writeSum([...scores, ...sum.chips.map(writeRemaining)])} = ${BLANK}`,
      answer,
    }
  }
  const operands = jumpsOf(sum).flatMap(({ taker, taken }) => [taker, taken])
  const scores = jumpsOf(sum).map((jump) =>
    jump.multiplier > 1
      ? `(${writeJumpOperation(jump)}) × ${jump.multiplier}`
      : writeJumpOperation(jump),
  )
  const isPlain = sum.kind === 'jump' && sum.jump.multiplier === 1
  const total = scores.map((score) => (scores.length > 1 ? `(${score})` : score)).join(' + ')
  return {
    numbers: operands.map(({ chip }) => trueMinus(chip)),
    values: operands.map(({ value }) => value),
    operator: isPlain ? sum.jump.operator : null,
    text: `${total} ${relationOf(sum, false)} ${BLANK}`,
    answer,
  }
}

export function jumpItemOf(
  question: Question,
  system: NumberSystem,
  placing: Placing,
  topic: Topic,
): JumpItem {
  const statement =
    'sum' in question
      ? statementOf(question, system)
      : {
          numbers: [],
          values: [],
          operator: null,
          text: '',
          answer: optionLetterOf(question.answer),
        }
  const skill = skillOf(placing.variant, topic)
  return {
    kind: 'jump',
    isOfSet: false,
    calculator: false,
    ...placing,
    ...statement,
    skill,
    question,
    system,
  }
}

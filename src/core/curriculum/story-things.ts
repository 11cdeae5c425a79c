import type { FigureOf } from '../quiz/item'
import type { Operator } from '../scoring/operator'
import { isForYoungest } from '../variants/grades'
import { contentOf } from './content'
import type { Lesson } from './units'

interface StoryThings {
  readonly figure: FigureOf<'things'>
  readonly question: string
}

const thingsOf = (left: number, operator: Operator, right: number): StoryThings => ({
  figure: { kind: 'things', left, operator, right },
  question: `${left} ${operator} ${right} = ?`,
})

/** For children who do not read yet, a lesson's story as things to count and a question in signs. */
export function storyThingsOf({ id, variant }: Lesson): StoryThings | undefined {
  // A story takes its numbers from the lesson's first example.
  const [task] = isForYoungest(variant) ? contentOf(id).examples : []
  switch (task?.kind) {
    case 'ten-frames':
      return thingsOf(task.a, task.operator, task.b)
    case 'array':
      return thingsOf(task.a, '×', task.b)
    case 'sharing':
      return thingsOf(task.a, '÷', task.b)
    case 'place-value': {
      const ones = task.value % 10
      const tens = task.value - ones
      return { ...thingsOf(tens, '+', ones), question: `${task.value} = ${tens} + ?` }
    }
    default:
      return undefined
  }
}

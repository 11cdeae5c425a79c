import { equation } from '../numbers'
import { button, open, say, solved, type ModelState, type ModelDisplay } from '../state'

interface Product {
  readonly question: string
  readonly negatives: number
  /** The size of the answer. */
  readonly size: string
}

/**
 * A length or an area has no sign. So a picture gives only the size of a product or a quotient,
 * and if either number is negative the child then chooses the sign.
 */
export function signChoiceState(
  sized: ModelDisplay,
  { question, negatives, size }: Product,
): ModelState {
  if (negatives === 0) {
    const sides = sized.maths.split(' = ')
    return solved({ ...sized, maths: equation(question, ...sides) })
  }
  const isNegative = negatives === 1
  const rule = say(isNegative ? 'unlikeSigns' : 'likeSigns')
  const maths = equation(question, isNegative ? `−${size}` : size)
  const right = () => solved({ ...sized, maths, caption: rule })
  const wrong = () => ask(rule)
  const ask = (caption: ModelDisplay['caption']): ModelState =>
    open(
      { ...sized, caption },
      [
        button(say('positive'), isNegative ? wrong : right),
        button(say('negative'), isNegative ? right : wrong),
      ],
      isNegative ? 'negative' : 'positive',
    )
  return ask(say('whichSign', { size }))
}

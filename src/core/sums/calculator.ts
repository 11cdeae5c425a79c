import { Exact } from '../math/exact'
import { accept, refuse, type Outcome } from '../outcome'
import { operate } from '../scoring/jump'
import { parseExpression, type Expression, type ExpressionFault } from './expression'
import { surdOf } from './surd'

type CalculatorFault = ExpressionFault | 'byZero' | 'otherRoot'

/** Works out what was typed, exactly. */
export function calculate(typed: string): Outcome<Exact, CalculatorFault> {
  const expression = parseExpression(typed)
  return expression.ok ? valueIn(expression.value) : expression
}

function valueIn(expression: Expression): Outcome<Exact, CalculatorFault> {
  if (expression.kind === 'number') return accept(expression.value)
  if (expression.kind === 'root') {
    const { exact, stray } = surdOf(Exact.of(1), expression.radicand)
    return stray ? refuse('otherRoot') : accept(exact)
  }
  if (expression.kind === 'negative') {
    const inner = valueIn(expression.inner)
    return inner.ok ? accept(inner.value.negated()) : inner
  }
  const [left, right] = [valueIn(expression.left), valueIn(expression.right)]
  if (!left.ok) return left
  if (!right.ok) return right
  const result = operate(left.value, expression.kind, right.value)
  return result ? accept(result) : refuse('byZero')
}

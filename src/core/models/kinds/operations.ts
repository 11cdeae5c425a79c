import { bracketed } from '../../math/notation'
import { trueMinus } from '../../math/typeset'
import type { Operator } from '../../scoring/operator'
import { equation, isBetween, write, writeOperation } from '../numbers'
import type { ExpressionPicture } from '../picture'
import { open, say, solved, touch, type ModelState } from '../state'
import type { TaskOf } from '../task'

const LONGEST_EXPRESSION = 60
const MOST_OPERATIONS = 4
const LARGEST_VALUE = 9999

type Token = number | Operator | '(' | ')'
type Line = ExpressionPicture['lines'][number]

const OPERATIONS: Record<Operator, { rank: number; of: (a: number, b: number) => number }> = {
  '+': { rank: 1, of: (a, b) => a + b },
  '−': { rank: 1, of: (a, b) => a - b },
  '×': { rank: 2, of: (a, b) => a * b },
  '÷': { rank: 2, of: (a, b) => a / b },
}

const isOperator = (token?: number | string): token is Operator => String(token) in OPERATIONS
const rankOf = (token?: Token) => (isOperator(token) ? OPERATIONS[token].rank : 0)

/** Brackets around a lone number have done their work. */
function withoutSpareBrackets(tokens: readonly Token[]): readonly Token[] {
  const at = tokens.findIndex((token, index) => token === '(' && tokens[index + 2] === ')')
  if (at < 0) return tokens
  return withoutSpareBrackets(tokens.filter((_, index) => index !== at && index !== at + 2))
}

function parse(expression: string): readonly Token[] | null {
  const tokens: Token[] = []
  let [rest, depth] = [trueMinus(expression).trim(), 0]
  while (rest) {
    const wantsNumber = tokens.length === 0 || tokens.at(-1) === '(' || isOperator(tokens.at(-1))
    const [text] = (wantsNumber ? /^(?:\(|−?\d+)/ : /^[+−×÷)]/).exec(rest) ?? []
    if (!text) return null
    const isSymbol = text === '(' || text === ')' || isOperator(text)
    tokens.push(isSymbol ? text : Number(text.replace('−', '-')))
    depth += Number(text === '(') - Number(text === ')')
    if (depth < 0) return null
    rest = rest.slice(text.length).trimStart()
  }
  return depth === 0 && !isOperator(tokens.at(-1)) ? withoutSpareBrackets(tokens) : null
}

function textsOf(tokens: readonly Token[]): string[] {
  return tokens.map((token, at) =>
    typeof token === 'number' && isOperator(tokens[at - 1])
      ? bracketed(write(token))
      : write(token),
  )
}

const writeTokens = (tokens: readonly Token[]) =>
  textsOf(tokens).join(' ').replaceAll('( ', '(').replaceAll(' )', ')')

/** Why the operation at this place must wait, or null if doing it now keeps the value. */
function obstacleAt(tokens: readonly Token[], at: number): string | null {
  if (tokens[at - 1] === ')' || tokens[at + 1] === '(') return 'bracketsFirst'
  const [before, own, after] = [rankOf(tokens[at - 2]), rankOf(tokens[at]), rankOf(tokens[at + 2])]
  if (before > own || after > own) return 'timesFirst'
  return before === own ? 'leftFirst' : null
}

/** The places of the operations, with the one that the usual order takes first at the front. */
function inUsualOrder(tokens: readonly Token[]): number[] {
  const depthAt = (at: number) =>
    tokens
      .slice(0, at)
      .reduce<number>((depth, each) => depth + +(each === '(') - +(each === ')'), 0)
  return tokens
    .flatMap((token, at) => (isOperator(token) ? at : []))
    .sort((a, b) => depthAt(b) - depthAt(a) || rankOf(tokens[b]) - rankOf(tokens[a]))
}

function operate(tokens: readonly Token[], at: number) {
  const [a, operator, b] = tokens.slice(at - 1, at + 2) as [number, Operator, number]
  const value = OPERATIONS[operator].of(a, b)
  const withResult = [...tokens.slice(0, at - 1), value, ...tokens.slice(at + 2)]
  const rest = withoutSpareBrackets(withResult)
  const working = equation(writeOperation(a, operator, b), value)
  return { rest, value, working, resultAt: at - 1 - (withResult.length - rest.length) / 2 }
}

function staysWhole(tokens: readonly Token[]): boolean {
  const isSmall = (token: Token) =>
    typeof token !== 'number' || isBetween(token, -LARGEST_VALUE, LARGEST_VALUE)
  const [at] = inUsualOrder(tokens)
  return tokens.every(isSmall) && (at === undefined || staysWhole(operate(tokens, at).rest))
}

export function operations({ expression }: TaskOf<'operations'>): ModelState | null {
  const first = expression.length <= LONGEST_EXPRESSION ? parse(expression) : null
  const count = first?.filter(isOperator).length ?? 0
  if (!first || !isBetween(count, 1, MOST_OPERATIONS) || !staysWhole(first)) return null
  const question = writeTokens(first)

  function stateOf(tokens: readonly Token[], past: Line[], last?: ReturnType<typeof operate>) {
    const idAt = (at: number) => `${past.length}:${at}`
    const lineWith = (roleAt: (at: number) => Line[number]['role']): Line =>
      textsOf(tokens).map((text, at) => ({ id: idAt(at), text, role: roleAt(at) }))
    const current = lineWith((at) =>
      isOperator(tokens[at]) ? 'operator' : at === last?.resultAt ? 'result' : 'plain',
    )
    const picture = { view: 'expression', room: count + 1, lines: [...past, current] } as const
    const maths = equation(question, last ? writeTokens(tokens) : '?')
    const working = last?.working ?? ''
    if (tokens.length === 1)
      return solved({ maths, caption: say('lastStep', { working }), picture })

    const choose = (at: number): ModelState => {
      const obstacle = obstacleAt(tokens, at)
      if (obstacle) return { ...stateOf(tokens, past, last), caption: say(obstacle) }
      const step = operate(tokens, at)
      const used = lineWith((place) => (Math.abs(place - at) <= 1 ? 'used' : 'plain'))
      return stateOf(step.rest, [...past, used], step)
    }
    const moves = inUsualOrder(tokens).map((at) => {
      const value = writeTokens(tokens.slice(at - 1, at + 2))
      return touch(idAt(at), say('operation', { value }), () => choose(at))
    })
    const caption = say(last ? 'nextOperation' : 'firstOperation', { working })
    return open({ maths, caption, picture }, moves)
  }
  return stateOf(first, [])
}

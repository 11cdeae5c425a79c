import type { Random } from '../../math/random'
import type { Operator } from '../../scoring/operator'
import { TOPICS, type Topic } from '../../sums/skill'
import { reveals } from '../../sums/slips/slips'
import { termsOf, valueOf, writeJumpOperation } from '../../sums/sum'
import { isForEarlyGrades, mistakesIn, numbersOfDrill, topicsWith } from '../drill'
import type { Form } from '../form'
import type { Question, SumQuestion } from '../question'
import { captureQuestionDrawer } from './captures'
import { bestCaptureDrawer, sheetDrawer } from './choices'
import type { Dealer } from './dealer'
import { bestDrawn } from './drawing'
import { jumpQuestionOf } from './jump-question'
import { operationOf, type Operation, type OperationSpec } from './operation'
import { tallyDrawer } from './tally'
import { answerSignPenalty, lastRoundOf, PENALTY, repeatPenalty } from './variety'

// Set codes of version B and stored quizzes are made again from this folder, so its questions must
// never change. A saved sample pins them.

const OPERATOR_OF_TOPIC = {
  add: '+',
  subtract: '−',
  multiply: '×',
  divide: '÷',
} as const satisfies Partial<Record<Topic, Operator>>

/** `signs`, `remainder` and `beyond` apply only to the four topics of one operation. */
export interface LevelSpec extends Omit<OperationSpec, 'operator' | 'avoid'> {
  readonly topic: Topic
  /** Where no choice suits, the question is a score to work out. */
  readonly form?: Form
  /** The topics from which a choice takes its other options. */
  readonly topics?: readonly Topic[]
}

const JUMP_SEARCH = { wanted: 8, draws: 8 }
const SUM_SEARCH = { wanted: 30, draws: 5000 }
const CHOICE_SEARCH = { wanted: 15, draws: 200 }

/** Equal for questions that a student would call the same. */
function writeKey(question: Question): string {
  if (question.kind === 'tally') return termsOf(question.sum).map(String).sort().join()
  const captures = 'options' in question ? question.options : [question]
  return captures
    .flatMap(({ jumps }) => jumps.map(writeJumpOperation))
    .sort()
    .join()
}

/** Each question of a long set is compared with all those before it. */
const keys = new WeakMap<Question, string>()

function keyOf(question: Question): string {
  const key = keys.get(question) ?? writeKey(question)
  keys.set(question, key)
  return key
}

function operationsIn(question: Question): Operation[] {
  if (!('sum' in question) || question.sum.kind !== 'jump') return []
  const { taker, operator, taken, landing } = question.sum.jump
  return [{ left: taker.chip, operator, right: taken.chip, at: landing }]
}

const signOfAnswer = (question: Question) => ('sum' in question && valueOf(question.sum)?.sign) || 0

function penaltyFor(spec: LevelSpec, earlier: readonly Question[]) {
  const ofRepeat = repeatPenalty(earlier.map(keyOf))
  const signs = isForEarlyGrades(spec.variant) ? [] : lastRoundOf(earlier).map(signOfAnswer)
  const ofSign = answerSignPenalty(signs)
  const { mistake } = spec
  const hidesMistake = (question: Question) =>
    !!mistake &&
    question.kind !== 'best' &&
    (question.kind === 'sheet' ? question.mistake !== mistake : !reveals(question.sum, mistake))
  return (question: Question) =>
    ofRepeat(keyOf(question)) +
    (hidesMistake(question) ? PENALTY.hidesMistake : 0) +
    ofSign(signOfAnswer(question))
}

/** A mistake is aimed at only in the variants and topics in which it is made. */
function aimed(spec: LevelSpec): LevelSpec {
  const { variant, topic, mistake } = spec
  const isMade =
    mistake && mistakesIn(variant).includes(mistake) && topicsWith(mistake).includes(topic)
  return isMade ? spec : { ...spec, mistake: null }
}

function dealerFor({ variant, level, beyond = false }: LevelSpec, random: Random): Dealer {
  return { variant, level, numbers: numbersOfDrill({ variant, beyond }), random }
}

/** A question that is answered with a number. `earlier` has the questions so far, oldest first. */
export function sumQuestionAtLevel(
  asked: LevelSpec,
  earlier: readonly Question[],
  random: Random,
): SumQuestion {
  const spec = aimed(asked)
  const { topic, mistake } = spec
  const dealer = dealerFor(spec, random)
  const { numbers } = dealer
  if (topic !== 'doubling' && topic !== 'chains' && topic !== 'tally') {
    const [operator, avoid] = [OPERATOR_OF_TOPIC[topic], earlier.flatMap(operationsIn)]
    const draw = () =>
      jumpQuestionOf(operationOf({ ...spec, operator, avoid }, random), numbers, random, mistake)
    // The starting square's operator can give the mistake's answer too, and then other chips are tried.
    const hides = ({ sum }: SumQuestion) => Number(!!mistake && !reveals(sum, mistake))
    return bestDrawn(draw, hides, JUMP_SEARCH) ?? draw()
  }
  const draw = topic === 'tally' ? tallyDrawer(dealer) : captureQuestionDrawer(topic, dealer)
  const question = bestDrawn(draw, penaltyFor(spec, earlier), SUM_SEARCH)
  if (!question) throw new RangeError(`No question suits ${spec.variant} ${topic}`)
  return question
}

/** A question of any form. The same arguments always give the same one. */
export function questionAtLevel(
  spec: LevelSpec,
  earlier: readonly Question[],
  random: Random,
): Question {
  const { topic, form = 'sum', topics = TOPICS } = spec
  if (form === 'sum') return sumQuestionAtLevel(spec, earlier, random)
  const drawer = form === 'best' ? bestCaptureDrawer : sheetDrawer
  const draw = drawer(topic, topics, dealerFor(spec, random))
  return (
    bestDrawn(draw, penaltyFor(aimed(spec), earlier), CHOICE_SEARCH) ??
    sumQuestionAtLevel(spec, earlier, random)
  )
}

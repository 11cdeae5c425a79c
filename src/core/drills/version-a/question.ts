import * as v from 'valibot'
import { seededRandom } from '../../math/random'
import { reveals } from '../../sums/slips/slips'
import { jumpsOf, termsOf, writeJumpOperation } from '../../sums/sum'
import { numbersOfDrill, ROUND_LENGTH, type Drill, type SetChoices } from '../drill'
import { QUESTION_ENTRIES } from '../form'
import type { Question } from '../question'
import { effortOf } from './effort'
import {
  bestCaptureGenerator,
  captureGenerator,
  sheetGenerator,
  tallyGenerator,
  type QuestionGenerator,
} from './generators'

// Frozen: set codes of version A, and rounds stored by the first release, are made again from this.

export const VersionASpecSchema = v.object({
  ...QUESTION_ENTRIES,
  /** From 0 for the easiest questions of the topic to 100 for the hardest. */
  level: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(100)),
})

type VersionASpec = v.InferOutput<typeof VersionASpecSchema>

const CANDIDATES = 20
const MOST_ATTEMPTS = 400
const LEVEL_TO_READ_OPERATORS = 65
const FIRST_LEVEL = { easy: 0, medium: 30, hard: 70 } as const
const LEVEL_STEP = 3

/** Within each ten questions of a set, each is a little harder than the last. */
export const versionALevelAt = (index: number, { level }: SetChoices): number =>
  FIRST_LEVEL[level] + LEVEL_STEP * (index % ROUND_LENGTH)

function generatorFor(
  drill: Drill,
  { topic, form, level, mistake }: VersionASpec,
): QuestionGenerator {
  const numbers = numbersOfDrill(drill)
  if (form === 'best') return bestCaptureGenerator(numbers, topic, drill.topics)
  if (form === 'sheet') return sheetGenerator(numbers, topic, drill.topics)
  if (topic === 'tally') return tallyGenerator(numbers)
  return captureGenerator(
    numbers,
    topic,
    level >= LEVEL_TO_READ_OPERATORS || mistake === 'startOperator',
  )
}

/** Equal for questions that a student would call the same. */
function keyOf(question: Question): string {
  if (question.kind === 'tally') return termsOf(question.sum).join()
  const jumps =
    'sum' in question ? jumpsOf(question.sum) : question.options.flatMap((option) => option.jumps)
  return jumps.map(writeJumpOperation).join()
}

function revealsMistake(question: Question, mistake: VersionASpec['mistake']): boolean {
  if (!mistake || question.kind === 'best') return true
  return question.kind === 'sheet' ? question.mistake === mistake : reveals(question.sum, mistake)
}

/**
 * Generates some questions, ranks them by effort, and takes the one at the asked level. It prefers those
 * that show the asked mistake and that are not among the latest of `earlier`.
 */
export function versionAQuestionOf(
  drill: Drill,
  spec: VersionASpec,
  earlier: readonly Question[],
): Question {
  const [generate, random] = [generatorFor(drill, spec), seededRandom(spec.seed)]
  const asked = new Set(earlier.slice(-2 * ROUND_LENGTH).map(keyOf))
  const [suitable, others]: [Question[], Question[]] = [[], []]
  for (let count = 0; count < MOST_ATTEMPTS && suitable.length < CANDIDATES; count++) {
    const question = generate(random)
    if (question)
      (!asked.has(keyOf(question)) && revealsMistake(question, spec.mistake)
        ? suitable
        : others
      ).push(question)
  }
  const notYetAsked = () => others.filter((question) => !asked.has(keyOf(question)))
  const ranked = ([suitable, notYetAsked(), others].find(({ length }) => length > 0) ?? [])
    .map((question) => ({ question, effort: effortOf(question) }))
    .sort((one, other) => one.effort - other.effort)
  const chosen = ranked[Math.floor(((ranked.length - 1) * spec.level) / 100)]
  if (chosen) return chosen.question
  if (spec.form === 'sum') throw new RangeError(`No question suits ${drill.variant} ${spec.topic}`)
  return versionAQuestionOf(drill, { ...spec, form: 'sum' }, earlier)
}

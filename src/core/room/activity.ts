import * as v from 'valibot'
import { parseSetCode } from '../drills/set-code'
import { playRecord } from '../record/convert'
import { checkRecord } from '../record/parse'
import { RecordSchema } from '../record/record'

export const LONGEST_ANSWER = 60
const MOST_QUESTIONS = 200

export const CountSchema = v.pipe(
  v.number(),
  v.integer(),
  v.minValue(0),
  v.maxValue(MOST_QUESTIONS),
)

export const SetCodeSchema = v.pipe(
  v.string(),
  v.check((code) => parseSetCode(code).ok),
)

const OneMoveSchema = v.pipe(
  v.pick(RecordSchema, ['variant', 'options', 'position', 'moves']),
  v.check((record) => record.moves.length === 1 && checkRecord(record).ok && playRecord(record).ok),
)

/** Each tablet works the question out from this, so the answer never travels. */
export const QuestionSourceSchema = v.variant('from', [
  v.object({ from: v.literal('set'), code: SetCodeSchema, index: CountSchema }),
  /** Jump number `step`, from 0, of the record's one move. */
  v.object({ from: v.literal('board'), record: OneMoveSchema, step: CountSchema }),
])

export type QuestionSource = v.InferOutput<typeof QuestionSourceSchema>

export interface AskedQuestion {
  readonly kind: 'question'
  readonly id: string
  readonly source: QuestionSource
  /** The teacher has shown the answer, and no more are taken. */
  readonly revealed: boolean
  readonly answers: readonly { readonly personId: string; readonly text: string }[]
}

export interface SentDrill {
  readonly kind: 'drill'
  readonly id: string
  readonly code: string
  readonly progress: readonly {
    readonly personId: string
    readonly done: number
    readonly right: number
  }[]
}

/** What the teacher has put on every tablet. Games wait meanwhile. */
export type Activity = AskedQuestion | SentDrill

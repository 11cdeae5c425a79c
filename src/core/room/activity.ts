import * as v from 'valibot'
import { parseSetCode } from '../drills/set-code'
import { playRecord } from '../record/convert'
import { checkRecord } from '../record/parse'
import { RecordSchema } from '../record/record'
import { textUpTo } from '../schema'

/** The protocol's limit. It is more than a student can type. */
export const LONGEST_ANSWER_MESSAGE = 60
/** As long as `parseSetCode` reads, with spaces and dashes. */
const LONGEST_SET_CODE = 36
const MOST_QUESTIONS = 200

export const CountSchema = v.pipe(
  v.number(),
  v.integer(),
  v.minValue(0),
  v.maxValue(MOST_QUESTIONS),
)

export const SetCodeSchema = v.pipe(
  textUpTo(LONGEST_SET_CODE),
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

/** One person's part in an activity. */
export interface ActivityEntry {
  readonly personId: string
  /** The claim that it was made under. */
  readonly claimId?: string
}

export interface AskedQuestion {
  readonly kind: 'question'
  readonly id: string
  readonly source: QuestionSource
  /** The teacher has shown the answer, and no more are taken. */
  readonly revealed: boolean
  readonly answers: readonly (ActivityEntry & { readonly text: string })[]
  /** The class had seen the answer before it was asked. */
  readonly wasShown?: boolean
  /** The people who have seen a try at this jump marked on their own tablet. */
  readonly markedFor?: readonly string[]
}

export interface SentDrill {
  readonly kind: 'drill'
  readonly id: string
  readonly code: string
  readonly progress: readonly (ActivityEntry & { readonly done: number; readonly right: number })[]
}

/** What the teacher has put on every tablet. Games wait meanwhile. */
export type Activity = AskedQuestion | SentDrill

/** When a question was revealed or stopped. A later answer to it may have been copied. */
export interface Deadline {
  readonly activityId: string
  readonly atMs: number
}

/** Whether a person's answer goes on their record. It does not if they could have copied it. */
export const countsFor = (
  { wasShown, markedFor }: Pick<AskedQuestion, 'wasShown' | 'markedFor'>,
  personId: string,
): boolean => !wasShown && !markedFor?.includes(personId)

import * as v from 'valibot'
import { dictionaryUpTo, filledText, IdSchema, listUpTo } from '../schema'
import { GRADES } from '../variants/grades'
import { defineKind, everyFactStands, latest } from './define-kind'

const MOST_STOPS = 256
const MOST_BADGES = 64
const MOST_TOKENS = 32

// Animals, badges and stops are stored as text, so that those of a later version pass through whole.
const Word = filledText(24)
const Stars = v.picklist([1, 2, 3])
const choices = { animal: v.nullable(Word), grade: v.nullable(v.picklist(GRADES)) }

/** All that another tablet is told of a child's journey. It holds no answer and no mark. */
export const JourneySummarySchema = v.object({
  ...choices,
  /** By the id of each stop that has any. */
  stars: dictionaryUpTo(MOST_STOPS, IdSchema, Stars),
  badges: listUpTo(MOST_BADGES, Word),
  /** The teacher's date, and a token for each right answer that counts toward that day's goal. */
  goal: v.optional(v.object({ day: Word, tokens: listUpTo(MOST_TOKENS, Word) })),
  /** The lesson that is due for review. */
  reviewId: v.optional(IdSchema),
})

export type JourneySummary = v.InferOutput<typeof JourneySummarySchema>

const ofLearner = ({ learnerId }: { learnerId: string | null }) => learnerId ?? ''

export const JOURNEY_KINDS = [
  /** The animal and the grade that a child chose. */
  defineKind({
    kind: 'journeyChoice',
    fields: { learnerId: v.nullable(IdSchema), ...choices },
    author: 'learner',
    audience: 'teacher',
    subject: ofLearner,
    merge: latest,
  }),
  /** Stars for work that is never handed in itself: puzzles, and old games against the computer. */
  defineKind({
    kind: 'starsCarried',
    fields: { learnerId: v.nullable(IdSchema), stopId: IdSchema, stars: Stars },
    author: 'learner',
    audience: 'teacher',
    ...everyFactStands,
  }),
  /** The teacher lets a whole class into a stop, whatever comes before it. */
  defineKind({
    kind: 'stopOpened',
    fields: { classId: IdSchema, stopId: IdSchema, open: v.boolean() },
    author: 'teacher',
    audience: 'class',
    subject: (fact) => `${fact.classId} ${fact.stopId}`,
    merge: latest,
  }),
  /** What the teacher's records said of a child when they took their name on this tablet. */
  defineKind({
    kind: 'journeySummary',
    fields: { learnerId: IdSchema, summary: JourneySummarySchema },
    author: 'teacher',
    audience: 'device',
    subject: ofLearner,
    merge: latest,
  }),
] as const

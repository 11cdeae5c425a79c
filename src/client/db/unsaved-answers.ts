import * as v from 'valibot'
import { QuizAnswerSchema, quizTryKeyOf } from '@/core/quiz/answer'
import { AnswerSchema } from '@/core/sums/answer'
import type { LocalKey } from './local-keys'
import { tryOrNull, storageNameOf } from './local-storage'

/** Where it was given, so that it follows the rest of its sitting if the teacher moves that. */
const origin = v.optional(v.string())

/** When the teacher's question was answered: on its room's clock, and on this device's. */
const AnswerTimeSchema = v.object({
  code: v.string(),
  activityId: v.string(),
  atMs: v.number(),
  wallMs: v.number(),
})

export type AnswerTime = v.InferOutput<typeof AnswerTimeSchema>

const UnsavedSkillAnswerSchema = v.object({
  learnerId: v.nullable(v.string()),
  answer: AnswerSchema,
  tryKey: v.string(),
  origin,
  /** The key under which this try was first recorded, with no name. */
  unnamedTryKey: v.optional(v.string()),
  /** Present if the answer counts only once it is known to have come in time. */
  time: v.optional(AnswerTimeSchema),
})

const UnsavedAnswerSchema = v.union([
  UnsavedSkillAnswerSchema,
  v.object({ ...QuizAnswerSchema.entries, origin }),
])

/** An answer that the database has not yet taken. */
export type UnsavedAnswer = v.InferOutput<typeof UnsavedAnswerSchema>

const StoredList = v.fallback(v.pipe(v.string(), v.parseJson(), v.array(UnsavedAnswerSchema)), [])

/** Quiz answers have a list of their own, since an older version drops a list that it cannot read. */
const KEYS = ['unsavedAnswers', 'unsavedQuizAnswers'] as const satisfies LocalKey[]
const keyOf = (unsaved: UnsavedAnswer) => KEYS['quiz' in unsaved ? 1 : 0]

// Each has a quota of its own. Only localStorage outlasts the tab, so it comes first.
const STORAGES = ['localStorage', 'sessionStorage'] as const
type StorageName = (typeof STORAGES)[number]

const readFrom = (storage: StorageName, key: LocalKey) =>
  v.parse(
    StoredList,
    tryOrNull(() => window[storage].getItem(storageNameOf(key))),
  )

function writeTo(storage: StorageName, key: LocalKey, answers: readonly UnsavedAnswer[]): boolean {
  const isWritten = tryOrNull(() => {
    if (answers.length > 0) window[storage].setItem(storageNameOf(key), JSON.stringify(answers))
    else window[storage].removeItem(storageNameOf(key))
    return true
  })
  return isWritten ?? false
}

export const readUnsavedAnswers = (): UnsavedAnswer[] =>
  KEYS.flatMap((key) => STORAGES.flatMap((storage) => readFrom(storage, key)))

/** Keeps an answer through a reload, and returns whether any storage took it. */
export function keepUnsavedAnswer(unsaved: UnsavedAnswer): boolean {
  const key = keyOf(unsaved)
  return STORAGES.some((storage) => writeTo(storage, key, [...readFrom(storage, key), unsaved]))
}

const identityOf = (unsaved: UnsavedAnswer) =>
  JSON.stringify(
    'quiz' in unsaved
      ? [unsaved.learnerId, quizTryKeyOf(unsaved), unsaved.attempt]
      : [unsaved.learnerId, unsaved.tryKey, unsaved.answer.attempt],
  )

/** Call it once the database has the answer, or the answer is found not to count. */
export function releaseUnsavedAnswer(unsaved: UnsavedAnswer): void {
  const key = keyOf(unsaved)
  const isOther = (kept: UnsavedAnswer) => identityOf(kept) !== identityOf(unsaved)
  for (const storage of STORAGES) writeTo(storage, key, readFrom(storage, key).filter(isOther))
}

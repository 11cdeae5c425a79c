import * as v from 'valibot'
import { dictionaryUpTo, IdSchema, listUpTo, textUpTo } from '../schema'

// What a teacher's browser and the server on the same computer say about automatic copies.

/** Long enough that a student cannot wait it out unseen in a lesson. */
export const FORGOTTEN_PIN_WAIT_MS = 10 * 60_000

const MOST_BROWSERS = 10_000
const MOST_FACTS = 100_000
const MOST_ERASED_IDS = 1_000_000
const LONGEST_PATH = 32_767

const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0))

/** Names one browser's database. It becomes part of a file's name. */
export const BrowserIdSchema = v.pipe(textUpTo(16), v.regex(/^[a-z\d]{16}$/))

/** A version vector: for each browser, how many of the changes made in it some records include. */
export const VersionsSchema = dictionaryUpTo(MOST_BROWSERS, BrowserIdSchema, Count)
export type Versions = v.InferOutput<typeof VersionsSchema>

/** The hash that the browser keeps of its PIN, or an empty text. */
const PinHashSchema = textUpTo(64)

/** What is sent beside a backup file. */
export const UploadDetailsSchema = v.object({
  /** It rises with each upload from a browser, so an older state of that browser is recognised. */
  revision: Count,
  versions: VersionsSchema,
  pinHash: PinHashSchema,
})
export type UploadDetails = v.InferOutput<typeof UploadDetailsSchema>

/** Facts that cannot wait for the next whole copy: deletions, and a closing tab's last changes. */
export const AdditionsSchema = v.object({
  facts: listUpTo(MOST_FACTS, v.unknown()),
  /** How many of the browser's own changes the copy includes once it has these facts. */
  version: v.optional(Count, 0),
  pinHash: v.optional(PinHashSchema, ''),
})
export type Additions = v.InferOutput<typeof AdditionsSchema>

/** What opens a copy that has a PIN: the PIN, or the ticket of a finished wait. */
export const UnlockSchema = v.object({
  pin: v.optional(textUpTo(64)),
  ticket: v.optional(textUpTo(64)),
})
export type Unlock = v.InferOutput<typeof UnlockSchema>

export const TicketSchema = v.object({ ticket: textUpTo(64) })
export const SettingSchema = v.object({ isOn: v.boolean() })

const CopySchema = v.object({
  browserId: BrowserIdSchema,
  savedAt: v.number(),
  entries: Count,
  revision: Count,
  versions: VersionsSchema,
  hasPin: v.boolean(),
  /** Another browser's copy includes all of this one. */
  isSuperseded: v.boolean(),
  /** The deleted classes and learners that are kept out of it. */
  erasedIds: listUpTo(MOST_ERASED_IDS, IdSchema),
})
/** A browser's latest copy. */
export type Copy = v.InferOutput<typeof CopySchema>

export const CopyStatusSchema = v.object({
  isOn: v.boolean(),
  folder: textUpTo(LONGEST_PATH),
  copies: listUpTo(MOST_BROWSERS, CopySchema),
})
export type CopyStatus = v.InferOutput<typeof CopyStatusSchema>

/** Each way in which the server refuses, with its HTTP status. */
export const COPY_FAULTS = {
  badRequest: 400,
  wrongPin: 401,
  noCopy: 404,
  turnedOff: 409,
  olderState: 409,
  tooLarge: 413,
  invalidBackup: 422,
  mustWait: 429,
  diskFailed: 500,
  diskFull: 507,
} as const
export type CopyFault = keyof typeof COPY_FAULTS

export const CopyRefusalSchema = v.object({
  error: v.picklist(Object.keys(COPY_FAULTS) as CopyFault[]),
  seconds: v.optional(v.number()),
})

/** Whether the first records include every change that the second do. */
export const includesChanges = (one: Versions, other: Versions): boolean =>
  Object.entries(other).every(([id, count]) => count <= (one[id] ?? 0))

export function mergeVersions(one: Versions, other: Versions): Versions {
  const ids = Object.keys({ ...one, ...other })
  return Object.fromEntries(ids.map((id) => [id, Math.max(one[id] ?? 0, other[id] ?? 0)]))
}

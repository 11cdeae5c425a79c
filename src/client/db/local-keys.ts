import { redactLog, type ErasedIds } from '@/core/facts/erasure'
import type { Log } from '@/core/game/events'
import type { GameDraft } from './game-row'

interface Entry {
  readonly text: string
  /** Empty unless the key has ids. */
  readonly id: string
  /** Whoever last said that they are using the device. */
  readonly deviceLearnerId: string
}

/** What may stay of a stored text once these classes and learners are deleted. Null is nothing. */
type Redact = (entry: Entry, erased: ErasedIds) => string | null

export interface KeyDeclaration {
  /** The key has an entry for each of many things, stored under the key, a full stop and an id. */
  readonly hasIds?: true
  /** Every key that holds a learner's data has this. */
  readonly redact?: Redact
}

const NOT_PERSONAL = {}

/** Names, or belongs to, the device's current learner. */
const OF_CURRENT_LEARNER: KeyDeclaration = {
  redact: ({ text, deviceLearnerId }, erased) => (erased.has(deviceLearnerId) ? null : text),
}

/** A text for each learner, in the form of a URL's query. See `learnerSetting`. */
const BY_LEARNER: KeyDeclaration = {
  redact: ({ text: query }, erased) =>
    new URLSearchParams(
      [...new URLSearchParams(query)].filter(([id]) => !erased.has(id)),
    ).toString(),
}

/** An entry for each learner, stored under their id. */
const FOR_EACH_LEARNER = {
  hasIds: true,
  redact: ({ text, id }, erased) => (erased.has(id) ? null : text),
} as const satisfies KeyDeclaration

/** A JSON list whose items each name a learner in this field. */
const listNaming = (field: string): KeyDeclaration => ({
  redact: ({ text: json }, erased) => {
    const items = JSON.parse(json) as Record<string, string>[]
    return JSON.stringify(items.filter((item) => !erased.has(item[field] ?? '')))
  },
})

const redactDraft: Redact = ({ text: json }, erased) => {
  const { row, ...rest } = JSON.parse(json) as GameDraft
  return JSON.stringify({ ...rest, row: { ...row, log: redactLog(row.log, erased) } })
}

/** A sheet's draft goes with the sheet, and a table's also with its class, its meet or either player. */
const redactSheet: Redact = ({ text: json, id }, erased) => {
  const { ownerIds } = JSON.parse(json) as { ownerIds: string[] }
  return [id, ...ownerIds].some((owner) => erased.has(owner)) ? null : json
}

/** A rehearsal goes with the learner who began it, and may also name a teammate. */
const redactRehearsal: Redact = ({ text: json, id }, erased) => {
  const open = JSON.parse(json) as { log: Log }
  return erased.has(id) ? null : JSON.stringify({ ...open, log: redactLog(open.log, erased) })
}

/** Every key that the app keeps in localStorage, without the `damath.` that each begins with. */
export const LOCAL_KEYS = {
  // The device's settings.
  language: NOT_PERSONAL,
  sound: NOT_PERSONAL,
  faceToFace: NOT_PERSONAL,
  reactions: NOT_PERSONAL,
  camera: NOT_PERSONAL,
  origin: NOT_PERSONAL,

  // Who has the device.
  'session.id': NOT_PERSONAL,
  'session.lastInputAt': NOT_PERSONAL,
  'learner.id': OF_CURRENT_LEARNER,
  'learner.name': OF_CURRENT_LEARNER,
  'learner.session': OF_CURRENT_LEARNER,
  'learner.group': NOT_PERSONAL,
  'visit.count': NOT_PERSONAL,
  'visit.begun': NOT_PERSONAL,
  'visit.answered': NOT_PERSONAL,
  visits: NOT_PERSONAL,

  // Games.
  'plan.damath': NOT_PERSONAL,
  'plan.dama': NOT_PERSONAL,
  'learnerPlans.damath': BY_LEARNER,
  'learnerPlans.dama': BY_LEARNER,
  unfinished: NOT_PERSONAL,
  'unfinished.session': NOT_PERSONAL,
  'unfinished.learners': BY_LEARNER,
  damaSeries: NOT_PERSONAL,
  'damaSeries.session': NOT_PERSONAL,
  'damaSeries.learners': BY_LEARNER,
  rescue: { hasIds: true, redact: redactDraft },
  'editor.lastEdited': NOT_PERSONAL,

  // Contests.
  paperSheet: { hasIds: true, redact: redactSheet },
  openSheet: NOT_PERSONAL,
  rehearsal: { hasIds: true, redact: redactRehearsal },

  // Practice.
  round: FOR_EACH_LEARNER,
  lessonPlace: FOR_EACH_LEARNER,
  unsavedAnswers: listNaming('learnerId'),
  unsavedQuizAnswers: listNaming('learnerId'),
  'sums.recentTries': NOT_PERSONAL,
  'puzzles.helped': BY_LEARNER,
  'puzzles.seenUnnamed': NOT_PERSONAL,
  'puzzles.session': NOT_PERSONAL,
  'smallGames.helped': BY_LEARNER,

  // Rooms and handing in.
  roomServer: NOT_PERSONAL,
  hostKey: NOT_PERSONAL,
  'room.host': { hasIds: true },
  'room.guest': { hasIds: true },
  recentRoom: NOT_PERSONAL,
  recentRoomAt: NOT_PERSONAL,
  confirmedRooms: NOT_PERSONAL,
  roomSums: NOT_PERSONAL,
  roomSet: NOT_PERSONAL,
  roomTournament: NOT_PERSONAL,
  asking: NOT_PERSONAL,
  givenAnswers: listNaming('personId'),
  'handIn.set': NOT_PERSONAL,
  'handIn.awaited': NOT_PERSONAL,
  'handIn.missing': listNaming('learnerId'),

  // The teacher's.
  pin: NOT_PERSONAL,
  'pin.removedAt': NOT_PERSONAL,
  'pin.wrongTries': NOT_PERSONAL,
  'pin.waitBeganAt': NOT_PERSONAL,
  'pin.lockedAt': NOT_PERSONAL,
  'backup.at': NOT_PERSONAL,
  'backup.count': NOT_PERSONAL,
  'teacher.classId': { redact: ({ text }, erased) => (erased.has(text) ? null : text) },
  unsavedPaperMarks: listNaming('learnerId'),
  'classes.keptApart': NOT_PERSONAL,
  'firstRun.step': NOT_PERSONAL,
  'firstRun.lessonPart': NOT_PERSONAL,
  'firstRun.lessonDay': NOT_PERSONAL,
  'addressChange.dismissed': NOT_PERSONAL,
} as const satisfies Record<string, KeyDeclaration>

type Declared = typeof LOCAL_KEYS

export type KeyWithIds = {
  [Key in keyof Declared]: Declared[Key] extends { hasIds: true } ? Key : never
}[keyof Declared]

/** The key of one entry. Code can store under no other. */
export type LocalKey = Exclude<keyof Declared, KeyWithIds> | `${KeyWithIds}.${string}`

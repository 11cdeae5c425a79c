import * as v from 'valibot'
import { LONGEST_NAME } from '../game/players'
import { QuizAnswerSchema } from '../quiz/answer'
import { RecordSchema } from '../record/record'
import { LONGEST_STUDENT_NAME, LRN, SEXES } from '../roster/student'
import { dictionaryUpTo, filledText, IdSchema, listUpTo, textUpTo } from '../schema'
import { AnswerSchema } from '../sums/answer'
import { TOURNAMENT_FIELDS } from '../tournament/facts'
import { GRADES } from '../variants/grades'
import { tryOfAnswer } from './answer-id'
import { ASSIGNMENT_KINDS } from './assignment-kinds'
import { defineKind, everyFactStands, first, latest } from './define-kind'
import { CounterSchema } from './envelope'
import { compareFilings } from './game-filing'
import { ResultSummarySchema } from './game-summary'
import { JOURNEY_KINDS } from './journey-kinds'
import { MEET_KINDS } from './meet-kinds'
import { PLAY_KINDS } from './play-kinds'
import { SHEET_KINDS } from './sheet-kinds'
import { TODAY_KINDS } from './today-kinds'

export const LONGEST_CLASS_NAME = 60
export const LONGEST_POSITION_NAME = 60
export const MOST_MOVED_IDS = 2000

const MOST_ERASED_IDS = 100_000

const teachers = { author: 'teacher', audience: 'teacher' } as const
const learners = { author: 'learner', audience: 'teacher' } as const

/** An edit repeats the whole state of its subject. */
const REGISTER = [
  defineKind({
    kind: 'class',
    fields: { classId: IdSchema, name: filledText(LONGEST_CLASS_NAME), archived: v.boolean() },
    ...teachers,
    subject: (fact) => fact.classId,
    merge: latest,
  }),
  /** The school grade of a class, which chooses its variant. Null is no grade. */
  defineKind({
    kind: 'classGrade',
    fields: { classId: IdSchema, grade: v.nullable(v.picklist(GRADES)) },
    author: 'teacher',
    audience: 'class',
    subject: (fact) => fact.classId,
    merge: latest,
  }),
  defineKind({
    kind: 'student',
    fields: {
      learnerId: IdSchema,
      classId: IdSchema,
      name: filledText(LONGEST_STUDENT_NAME),
      sex: v.nullable(v.picklist(SEXES)),
      lrn: v.nullable(v.pipe(textUpTo(12), v.regex(LRN))),
      /** Where the class list has them. */
      place: CounterSchema,
    },
    ...teachers,
    subject: (fact) => fact.learnerId,
    merge: latest,
  }),
  /** A learner who typed their own name. */
  defineKind({
    kind: 'guest',
    fields: { learnerId: IdSchema, name: filledText(LONGEST_NAME) },
    ...learners,
    subject: (fact) => fact.learnerId,
    merge: latest,
  }),
  /** A guest's work counts for this student. Null gives it back. */
  defineKind({
    kind: 'assigned',
    fields: { learnerId: IdSchema, studentId: v.nullable(IdSchema) },
    ...teachers,
    subject: (fact) => fact.learnerId,
    merge: latest,
    erasedWith: (fact) => fact.studentId,
  }),
  /** Two classes, or two students, were one all along. `fromId` is now another id of `intoId`. */
  defineKind({
    kind: 'joined',
    fields: { fromId: IdSchema, intoId: IdSchema },
    ...teachers,
    ...everyFactStands,
  }),
  /** Cancels every earlier `joined` fact with this `fromId`. */
  defineKind({
    kind: 'separated',
    fields: { fromId: IdSchema },
    ...teachers,
    subject: (fact) => fact.fromId,
    merge: latest,
    backupFormat: 2,
  }),
  /**
   * Work stored under `fromId` was done by `toId`, or is struck from their record. It outlives both
   * students, so that work which arrives again is kept or erased with the right one.
   */
  defineKind({
    kind: 'workMoved',
    fields: {
      fromId: IdSchema,
      /** The ids of facts, games or sittings. The latest fact to list one decides it. */
      workIds: listUpTo(MOST_MOVED_IDS, IdSchema),
      toId: IdSchema,
      struck: v.boolean(),
    },
    ...teachers,
    ...everyFactStands,
    backupFormat: 2,
  }),
] as const

const TEACHING = [
  defineKind({
    kind: 'absence',
    fields: { learnerId: IdSchema, day: v.pipe(textUpTo(10), v.isoDate()), absent: v.boolean() },
    ...teachers,
    subject: (fact) => `${fact.day} ${fact.learnerId}`,
    merge: latest,
  }),
  /** These classes and learners are deleted for good. */
  defineKind({
    kind: 'erased',
    fields: {
      ids: listUpTo(MOST_ERASED_IDS, IdSchema),
      /** The place in a class list that a deleted student had. */
      vacancy: v.optional(v.object({ classId: IdSchema, place: CounterSchema })),
    },
    ...teachers,
    ...everyFactStands,
  }),
  /** A position from the editor, as the query of the editor's link. */
  defineKind({
    kind: 'position',
    fields: {
      positionId: IdSchema,
      name: filledText(LONGEST_POSITION_NAME),
      query: dictionaryUpTo(32, filledText(64), filledText(1000)),
      removed: v.boolean(),
    },
    ...teachers,
    subject: (fact) => fact.positionId,
    merge: latest,
  }),
  /** A result that the teacher typed in a deleted class's tournament, for a student who had left. */
  defineKind({
    kind: 'resultKept',
    fields: {
      learnerId: IdSchema,
      pairingId: IdSchema,
      /** The game that this result takes the place of, if one was played in the app. */
      gameFactId: v.nullable(IdSchema),
      /** Null for a forfeit. */
      summary: v.nullable(ResultSummarySchema),
    },
    ...teachers,
    subject: (fact) => `${fact.pairingId} ${fact.learnerId}`,
    merge: latest,
    backupFormat: 2,
  }),
] as const

const WORK = [
  defineKind({
    kind: 'answer',
    fields: { learnerId: v.nullable(IdSchema), answer: AnswerSchema },
    ...learners,
    subject: (fact) => `${tryOfAnswer(fact.id)} ${fact.learnerId ?? ''}`,
    // Two tablets share no clock, and a child who meets a question again has seen its answer.
    merge: (one, other) =>
      Number(other.answer.right) - Number(one.answer.right) || first(one, other),
  }),
  defineKind({
    kind: 'quizAnswer',
    fields: QuizAnswerSchema.entries,
    ...learners,
    subject: (fact) => `${tryOfAnswer(fact.id)} ${fact.learnerId ?? ''}`,
    // A test shows no marks, so its earlier answer stands, right or wrong. Counters from two tablets
    // cannot say which that is, and their clocks usually can.
    merge: (one, other) =>
      (one.quiz.kind === 'test' && other.quiz.kind === 'test'
        ? other.at - one.at
        : Number(other.right) - Number(one.right)) || first(one, other),
  }),
  defineKind({
    kind: 'game',
    fields: {
      gameId: IdSchema,
      pairingId: v.optional(IdSchema),
      /** A room's server recorded it, and the teacher's device collected it from there. */
      refereed: v.optional(v.literal(true)),
      record: RecordSchema,
    },
    ...learners,
    subject: (fact) => fact.id,
    merge: compareFilings,
  }),
  defineKind({
    kind: 'puzzleSolved',
    fields: {
      learnerId: v.nullable(IdSchema),
      puzzleId: IdSchema,
      /** At the first try, with no hint. */
      unaided: v.boolean(),
    },
    author: 'learner',
    audience: 'device',
    ...everyFactStands,
  }),
] as const

/** What all of a tournament's kinds declare alike. Each fact also names the class that holds it. */
const ofTournament = <const Kind extends keyof typeof TOURNAMENT_FIELDS>(kind: Kind) => ({
  kind,
  fields: Object.assign({ tournamentId: IdSchema, classId: IdSchema }, TOURNAMENT_FIELDS[kind]),
  ...teachers,
  subject: (fact: { tournamentId: string }) => fact.tournamentId,
})

const TOURNAMENTS = [
  defineKind({ ...ofTournament('tournamentOpened'), merge: first }),
  defineKind({ ...ofTournament('tournamentOpenedInFormat'), merge: first }),
  defineKind({ ...ofTournament('tournamentRankingSet'), merge: latest }),
  defineKind({ ...ofTournament('tournamentNamed'), merge: latest }),
  defineKind({ ...ofTournament('tournamentLengthSet'), merge: latest }),
  defineKind({ ...ofTournament('tournamentTieBreaksSet'), merge: first }),
  defineKind({ ...ofTournament('tournamentDeleted'), merge: first }),
  defineKind({ ...ofTournament('entrantsSet'), ...everyFactStands }),
  defineKind({ ...ofTournament('roundPublished'), ...everyFactStands }),
  defineKind({ ...ofTournament('roundAmended'), ...everyFactStands }),
  defineKind({ ...ofTournament('roundTakenBack'), ...everyFactStands }),
  defineKind({
    ...ofTournament('resultTyped'),
    subject: (fact) => `${fact.tournamentId} ${fact.pairingId}`,
    merge: latest,
  }),
] as const

/** Every kind of fact that this version reads. */
export const KINDS = [
  ...REGISTER,
  ...TEACHING,
  ...TODAY_KINDS,
  ...WORK,
  ...PLAY_KINDS,
  ...JOURNEY_KINDS,
  ...ASSIGNMENT_KINDS,
  ...TOURNAMENTS,
  ...MEET_KINDS,
  ...SHEET_KINDS,
] as const

/** The kinds that say who is who, and whose work is whose. */
export const REGISTER_KINDS = REGISTER.map(({ kind }) => kind)

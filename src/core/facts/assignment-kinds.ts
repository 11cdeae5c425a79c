import * as v from 'valibot'
import { ITEM_MISTAKES } from '../quiz/mistakes'
import { OBJECTIVE_IDS } from '../quiz/objectives'
import { ItemIndexSchema, MOST_ITEMS, QuizSchema, TEST_FORMS } from '../quiz/quiz'
import { filledText, IdSchema, listUpTo, textUpTo } from '../schema'
import { DAMATH_VARIANTS } from '../variants/variants'
import { defineKind, first, latest } from './define-kind'
import { WallTimeSchema } from './envelope'

export const LONGEST_ASSIGNMENT_NAME = 60
const LONGEST_PAPER_ANSWER = 64
const MOST_ASSIGNED_GAMES = 10
export const MEDIA = ['tablets', 'paper'] as const
export const TICKET_LENGTH = 8

const MOST_TICKETS = 5000

const integerIn = (least: number, most: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most))

const [SetSchema, , PracticeSchema, TestFormSchema] = QuizSchema.options
const FormSchema = integerIn(0, TEST_FORMS - 1)
const TicketsSchema = listUpTo(MOST_TICKETS, filledText(TICKET_LENGTH))

/** The pattern alone lets in days such as 31 February. */
const isRealDay = (day: string) => new Date(day).getUTCDate() === Number(day.slice(-2))

export const DueDaySchema = v.pipe(textUpTo(10), v.isoDate(), v.check(isRealDay))

/** What an assignment asks for. It never changes once the assignment is made. */
export const AssignedWorkSchema = v.variant('kind', [
  v.object({ kind: v.literal('lesson'), objective: v.picklist(OBJECTIVE_IDS) }),
  PracticeSchema,
  SetSchema,
  v.omit(TestFormSchema, ['form']),
  v.object({
    kind: v.literal('games'),
    variant: v.picklist(DAMATH_VARIANTS),
    count: integerIn(1, MOST_ASSIGNED_GAMES),
  }),
])

export type AssignedWork = v.InferOutput<typeof AssignedWorkSchema>

const PaperMarkSchema = v.variant('kind', [
  /** Nothing has been entered, or what was entered has been cleared. */
  v.object({ kind: v.literal('blank') }),
  v.object({ kind: v.literal('absent') }),
  v.object({ kind: v.literal('total'), score: integerIn(0, MOST_ITEMS) }),
  /** Every question that is not listed was right. */
  v.object({
    kind: v.literal('questions'),
    wrong: listUpTo(
      MOST_ITEMS,
      v.object({
        index: ItemIndexSchema,
        given: v.optional(filledText(LONGEST_PAPER_ANSWER)),
        mistake: v.optional(v.picklist(ITEM_MISTAKES)),
      }),
    ),
  }),
])

export type PaperMark = v.InferOutput<typeof PaperMarkSchema>

/** What both the teacher and the tablets know of an assignment. */
const SHARED_FIELDS = {
  assignmentId: IdSchema,
  classId: IdSchema,
  /** Empty for one that is called after its work, in each reader's language. */
  name: textUpTo(LONGEST_ASSIGNMENT_NAME),
  work: AssignedWorkSchema,
  /** When it was first made. Assignments are listed in this order. */
  setAt: WallTimeSchema,
  due: v.nullable(DueDaySchema),
  /** It is for whoever is in the class, and not for chosen students. */
  forEveryone: v.boolean(),
  /** Students may see the marks of this test. */
  released: v.boolean(),
  status: v.picklist(['open', 'closed', 'removed']),
}

const teachers = { author: 'teacher', audience: 'teacher' } as const

const ofStudent = (fact: { assignmentId: string; learnerId: string }) =>
  `${fact.assignmentId} ${fact.learnerId}`

export const ASSIGNMENT_KINDS = [
  /** The teacher's own record. Tablets get an `assignmentNotice` that is derived from it. */
  defineKind({
    kind: 'assignment',
    fields: { ...SHARED_FIELDS, medium: v.picklist(MEDIA) },
    ...teachers,
    subject: (fact) => fact.assignmentId,
    merge: latest,
  }),
  /** Whether a student is among an assignment's chosen ones, and which form of a test is theirs. */
  defineKind({
    kind: 'assignee',
    fields: { assignmentId: IdSchema, learnerId: IdSchema, chosen: v.boolean(), form: FormSchema },
    ...teachers,
    subject: ofStudent,
    merge: latest,
  }),
  defineKind({
    kind: 'paperMark',
    fields: {
      assignmentId: IdSchema,
      learnerId: IdSchema,
      form: FormSchema,
      mark: PaperMarkSchema,
    },
    ...teachers,
    subject: ofStudent,
    merge: latest,
  }),
  /** What a tablet is told. It names students only by tickets, which differ for each assignment. */
  defineKind({
    kind: 'assignmentNotice',
    fields: {
      ...SHARED_FIELDS,
      /** The tickets of those who have each form. Work that is no test has one form. */
      forms: listUpTo(TEST_FORMS, TicketsSchema),
      finished: TicketsSchema,
    },
    author: 'teacher',
    audience: 'class',
    subject: (fact) => fact.assignmentId,
    // Between the teacher's edits, only the list of those who have finished changes, and it grows.
    merge: (one, other) =>
      one.counter - other.counter ||
      one.finished.length - other.finished.length ||
      latest(one, other),
  }),
  /** A learner played a game for an assignment to its end, and worked out its scores. */
  defineKind({
    kind: 'assignedGame',
    fields: { assignmentId: IdSchema, learnerId: IdSchema, gameId: IdSchema },
    author: 'learner',
    audience: 'teacher',
    subject: (fact) => `${fact.gameId} ${fact.learnerId}`,
    merge: first,
  }),
] as const

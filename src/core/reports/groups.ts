import type { LessonId } from '../curriculum/units'
import { TRIES_TO_JUDGE } from '../drills/mastery'
import { grouped } from '../grouped'
import { ITEM_MISTAKES, type ItemMistake } from '../quiz/mistakes'
import { countRightTries, lessonRecordsOf, type Evidence, type FirstTry } from './evidence'
import { habitsOf, type Habit } from './habits'

const MOST_RETEACH_GROUPS = 4
/** Whether a student is ready goes by this many of their latest tries, and by no fewer than the least. */
export const READINESS = { tries: 20, leastTries: 5, percent: 75 } as const
/** How long a student stays where the teacher put them. */
export const CHOICE_DAYS = 14

/** What a student needs, if it is not help with one mistake. `unknown` is too little work to tell. */
export const STANDINGS = ['practice', 'ready', 'unknown'] as const

export type SkillStanding = (typeof STANDINGS)[number]

/** Stored choices name these. The last group is `mixed` if it has to hold several standings. */
export type GroupId = ItemMistake | SkillStanding | 'mixed'

const GROUP_IDS: readonly GroupId[] = [...ITEM_MISTAKES, ...STANDINGS, 'mixed']

export const findGroupId = (text: unknown): GroupId | undefined =>
  GROUP_IDS.find((id) => id === text)

export const mistakeOfGroup = (id: GroupId): ItemMistake | undefined =>
  ITEM_MISTAKES.find((mistake) => mistake === id)

export interface Member extends Evidence {
  readonly habits: readonly Habit[]
  readonly standing: SkillStanding
  /** Of the tries that decide the standing. */
  readonly right: number
  readonly tried: number
  /** The teacher put them in this group. */
  readonly isMoved: boolean
}

export interface Group {
  readonly id: GroupId
  /** In the order of the class list. */
  readonly members: readonly Member[]
  /** The lesson in which its mistake is made most, or in which those who need practice are weakest. */
  readonly lessonId: LessonId | null
  /** A wrong answer that one of them wrote, if any was kept. */
  readonly example: FirstTry['written']
}

/** What one student's own tries say, whatever group they are in. */
function memberOf(evidence: Evidence): Member {
  const latest = evidence.tries.slice(-READINESS.tries)
  const [right, tried, habits] = [countRightTries(latest), latest.length, habitsOf(evidence.tries)]
  const needsPractice = habits.length > 0 || 100 * right < READINESS.percent * tried
  const isUnknown = habits.length === 0 && tried < READINESS.leastTries
  const standing = isUnknown ? 'unknown' : needsPractice ? 'practice' : 'ready'
  return { ...evidence, habits, standing, right, tried, isMoved: false }
}

/** The groups that would help a student, the best first. */
function needsOf({ habits, standing }: Member): GroupId[] {
  if (habits.length > 0) return habits.map(({ mistake }) => mistake)
  return standing === 'practice' ? ['practice'] : []
}

/** Takes the need that the most students have, and then that of the most among the others, and so on. */
function commonestNeeds(members: readonly Member[]): GroupId[] {
  const needs: GroupId[] = []
  let unhelped = members.map(needsOf)
  while (needs.length < MOST_RETEACH_GROUPS - 1) {
    const [commonest] = [...grouped(unhelped.flat(), (need) => need).values()].sort(
      (one, other) => other.length - one.length,
    )
    if (!commonest) break
    const [need] = commonest
    needs.push(need)
    unhelped = unhelped.filter((own) => !own.includes(need))
  }
  return needs
}

function suggestedGroups(members: readonly Member[]): Map<Member, GroupId> {
  const needs = commonestNeeds(members)
  const wished = members.map((member) => {
    const need = needsOf(member).find((one) => needs.includes(one))
    return [member, need ?? member.standing] as const
  })
  const mustMix = new Set(wished.map(([, id]) => id)).size > MOST_RETEACH_GROUPS
  return new Map(
    wished.map(([member, id]) => [member, mustMix && !needs.includes(id) ? 'mixed' : id]),
  )
}

/** Today may be on the projector while someone has yet to sit a test, so a test's questions stay off it. */
const latestWritten = (tries: readonly FirstTry[]) =>
  tries.filter(({ written }) => written?.given && written.quiz.kind !== 'test').at(-1)?.written

function groupOf(id: GroupId, members: readonly Member[]): Group {
  const mistake = mistakeOfGroup(id)
  if (mistake) {
    const made = members.flatMap(({ tries }) => tries.filter((one) => one.mistake === mistake))
    const [inLesson] = [...grouped(made, ({ lessonId }) => lessonId).values()].sort(
      (one, other) => other.length - one.length,
    )
    const example = latestWritten(inLesson ?? [])
    return { id, members, lessonId: inLesson?.[0].lessonId ?? null, example }
  }
  const weak = members.filter(({ standing }) => id === 'practice' || standing === 'practice')
  const lessonId = (id !== 'ready' && lessonRecordsOf(weak, TRIES_TO_JUDGE)[0]?.lessonId) || null
  const missed = members
    .flatMap(({ tries }) => tries)
    .filter((one) => one.lessonId === lessonId && !one.right)
  return { id, members, lessonId, example: id === 'practice' ? latestWritten(missed) : undefined }
}

const rankOf = ({ id }: Group) => (mistakeOfGroup(id) ? 0 : GROUP_IDS.indexOf(id))

/**
 * At most four groups, with every student in exactly one. `choices` holds the teacher's moves by
 * student. A move changes nobody else's group, and lapses if its group is no longer suggested.
 */
export function reteachGroupsOf(
  evidence: readonly Evidence[],
  choices: ReadonlyMap<string, GroupId> = new Map(),
): Group[] {
  const suggested = suggestedGroups(evidence.map(memberOf))
  const offered = new Set(suggested.values())
  const placed = [...suggested].map(([member, id]) => {
    const chosen = choices.get(member.student.id)
    return chosen && offered.has(chosen)
      ? { id: chosen, member: { ...member, isMoved: true } }
      : { id, member }
  })
  return [...grouped(placed, ({ id }) => id)]
    .map(([id, own]) =>
      groupOf(
        id,
        own.map(({ member }) => member),
      ),
    )
    .sort((one, other) => rankOf(one) - rankOf(other) || (one.id < other.id ? -1 : 1))
}

/** Groups say nothing until someone has done enough work. */
export const hasEvidence = (groups: readonly Group[]): boolean =>
  groups.some(({ id }) => id !== 'unknown')

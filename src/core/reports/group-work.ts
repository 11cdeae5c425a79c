import type { WorkRequest } from '../assignments/work'
import type { Lesson, LessonId } from '../curriculum/units'
import { ROUND_LENGTH } from '../drills/drill'
import { reteachLinks } from '../drills/drill-link'
import type { Item } from '../quiz/item'
import { exampleAmong, exampleOf, itemsOf, quickExampleOf } from '../quiz/items'
import { isJumpMistake } from '../quiz/mistakes'
import type { Mistake } from '../sums/mistake'
import { mistakeOfGroup, type Group } from './groups'

const GAMES_WHEN_READY = 2
/** A set that is aimed at a mistake shows it at once, if it can at all. */
const QUESTIONS_SEARCHED = 3

export interface GroupExample {
  readonly item: Item
  /** Null for a question that only shows what the group will practise. */
  readonly given: string | null
  /** A student in the group wrote it. Otherwise it is what the group's mistake would give. */
  readonly isWritten: boolean
}

export interface GroupWork {
  readonly lessonId: LessonId
  readonly work: WorkRequest
  readonly example: GroupExample | null
}

function writtenExample({ example }: Group): GroupExample | null {
  const item = example && itemsOf(example.quiz)[example.index]
  return item ? { item, given: example.given, isWritten: true } : null
}

/** A set of jumps, for a mistake that a game brings out and no lesson's questions do. */
function setAgainst(mistake: Mistake, { members }: Group, seed: number) {
  const [skill, ...others] = members
    .flatMap(({ tries }) => tries)
    .flatMap((one) => (one.mistake === mistake && one.skill) || [])
  if (!skill) return null
  const { code } = reteachLinks([skill, ...others], mistake, seed)
  const work = { kind: 'set', code, count: ROUND_LENGTH } as const
  return { work, example: exampleAmong(itemsOf({ ...work, count: QUESTIONS_SEARCHED }), mistake) }
}

/** One question of a lesson, for a group whose wrong answers were not kept. */
function plainExample(objective: LessonId, seed: number): GroupExample | null {
  const [item] = itemsOf({ kind: 'practice', objective, count: 1, seed })
  return item ? { item, given: null, isWritten: false } : null
}

/** What to teach a group and what to set it. One with no lesson of its own takes the class's. */
export function workForGroup(group: Group, classLesson: Lesson, seed: number): GroupWork {
  const [mistake, lessonId] = [mistakeOfGroup(group.id), group.lessonId ?? classLesson.id]
  if (group.id === 'ready') {
    const work = { kind: 'games', variant: classLesson.variant, count: GAMES_WHEN_READY } as const
    return { lessonId, work, example: null }
  }
  const work = { kind: 'practice', objective: lessonId, count: ROUND_LENGTH, mistake } as const
  const written = writtenExample(group)
  if (!mistake) return { lessonId, work, example: written ?? plainExample(lessonId, seed) }
  if (written && group.example?.quiz.kind !== 'set') return { lessonId, work, example: written }

  const ofLesson = (isJumpMistake(mistake) ? quickExampleOf : exampleOf)(lessonId, mistake, seed)
  const set = !ofLesson && isJumpMistake(mistake) ? setAgainst(mistake, group, seed) : null
  const likely = ofLesson ?? set?.example
  const example = written ?? (likely ? { ...likely, isWritten: false } : null)
  return { lessonId, work: set?.work ?? work, example }
}

import type { Student } from '../classroom/register'
import { ROUND_LENGTH } from '../drills/drill'
import { skillsTried } from './heat-map'
import { scoreboardRowOf } from './scoreboard'
import { countRight, type StudentWork } from './work'

/** A column of the scoreboard, or one drill set by its code. */
export type RawScoreMeasure = 'right' | 'points' | 'mastered' | { readonly set: string }

/** One column of the class record. Nothing in it is transmuted. */
export interface RawScores {
  readonly highestPossible: number
  /** In the order of the class list. Null for a student who did none of it, which is not a 0. Text marks an absence. */
  readonly scores: readonly { readonly student: Student; readonly score: number | string | null }[]
}

const most = (counts: readonly number[]) => Math.max(0, ...counts)

/** The right answers among each student's first `outOf`, or among as many as anyone tried. */
function answerScores(works: readonly StudentWork[], outOf?: number): RawScores {
  const highestPossible = outOf ?? most(works.map(({ answers }) => answers.length))
  return {
    highestPossible,
    scores: works.map(({ student, answers }) => ({
      student,
      score: answers.length > 0 ? countRight(answers.slice(0, highestPossible)) : null,
    })),
  }
}

/** Points, out of a win in as many games as anyone played. */
function pointScores(works: readonly StudentWork[]): RawScores {
  const rows = works.map(scoreboardRowOf)
  return {
    highestPossible: most(rows.map(({ games }) => games)),
    scores: rows.map(({ student, games, points }) => ({ student, score: games ? points : null })),
  }
}

/** Skills mastered, out of those that anyone tried. */
function masteryScores(works: readonly StudentWork[]): RawScores {
  const rows = works.map(scoreboardRowOf)
  return {
    highestPossible: skillsTried(rows).length,
    scores: rows.map(({ student, tried, mastered }) => ({
      student,
      score: tried ? mastered : null,
    })),
  }
}

/** Whether the first try at each question was right, by its index. Doing it again changes nothing. */
function firstTries({ answers }: StudentWork, set: string): Map<number, boolean> {
  const tries = new Map<number, boolean>()
  for (const { answer } of answers) {
    const { index, right } = answer
    if (answer.set === set && index !== undefined && !tries.has(index)) tries.set(index, right)
  }
  return tries
}

/** Right among a set's first `outOf` questions: one round, or as far as anyone got in a sprint. */
function setScores(works: readonly StudentWork[], set: string, outOf?: number): RawScores {
  const all = works.map((work) => ({ student: work.student, tries: [...firstTries(work, set)] }))
  const reached = most(all.flatMap(({ tries }) => tries.map(([index]) => index + 1)))
  const highestPossible = outOf ?? Math.max(ROUND_LENGTH, reached)
  return {
    highestPossible,
    scores: all.map(({ student, tries }) => {
      const counted = tries.filter(([index, right]) => right && index < highestPossible)
      return { student, score: tries.length > 0 ? counted.length : null }
    }),
  }
}

/** `outOf` limits a count of answers. */
export function rawScoresOf(
  works: readonly StudentWork[],
  measure: RawScoreMeasure,
  outOf?: number,
): RawScores {
  if (measure === 'points') return pointScores(works)
  if (measure === 'mastered') return masteryScores(works)
  if (measure === 'right') return answerScores(works, outOf)
  return setScores(works, measure.set, outOf)
}

/** What can be scored. The drill sets that anyone answered come last, the latest of them first. */
export function rawScoreMeasuresOf(works: readonly StudentWork[]): RawScoreMeasure[] {
  const latest = new Map<string, number>()
  for (const { at, answer } of works.flatMap(({ answers }) => answers)) {
    if (answer.set) latest.set(answer.set, Math.max(at, latest.get(answer.set) ?? 0))
  }
  const sets = [...latest].sort(([, one], [, other]) => other - one).map(([set]) => ({ set }))
  return ['right', 'points', 'mastered', ...sets]
}

/** A line for every student, blank or not, so that a paste stays level with the names. */
export function writeColumn(scores: RawScores['scores']): string {
  return scores.map(({ score }) => `${score ?? ''}\r\n`).join('')
}

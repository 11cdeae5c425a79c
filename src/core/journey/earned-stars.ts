import { lessonForSkill } from '../curriculum/units'
import { RECENT_TRIES, RIGHT_TO_MASTER } from '../drills/mastery'
import type { AnswerFact } from '../facts/fact'
import type { QuizRun } from '../facts/quiz-runs'
import { grouped } from '../grouped'
import { quizKeyOf } from '../quiz/quiz'
import { ISLAND_MATCHES } from '../small-games/island-match'
import { partsOf, TOPIC_OF_OPERATOR, type Skill, type Topic } from '../sums/skill'
import { DAMATH_VARIANTS } from '../variants/variants'
import { opponentStopId, smallGameStopId } from './islands'
import { starsForCheck, type Stars } from './stars'
import type { JourneyWork } from './work'

/** The stars of each stop that has any, by its id. */
export type StarsByStop = ReadonlyMap<string, Stars>

export type Award = readonly [stopId: string, stars: Stars]

const OPERATIONS: readonly Topic[] = Object.values(TOPIC_OF_OPERATOR)

interface Check {
  readonly lessonId: string
  readonly stars: Stars
  readonly run: QuizRun
}

/** A check whose questions were met before is left out, since its answers have been shown. */
export function finishedChecks(runs: readonly QuizRun[]): Check[] {
  return [...grouped(runs, ({ quiz }) => quizKeyOf(quiz)).values()].flatMap(([run]) => {
    if (run.quiz.kind !== 'check' || !run.finished) return []
    const right = run.answers.filter((answer) => answer?.right && !answer.helped).length
    return { lessonId: run.quiz.objective, stars: starsForCheck(right, run.count), run }
  })
}

/** The best stretch ever counts, so a bad day takes nothing away. The third star needs the check. */
function starsForSkill(tries: readonly AnswerFact[]): Stars {
  let [right, best] = [0, 0]
  for (const [index, { answer }] of tries.entries()) {
    right += Number(answer.right) - Number(tries[index - RECENT_TRIES]?.answer.right ?? 0)
    best = Math.max(best, right)
  }
  return best === RECENT_TRIES ? 2 : best >= RIGHT_TO_MASTER ? 1 : 0
}

/** The lesson that mastery of a skill stands for. Doubling, chains and tallies stand for none. */
export const lessonShownBy = (skill: Skill) =>
  OPERATIONS.includes(partsOf(skill).topic) ? lessonForSkill(skill) : undefined

function skillAwards(answers: readonly AnswerFact[]): Award[] {
  const firstTries = answers.filter(({ answer }) => answer.attempt === 1)
  const triesBySkill = [...grouped(firstTries, ({ answer }) => answer.skill)]
  return triesBySkill.flatMap(([skill, tries]): Award[] => {
    const lesson = lessonShownBy(skill)
    return lesson ? [[lesson.id, starsForSkill(tries)]] : []
  })
}

/** A stronger opponent stands for the island's own. */
export const isIslandOpponent = (variant: string, level: number): boolean =>
  DAMATH_VARIANTS.some((id) => id === variant && level >= ISLAND_MATCHES[id].level)

/** The best result at each stop stands, so more work can only add stars. */
export function earnedStars(work: JourneyWork): StarsByStop {
  const awards: Award[] = [
    ...finishedChecks(work.runs).map(({ lessonId, stars }): Award => [lessonId, stars]),
    ...skillAwards(work.answers),
    ...work.smallGames.map(({ variant, game, stars }): Award => [
      smallGameStopId(variant, game),
      stars,
    ]),
    ...work.matches
      .filter(({ variant, level }) => isIslandOpponent(variant, level))
      .map(({ variant, stars }): Award => [opponentStopId(variant), stars]),
    ...work.carried.map(({ stopId, stars }): Award => [stopId, stars]),
    ...Object.entries(work.told?.summary.stars ?? {}),
  ]
  const best = new Map<string, Stars>()
  for (const [id, stars] of awards) if (stars > (best.get(id) ?? 0)) best.set(id, stars)
  return best
}

export const totalOf = (stars: StarsByStop): number =>
  [...stars.values()].reduce<number>((total, each) => total + each, 0)

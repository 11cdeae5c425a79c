import { LESSONS } from '../curriculum/units'
import { DAMATH_VARIANTS } from '../variants/variants'
import { DAILY_GOAL } from './daily-goal'
import { totalOf, type StarsByStop } from './earned-stars'
import { smallGameStopId, stopsOf } from './islands'
import { MOST_STARS } from './stars'
import type { JourneyWork } from './work'

interface Achievements {
  readonly work: JourneyWork
  readonly stars: StarsByStop
  /** The number of right answers on each day that had any. */
  readonly dailyCounts: readonly number[]
}

const onAnyIsland = DAMATH_VARIANTS.some.bind(DAMATH_VARIANTS)

/** More work never undoes any of these, and none asks for days in a row. */
const RULES = {
  firstCapture: ({ stars }) => onAnyIsland((id) => stars.has(smallGameStopId(id, 'first'))),
  allRight: ({ stars }) => LESSONS.some(({ id }) => stars.get(id) === MOST_STARS),
  dailyGoal: ({ dailyCounts }) => dailyCounts.some((count) => count >= DAILY_GOAL),
  threeDays: ({ dailyCounts }) => dailyCounts.length >= 3,
  crowned: ({ stars }) => onAnyIsland((id) => stars.has(smallGameStopId(id, 'dama'))),
  winner: ({ work }) => work.matches.some(({ verdict }) => verdict === 'win'),
  explorer: ({ stars }) => onAnyIsland((id) => stopsOf(id).every((stop) => stars.has(stop.id))),
  fiftyStars: ({ stars }) => totalOf(stars) >= 50,
} as const satisfies Record<string, (achievements: Achievements) => boolean>

export type Badge = keyof typeof RULES

export const BADGES = Object.keys(RULES) as Badge[]

export function badgesFor(achievements: Achievements): Badge[] {
  const told = achievements.work.told?.summary.badges ?? []
  return BADGES.filter((badge) => told.includes(badge) || RULES[badge](achievements))
}

import type { Lesson } from '../curriculum/units'
import type { JourneySummary } from '../facts/journey-kinds'
import { variantForGrade, type Grade } from '../variants/grades'
import { DAMATH_VARIANTS, type DamathVariantId } from '../variants/variants'
import { findAnimal, type Animal } from './animals'
import { badgesFor, type Badge } from './badges'
import { goalTokens, rightByDay, type DayOf } from './daily-goal'
import { earnedStars, type StarsByStop } from './earned-stars'
import { stopsOf, type Stop } from './islands'
import { dueReview } from './review'
import { MOST_STARS, type Stars } from './stars'
import type { JourneyWork } from './work'

/** One child's progress. It is always derived, and never stored. */
export interface Journey {
  readonly animal?: Animal
  /** The class's, if it has one. Otherwise the child's own choice. */
  readonly grade?: Grade
  readonly stars: StarsByStop
  readonly badges: readonly Badge[]
  /** Today, and a token for each right answer that counts toward its goal. */
  readonly goal: { readonly day: string; readonly tokens: readonly string[] }
  readonly review?: Lesson
}

interface Calendar {
  readonly nowMs: number
  readonly dayOf: DayOf
}

export interface PathStop {
  readonly stop: Stop
  readonly stars: Stars
  /** A child reaches a stop that is not open by testing out of it. */
  readonly isOpen: boolean
}

/** How far one child is along one island. */
export interface IslandProgress {
  readonly variant: DamathVariantId
  readonly path: readonly PathStop[]
  /** The first stop with no star. There is none on a finished island. */
  readonly next?: Stop
  readonly stars: number
  readonly mostStars: number
}

export function journeyOf(
  work: JourneyWork,
  { nowMs, dayOf }: Calendar,
  classGrade?: Grade,
): Journey {
  const { choices, told } = work
  const choice = choices.at(-1)
  const stars = earnedStars(work)
  const day = dayOf(nowMs)
  return {
    animal: findAnimal(choice?.animal ?? told?.summary.animal),
    grade: classGrade ?? choice?.grade ?? told?.summary.grade ?? undefined,
    stars,
    badges: badgesFor({ work, stars, dailyCounts: [...rightByDay(work, dayOf).values()] }),
    goal: { day, tokens: goalTokens(work, dayOf, day) },
    review: dueReview(work, stars, nowMs),
  }
}

export function journeySummaryOf({
  animal,
  grade,
  stars,
  badges,
  goal,
  review,
}: Journey): JourneySummary {
  const earned = [...stars].flatMap(([id, count]) => (count === 0 ? [] : [[id, count] as const]))
  return {
    animal: animal ?? null,
    grade: grade ?? null,
    stars: Object.fromEntries(earned),
    badges: [...badges],
    ...(goal.tokens.length > 0 && { goal: { day: goal.day, tokens: [...goal.tokens] } }),
    ...(review && { reviewId: review.id }),
  }
}

/** A stop is open if it is the first, has a star, follows one that has, or the teacher opened it. */
export function islandProgress(
  variant: DamathVariantId,
  earned: StarsByStop,
  openedIds: ReadonlySet<string> = new Set(),
): IslandProgress {
  const path = stopsOf(variant).map((stop, place, stops): PathStop => {
    const before = stops[place - 1]
    const stars = earned.get(stop.id) ?? 0
    return {
      stop,
      stars,
      isOpen: !before || stars > 0 || earned.has(before.id) || openedIds.has(stop.id),
    }
  })
  return {
    variant,
    path,
    next: path.find(({ stars }) => stars === 0)?.stop,
    stars: path.reduce((total, { stars }) => total + stars, 0),
    mostStars: path.length * MOST_STARS,
  }
}

export const islandAfter = (variant: DamathVariantId, steps = 1): DamathVariantId | undefined =>
  DAMATH_VARIANTS[DAMATH_VARIANTS.indexOf(variant) + steps]

/** The island of the child's grade, until they have finished it and set foot on the next. */
export function homeIsland({ grade, stars }: Journey): DamathVariantId {
  let variant = variantForGrade(grade ?? 1)
  for (let after = islandAfter(variant); after; after = islandAfter(after)) {
    if (islandProgress(variant, stars).next || islandProgress(after, stars).stars === 0) break
    variant = after
  }
  return variant
}

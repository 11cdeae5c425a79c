import { unitOf, type Lesson } from '../curriculum/units'
import type { EngineLevel } from '../search/levels'
import { ISLAND_MATCHES } from '../small-games/island-match'
import { SMALL_GAME_KINDS, type SmallGameKind } from '../small-games/spec'
import type { DamathVariantId } from '../variants/variants'

/** One place on an island's path. Stored facts name its id, so none may change. */
export type Stop = { readonly id: string; readonly variant: DamathVariantId } & (
  | { readonly kind: 'lesson'; readonly lesson: Lesson }
  | { readonly kind: 'smallGame'; readonly game: SmallGameKind }
  | { readonly kind: 'opponent'; readonly level: EngineLevel }
)

export const smallGameStopId = (variant: string, game: SmallGameKind) => `${variant}.small.${game}`
export const opponentStopId = (variant: string) => `${variant}.opponent`

/**
 * An island begins with a first capture and ends with its opponent. The other small games are spread
 * evenly among the lessons, with the last of them after the last lesson.
 */
export function stopsOf(variant: DamathVariantId): Stop[] {
  const { lessons } = unitOf(variant)
  const lessonsBefore = (place: number) =>
    Math.ceil((place * lessons.length) / (SMALL_GAME_KINDS.length - 1))
  const stretches = SMALL_GAME_KINDS.flatMap((game, place): Stop[] => [
    { id: smallGameStopId(variant, game), variant, kind: 'smallGame', game },
    ...lessons
      .slice(lessonsBefore(place), lessonsBefore(place + 1))
      .map((lesson): Stop => ({ id: lesson.id, variant, kind: 'lesson', lesson })),
  ])
  const { level } = ISLAND_MATCHES[variant]
  return [...stretches, { id: opponentStopId(variant), variant, kind: 'opponent', level }]
}

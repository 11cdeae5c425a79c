import { accept, refuse, type Outcome } from '../outcome'
import { writePlan } from '../variants/plan-link'
import { writePosition } from '../variants/position-link'
import { DAMATH_VARIANTS, type DamathVariantId } from '../variants/variants'
import { ISLAND_MATCHES, islandPlan, islandPosition } from './island-match'
import { HIGHEST_SEED, SMALL_GAME_KINDS, type SmallGameKind } from './spec'

interface SmallGameLink {
  readonly kind: SmallGameKind
  readonly variant: DamathVariantId
  readonly seed?: number
}

/** With no seed, the screen deals one that the learner has not yet won. */
export const smallGamePath = (kind: SmallGameKind, variant: DamathVariantId, seed?: number) =>
  `/small/${variant}/${kind}${seed === undefined ? '' : `/${seed}`}`

/** Reads the parts of a path that `smallGamePath` wrote. */
export function parseSmallGameLink(parts: {
  kind: string
  variant: string
  seed?: string
}): Outcome<SmallGameLink, 'badLink'> {
  const badPart = (key: keyof typeof parts) =>
    refuse('badLink', { key, value: String(parts[key]).slice(0, 40) })
  const kind = SMALL_GAME_KINDS.find((each) => each === parts.kind)
  const variant = DAMATH_VARIANTS.find((each) => each === parts.variant)
  if (!variant) return badPart('variant')
  if (!kind) return badPart('kind')
  if (!parts.seed) return accept({ kind, variant })
  const seed = /^\d{1,10}$/.test(parts.seed) ? Number(parts.seed) : Infinity
  return seed <= HIGHEST_SEED ? accept({ kind, variant, seed }) : badPart('seed')
}

export function islandMatchPath(variant: DamathVariantId): string {
  const query = {
    ...writePlan(islandPlan(variant)),
    position: writePosition(islandPosition(variant)),
    computer: ISLAND_MATCHES[variant].level,
  }
  const parts = Object.entries(query).map(([key, value]) => `${key}=${encodeURIComponent(value)}`)
  return `/play?${parts.join('&')}`
}

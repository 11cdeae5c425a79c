import type { EngineLevel } from '../search/levels'

/** The animal that plays each level. Stored games, links and the command line know only the level. */
export const OPPONENTS = {
  1: 'sisiw',
  2: 'palaka',
  3: 'kalabaw',
  4: 'matsing',
  5: 'buwaya',
  6: 'agila',
} as const satisfies Record<EngineLevel, string>

export type OpponentId = (typeof OPPONENTS)[EngineLevel]

/** An animal keeps its Filipino name in every language. */
export function opponentName(level: EngineLevel): string {
  const id = OPPONENTS[level]
  return id.charAt(0).toUpperCase() + id.slice(1)
}

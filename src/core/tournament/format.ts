import { knockoutRounds } from './bracket'
import { MOST_TOURNAMENT_GROUPS, type Format, type PairingSystem, type TieBreak } from './facts'
import { roundRobinRounds } from './round-robin'

/** The ways to run a tournament that an organiser picks from. */
export const STRUCTURES = ['swiss', 'roundRobin', 'doubleRoundRobin', 'knockout', 'groups'] as const

export type Structure = (typeof STRUCTURES)[number]

/** How a tournament is paired and ranked. Null tie-breaks are those of its system. */
export interface Arrangement {
  readonly system: PairingSystem
  readonly format: Format
  readonly tieBreaks: readonly TieBreak[] | null
}

export const PLAIN_FORMAT: Format = { legs: 1, thirdPlace: false, groups: null }

export const isPlain = ({ legs, thirdPlace, groups }: Format): boolean =>
  legs === 1 && !thirdPlace && !groups

export function structureOf({ system, format }: Pick<Arrangement, 'system' | 'format'>): Structure {
  return format.groups ? 'groups' : format.legs === 2 ? 'doubleRoundRobin' : system
}

/** Groups of about four, from which two go through. */
export function arrangementOf(structure: Structure, students: number): Arrangement {
  const plain = { format: PLAIN_FORMAT, tieBreaks: null }
  if (structure === 'doubleRoundRobin') {
    return { ...plain, system: 'roundRobin', format: { ...PLAIN_FORMAT, legs: 2 } }
  }
  if (structure !== 'groups') return { ...plain, system: structure }
  const groups = {
    count: Math.min(Math.max(2, Math.round(students / 4)), MOST_TOURNAMENT_GROUPS),
    through: 2,
  }
  return { ...plain, system: 'roundRobin', format: { ...PLAIN_FORMAT, groups } }
}

/** A Swiss takes as many rounds as a knockout, which leaves one student with nothing but wins. */
export function roundsNeeded({ system, format }: Arrangement, students: number): number {
  const field = Math.max(2, students)
  if (system !== 'roundRobin') return knockoutRounds(field)
  if (!format.groups) return format.legs * roundRobinRounds(field)
  const { count, through } = format.groups
  const qualifiers = Math.min(field, count * through)
  return format.legs * roundRobinRounds(Math.ceil(field / count)) + knockoutRounds(qualifiers)
}

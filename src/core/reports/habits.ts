import { topicsWith } from '../drills/drill'
import { isJumpMistake, type ItemMistake } from '../quiz/mistakes'
import { partsOf } from '../sums/skill'
import { latestByKind, type FirstTry } from './evidence'

/** One wrong answer is a slip, however few the chances were. */
const LEAST_TIMES = 2
/** A habit shows in at least this share of its chances. */
const LEAST_RATE = 0.17
/** A lesson asks several sorts of question, and about this share of them can show one of its own mistakes. */
const SHARE_OF_LESSON = 0.5
/** The normal score at which a bound holds nine times in ten. */
const CONFIDENCE = 1.28

/** A mistake that one student keeps making. */
export interface Habit {
  readonly mistake: ItemMistake
  /** The tries in which it was made. */
  readonly made: readonly FirstTry[]
  /** How many tries were at a kind of question in which it can be made. */
  readonly tried: number
  /** The lowest rate that is likely, from 0 to 1. It grows with both the rate and the evidence. */
  readonly strength: number
}

/** The lower end of Wilson's interval for a share. */
function lowestLikelyRate(times: number, chances: number): number {
  const square = CONFIDENCE ** 2
  const spread = CONFIDENCE * Math.sqrt((times * (chances - times)) / chances + square / 4)
  return (times + square / 2 - spread) / (chances + square)
}

/** A mistake that belongs to no jump belongs to the lesson in which it was made. */
function givesChance({ skill, mistake: made }: FirstTry, mistake: ItemMistake): boolean {
  if (made === mistake) return true
  return !!skill && isJumpMistake(mistake) && topicsWith(mistake).includes(partsOf(skill).topic)
}

/** A mistake may run through every kind of question or keep to one, so the strongest reading counts. */
function strongestReading(kinds: readonly FirstTry[][], mistake: ItemMistake): Habit | undefined {
  const withChances = kinds.filter((tries) => tries.some((one) => givesChance(one, mistake)))
  const share = isJumpMistake(mistake) ? 1 : SHARE_OF_LESSON
  return [withChances.flat(), ...withChances]
    .map((tries) => {
      const made = tries.filter((one) => one.mistake === mistake)
      const chances = Math.max(made.length, Math.ceil(tries.length * share))
      const strength = lowestLikelyRate(made.length, chances)
      return { mistake, made, tried: tries.length, strength }
    })
    .filter(({ made }) => made.length >= LEAST_TIMES)
    .sort(strongestFirst)[0]
}

const strongestFirst = (one: Habit, other: Habit) => other.strength - one.strength

/** The habits in one student's recent tries, the strongest first. */
export function habitsOf(tries: readonly FirstTry[]): Habit[] {
  const kinds = latestByKind(tries)
  const mistakes = new Set(kinds.flat().flatMap(({ mistake }) => mistake ?? []))
  return [...mistakes]
    .flatMap((mistake) => strongestReading(kinds, mistake) ?? [])
    .filter(({ strength }) => strength >= LEAST_RATE)
    .sort(strongestFirst)
}

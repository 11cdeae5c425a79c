import { numbersOfDrill, type Drill } from '@/core/drills/drill'
import { chipOf } from '@/core/scoring/chip'
import { keysFor } from '@/core/sums/keys'
import { UNDEFINED } from '@/core/sums/typing'

/** The keys of the sentences that a student needs for this drill on paper, and no others. */
export function rulesToPrint(drill: Drill): string[] {
  const numbers = numbersOfDrill(drill)
  const needs = {
    'print.rules': true,
    'print.substitute': numbers.chips.some((chip) => chipOf(chip).form === 'monomial'),
    'print.byZero': keysFor(numbers).includes(UNDEFINED),
    'print.chain': drill.topics.includes('chains'),
    'print.tally': drill.topics.includes('tally'),
  }
  return Object.entries(needs).flatMap(([rule, isNeeded]) => (isNeeded ? rule : []))
}

import { tryOfAnswer } from './answer-id'
import { inLogicalOrder, type Stamp } from './envelope'
import { definitionOf } from './registry'
import type { TryFact } from './tries'

/**
 * Of the facts about one subject, the one that its kind's merge rule prefers is said to stand. This
 * gives those, from facts of any kinds in any order. They come in the order that their subjects
 * were first mentioned, so an edit moves
 * nothing. Facts of unknown kinds are left out.
 */
export function standingFacts<Fact extends Stamp & { readonly kind: string }>(
  facts: readonly Fact[],
): Fact[] {
  const standing = new Map<string, Fact>()
  for (const fact of [...facts].sort(inLogicalOrder)) {
    const definition = definitionOf(fact.kind)
    if (!definition) continue
    const subject = `${fact.kind} ${definition.subject(fact)}`
    const rival = standing.get(subject)
    if (!rival || definition.merge(fact, rival) > 0) standing.set(subject, fact)
  }
  return [...standing.values()]
}

/** `standingFacts` for one learner's answers of one kind, of which a class's year has 33,000. */
export function standingTries<Fact extends TryFact>(facts: readonly Fact[]): Fact[] {
  const definition = facts[0] && definitionOf(facts[0].kind)
  if (!definition) return []
  const isOrdered = facts.every((fact, at) => fact.counter > (facts[at - 1]?.counter ?? -1))
  const standing = new Map<string, Fact>()
  for (const fact of isOrdered ? facts : [...facts].sort(inLogicalOrder)) {
    const subject = tryOfAnswer(fact.id)
    const rival = standing.get(subject)
    if (!rival || definition.merge(fact, rival) > 0) standing.set(subject, fact)
  }
  return [...standing.values()]
}

import { inLogicalOrder, type Stamp } from '../facts/envelope'
import { standingFacts } from '../facts/merge'
import { creditedId } from '../facts/moved-work'
import { grouped } from '../grouped'
import { ownerOf, type Register } from './register'

type LearnerFact = Stamp & { readonly kind: string; readonly learnerId: string | null }

/**
 * Gives the standing facts that count for a learner, after guests are matched and work is moved or
 * struck. Null is whoever gave no name.
 */
export function byLearner<Fact extends LearnerFact>(facts: readonly Fact[], register: Register) {
  const credited = facts.flatMap((fact): Fact[] => {
    if (fact.learnerId === null) return [fact]
    const id = creditedId(register.moves, fact.learnerId, fact)
    return id === null ? [] : [{ ...fact, learnerId: ownerOf(register, id) }]
  })
  const groups = grouped(standingFacts(credited).sort(inLogicalOrder), (fact) => fact.learnerId)
  return (id: string | null): Fact[] => groups.get(id && ownerOf(register, id)) ?? []
}

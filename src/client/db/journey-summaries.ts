import type { PersonSummary } from '@/core/protocol/summaries'
import { database } from './database'
import { storedFacts } from './facts'
import { appendFacts, inWriteTransaction } from './ingest'

/** Call it inside a transaction that writes to `facts`. */
export async function removeSummaries(learnerIds: readonly string[]): Promise<void> {
  const held = await storedFacts('journeySummary')
  await database.facts.bulkDelete(
    held.flatMap(({ id, learnerId }) => (learnerIds.includes(learnerId) ? id : [])),
  )
}

/** A tablet keeps only the latest summary of each child, and none of a child who has done nothing. */
export function receiveSummaries(summaries: readonly PersonSummary[]): Promise<void> {
  return inWriteTransaction(async () => {
    const held = await storedFacts('journeySummary')
    for (const { personId: learnerId, summary } of summaries) {
      const before = held.find((fact) => fact.learnerId === learnerId)?.summary
      if (JSON.stringify(before) === JSON.stringify(summary)) continue
      await removeSummaries([learnerId])
      if (summary.animal !== null || summary.goal || Object.keys(summary.stars).length > 0)
        await appendFacts([{ kind: 'journeySummary', learnerId, summary }])
    }
  })
}

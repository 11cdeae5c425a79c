import type { GameFact } from './fact'
import { learnersOf } from './game-summary'

type Filing = Pick<GameFact, 'id' | 'gameId' | 'refereed' | 'summary'>

/** What a filing may have in common with a copy of it, besides its id. */
function keysOf({ gameId, summary }: Filing): string[] {
  const learners = learnersOf(summary).sort()
  return learners.length === 2 ? [`game ${gameId}`, `pair ${learners.join()}`] : [`game ${gameId}`]
}

/**
 * Finds the few filings that a new one could compete with: the one with its id, and those that a
 * room refereed if it was not, or the reverse. It forgets nothing, so it may name too many.
 */
export class RivalIndex {
  private readonly ids = new Set<string>()
  private readonly refereed = new Map<string, string[]>()
  private readonly unrefereed = new Map<string, string[]>()

  add(filing: Filing): void {
    this.ids.add(filing.id)
    const idsByKey = filing.refereed ? this.refereed : this.unrefereed
    for (const key of keysOf(filing)) {
      const ids = idsByKey.get(key)
      if (ids) ids.push(filing.id)
      else idsByKey.set(key, [filing.id])
    }
  }

  idsFor(filing: Filing): string[] {
    const idsByKey = filing.refereed ? this.unrefereed : this.refereed
    const ids = new Set(keysOf(filing).flatMap((key) => idsByKey.get(key) ?? []))
    if (this.ids.has(filing.id)) ids.add(filing.id)
    return [...ids]
  }
}

import { onScopeDispose, shallowRef } from 'vue'
import { useSaving } from '@/client/components/forms/saving'
import { recordPlayed } from '@/client/db/played-games'
import type { OpenRehearsal } from '@/client/db/rehearsals'
import { useEngine } from '@/client/engine/use-engine'
import { findCostlyMoves } from '@/core/coach/costly-moves'
import type { Analyst } from '@/core/coach/review'
import { replay } from '@/core/game/evolve'
import { humanSides } from '@/core/game/players'
import { rehearsalOf } from '@/core/sheet-check/rehearsal'

/**
 * Marks a rehearsal that was handed in, has the coach review it, and stores each player's part. If
 * the screen is left first, they are stored without the review.
 */
export function useRehearsalResults(open: OpenRehearsal, stored: () => void) {
  const game = replay(open.log)
  const client = useEngine()
  const { fault, save } = useSaving()
  const isReviewing = shallowRef(true)
  const results = shallowRef(
    humanSides(game.players).map((side) => rehearsalOf(game, open, side, open.written[side])),
  )

  let isLeft = false
  onScopeDispose(() => (isLeft = true))

  const analyst: Analyst = {
    rank: (problem, limit) => client.request((engine) => engine.rank(problem, limit)),
    think: (problem, limit) => client.request((engine) => engine.think(problem, limit)),
  }

  async function store(): Promise<void> {
    const isSaved = await save(async () => {
      for (const result of results.value) {
        const learnerId = game.players[result.side].learnerId ?? null
        await recordPlayed(
          { kind: 'rehearsed', learnerId, ...result },
          `${game.seed} ${result.side}`,
        )
      }
    })
    if (isSaved) stored()
  }

  async function review(): Promise<void> {
    for (const { side } of results.value) {
      if (isLeft) break
      const costlyMoves = await findCostlyMoves(open.log, side, analyst).catch(() => null)
      results.value = results.value.map((one) =>
        one.side === side ? { ...one, costlyMoves } : one,
      )
    }
    client.stop()
    await store()
    isReviewing.value = false
  }

  void review()
  return { game, results, isReviewing, fault, store }
}

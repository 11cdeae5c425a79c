import { useDocumentVisibility } from '@vueuse/core'
import { ref, watch, type Ref } from 'vue'
import type { Send } from '@/client/components/game-layout/move-entry'
import { useEngine } from '@/client/engine/use-engine'
import { agreesToDraw, computerTaskOf, type ComputerTask } from '@/core/coach/computer-task'
import { lastMinuteLimit, replyMs, safestMove } from '@/core/coach/last-minute'
import type { Command } from '@/core/game/decide'
import { turnsOf, type Game } from '@/core/game/game'
import { areScoresHidden } from '@/core/game/owed'
import type { EngineLevel } from '@/core/search/levels'
import { problemOf } from '@/core/search/problem'
import { gentleLimit, gentleMove } from '@/core/small-games/gentle-play'

/** A reply replaces the last move on screen, so it waits until that move and its score can be read. */
const PAUSE_MS = { move: 600, sum: 2000 }
const DRAW_LIMIT = { nodes: 30_000 }

function pauseAfterLastMove(game: Game): Promise<void> {
  const isSumUnread = !!turnsOf(game).at(-1)?.jumps.length && !areScoresHidden(game)
  const ms = Math.min(PAUSE_MS[isSumUnread ? 'sum' : 'move'], replyMs(game))
  return new Promise((resolve) => setTimeout(resolve, ms))
}

/** Plays the computer's side with ordinary commands. Any change in the game cancels its search. */
export function useComputer(game: Readonly<Ref<Game>>, send: Send, held: () => boolean) {
  const client = useEngine()
  const visibility = useDocumentVisibility()
  const failed = ref(false)

  async function moveIn(current: Game, level: EngineLevel) {
    const problem = problemOf(current)
    const gentle = gentleLimit(level, current.setup)
    const gift =
      gentle && gentleMove((await client.request((engine) => engine.rank(problem, gentle))).moves)
    if (gift) return gift
    const limit = lastMinuteLimit(current, level)
    if (!limit)
      return (await client.request((engine) => engine.play(problem, level, current.seed))).move
    const { moves } = await client.request((engine) => engine.rank(problem, limit))
    return safestMove(current, moves)
  }

  async function commandFor(
    current: Game,
    task: Exclude<ComputerTask, { kind: 'sum' }>,
  ): Promise<Command> {
    if (task.kind === 'move')
      return { type: 'move', move: (await moveIn(current, task.level)) ?? '' }
    const { score } = await client.request((engine) => engine.think(problemOf(current), DRAW_LIMIT))
    return {
      type: 'answerDraw',
      side: task.side,
      accepted: agreesToDraw(current, task.side, score),
    }
  }

  watch(
    [game, () => visibility.value === 'visible' && !held(), failed],
    async ([current, isActive, hasFailed], _before, onCleanup) => {
      const task = isActive ? computerTaskOf(current) : null
      if (task?.kind === 'sum') task.commands.forEach(send)
      if (!task || task.kind === 'sum' || hasFailed) return

      const controller = new AbortController()
      onCleanup(() => {
        controller.abort()
        client.interrupt()
      })
      const thinking = commandFor(current, task).catch(() => null)
      const [command] = await Promise.all([thinking, pauseAfterLastMove(current)])
      if (controller.signal.aborted) return
      const outcome = command && send(command)
      failed.value = !outcome || (!outcome.ok && outcome.code !== 'outOfTime')
    },
    { immediate: true },
  )

  // The worker's script is fetched now, in case the server has gone by the computer's first turn.
  if (!game.value.result) client.preload()

  return { failed }
}

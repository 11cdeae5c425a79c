import { useDocumentVisibility, useEventListener, useIntervalFn } from '@vueuse/core'
import { onScopeDispose, ref, shallowRef, watchEffect } from 'vue'
import { useComputer } from '@/client/components/coach/computer'
import { useMoveEntry, type Send } from '@/client/components/game-layout/move-entry'
import type { OpenRehearsal } from '@/client/db/rehearsals'
import { Stopwatch } from '@/client/device/stopwatch'
import { decide } from '@/core/game/decide'
import type { GameEvent } from '@/core/game/events'
import { evolve, replay } from '@/core/game/evolve'
import { humanSides } from '@/core/game/players'
import { bySide } from '@/core/rules/side'
import { VARIANTS } from '@/core/variants/variants'
import { useColumnWriting } from './column-writing'

const TICK_MS = 500

/** Plays a rehearsal and keeps its time. `keep` is given each change, and the clock when the page is left. */
export function useRehearsalGame(
  first: OpenRehearsal,
  keep: (open: OpenRehearsal) => void,
  isHeld: () => boolean,
) {
  const open = shallowRef(first)
  const game = shallowRef(replay(first.log))
  const stopwatch = new Stopwatch(Math.max(first.elapsedMs, game.value.clock.atMs))
  const nowMs = ref(stopwatch.elapsedMs)

  function change(changes: Partial<OpenRehearsal> = {}): void {
    if (open.value.isHandedIn) return
    open.value = { ...open.value, ...changes, elapsedMs: stopwatch.elapsedMs }
    keep(open.value)
  }

  function append(events: readonly GameEvent[]): void {
    game.value = events.reduce(evolve, game.value)
    change({ log: [...open.value.log, ...events] })
  }

  const send: Send = (command) => {
    const decision = decide(game.value, command, stopwatch.elapsedMs)
    if (decision.ok) append(decision.value)
    return decision
  }

  function countUp(): void {
    if (!game.value.result) append([{ type: 'countedUp', atMs: stopwatch.elapsedMs }])
  }

  const writers = humanSides(game.value.players)
  const writings = bySide((side) =>
    useColumnWriting({
      side,
      chips: VARIANTS[first.variant].chips,
      read: () => open.value.written[side],
      keep: (column) => change({ written: { ...open.value.written, [side]: column } }),
      isGameOver: () => !!game.value.result,
    }),
  )
  const entry = useMoveEntry(game, send, () => writers)
  const { failed } = useComputer(game, send, isHeld)

  const visibility = useDocumentVisibility()
  watchEffect(() => stopwatch.run(visibility.value === 'visible' && !failed.value && !isHeld()))
  useIntervalFn(() => {
    nowMs.value = stopwatch.elapsedMs
    while (send({ type: 'claimTime', route: entry.route.value }).ok);
  }, TICK_MS)
  useEventListener('pagehide', () => change())
  onScopeDispose(change)

  return {
    game,
    nowMs,
    writers,
    writings,
    entry,
    failed,
    countUp,
    handIn: () => change({ isHandedIn: true }),
  }
}

<script setup lang="ts">
import { useMediaQuery } from '@vueuse/core'
import { shallowRef, useTemplateRef, watch } from 'vue'
import MathText from '@/client/components/math/MathText.vue'
import type { Game } from '@/core/game/game'
import { newlyKnownJumps } from '@/core/game/known-jumps'
import { numberStyle } from '@/core/game/setup'
import { writeValue } from '@/core/math/notation'
import type { Jump } from '@/core/scoring/jump'
import { useAfterPaint } from './after-paint'

const STAGGER_MS = 180

interface Flight {
  readonly id: number
  readonly side: string
  readonly text: string
  readonly style: Record<string, string>
}

/** Flies each jump's score from its landing square to its player's total, once it may be shown. */
const { game, within } = defineProps<{
  game: Game
  /** Selects the ancestor that holds both the board and the totals. */
  within: string
}>()

const layer = useTemplateRef('layer')
const prefersReducedMotion = useMediaQuery('(prefers-reduced-motion: reduce)')
const flights = shallowRef<readonly Flight[]>([])
let lastId = 0

function centreOf(selector: string) {
  const box = layer.value?.closest(within)?.querySelector(selector)?.getBoundingClientRect()
  return box?.width ? { x: box.x + box.width / 2, y: box.y + box.height / 2, box } : undefined
}

function flightOf({ landing, taker, points }: Jump, place: number): Flight[] {
  const from = centreOf(`[data-square="${landing}"]`)
  const to = centreOf(`[data-side="${taker.side}"] .score`)
  if (!from || !to) return []
  const value = writeValue(points, numberStyle(game.setup))
  const style = {
    '--from': `translate(${from.x}px, ${from.y}px)`,
    '--to': `translate(${to.x}px, ${to.y}px)`,
    fontSize: `${from.box.width * 0.5}px`,
    animationDelay: `${place * STAGGER_MS}ms`,
  }
  return [{ id: ++lastId, side: taker.side, text: points.sign > 0 ? `+${value}` : value, style }]
}

// Measuring the board would lay it out twice in the frame that answers the tap.
watch(
  useAfterPaint(() => game),
  (now, before) => {
    const jumps = prefersReducedMotion.value ? [] : newlyKnownJumps(now, before)
    // A score that is taken back or hidden again must not stay in the air.
    if (jumps.length > 0 || now.entries.length < before.entries.length || now.projected) {
      flights.value = jumps.flatMap(flightOf)
    }
  },
)

const land = (flight: Flight) => (flights.value = flights.value.filter((each) => each !== flight))
</script>

<template>
  <div ref="layer" class="flights screen-only" aria-hidden="true">
    <span
      v-for="flight in flights"
      :key="flight.id"
      class="flight"
      :class="flight.side"
      :style="flight.style"
      @animationend="land(flight)"
    >
      <MathText :text="flight.text" />
    </span>
  </div>
</template>

<style scoped>
.flights {
  position: fixed;
  z-index: 10;
  top: 0;
  left: 0;
  pointer-events: none;
}

.flight {
  position: absolute;
  padding: 0.1em 0.45em;
  border: 0.08em solid var(--on-chip);
  border-radius: 1em;
  background: var(--red);
  color: var(--on-chip);
  font-weight: 700;
  line-height: 1.15;
  white-space: nowrap;
  opacity: 0;
  animation: fly 850ms ease-in-out;
}

.b {
  background: var(--blue);
}

/* Only transform and opacity change, so a slow tablet lays nothing out again. */
@keyframes fly {
  0% {
    opacity: 1;
    transform: var(--from) translate(-50%, -50%) scale(0.3);
  }

  30% {
    transform: var(--from) translate(-50%, -130%) scale(1.15);
  }

  90% {
    opacity: 1;
  }

  100% {
    transform: var(--to) translate(-50%, -50%) scale(0.6);
  }
}
</style>

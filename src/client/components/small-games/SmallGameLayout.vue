<script setup lang="ts">
import { useElementSize } from '@vueuse/core'
import { computed, useTemplateRef } from 'vue'

const GAP_PX = 8
const LEAST_SIDE_PX = 340
const LEAST_BOARD_PX = 200
/** The height that an upright screen keeps for the panel: a line or two, or the keypad. */
const PANEL_PX = { short: 130, tall: 280 }

/** The goal, the board and the panel, fitted to whatever room the parent gives. */
const { tallPanel, largeKeys } = defineProps<{ tallPanel: boolean; largeKeys: boolean }>()

const { width, height } = useElementSize(useTemplateRef('frame'))

const fit = computed(() => {
  const [across, down] = [width.value, height.value]
  const isWide = across > down && across > LEAST_SIDE_PX + LEAST_BOARD_PX
  const besideBoard = Math.max(LEAST_SIDE_PX, across * 0.38) + GAP_PX
  const sideWidth = isWide
    ? Math.min(across - GAP_PX - Math.min(down, across - besideBoard), 800)
    : across
  const fontPx = Math.max(15, Math.min(sideWidth / 24, down / (isWide ? 26 : 50)))
  const share = tallPanel && largeKeys ? 0.42 : 0.3
  const panelPx = Math.max(PANEL_PX[tallPanel ? 'tall' : 'short'], down > 900 ? down * share : 0)
  const board = isWide
    ? Math.min(down, across - besideBoard)
    : Math.min(across, down - 4 * fontPx - panelPx - 2 * GAP_PX)
  const style = {
    '--board-size': `${Math.max(LEAST_BOARD_PX, board)}px`,
    '--side-width': `${sideWidth}px`,
    fontSize: `${fontPx}px`,
    gap: `${GAP_PX}px`,
  }
  return { isWide, style }
})
</script>

<template>
  <div ref="frame" class="small-game">
    <div class="parts" :class="{ wide: fit.isWide }" :style="fit.style">
      <div class="goal"><slot name="goal" /></div>
      <div class="board"><slot name="board" /></div>
      <div class="panel"><slot /></div>
    </div>
  </div>
</template>

<style scoped>
.small-game {
  position: relative;
  flex: 1;
  align-self: stretch;
  min-width: 0;
  min-height: 17rem;
}

.parts {
  --sum-size: 2.2em;
  --sum-least: 1rem;
  --sum-width: calc(var(--side-width) - 2rem);

  position: absolute;
  inset: 0;
  display: grid;
  grid-template: 'goal' auto 'board' auto 'panel' minmax(0, 1fr) / minmax(0, 1fr);
}

.wide {
  grid-template: 'board goal' auto 'board panel' minmax(0, 1fr) / auto var(--side-width);
  justify-content: center;
}

.goal {
  grid-area: goal;
}

.board {
  grid-area: board;
  place-self: center;
}

.panel {
  display: flex;
  flex-direction: column;
  grid-area: panel;
  gap: var(--space-1);
  overflow-y: auto;
}
</style>

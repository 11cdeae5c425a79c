<script setup lang="ts">
import { useWindowSize } from '@vueuse/core'
import { useFullscreenView } from '@/client/device/screen'

/** Fills the screen with a bar, one slide and a note. Its type grows with the screen. */
defineSlots<{ bar(): unknown; default(): unknown; note(): unknown }>()

const { height } = useWindowSize()
useFullscreenView(() => true)
</script>

<template>
  <main class="projector" :style="{ height: `${height}px` }">
    <slot name="bar" />
    <div class="stage"><slot /></div>
    <slot name="note" />
  </main>
</template>

<style scoped>
.projector {
  display: flex;
  flex-direction: column;
  font-size: max(1rem, min(4.8vh, 3.2vw));
}

.stage {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  min-height: 0;
  padding: 0.3em 0.8em;
}
</style>

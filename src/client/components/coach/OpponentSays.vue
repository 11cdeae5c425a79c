<script setup lang="ts">
import type { EngineLevel } from '@/core/search/levels'
import { opponentName } from '@/core/small-games/opponents'
import OpponentFace from './OpponentFace.vue'

/** An opponent with a speech bubble, which holds the slot. */
defineProps<{ level: EngineLevel }>()
</script>

<template>
  <div class="says">
    <OpponentFace class="face" :level />
    <p>
      <span class="sr-only">{{ opponentName(level) }}:</span>
      <slot />
    </p>
  </div>
</template>

<style scoped>
.says {
  display: flex;
  align-items: center;
  gap: 0.6em;
}

/* The pictures all look to the left, so this one is turned toward its words. */
.face {
  flex: none;
  padding: 0.1em;
  border-radius: 30%;
  background: var(--board-trail);
  font-size: 3.5em;
  transform: scaleX(-1);
}

p {
  padding: 0.5em 0.9em;
  border-radius: 1em 1em 1em 0.15em;
  background: var(--accent-wash);
  font-weight: 500;
  line-height: 1.25;
}
</style>

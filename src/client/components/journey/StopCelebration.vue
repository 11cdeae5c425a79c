<script setup lang="ts">
import { computed, onMounted } from 'vue'
import { useI18n } from 'vue-i18n'
import AppButton from '@/client/components/base/AppButton.vue'
import { playSound } from '@/client/device/sound'
import { usePreferences } from '@/client/stores/preferences'
import type { DamathVariantId } from '@/core/variants/variants'
import { islandPath } from './island-path'
import ReadAloudButton from './ReadAloudButton.vue'
import StarRow from './StarRow.vue'

const CONFETTI = 14

/** The end of a stop. It cheers once, and its buttons work from the first moment. */
const { stars, title } = defineProps<{
  stars: number
  /** The island to go back to. */
  variant: DamathVariantId
  title?: string
  hideBack?: boolean
}>()

const { t } = useI18n()
const preferences = usePreferences()

const heading = computed(() => title ?? t(`stars.cheer.${stars}`))

onMounted(() => stars > 0 && preferences.sound && playSound('end'))
</script>

<template>
  <section class="celebration stack">
    <div class="burst">
      <template v-if="stars > 0">
        <i v-for="n in CONFETTI" :key="n" :style="{ '--turn': n / CONFETTI }" />
      </template>
      <StarRow class="won" :stars />
    </div>
    <div class="row">
      <h2 role="status">{{ heading }}</h2>
      <ReadAloudButton :text="heading" />
    </div>
    <slot />
    <div class="row">
      <AppButton
        v-if="!hideBack"
        :to="islandPath(variant)"
        :tone="stars > 0 ? 'primary' : 'plain'"
        large
      >
        {{ t('stars.backToIsland') }}
      </AppButton>
      <slot name="actions" />
    </div>
  </section>
</template>

<style scoped>
.celebration {
  align-items: center;
  padding: var(--space-4);
  overflow: hidden;
  text-align: center;
}

.row {
  justify-content: center;
}

h2 {
  font-size: max(var(--text-xl), min(5.5vmin, 3rem));
}

.row > :deep(.button) {
  font-size: max(1.125rem, min(3.2vmin, 1.625rem));
}

.burst {
  position: relative;
  font-size: clamp(3rem, 14vmin, 7rem);
  line-height: 1;
}

.won :deep(svg) {
  margin-top: 0.2em;
}

.won :deep(svg:nth-child(2)) {
  margin-top: 0;
  animation-delay: 120ms;
}

.won :deep(svg:nth-child(3)) {
  animation-delay: 240ms;
}

.won :deep(:where(.earned)) {
  animation-name: pop;
  animation-duration: 450ms;
  animation-timing-function: cubic-bezier(0.3, 1.8, 0.6, 1);
  animation-fill-mode: backwards;
}

i {
  position: absolute;
  top: 50%;
  left: 50%;
  width: 0.14em;
  height: 0.22em;
  border-radius: 0.04em;
  background: var(--red);
  opacity: 0;
  pointer-events: none;
  animation: scatter 900ms ease-out;
}

i:nth-child(3n) {
  background: var(--blue);
}

i:nth-child(3n + 1) {
  background: var(--focus);
}

@keyframes pop {
  from {
    transform: scale(0) rotate(-40deg);
  }
}

@keyframes scatter {
  from {
    opacity: 1;
    transform: rotate(calc(var(--turn) * 1turn)) translateX(0.4em);
  }

  70% {
    opacity: 1;
  }

  to {
    transform: rotate(calc(var(--turn) * 1turn)) translateX(2.4em) rotate(200deg);
  }
}
</style>

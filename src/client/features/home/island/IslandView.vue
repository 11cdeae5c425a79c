<script setup lang="ts">
import { useMediaQuery } from '@vueuse/core'
import { computed, onMounted, ref, useTemplateRef } from 'vue'
import AfterPaint from '@/client/components/base/AfterPaint.vue'
import AnimalPicture from '@/client/components/journey/AnimalPicture.vue'
import { useJourney } from '../own-journey'
import type { Stop } from '@/core/journey/islands'
import { islandProgress, type Journey } from '@/core/journey/journey'
import { DAMATH_VARIANTS, type DamathVariantId } from '@/core/variants/variants'
import IslandGround from './IslandGround.vue'
import IslandScenery from './IslandScenery.vue'
import IslandTitle from './IslandTitle.vue'
import KeepStarsButton from './KeepStarsButton.vue'
import { islandLayout } from './layout'
import NextStep from './NextStep.vue'
import StopMarker from './StopMarker.vue'
import TestOutDialog from './TestOutDialog.vue'

/** The Continue button and the tabs cover what is lower on the screen than this. */
const LOWEST_SHARE = 0.62

const { variant, journey } = defineProps<{ variant: DamathVariantId; journey: Journey }>()

const { learnerId, ofClass } = useJourney()
const isTablet = useMediaQuery('(min-width: 600px)')
const isWide = useMediaQuery('(min-width: 960px) and (orientation: landscape)')
const road = useTemplateRef('road')
const askedStop = ref<Stop>()

const island = computed(() => islandProgress(variant, journey.stars, ofClass.value?.openedIds))
const layout = computed(() => {
  const columns = isWide.value ? 5 : isTablet.value ? 3 : 2
  return islandLayout(island.value.path.length, columns, DAMATH_VARIANTS.indexOf(variant))
})
const walked = computed(() => island.value.path.map(({ stars }) => stars > 0))
/** The child's animal waits at the next stop, or at the last one of a finished island. */
const here = computed(() => island.value.next ?? island.value.path.at(-1)?.stop)

// A stop that is already well in view is left there, so that the island's name stays whole.
onMounted(() => {
  const stop = road.value?.querySelector('.here')
  if (stop && stop.getBoundingClientRect().top > innerHeight * LOWEST_SHARE)
    stop.scrollIntoView({ block: 'center' })
})
</script>

<template>
  <div class="island-view">
    <IslandTitle :island />
    <KeepStarsButton v-if="!learnerId && journey.stars.size > 0" :journey />
    <div class="island" :style="{ '--width': layout.width, height: `${layout.height}em` }">
      <IslandGround :variant :layout :walked />
      <AfterPaint><IslandScenery :variant :layout /></AfterPaint>
      <ol ref="road" class="plain-list">
        <li
          v-for="(step, place) in island.path"
          :key="step.stop.id"
          :class="{ here: step.stop === here }"
          :style="{ left: `${layout.stops[place]?.x}em`, top: `${layout.stops[place]?.y}em` }"
        >
          <StopMarker
            v-bind="step"
            :is-next="step.stop === island.next"
            @ask="askedStop = step.stop"
          />
          <AnimalPicture v-if="step.stop === here" class="walker" :animal="journey.animal" />
        </li>
      </ol>
    </div>
    <NextStep :island :review="journey.review" />
    <TestOutDialog v-if="askedStop" :stop="askedStop" @close="askedStop = undefined" />
  </div>
</template>

<style scoped>
.island-view {
  display: flex;
  flex-direction: column;
}

.island {
  position: relative;
  flex: none;
  align-self: center;
  width: calc(var(--width) * 1em);
  margin-block: auto;
  font-size: min(100vw / var(--width), 1.2rem);
}

li {
  position: absolute;
}

.walker {
  position: absolute;
  top: -1.15em;
  left: 0.5em;
  font-size: 3.1em;
  filter: drop-shadow(0 0 0.04em var(--on-chip)) drop-shadow(0 0 0.02em var(--on-chip))
    drop-shadow(0 0.06em 0 var(--shade));
  pointer-events: none;
  animation: hop 600ms ease-in-out 3;
}

@keyframes hop {
  50% {
    transform: translateY(-0.18em) rotate(6deg);
  }
}
</style>

<script setup lang="ts">
import { RotateCcw } from '@lucide/vue'
import { useWindowSize } from '@vueuse/core'
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import { useRoute, useRouter } from 'vue-router'
import AppButton from '@/client/components/base/AppButton.vue'
import BackButton from '@/client/components/base/BackButton.vue'
import ScreenHeading from '@/client/components/base/ScreenHeading.vue'
import { islandPath } from '@/client/components/journey/island-path'
import StopCelebration from '@/client/components/journey/StopCelebration.vue'
import LearnerButton from '@/client/components/learners/LearnerButton.vue'
import SmallGame from '@/client/components/small-games/SmallGame.vue'
import { readSmallGames } from '@/client/db/played-games'
import { smallGamePath } from '@/core/small-games/links'
import type { SmallGameOutcome } from '@/core/small-games/outcome'
import { nextSeed } from '@/core/small-games/seeds'
import type { SmallGameKind } from '@/core/small-games/spec'
import type { DamathVariantId } from '@/core/variants/variants'

/** A small game on a screen of its own. With no seed, it deals the learner's next one. */
const { kind, variant, seed, learnerId, projected } = defineProps<{
  kind: SmallGameKind
  variant: DamathVariantId
  seed?: number
  learnerId: string | null
  projected?: boolean
}>()

const { t } = useI18n()
const [route, router] = [useRoute(), useRouter()]
// A phone's 100vh runs under its address bar.
const { height } = useWindowSize()

const ownSeed = ref<number>()
const spec = computed(() => {
  const chosen = seed ?? ownSeed.value
  return chosen === undefined ? undefined : { kind, variant, seed: chosen }
})

/** A game can be played even if the records cannot be read. */
async function unplayedSeed(): Promise<number> {
  const facts = await readSmallGames(learnerId).catch(() => [])
  const won = facts.filter((fact) => fact.game === kind && fact.variant === variant)
  return nextSeed(learnerId, [...won.map((fact) => fact.seed), ...shownSeeds])
}

const shownSeeds: number[] = []
void unplayedSeed().then((next) => (ownSeed.value = next))

async function playAnother() {
  if (spec.value) shownSeeds.push(spec.value.seed)
  ownSeed.value = await unplayedSeed()
  if (seed !== undefined)
    await router.replace({ path: smallGamePath(kind, variant), query: route.query })
}

function nextStar({ unaided, accurate }: SmallGameOutcome): string {
  if (!accurate) return t('small.nextStar.accurate')
  return unaided ? '' : t('small.nextStar.unaided')
}
</script>

<template>
  <main class="stop" :style="{ height: `${height}px` }">
    <div class="bar">
      <BackButton :to="islandPath(variant)" tone="quiet" />
      <ScreenHeading :title="t(`small.name.${kind}`)" />
      <LearnerButton v-if="learnerId" />
    </div>
    <SmallGame v-if="spec" :spec :projected>
      <template #won="{ outcome }">
        <StopCelebration class="celebration card" :stars="outcome.stars" :variant>
          <p v-if="nextStar(outcome)" class="soft">{{ nextStar(outcome) }}</p>
          <template #actions>
            <AppButton :icon="RotateCcw" @click="playAnother">{{ t('small.another') }}</AppButton>
          </template>
        </StopCelebration>
      </template>
    </SmallGame>
  </main>
</template>

<style scoped>
.stop {
  display: flex;
  flex-direction: column;
  gap: var(--space-1);
  padding: var(--space-1) clamp(4px, 1.5vmin, 1rem) clamp(4px, 1.5vmin, 1rem);
  background: linear-gradient(var(--sea), var(--sea-deep));
}

.bar {
  --name-width: clamp(4.8rem, 16vw, 12rem);

  display: flex;
  align-items: center;
  gap: var(--space-1);
}

h1 {
  flex: 1;
  font-size: clamp(1rem, 3vmin, var(--text-xl));
}

.stop .celebration {
  --gap: var(--space-2);

  flex: 1 0 auto;
  justify-content: center;
  padding: var(--space-2);
  font-size: clamp(1rem, 2.8vmin, 1.5rem);
}

/* A phone has room under the board for one row of buttons. */
.celebration > :deep(.row:last-child) {
  flex-wrap: nowrap;
  align-items: stretch;
}
</style>

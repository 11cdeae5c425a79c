<script setup lang="ts">
import { Play } from '@lucide/vue'
import { ref } from 'vue'
import { useI18n } from 'vue-i18n'
import AppButton from '@/client/components/base/AppButton.vue'
import { lazy } from '@/client/components/base/lazy'
import { usePageTitle } from '@/client/components/base/page-title'
import { useLearner } from '@/client/stores/learner'
import Hibiscus from '~icons/fluent-emoji-flat/hibiscus'
import Hut from '~icons/fluent-emoji-flat/hut'
import Palm from '~icons/fluent-emoji-flat/palm-tree'
import Sailboat from '~icons/fluent-emoji-flat/sailboat'
import Turtle from '~icons/fluent-emoji-flat/turtle'
import GoldButton from './GoldButton.vue'
import { useTwoPlayersLink } from './two-players'

const LearnerDialog = lazy(() => import('@/client/components/learners/LearnerDialog.vue'))
const ReadAloudButton = lazy(() => import('@/client/components/journey/ReadAloudButton.vue'))

/** Importing `smallGamePath` would bring exact arithmetic into the first load. */
const FIRST_CAPTURE_PATH = '/small/counting/first'
const CHIPS = { red: 3, blue: 4 }

const { t } = useI18n()
const learner = useLearner()
const twoPlayers = useTwoPlayersLink()
const isAsking = ref(false)

usePageTitle(() => t('common.appName'))
</script>

<template>
  <div class="welcome">
    <div class="scene" aria-hidden="true">
      <span class="shore" />
      <Palm class="palm" /><Hut class="hut" /><Sailboat class="boat" />
      <span class="chip red">{{ CHIPS.red }}</span><b class="plus">+</b
      ><span class="chip blue">{{ CHIPS.blue }}</span> <Turtle class="turtle" /><Hibiscus
        class="flower"
      />
    </div>
    <div class="offer stack">
      <div>
        <h1>{{ t('common.appName') }}</h1>
        <p>{{ t('home.damath.text') }}</p>
      </div>
      <div class="row">
        <GoldButton class="start" :icon="Play" @click="isAsking = true">{{
          t('home.start')
        }}</GoldButton>
        <ReadAloudButton :text="`${t('home.damath.text')} ${t('home.start')}`" />
      </div>
      <div class="others">
        <!-- Where someone has played with no name before, the home first asks if it was this child. -->
        <AppButton
          tone="quiet"
          :to="learner.visitCount ? '/' : FIRST_CAPTURE_PATH"
          @click="learner.choose(null)"
        >
          {{ t('home.justPlay') }}
        </AppButton>
        <AppButton tone="quiet" :to="twoPlayers">{{ t('home.twoPlayers') }}</AppButton>
        <AppButton tone="quiet" to="/join">{{ t('home.links.join.title') }}</AppButton>
      </div>
    </div>
    <LearnerDialog v-if="isAsking" @pick="learner.choose" @close="isAsking = false" />
  </div>
</template>

<style scoped>
.welcome {
  display: flex;
  flex-wrap: wrap;
  place-content: center;
  align-items: center;
  gap: 2vh 4vw;
  padding: var(--space-2) var(--space-3);
}

.scene {
  position: relative;
  width: 20em;
  height: 12em;
  font-size: min(4.5vw, 2.3vh);
}

.scene > * {
  position: absolute;
}

.shore {
  inset: 4.5em 0.8em 0.9em;
  border: 0.8em solid var(--sand);
  border-radius: 55% 45% 48% 52% / 60% 55% 45% 40%;
  background: var(--land-counting);
  box-shadow:
    0 0.35em 0 var(--sand-deep),
    0 0.25em 0 0.8em var(--shallows);
  filter: brightness(var(--daylight));
}

.palm {
  top: 0.15em;
  left: 0.25em;
  font-size: 6.5em;
}
.hut {
  top: 0.55em;
  left: 2.85em;
  font-size: 4.4em;
}
.boat {
  top: 0.1em;
  right: 0;
  font-size: 2.6em;
}
.turtle {
  top: 2em;
  left: 4.55em;
  font-size: 3.2em;
}
.flower {
  top: 4.9em;
  left: 2em;
  font-size: 1.6em;
}

.chip {
  top: 3.2em;
  width: 1.7em;
  border-radius: 50%;
  outline: 0.05em dashed var(--on-chip);
  outline-offset: -0.2em;
  box-shadow: 0 0.15em 0 var(--board-frame);
  color: var(--on-chip);
  font-size: 1.9em;
  font-weight: 700;
  line-height: 1.7;
  text-align: center;
}

.red {
  left: 3.1em;
  background: var(--red);
}
.blue {
  left: 5.7em;
  background: var(--blue);
}

.plus {
  top: 3.35em;
  left: 4.95em;
  font-size: 1.9em;
}

.offer {
  flex: 0 1 34rem;
  gap: clamp(var(--space-3), 2.4vh, var(--space-5));
  font-size: clamp(1rem, 2.6vmin, 1.25rem);
  text-align: center;
}

h1 {
  font-size: clamp(1.75rem, 6.5vmin, 3rem);
}

.start {
  flex: 1;
}

.others {
  display: flex;
  justify-content: space-evenly;
  font-size: 0.9375em;
}

.others > .button {
  padding-inline: var(--space-2);
  text-decoration: underline;
  text-underline-offset: 0.2em;
}

@media (orientation: landscape) and (min-width: 900px) {
  .scene {
    font-size: 2.2vw;
  }

  .offer {
    flex-basis: min(34rem, 46vw);
  }
}
</style>

<script setup lang="ts">
import { ChevronLeft, ChevronRight, Pause, Play, X } from '@lucide/vue'
import { useIntervalFn } from '@vueuse/core'
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import { useRouter } from 'vue-router'
import AppButton from '@/client/components/base/AppButton.vue'
import { usePageTitle } from '@/client/components/base/page-title'
import { useShortcuts } from '@/client/components/base/shortcuts'
import LeadersSlide from '@/client/components/tournaments/LeadersSlide.vue'
import PairingsSlide from '@/client/components/tournaments/PairingsSlide.vue'
import { useTournamentWords } from '@/client/components/tournaments/tournament-words'
import { useFullscreenView } from '@/client/device/screen'
import type { Meet } from '@/core/meet/meet'
import { hasResults } from '@/core/tournament/leaders'
import { isOver } from '@/core/tournament/progress'
import CategoryScope from './CategoryScope.vue'
import { meetPath } from './meet-path'
import { startedCategories } from './started-categories'

const SLIDE_MS = 12_000
/** One column, which has room for whole names. */
const TABLES_A_SLIDE = 8

const { meet } = defineProps<{ meet: Meet }>()

const { t } = useI18n()
const router = useRouter()
const words = useTournamentWords()

/** Each category's pairings until it is over, and its leaders once it has a result. */
const slides = computed(() =>
  startedCategories(meet).flatMap((stored) => {
    const round = stored.tournament.rounds.at(-1)
    const tables = isOver(stored.tournament) ? [] : (round?.tables ?? [])
    const pages = Array.from({ length: Math.ceil(tables.length / TABLES_A_SLIDE) }, (_, page) =>
      tables.slice(page * TABLES_A_SLIDE, (page + 1) * TABLES_A_SLIDE),
    )
    const leaders = hasResults(stored.tournament) ? [null] : []
    return [...pages, ...leaders].map((page) => ({ stored, round, tables: page }))
  }),
)
const turns = ref(0)
const index = computed(() => turns.value % Math.max(1, slides.value.length))
const slide = computed(() => slides.value[index.value])

const advance = (step: number) => (turns.value = index.value + slides.value.length + step)
const { isActive, pause, resume } = useIntervalFn(() => advance(1), SLIDE_MS)

/** A slide that is turned to by hand gets its whole time. */
function turn(step: number) {
  turns.value = Math.max(0, advance(step))
  if (isActive.value) resume()
}
const close = () => router.replace(meetPath(meet))

usePageTitle(() => meet.title)
useFullscreenView(() => true)
useShortcuts(() => true, { arrowright: () => turn(1), arrowleft: () => turn(-1), escape: close })
</script>

<template>
  <main class="board">
    <header>
      <h1>{{ slide ? `${slide.stored.letter}. ${slide.stored.tournament.title}` : meet.title }}</h1>
      <h2 v-if="slide">
        {{ t(slide.tables ? 'tournaments.tab.pairings' : 'meet.board.leaders') }} ·
        {{ words.stage(slide.stored.tournament) }}
      </h2>
    </header>
    <div class="slide">
      <CategoryScope v-if="slide" :key="slide.stored.tournament.id" :stored="slide.stored">
        <PairingsSlide
          v-if="slide.round && slide.tables"
          :round="slide.round"
          :tables="slide.tables"
        />
        <LeadersSlide v-else class="leaders" />
      </CategoryScope>
      <p v-else>{{ t('tournaments.unpaired') }}</p>
    </div>
    <div class="tools row">
      <AppButton :icon="ChevronLeft" icon-only repeatable @click="turn(-1)">{{
        t('common.back')
      }}</AppButton>
      <AppButton :icon="isActive ? Pause : Play" icon-only @click="isActive ? pause() : resume()">
        {{ t(isActive ? 'meet.board.pause' : 'meet.board.resume') }}
      </AppButton>
      <AppButton :icon="ChevronRight" icon-only repeatable @click="turn(1)">{{
        t('common.next')
      }}</AppButton>
      <strong v-if="slide">{{
        t('tournaments.projector.page', { number: index + 1, count: slides.length })
      }}</strong>
      <span class="meet soft">{{ meet.title }}</span>
      <AppButton :icon="X" @click="close">{{ t('common.close') }}</AppButton>
    </div>
  </main>
</template>

<style scoped>
.board {
  display: grid;
  grid-template: auto 1fr auto / 100%;
  min-height: 100%;
}

header {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  justify-content: space-between;
  gap: 0 2vw;
  padding: 1.2vh 2vw;
  background: var(--accent);
  color: var(--on-accent);
}

h1 {
  font-size: max(1.1rem, min(6vh, 3.6vw));
}

h2 {
  font-size: max(1rem, min(4.2vh, 2.6vw));
  font-weight: 500;
}

.slide,
.tools {
  padding: 1vh 2vw;
}

.leaders {
  --widest: 26em;

  height: 100%;
}

.meet {
  flex: 1;
  text-align: right;
}

@media (max-width: 599px) {
  .meet {
    flex-basis: 100%;
    order: -1;
    text-align: left;
  }
}
</style>

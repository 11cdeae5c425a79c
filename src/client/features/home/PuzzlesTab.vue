<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import StarRow from '@/client/components/journey/StarRow.vue'
import SmallGameIcon from '@/client/components/small-games/SmallGameIcon.vue'
import { useJourney } from './own-journey'
import { usePlans } from '@/client/stores/plans'
import { variantToDrill } from '@/core/drills/drill'
import { smallGameStopId } from '@/core/journey/islands'
import { smallGamePath } from '@/core/small-games/links'
import { SMALL_GAME_KINDS } from '@/core/small-games/spec'
import Abacus from '~icons/fluent-emoji-flat/abacus'
import Puzzle from '~icons/fluent-emoji-flat/puzzle-piece'
import MenuTile from './MenuTile.vue'
import TabPage from './TabPage.vue'

const { t } = useI18n()
const plans = usePlans()
const { journey } = useJourney()

const variant = computed(() => variantToDrill(plans.planFor('damath').variant))
</script>

<template>
  <TabPage class="puzzles" :title="t('home.tabs.puzzles')">
    <MenuTile
      class="half"
      :to="`/puzzles/${variant}`"
      :title="t('home.links.puzzles.title')"
      :text="t('home.links.puzzles.text')"
      tint="polynomial"
    >
      <Puzzle />
    </MenuTile>
    <MenuTile
      class="half"
      to="/practice"
      :title="t('home.links.practice.title')"
      :text="t('home.links.practice.text')"
      tint="fraction"
    >
      <Abacus />
    </MenuTile>
    <h2>{{ t('journey.smallGames', { game: t(`common.game.${variant}`) }) }}</h2>
    <MenuTile
      v-for="kind in SMALL_GAME_KINDS"
      :key="kind"
      class="third"
      :to="smallGamePath(kind, variant)"
      :title="t(`small.name.${kind}`)"
      :tint="variant"
    >
      <SmallGameIcon :kind />
      <template #foot>
        <StarRow :stars="journey?.stars.get(smallGameStopId(variant, kind)) ?? 0" />
      </template>
    </MenuTile>
  </TabPage>
</template>

<style scoped>
@media (min-width: 600px) {
  .puzzles {
    --columns: 6;
  }

  .half {
    grid-column: span 3;
  }

  .half :deep(.picture) {
    font-size: clamp(4rem, 14vmin, 7rem);
  }

  .third {
    grid-column: span 2;
  }
}
</style>

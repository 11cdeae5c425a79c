<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import AppButton from '@/client/components/base/AppButton.vue'
import OpponentFace from '@/client/components/coach/OpponentFace.vue'
import { usePlans } from '@/client/stores/plans'
import { ENGINE_LEVELS } from '@/core/search/levels'
import { writePlan } from '@/core/variants/plan-link'
import type { Family } from '@/core/variants/variants'
import Clipboard from '~icons/fluent-emoji-flat/clipboard'
import Door from '~icons/fluent-emoji-flat/door'
import Film from '~icons/fluent-emoji-flat/film-frames'
import Handshake from '~icons/fluent-emoji-flat/handshake'
import Book from '~icons/fluent-emoji-flat/open-book'
import Stopwatch from '~icons/fluent-emoji-flat/stopwatch'
import GameOffer from './GameOffer.vue'
import MenuTile from './MenuTile.vue'
import TabPage from './TabPage.vue'

const CONTEST_LINKS = [
  { name: 'rehearse', to: '/training', picture: Stopwatch },
  { name: 'check', to: '/check', picture: Clipboard },
] as const

const { family } = defineProps<{ family: Family }>()

const { t } = useI18n()
const plans = usePlans()

const query = computed(() => writePlan(plans.localPlanFor(family)))
const links = computed(
  () =>
    [
      { name: 'friend', to: '/rooms', picture: Handshake, tint: 'rational' },
      { name: 'join', to: '/join', picture: Door, tint: 'whole' },
      { name: 'games', to: '/games', picture: Film, tint: 'polynomial' },
      { name: 'learn', to: `/learn/${family}`, picture: Book, tint: 'fraction' },
    ] as const,
)
</script>

<template>
  <TabPage :title="t(`home.${family}.title`)">
    <GameOffer class="wide" :family />
    <MenuTile
      class="wide"
      :to="{ path: '/computer', query }"
      :title="t('home.computer')"
      tint="counting"
    >
      <OpponentFace v-for="level in ENGINE_LEVELS" :key="level" :level />
    </MenuTile>
    <MenuTile
      v-for="{ name, to, picture, tint } in links"
      :key="name"
      :to
      :tint
      :title="t(`home.links.${name}.title`)"
      :text="t(`home.links.${name}.text`)"
    >
      <component :is="picture" />
    </MenuTile>
    <div v-if="family === 'damath'" class="contest wide row">
      <AppButton v-for="{ name, to, picture } in CONTEST_LINKS" :key="name" :to :icon="picture">
        {{ t(`home.contest.${name}`) }}
      </AppButton>
    </div>
  </TabPage>
</template>

<style scoped>
.contest {
  justify-content: center;
}
</style>

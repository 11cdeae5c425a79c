<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import AppButton from '@/client/components/base/AppButton.vue'
import { islandPath } from '@/client/components/journey/island-path'
import { computerResultOf, levelAfter } from '@/core/coach/suggestion'
import type { Game } from '@/core/game/game'
import type { EngineLevel } from '@/core/search/levels'
import { islandOf } from '@/core/small-games/island-match'
import { opponentName } from '@/core/small-games/opponents'

/** After a game against an opponent: a rematch, and the next one up or down or else the island. */
const { game } = defineProps<{ game: Game }>()
const emit = defineEmits<{ rematch: [level?: EngineLevel] }>()

const { t } = useI18n()

const result = computed(() => computerResultOf(game))
const level = computed(() => result.value && levelAfter(result.value))
const island = computed(() => islandOf(game.setup))
const isIslandWon = computed(() => !!island.value && result.value?.verdict === 'win')
</script>

<template>
  <AppButton class="again" :tone="isIslandWon ? 'plain' : 'primary'" @click="emit('rematch')">
    {{ t('play.rematch') }}
  </AppButton>
  <AppButton
    v-if="island"
    class="again"
    :to="islandPath(island)"
    :tone="isIslandWon ? 'primary' : 'plain'"
  >
    {{ t('stars.backToIsland') }}
  </AppButton>
  <AppButton v-else-if="level" class="again" @click="emit('rematch', level)">
    {{ t('opponents.play', { name: opponentName(level) }) }}
  </AppButton>
</template>

<style scoped>
.again {
  flex: 1 1 8rem;
}
</style>

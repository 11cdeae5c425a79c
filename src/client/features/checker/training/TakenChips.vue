<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import SumChip from '@/client/components/math/SumChip.vue'
import { turnsOf, type Game } from '@/core/game/game'

/** The chips that would lie beside a wooden board, the latest first. A player needs them to score. */
const { game } = defineProps<{ game: Game }>()

const { t } = useI18n()
const chips = computed(() =>
  turnsOf(game)
    .flatMap(({ jumps }) => jumps.map(({ taken }) => taken))
    .reverse(),
)
</script>

<template>
  <div class="taken" role="group" tabindex="0" :aria-label="t('training.taken')">
    <small v-if="chips.length > 0" class="soft" aria-hidden="true">{{ t('training.taken') }}</small>
    <SumChip v-for="(operand, index) in chips" :key="chips.length - index" :operand />
  </div>
</template>

<style scoped>
.taken {
  display: flex;
  overflow-x: auto;
  align-items: center;
  gap: var(--space-1);
  min-height: 2.1rem;
  white-space: nowrap;
}

.taken > * {
  flex: none;
}
</style>

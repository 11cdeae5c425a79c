<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import AfterPaint from '@/client/components/base/AfterPaint.vue'
import GameBoard from '@/client/components/board/GameBoard.vue'
import { startPosition } from '@/core/variants/start'
import { VARIANTS, type VariantId } from '@/core/variants/variants'

/** A variant's starting position. It is slow to draw, so the buttons are painted first. */
const { variant } = defineProps<{ variant: VariantId }>()

const { t } = useI18n()

const pieces = computed(() => startPosition(VARIANTS[variant].chips).pieces)
</script>

<template>
  <div class="picture">
    <AfterPaint
      ><GameBoard
        :variant
        :pieces
        :picture="t('home.boardPicture', { game: t(`common.game.${variant}`) })"
    /></AfterPaint>
  </div>
</template>

<style scoped>
.picture {
  flex: none;
  width: var(--board-size);
  height: var(--board-size);
  border-radius: 2%;
  background: var(--board-frame);
}
</style>

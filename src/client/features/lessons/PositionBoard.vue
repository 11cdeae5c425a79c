<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import GameBoard from '@/client/components/board/GameBoard.vue'
import type { LessonPosition, PositionOption } from '@/core/curriculum/lesson-position'
import { writeJumpOperation } from '@/core/sums/sum'

/** A position as a picture, with an arrow for each capture. `marked` lights one of them up. */
const { position } = defineProps<{ position: LessonPosition; marked?: PositionOption }>()

const { t } = useI18n()
const description = computed(() =>
  t('lessons.play.board', {
    captures: position.options.map(({ jump }) => writeJumpOperation(jump)).join('; '),
  }),
)
</script>

<template>
  <GameBoard
    :variant="position.variant"
    :pieces="position.position.pieces"
    :picture="description"
    :arrows="position.options.map(({ move }) => move)"
    :trail="marked && [...marked.move.route, ...marked.move.taken]"
  />
</template>

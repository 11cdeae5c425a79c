<script setup lang="ts">
import SheetPane from '@/client/components/sheet/SheetPane.vue'
import type { Game } from '@/core/game/game'
import { useAfterPaint } from './after-paint'

/** A long sheet is slow to lay out on a cheap tablet, so the board is painted first. */
const props = defineProps<{ game: Game }>()

const shown = useAfterPaint(() => props.game)
</script>

<template>
  <SheetPane :game="shown" />
</template>

<script setup lang="ts">
import { computed, type Component } from 'vue'
import type { DamathVariantId } from '@/core/variants/variants'
import type { IslandLayout, IslandPoint } from './layout'
import { ISLAND_LOOKS } from './looks'

const { variant, layout } = defineProps<{ variant: DamathVariantId; layout: IslandLayout }>()

const scatter = (pictures: readonly Component[], places: readonly IslandPoint[], size: number) =>
  places.map(({ x, y }, index) => ({
    picture: pictures[index % pictures.length],
    style: {
      left: `${x - size / 2}em`,
      top: `${y - size / 2}em`,
      width: `${size}em`,
      height: `${size}em`,
    },
  }))

const things = computed(() => {
  const { landmarks, details, offshore } = ISLAND_LOOKS[variant]
  const { clearings, nooks, width, height } = layout
  const corners = [
    { x: 1.8, y: height - 1 },
    { x: width - 1.8, y: 1 },
  ]
  return [
    ...scatter(landmarks, clearings, width < 30 ? 3.6 : 4.4),
    ...scatter(details, nooks, 1.8),
    ...scatter(offshore, corners, 2.6),
  ]
})
</script>

<template>
  <component
    :is="picture"
    v-for="({ picture, style }, index) in things"
    :key="index"
    class="thing"
    :style
    aria-hidden="true"
  />
</template>

<style scoped>
.thing {
  position: absolute;
}
</style>

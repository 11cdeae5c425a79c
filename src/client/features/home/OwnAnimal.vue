<script setup lang="ts">
import AnimalPicture from '@/client/components/journey/AnimalPicture.vue'
import { useJourney } from './own-journey'
import Hand from '~icons/fluent-emoji-flat/waving-hand'

const { journey } = useJourney()
</script>

<template>
  <AnimalPicture v-if="journey?.animal" :animal="journey.animal" />
  <Hand v-else />
</template>

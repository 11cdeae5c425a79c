<script setup lang="ts">
import type { Component } from 'vue'
import Chick from '~icons/fluent-emoji-flat/baby-chick'
import Crocodile from '~icons/fluent-emoji-flat/crocodile'
import Eagle from '~icons/fluent-emoji-flat/eagle'
import Frog from '~icons/fluent-emoji-flat/frog'
import Monkey from '~icons/fluent-emoji-flat/monkey'
import Carabao from '~icons/fluent-emoji-flat/water-buffalo'
import type { EngineLevel } from '@/core/search/levels'
import { OPPONENTS, type OpponentId } from '@/core/small-games/opponents'

const FACES: Record<OpponentId, Component> = {
  sisiw: Chick,
  palaka: Frog,
  matsing: Monkey,
  kalabaw: Carabao,
  buwaya: Crocodile,
  agila: Eagle,
}

/** The picture of the animal that plays a level, one em square. Put its name beside it. */
defineProps<{ level: EngineLevel }>()
</script>

<template>
  <component :is="FACES[OPPONENTS[level]]" aria-hidden="true" />
</template>

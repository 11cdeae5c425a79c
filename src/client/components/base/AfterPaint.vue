<script setup lang="ts">
import { ref } from 'vue'
import { afterPaint } from '@/client/device/paint'

/** Holds back what is slow to draw until the rest of its screen has been painted. */
const isPainted = ref(false)
afterPaint(() => (isPainted.value = true))
</script>

<template>
  <slot v-if="isPainted" />
</template>

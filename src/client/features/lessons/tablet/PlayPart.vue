<script setup lang="ts">
import { lazy } from '@/client/components/base/lazy'
import { contentOf } from '@/core/curriculum/content'
import { layOut } from '@/core/curriculum/lesson-position'
import type { LessonPlace } from '@/core/curriculum/place'
import { smallGameOf } from '@/core/curriculum/small-game'
import type { Lesson } from '@/core/curriculum/units'
import OnwardButton from './OnwardButton.vue'
import PositionPlay from './PositionPlay.vue'
import WholeGame from './WholeGame.vue'

const SmallGame = lazy(() => import('@/client/components/small-games/SmallGame.vue'))

/** One of the lesson's positions, or the game that follows them. */
const { lesson, place } = defineProps<{ lesson: Lesson; place: LessonPlace }>()
const emit = defineEmits<{ next: [] }>()

const spec = contentOf(lesson.id).positions[place.step]
const position = spec && layOut(spec, lesson.variant, place.seed + place.step)
const smallGame = smallGameOf(lesson, place.seed)
</script>

<template>
  <PositionPlay v-if="position" :position @next="emit('next')" />
  <SmallGame v-else-if="smallGame" :spec="smallGame">
    <template #done><OnwardButton @click="emit('next')" /></template>
  </SmallGame>
  <WholeGame v-else :variant="lesson.variant" @next="emit('next')" />
</template>

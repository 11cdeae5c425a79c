<script setup lang="ts">
import { ref } from 'vue'
import { useI18n } from 'vue-i18n'
import AppButton from '@/client/components/base/AppButton.vue'
import AnimalPicture from '@/client/components/journey/AnimalPicture.vue'
import { islandPath } from '@/client/components/journey/island-path'
import { useLessonWords } from '@/client/i18n/lesson-words'
import { useJourney } from './own-journey'
import { DAILY_GOAL } from '@/core/journey/daily-goal'
import { totalOf } from '@/core/journey/earned-stars'
import { islandProgress } from '@/core/journey/journey'
import { DAMATH_VARIANTS } from '@/core/variants/variants'
import BadgeShelf from './BadgeShelf.vue'
import GoalRing from './GoalRing.vue'
import { ISLAND_LOOKS } from './island/looks'
import StarCount from './island/StarCount.vue'
import JourneyChoices from './JourneyChoices.vue'
import MenuTile from './MenuTile.vue'
import TabPage from './TabPage.vue'

/** A child's stars, goal and badges, and the way to every island. */
const { t } = useI18n()
const { unitName } = useLessonWords()
const { journey, learnerId, ofClass, rightToday } = useJourney()
const changing = ref<'grade' | 'animal'>()
</script>

<template>
  <JourneyChoices
    v-if="journey && changing"
    :journey
    :steps="journey.grade ? [changing] : ['grade', changing]"
    :on-saved="() => (changing = undefined)"
  />
  <TabPage v-else-if="journey" :title="t('journey.myStars')">
    <div class="me card wide">
      <AnimalPicture class="picture" :animal="journey.animal" />
      <h2>{{ t('journey.starCount', totalOf(journey.stars)) }}</h2>
      <div class="row">
        <AppButton v-if="learnerId" @click="changing = 'animal'">
          {{ t('journey.change.animal') }}
        </AppButton>
        <AppButton v-if="!ofClass?.grade" @click="changing = 'grade'">
          {{ t('journey.change.grade') }}
        </AppButton>
      </div>
      <GoalRing class="ring" :right="rightToday" />
      <p>
        {{
          t(rightToday < DAILY_GOAL ? 'journey.goal.toGo' : 'journey.goal.met', {
            right: rightToday,
            goal: DAILY_GOAL,
          })
        }}
      </p>
    </div>
    <BadgeShelf class="card wide" :earned="journey.badges" />
    <h2>{{ t('journey.islands') }}</h2>
    <MenuTile
      v-for="id in DAMATH_VARIANTS"
      :key="id"
      :to="islandPath(id)"
      :title="unitName(id)"
      :tint="id"
    >
      <component :is="ISLAND_LOOKS[id].landmarks[0]" />
      <template #foot><StarCount :island="islandProgress(id, journey.stars)" /></template>
    </MenuTile>
  </TabPage>
</template>

<style scoped>
.me {
  display: grid;
  grid-template-columns: auto 1fr;
  align-items: center;
  gap: var(--space-2) var(--space-4);
}

.me > h2 {
  font-size: clamp(1.5rem, 5vmin, 2.25rem);
}

.picture {
  grid-row: span 2;
  font-size: clamp(4rem, 14vmin, 7rem);
}

.ring {
  justify-self: center;
  font-size: 3rem;
}
</style>

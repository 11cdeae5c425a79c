<script setup lang="ts">
import { ClipboardList, Play, Printer, Puzzle, Timer } from '@lucide/vue'
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { useRoute, useRouter } from 'vue-router'
import AppButton from '@/client/components/base/AppButton.vue'
import AppNotice from '@/client/components/base/AppNotice.vue'
import SeaPage from '@/client/components/base/SeaPage.vue'
import LinkCard from '@/client/components/base/LinkCard.vue'
import CheckField from '@/client/components/forms/CheckField.vue'
import LearnerButton from '@/client/components/learners/LearnerButton.vue'
import VariantChoice from '@/client/components/plan/VariantChoice.vue'
import UnsavedAnswersNotice from '@/client/components/sums/UnsavedAnswersNotice.vue'
import { answersOf } from '@/client/db/answers'
import { useLiveQuery } from '@/client/db/live-query'
import { useLearner } from '@/client/stores/learner'
import { usePlans } from '@/client/stores/plans'
import { isForEarlyGrades, practiceOf, variantToDrill } from '@/core/drills/drill'
import { writeDrill } from '@/core/drills/drill-link'
import { masteryOf } from '@/core/drills/mastery'
import { DAMATH_VARIANTS } from '@/core/variants/variants'
import CodeForm from './CodeForm.vue'
import SkillList from './SkillList.vue'

/** `fault` says why a link opened this menu and not its drill. */
defineProps<{ fault?: string }>()

const { t } = useI18n()
const [route, router] = [useRoute(), useRouter()]
const [learner, plans] = [useLearner(), usePlans()]

const variant = computed({
  get: () => variantToDrill(plans.planFor('damath').variant),
  set: (id) => plans.remember(plans.planFor('damath', id)),
})
const beyond = computed({
  get: () => route.query.beyond === 'yes',
  set: (isOn) =>
    void router.replace({ query: { ...route.query, beyond: isOn ? 'yes' : undefined } }),
})
const drill = computed(() => ({
  ...practiceOf(variant.value),
  beyond: beyond.value && isForEarlyGrades(variant.value),
}))
const linkTo = (sprint: boolean) => ({
  path: '/practice',
  query: writeDrill({ ...drill.value, sprint }),
})

const learnerId = () => learner.current?.id ?? null
const { data: mastery } = useLiveQuery(
  async () => masteryOf(await answersOf(learnerId())),
  learnerId,
)
</script>

<template>
  <SeaPage back="/" :title="t('practice.title')">
    <template #actions><LearnerButton /></template>
    <AppNotice v-if="fault" tone="bad">{{ fault }}</AppNotice>
    <div class="columns">
      <div class="stack">
        <div class="card stack">
          <VariantChoice v-model="variant" :variants="DAMATH_VARIANTS" />
          <CheckField
            v-if="isForEarlyGrades(variant)"
            v-model="beyond"
            :label="t('drills.beyond')"
          />
          <div class="starts row">
            <AppButton :to="linkTo(false)" tone="primary" large :icon="Play">{{
              t('practice.start')
            }}</AppButton>
            <AppButton :to="linkTo(true)" large :icon="Timer">{{ t('practice.sprint') }}</AppButton>
          </div>
        </div>
        <LinkCard
          :to="`/puzzles/${variant}`"
          :icon="Puzzle"
          :title="t('game.puzzles.title')"
          :text="t('game.puzzles.text')"
        />
        <CodeForm />
        <nav class="links row" :aria-label="t('practice.forTeachers')">
          <LinkCard
            to="/practice/set"
            :icon="ClipboardList"
            :title="t('practice.set.title')"
            :text="t('practice.set.text')"
          />
          <LinkCard
            to="/print"
            :icon="Printer"
            :title="t('common.print')"
            :text="t('practice.printText')"
          />
        </nav>
      </div>
      <SkillList :key="learner.current?.id" :drill :mastery="mastery ?? {}" />
    </div>
    <UnsavedAnswersNotice />
  </SeaPage>
</template>

<style scoped>
.columns {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-3);
}

.links {
  align-items: stretch;
}

.links > *,
.starts > * {
  flex: 1 1 12rem;
}

@media (min-width: 900px) {
  .columns {
    grid-template-columns: 3fr 2fr;
  }
}
</style>

<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import { useI18n } from 'vue-i18n'
import AppButton from '@/client/components/base/AppButton.vue'
import AppDialog from '@/client/components/base/AppDialog.vue'
import ConfirmDialog from '@/client/components/base/ConfirmDialog.vue'
import CheckField from '@/client/components/forms/CheckField.vue'
import FormField from '@/client/components/forms/FormField.vue'
import SaveNotice from '@/client/components/forms/SaveNotice.vue'
import { useSaving } from '@/client/components/forms/saving'
import PlanFields from '@/client/components/plan/PlanFields.vue'
import VariantChoice from '@/client/components/plan/VariantChoice.vue'
import ArrangementFields from '@/client/components/tournaments/ArrangementFields.vue'
import CollapsibleSection from '@/client/components/tournaments/CollapsibleSection.vue'
import TieBreakSection from '@/client/components/tournaments/TieBreakSection.vue'
import { saveCategory } from '@/client/db/meets'
import { newId } from '@/client/device/ids'
import { usePlanWords } from '@/client/i18n/plan-words'
import { meetPlan } from '@/core/meet/category'
import type { CategorySettings } from '@/core/meet/facts'
import { playersIn, type Category, type Meet } from '@/core/meet/meet'
import { usualGrades } from '@/core/meet/placing'
import { tidy } from '@/core/roster/names'
import { LONGEST_TITLE } from '@/core/tournament/facts'
import { arrangementOf, roundsNeeded, type Arrangement } from '@/core/tournament/format'
import { MOST_SWISS_ROUNDS } from '@/core/tournament/swiss'
import { GRADES } from '@/core/variants/grades'
import { DAMATH_VARIANTS } from '@/core/variants/variants'

const { meet, category } = defineProps<{ meet: Meet; category: Category }>()
const emit = defineEmits<{ close: [] }>()

const { t } = useI18n()
const planWords = usePlanWords()
const { save, fault, busy } = useSaving()

const { tournament, ...settings } = category
const isNew = !meet.categories.some(({ categoryId }) => categoryId === category.categoryId)
const students = playersIn(meet, category).length
const usualRounds = roundsNeeded(arrangementOf('swiss', students), students)

const name = ref(category.name)
const grades = ref([...category.grades])
const plan = shallowRef(category.plan)
const rounds = ref(category.rounds)
const keepsApart = ref(category.keepsSchoolmatesApart)
const arrangement = shallowRef<Arrangement>({
  system: category.system,
  format: category.format,
  tieBreaks: (tournament ?? category).tieBreaks,
})
const variant = computed({
  get: () => plan.value.variant,
  set: (id) => {
    if (name.value === usualName.value) name.value = ''
    plan.value = meetPlan(id)
    grades.value = usualGrades(id)
  },
})
const usualName = computed(() => t(`common.game.${variant.value}`))
const confirming = ref<'restart' | 'remove'>()

async function store(changed: CategorySettings) {
  confirming.value = undefined
  if (await save(() => saveCategory(meet.id, changed))) emit('close')
}

function submit() {
  const { system, format, tieBreaks } = arrangement.value
  void store({
    ...settings,
    system,
    format,
    plan: plan.value,
    rounds: rounds.value,
    name: tidy(name.value) || usualName.value,
    grades: GRADES.filter((grade) => grades.value.includes(grade)),
    tieBreaks: tieBreaks && [...tieBreaks],
    keepsSchoolmatesApart: keepsApart.value,
  })
}

const confirm = () =>
  store({
    ...settings,
    ...(confirming.value === 'remove' ? { removed: true } : { drawId: newId() }),
  })
</script>

<template>
  <AppDialog :title="isNew ? t('meet.category.add') : category.name" wide @close="emit('close')">
    <form class="stack" @submit.prevent="submit">
      <FormField :label="t('tournaments.new.name')">
        <input v-model="name" :maxlength="LONGEST_TITLE" :placeholder="usualName" />
      </FormField>
      <VariantChoice v-if="!tournament" v-model="variant" :variants="DAMATH_VARIANTS" />
      <fieldset>
        <legend>{{ t('meet.category.grades') }}</legend>
        <div class="row">
          <label v-for="grade in GRADES" :key="grade" class="grade">
            <input v-model="grades" type="checkbox" :value="grade" /> {{ grade }}
          </label>
        </div>
      </fieldset>
      <p v-if="tournament" class="soft">{{ t('meet.category.fixed') }}</p>
      <template v-else>
        <ArrangementFields
          v-model="arrangement"
          :students
          :present="students"
          :swiss-rounds="rounds ?? usualRounds"
        />
        <FormField v-if="arrangement.system === 'swiss'" :label="t('tournaments.new.length')">
          <select v-model="rounds">
            <option :value="null">{{ t('meet.category.enoughRounds') }}</option>
            <option v-for="count in MOST_SWISS_ROUNDS" :key="count" :value="count">
              {{ count }}
            </option>
          </select>
        </FormField>
        <CheckField
          v-model="keepsApart"
          :label="t('meet.category.apart')"
          :hint="t('meet.category.apartHint')"
        />
        <CollapsibleSection :title="t('tournaments.new.rules')" :summary="planWords(plan)">
          <PlanFields :key="variant" v-model="plan" />
        </CollapsibleSection>
      </template>
      <TieBreakSection
        :model-value="arrangement.tieBreaks"
        :system="(tournament ?? arrangement).system"
        family="damath"
        @update:model-value="arrangement = { ...arrangement, tieBreaks: $event }"
      />
      <SaveNotice :fault />
      <AppButton type="submit" tone="primary" :disabled="busy">{{ t('common.save') }}</AppButton>
      <div v-if="!isNew" class="row">
        <AppButton v-if="tournament" tone="danger" @click="confirming = 'restart'">{{
          t('meet.category.restart')
        }}</AppButton>
        <AppButton tone="danger" @click="confirming = 'remove'">{{
          t('meet.category.remove')
        }}</AppButton>
      </div>
    </form>
    <ConfirmDialog
      v-if="confirming"
      :title="category.name"
      :action="t(`meet.category.${confirming}`)"
      @confirm="confirm"
      @close="confirming = undefined"
    >
      {{ t(`meet.category.${confirming}Text`) }}
    </ConfirmDialog>
  </AppDialog>
</template>

<style scoped>
.grade input {
  width: 1.25rem;
  height: 1.25rem;
  accent-color: var(--accent);
}

legend {
  font-weight: 600;
}

.grade {
  display: flex;
  align-items: center;
  gap: var(--space-1);
  min-width: var(--touch);
  min-height: var(--touch);
}
</style>

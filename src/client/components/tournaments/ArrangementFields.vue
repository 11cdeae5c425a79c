<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import CheckField from '@/client/components/forms/CheckField.vue'
import ChoiceGroup from '@/client/components/forms/ChoiceGroup.vue'
import FormField from '@/client/components/forms/FormField.vue'
import { MOST_TOURNAMENT_GROUPS, MOST_THROUGH, type Format } from '@/core/tournament/facts'
import {
  arrangementOf,
  roundsNeeded,
  structureOf,
  STRUCTURES,
  type Arrangement,
} from '@/core/tournament/format'

/** `students` are entered, and `present` of them are here for a Swiss or a knockout to count on. */
const { students, present, swissRounds } = defineProps<{
  students: number
  present: number
  swissRounds: number
}>()
const arrangement = defineModel<Arrangement>({ required: true })

const { t } = useI18n()

const structure = computed({
  get: () => structureOf(arrangement.value),
  set: (chosen) => (arrangement.value = arrangementOf(chosen, students)),
})
const format = computed(() => arrangement.value.format)
const change = (changes: Partial<Format>) =>
  (arrangement.value = { ...arrangement.value, format: { ...format.value, ...changes } })

function groupField(field: 'count' | 'through') {
  return computed({
    get: () => format.value.groups?.[field],
    set: (value) =>
      change({ groups: format.value.groups && { ...format.value.groups, [field]: value } }),
  })
}
const [count, through] = [groupField('count'), groupField('through')]

const choices = computed(() =>
  STRUCTURES.map((value) => {
    const one = value === structure.value ? arrangement.value : arrangementOf(value, students)
    const rounds = roundsNeeded(one, value === 'knockout' ? present : students)
    const hint = t('tournaments.new.rounds', value === 'swiss' ? swissRounds : rounds)
    return { value, label: t(`tournaments.system.${value}`), hint }
  }),
)
</script>

<template>
  <ChoiceGroup
    v-model="structure"
    class="systems"
    :legend="t('tournaments.new.system')"
    hide-legend
    :choices
  />
  <p class="soft">{{ t(`tournaments.about.${structure}`) }}</p>
  <div v-if="format.groups" class="row">
    <FormField :label="t('tournaments.new.groups')">
      <select v-model="count">
        <option v-for="one in MOST_TOURNAMENT_GROUPS - 1" :key="one" :value="one + 1">
          {{ one + 1 }}
        </option>
      </select>
    </FormField>
    <FormField :label="t('tournaments.new.through')">
      <select v-model="through">
        <option v-for="one in MOST_THROUGH" :key="one" :value="one">{{ one }}</option>
      </select>
    </FormField>
  </div>
  <CheckField
    v-if="format.groups || structure === 'knockout'"
    :model-value="format.thirdPlace"
    :label="t('tournaments.round.thirdPlace')"
    :hint="t('tournaments.new.thirdPlace')"
    @update:model-value="change({ thirdPlace: $event })"
  />
</template>

<style scoped>
.systems :deep(.choice) {
  flex: 1 1 5.5rem;
}
</style>

<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import { useI18n } from 'vue-i18n'
import { useRouter } from 'vue-router'
import AppButton from '@/client/components/base/AppButton.vue'
import CheckField from '@/client/components/forms/CheckField.vue'
import ChoiceGroup from '@/client/components/forms/ChoiceGroup.vue'
import PlayerField from '@/client/components/game-layout/PlayerField.vue'
import VariantChoice from '@/client/components/plan/VariantChoice.vue'
import { saveOpenRehearsal } from '@/client/db/rehearsals'
import { newSeed } from '@/client/device/ids'
import { useLearner } from '@/client/stores/learner'
import { usePlans } from '@/client/stores/plans'
import { COMPUTER_LEVELS, playedBy, UNNAMED_PLAYERS, type ComputerLevel } from '@/core/game/players'
import { setUp } from '@/core/game/setup'
import { openGame } from '@/core/game/start-event'
import { bySide } from '@/core/rules/side'
import type { Rehearsal } from '@/core/sheet-check/rehearsal-fields'
import { opponentName } from '@/core/small-games/opponents'
import { defaultPlan } from '@/core/variants/plan'
import { PRESETS } from '@/core/variants/presets'
import { DAMATH_VARIANTS } from '@/core/variants/variants'

const FIRST_LEVEL = 3

/** Starts a rehearsal. Its choices begin as those of the last one. */
const { last } = defineProps<{ last: Rehearsal | undefined }>()

const { t } = useI18n()
const [router, learner] = [useRouter(), useLearner()]

const played = usePlans().planFor('damath').variant
const variant = ref(last?.variant ?? DAMATH_VARIANTS.find((id) => id === played) ?? 'integer')
const rival = ref<ComputerLevel | 'teammate'>(last ? (last.level ?? 'teammate') : FIRST_LEVEL)
const teammate = shallowRef(UNNAMED_PLAYERS[1])
const isTimed = ref(true)

const own = computed(() => playedBy(UNNAMED_PLAYERS[0], learner.current))
const rivals = computed(() => [
  ...COMPUTER_LEVELS.map((value) => ({
    value,
    label: opponentName(value),
    hint: t('training.level', { level: value }),
  })),
  { value: 'teammate' as const, label: t('training.teammate'), hint: t('training.sameDevice') },
])

function start() {
  const { options, strict } = PRESETS.competition
  const clock = isTimed.value ? 'timed' : 'none'
  const setup = setUp({ ...defaultPlan(variant.value), options, strict, clock })
  const other =
    rival.value === 'teammate' ? teammate.value : { ...UNNAMED_PLAYERS[1], computer: rival.value }
  saveOpenRehearsal(learner.current?.id ?? null, {
    variant: variant.value,
    options,
    elapsedMs: 0,
    isHandedIn: false,
    log: [openGame(setup, [own.value, other], newSeed())],
    written: bySide(() => ({ rows: [], count: { score: '', total: '' } })),
  })
  void router.push('/training/rehearsal')
}
</script>

<template>
  <VariantChoice v-model="variant" :variants="DAMATH_VARIANTS" />
  <ChoiceGroup v-model="rival" :legend="t('training.against')" :choices="rivals" />
  <PlayerField
    v-if="rival === 'teammate'"
    v-model="teammate"
    :label="t('training.teammateName')"
    :rival="own"
  />
  <CheckField v-model="isTimed" :label="t('training.timed')" />
  <AppButton tone="primary" large @click="start">{{ t('training.start') }}</AppButton>
</template>

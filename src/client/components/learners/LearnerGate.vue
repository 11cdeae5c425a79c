<script setup lang="ts">
import { computed, ref, watch, watchSyncEffect } from 'vue'
import { useDeviceSession } from '@/client/stores/device-session'
import { useLearner, type Learner } from '@/client/stores/learner'
import { useRegister } from '@/client/stores/register'
import { useVisits } from '@/client/stores/visits'
import LearnerDialog from './LearnerDialog.vue'

/**
 * Holds back an activity until it is known whose work it will be. It asks once a session, and only
 * on a device that has names. After a break it closes again, while `LearnerPrompt` asks.
 */
const { askIfUnnamed } = defineProps<{
  /** Asks even if someone chose no name earlier, for work that a teacher is waiting for. */
  askIfUnnamed?: boolean
}>()
const emit = defineEmits<{ ready: [] }>()

const learner = useLearner()
const session = useDeviceSession()
const store = useRegister()
// Work with no name must fall within this child's own visit.
useVisits()

const isLoading = computed(() => !store.register && !store.failed)
const hasNames = computed(
  () => store.lists.some(({ names }) => names.length > 0) || !!store.register?.guests.length,
)
/** A visitor is not interrupted when names reach the device during their activity. */
const visitorSessionId = ref<string>()
watchSyncEffect(() => {
  if (!isLoading.value && !hasNames.value) visitorSessionId.value = session.id
})
const acceptsUnnamed = ref(!askIfUnnamed)
const isKnown = computed(() => learner.isConfirmed && (!!learner.current || acceptsUnnamed.value))
const isReady = computed(
  () => isKnown.value || (!learner.unconfirmed && visitorSessionId.value === session.id),
)

watch(
  isReady,
  (ready) => {
    if (!ready) return
    acceptsUnnamed.value = true
    emit('ready')
  },
  { immediate: true },
)

function pick(picked: Learner | null) {
  acceptsUnnamed.value = true
  learner.choose(picked)
}
</script>

<template>
  <slot v-if="isReady" />
  <LearnerDialog v-else-if="hasNames && !learner.unconfirmed" @pick="pick" @close="pick(null)" />
</template>

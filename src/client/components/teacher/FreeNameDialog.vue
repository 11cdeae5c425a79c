<script setup lang="ts">
import { computed, ref, shallowRef, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import AppButton from '@/client/components/base/AppButton.vue'
import AppDialog from '@/client/components/base/AppDialog.vue'
import AppNotice from '@/client/components/base/AppNotice.vue'
import ChoiceGroup from '@/client/components/forms/ChoiceGroup.vue'
import SaveNotice from '@/client/components/forms/SaveNotice.vue'
import { useSaving } from '@/client/components/forms/saving'
import { useLiveQuery } from '@/client/db/live-query'
import { countClaimedAnswers, moveClaimedWork, type ClaimRef } from '@/client/db/sittings'
import { useRegister } from '@/client/stores/register'
import StudentSelect from './StudentSelect.vue'

/** Frees a name in a room, and asks whose work was done under it on that tablet. */
const { person, free, suggestedId, action } = defineProps<{
  person: { id: string; name: string; claim?: ClaimRef | null }
  /** Is told whose work it was, or null if it is struck. Resolves to whether the name is free. */
  free: (ownerId: string | null) => Promise<boolean>
  /** The student who most likely did the work. */
  suggestedId?: string
  /** The label of the confirming button, for a claim that has already ended. */
  action?: string
}>()
const emit = defineEmits<{ close: [] }>()

const CHOICES = ['keep', 'move', 'strike'] as const

const { t } = useI18n()
const store = useRegister()
const { save, fault, busy } = useSaving()

// The name can change hands while the dialog is open, and the question is still about the first claim.
const { id, name } = person
const claim = shallowRef(person.claim)
watch(
  () => person.claim,
  (now) => {
    if (now && now.id === claim.value?.id) claim.value = now
  },
)

const choice = ref<(typeof CHOICES)[number]>(suggestedId ? 'move' : 'keep')
const studentId = ref(suggestedId ?? '')
const isStillTaken = ref(false)
const { data: answers } = useLiveQuery(() => countClaimedAnswers(id, claim.value?.id ?? ''))

/** Work can be moved only on a device that holds the class. */
const student = computed(() => store.register?.students.get(id))
const choices = computed(() =>
  CHOICES.map((value) => ({ value, label: t(`sittings.choice.${value}`, { name }) })),
)
const ownerId = computed(() =>
  claim.value && student.value
    ? { keep: id, move: studentId.value, strike: null }[choice.value]
    : id,
)

async function moveWorkAndFree(owner: string | null): Promise<void> {
  const claimed = owner === id ? null : claim.value
  if (claimed) await moveClaimedWork(id, claimed, { learnerId: owner ?? id, struck: !owner })
  isStillTaken.value = !(await free(owner))
  // The teacher may now cancel or choose otherwise, so nothing stays moved.
  if (claimed && isStillTaken.value)
    await moveClaimedWork(id, claimed, { learnerId: id, struck: false })
}

async function confirm(): Promise<void> {
  if (busy.value) return
  if ((await save(() => moveWorkAndFree(ownerId.value))) && !isStillTaken.value) emit('close')
}
</script>

<template>
  <AppDialog
    :title="t(action ? 'sittings.free.titleEnded' : 'sittings.free.title', { name })"
    @close="emit('close')"
  >
    <template v-if="claim && student && store.register">
      <p>
        {{ t('sittings.free.soFar') }}
        <br />
        <strong>
          {{ t('sittings.answers', answers ?? 0) }} ·
          {{ t('sittings.games', claim.gameIds.length) }}
        </strong>
      </p>
      <AppNotice v-if="claim.isFirstRelease">{{ t('sittings.free.older', { name }) }}</AppNotice>
      <ChoiceGroup v-model="choice" :legend="t('sittings.whose')" :choices />
      <StudentSelect
        v-if="choice === 'move'"
        v-model="studentId"
        :register="store.register"
        :other="student"
        short
      />
      <p v-if="choice !== 'keep'" class="soft">{{ t('sittings.free.later', { name }) }}</p>
    </template>
    <p v-else-if="store.register || store.failed">{{ t('sittings.free.stays', { name }) }}</p>
    <SaveNotice :fault />
    <AppNotice v-if="isStillTaken" tone="bad">{{ t('sittings.free.failed') }}</AppNotice>
    <template #actions>
      <AppButton @click="emit('close')">{{ t('common.cancel') }}</AppButton>
      <AppButton tone="primary" :disabled="busy || ownerId === ''" @click="confirm">
        {{ action ?? t('sittings.free.action') }}
      </AppButton>
    </template>
  </AppDialog>
</template>

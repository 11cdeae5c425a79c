<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import AppButton from '@/client/components/base/AppButton.vue'
import AppNotice from '@/client/components/base/AppNotice.vue'
import ChoiceGroup from '@/client/components/forms/ChoiceGroup.vue'
import SaveNotice from '@/client/components/forms/SaveNotice.vue'
import { useSaving } from '@/client/components/forms/saving'
import { useAnswerLog } from '@/client/stores/answer-log'
import { usePinLock } from '@/client/components/teacher/pin-lock'
import PinDialog from '@/client/components/teacher/PinDialog.vue'
import { fileFinishedGames } from '@/client/db/filed-games'
import { useLiveQuery } from '@/client/db/live-query'
import { handInAgain, readOutbox, workToHandIn } from '@/client/db/outbox'
import { useLearner } from '@/client/stores/learner'
import { useRegister } from '@/client/stores/register'
import { learnersOfWork, type WorkFact } from '@/core/facts/work'
import { useReceipts } from './receipts'
import { useWorkWords } from './work-words'
import WorkCodes from './WorkCodes.vue'

const { t } = useI18n()
const [store, learner] = [useRegister(), useLearner()]
const receipts = useReceipts()
const words = useWorkWords()
const answerLog = useAnswerLog()
const { fault, busy, save } = useSaving()
const { isLocked, unlock } = usePinLock()
const askedAgain = ref(false)
/** What to do once the PIN has been given. */
const awaitingPin = ref<'again' | 'showAll'>()
const chosenId = ref(
  store.lists.find(({ names }) => names.some(({ id }) => id === learner.current?.id))?.classId,
)

void save(fileFinishedGames)

/** Guests' work goes with any class, and by itself on a tablet that has no names. */
const lists = computed(() => (store.lists.length > 0 ? store.lists : [null]))

const { data: outbox, failed } = useLiveQuery(async () => {
  const read = async (list: (typeof lists.value)[number]) => ({
    list,
    work: await workToHandIn(list?.classId ?? null),
  })
  const classes = await Promise.all(lists.value.map(read))
  const { isEmpty, unfiledGames } = await readOutbox(undefined)
  return { classes, isEmpty, unfiledGames }
}, lists)

/** The outbox of a teacher's own device holds the whole class's games, so it is behind the PIN. */
function mayShow(fact: WorkFact): boolean {
  if (!isLocked.value || !store.register?.classes.length) return true
  return learnersOfWork(fact).some((id) => id === learner.current?.id)
}

const waiting = computed(() =>
  outbox.value?.classes
    .map(({ list, work }) => ({ list, work: work.filter(mayShow) }))
    .filter(({ work }) => work.length > 0),
)
const hasHidden = computed(() => outbox.value?.classes.some(({ work }) => !work.every(mayShow)))
/** How much work a full device has kept outside the outbox, in words. It is empty if there is none. */
const unsaved = computed(() =>
  words.amountOf({
    game: outbox.value?.unfiledGames ?? 0,
    try: answerLog.fault ? answerLog.unsavedCount : 0,
  }),
)
const heading = computed(() => {
  if (!receipts.wasRedeemed) return 'handin.work.none'
  const isAll = outbox.value?.isEmpty && !unsaved.value && answerLog.heldCount === 0
  return isAll ? 'handin.work.done' : 'handin.work.donePartly'
})

const saveAgain = () => Promise.all([answerLog.flush(), save(fileFinishedGames)])

const shown = computed(
  () => waiting.value?.find(({ list }) => list?.classId === chosenId.value) ?? waiting.value?.[0],
)
const choices = computed(() =>
  (waiting.value ?? []).flatMap(({ list }) =>
    list ? { value: list.classId, label: list.title } : [],
  ),
)

async function onPin() {
  const action = awaitingPin.value
  awaitingPin.value = undefined
  unlock()
  if (action === 'again') await again()
}

async function again() {
  if (isLocked.value) return void (awaitingPin.value = 'again')
  if (busy.value) return
  receipts.wasRedeemed = false
  askedAgain.value = await save(async () => {
    for (const list of lists.value) await handInAgain(list?.classId ?? null)
  })
}
</script>

<template>
  <AppNotice v-if="unsaved" tone="bad">
    {{ t('handin.work.unsaved', { amount: unsaved }) }}
    <template #actions>
      <AppButton :disabled="busy" @click="saveAgain">{{ t('common.tryAgain') }}</AppButton>
    </template>
  </AppNotice>
  <SaveNotice v-else :fault />
  <AppNotice v-if="answerLog.heldCount > 0">{{ t('handin.work.held') }}</AppNotice>
  <AppNotice v-if="failed" tone="bad">{{ t('handin.noStorage') }}</AppNotice>
  <WorkCodes v-else-if="shown" v-bind="shown" :receipts>
    <AppNotice v-if="receipts.wasRedeemed" tone="good">{{ t('handin.work.partly') }}</AppNotice>
    <ChoiceGroup
      v-if="choices.length > 1"
      :model-value="shown.list?.classId"
      :legend="t('learners.whichClass')"
      :choices
      @update:model-value="chosenId = $event"
    />
  </WorkCodes>
  <section
    v-else-if="waiting && (!unsaved || receipts.wasRedeemed)"
    class="card stack"
    role="status"
  >
    <h2>{{ t(heading) }}</h2>
    <p v-if="outbox?.isEmpty || hasHidden" class="soft">{{ t('handin.work.noneText') }}</p>
    <p v-else>{{ t('handin.work.unlisted') }}</p>
  </section>
  <AppNotice v-if="hasHidden">
    {{ t('handin.work.hidden') }}
    <template #actions>
      <AppButton @click="awaitingPin = 'showAll'">{{ t('handin.work.showAll') }}</AppButton>
    </template>
  </AppNotice>
  <slot />
  <details v-if="waiting">
    <summary>{{ t('handin.again.title') }}</summary>
    <div class="again stack">
      <p>{{ t('handin.again.text') }}</p>
      <AppButton :disabled="busy" @click="again">{{ t('handin.again.action') }}</AppButton>
      <p v-if="askedAgain && !receipts.wasRedeemed" role="status">
        {{ t(shown ? 'handin.again.ready' : 'handin.work.none') }}
      </p>
    </div>
  </details>
  <PinDialog v-if="awaitingPin" @open="onPin" @close="awaitingPin = undefined">
    {{ t('handin.again.pin') }}
  </PinDialog>
</template>

<style scoped>
summary {
  padding-block: var(--space-3);
  cursor: pointer;
}

.again {
  align-items: start;
}
</style>

<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import { useWholeScreen } from '@/client/device/whole-screen'
import AppPage from '@/client/ui/AppPage.vue'
import NamePicker from '../NamePicker.vue'
import { useStayingOnCall } from '../on-call'
import RoomNotices from '../RoomNotices.vue'
import { provideEvening } from './evening'
import EveningDialogs from './EveningDialogs.vue'
import TableGame from './TableGame.vue'
import TableLobby from './TableLobby.vue'

/** A one-table room: the game while there is one, and the lobby between games. */
defineProps<{ back: string }>()

const { t } = useI18n()
const { view, mine, latest, latestGame, awaitsSums, isProjected, dialog, ownSeats } =
  provideEvening()

const title = computed(() => view.value.title || t('rooms.kind.table.name'))

/** A game that was seen going on stays up, with its result, until it is put away. */
const watchedId = ref<string>()
const match = computed(() => {
  const isShown = awaitsSums.value || latest.value?.id === watchedId.value
  return isShown && latestGame.value ? latest.value : undefined
})
watch(
  () => (latest.value?.isSettled ? undefined : latest.value?.id),
  (id) => {
    watchedId.value = id ?? watchedId.value
    // A player's clock must not run behind a dialog, nor a result lie under one.
    if (id ? ownSeats.value.length > 0 : dialog.value === 'room') dialog.value = undefined
  },
  { immediate: true },
)

useStayingOnCall()
useWholeScreen(() => isProjected.value)
</script>

<template>
  <AppPage v-if="!view.isHost && mine.length === 0" :title :back narrow>
    <RoomNotices />
    <h2>{{ t('rooms.name.question') }}</h2>
    <NamePicker />
  </AppPage>
  <template v-else>
    <TableGame v-if="match" :match :back @done="watchedId = undefined" />
    <TableLobby v-else :title :back />
    <EveningDialogs :back />
  </template>
</template>

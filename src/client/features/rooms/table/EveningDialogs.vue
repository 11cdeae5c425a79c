<script setup lang="ts">
import { Settings2 } from '@lucide/vue'
import { useI18n } from 'vue-i18n'
import AppButton from '@/client/ui/AppButton.vue'
import AppDialog from '@/client/ui/AppDialog.vue'
import CheckField from '@/client/ui/CheckField.vue'
import { writeCode } from '@/core/room/code'
import CloseDialog from '../CloseDialog.vue'
import GameDialog from '../GameDialog.vue'
import NamePicker from '../NamePicker.vue'
import PeopleDialog from '../PeopleDialog.vue'
import RoomInvitation from '../RoomInvitation.vue'
import RoomNotices from '../RoomNotices.vue'
import EndGameDialog from './EndGameDialog.vue'
import { useEvening } from './evening'
import HostDialog from './HostDialog.vue'
import OwnPlaces from './OwnPlaces.vue'
import TableLists from './TableLists.vue'
import VoicePanel from './VoicePanel.vue'

/** Whichever of the room's dialogs is open. `room` is the lobby, for use during a game. */
defineProps<{ back: string }>()

const { t } = useI18n()
const { view, going, dialog, showsReactions } = useEvening()

const close = () => (dialog.value = undefined)
</script>

<template>
  <AppDialog
    v-if="dialog === 'room'"
    :title="t('rooms.room', { code: writeCode(view.code) })"
    wide
    @close="close"
  >
    <RoomNotices />
    <AppButton v-if="view.isHost" :icon="Settings2" @click="dialog = 'host'">
      {{ t('evening.host.title') }}
    </AppButton>
    <OwnPlaces />
    <CheckField v-model="showsReactions" :label="t('evening.showReactions')" />
    <VoicePanel />
    <TableLists />
    <RoomInvitation />
  </AppDialog>
  <AppDialog v-else-if="dialog === 'name'" :title="t('rooms.name.question')" wide @close="close">
    <RoomNotices />
    <NamePicker @picked="close" />
  </AppDialog>
  <HostDialog v-else-if="dialog === 'host'" @close="close" />
  <PeopleDialog v-else-if="dialog === 'people'" @close="close" />
  <GameDialog v-else-if="dialog === 'plan'" @close="close" />
  <EndGameDialog v-else-if="dialog === 'ruling' && going" :match="going" @close="close" />
  <CloseDialog v-else-if="dialog === 'close'" :back @close="close" />
</template>

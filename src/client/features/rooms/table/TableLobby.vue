<script setup lang="ts">
import { Settings2 } from '@lucide/vue'
import { useI18n } from 'vue-i18n'
import AppButton from '@/client/ui/AppButton.vue'
import AppNotice from '@/client/ui/AppNotice.vue'
import AppPage from '@/client/ui/AppPage.vue'
import RoomInvitation from '../RoomInvitation.vue'
import RoomNotices from '../RoomNotices.vue'
import { useEvening } from './evening'
import NextGame from './NextGame.vue'
import OwnPlaces from './OwnPlaces.vue'
import TableLists from './TableLists.vue'
import VoicePanel from './VoicePanel.vue'

defineProps<{ title: string; back: string }>()

const { t } = useI18n()
const { view, seated, dialog, isProjected } = useEvening()
</script>

<template>
  <AppPage :title :back>
    <template v-if="view.isHost" #actions>
      <AppButton :icon="Settings2" @click="dialog = 'host'">{{
        t('evening.host.title')
      }}</AppButton>
    </template>
    <RoomNotices v-if="!dialog" />
    <AppNotice v-if="view.paused" tone="warn">{{ t('rooms.hold.paused') }}</AppNotice>
    <div class="lobby" :class="{ projected: isProjected }">
      <div class="stack">
        <NextGame class="card" />
        <template v-if="!isProjected">
          <OwnPlaces class="card" />
          <VoicePanel />
        </template>
        <TableLists />
      </div>
      <RoomInvitation class="card" :class="{ first: view.isHost && seated.length < 2 }" />
    </div>
  </AppPage>
</template>

<style scoped>
.lobby {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-items: start;
  gap: var(--space-3);
}

.first {
  order: -1;
}

@media (min-width: 900px) {
  .lobby {
    grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
  }

  .first {
    order: 0;
  }

  .projected {
    font-size: max(1rem, 2.6vh);
  }

  .projected :deep(h2) {
    font-size: 1.25em;
  }
}
</style>

<script setup lang="ts">
import { useTimeout } from '@vueuse/core'
import { useI18n } from 'vue-i18n'
import { useStayingAwake } from '@/client/device/whole-screen'
import { provideRoom, type Pass } from '@/client/stores/room'
import AppNotice from '@/client/ui/AppNotice.vue'
import AppPage from '@/client/ui/AppPage.vue'
import { lazy } from '@/client/widgets/lazy'
import { writeCode } from '@/core/room/code'
import ShutPage from './ShutPage.vue'
import StudentRoom from './student/StudentRoom.vue'
import { useWayBack } from './way-back'

const ClassConsole = lazy(
  () => import('./host/ClassConsole.vue'),
  ['console', 'setup', 'tournaments'],
)
const TableRoom = lazy(() => import('./table/TableRoom.vue'), ['evening', 'setup'])

const PATIENCE_MS = 4000

/** One stay in a room, and the screen for it. The slot offers another try if the room is locked. */
const { pass } = defineProps<{ pass: Pass; back: string }>()

const { t } = useI18n()
const room = provideRoom(pass)
const { standing } = room
useWayBack(room)
// A device that falls asleep drops out of the room.
useStayingAwake()
const isSlow = useTimeout(PATIENCE_MS)
</script>

<template>
  <ShutPage v-if="standing.shut" :why="standing.shut" :back>
    <slot v-if="standing.shut === 'locked'" />
  </ShutPage>
  <AppPage
    v-else-if="!standing.view"
    :title="t('rooms.room', { code: writeCode(pass.code) })"
    :back
    narrow
  >
    <AppNotice :tone="isSlow ? 'warn' : 'info'">
      {{ t(isSlow ? 'rooms.unreached' : 'rooms.connecting') }}
    </AppNotice>
  </AppPage>
  <TableRoom v-else-if="standing.view.kind === 'table'" :back />
  <ClassConsole v-else-if="standing.view.isHost" :back />
  <StudentRoom v-else :back />
</template>

<script setup lang="ts">
import { useElementSize } from '@vueuse/core'
import { computed, ref, useTemplateRef } from 'vue'
import { useI18n } from 'vue-i18n'
import { useRoom } from '@/client/stores/room'
import AppNotice from '@/client/ui/AppNotice.vue'
import RulingDialog from '../../RulingDialog.vue'
import { useAttendance } from '../attendance'
import { fitWall, GAP_PX } from './wall-fit'
import WallTile from './WallTile.vue'

/** Every board, live. A move redraws its own tile and no other. */
const { t } = useI18n()
const { view, standing } = useRoom()
const { leftOver, namesOf } = useAttendance()

const { width, height } = useElementSize(useTemplateRef('room'), undefined, { box: 'border-box' })
const matches = computed(() =>
  [...view.value.matches].sort((one, other) => one.number - other.number),
)
const tiles = computed(() =>
  matches.value.flatMap((match) => {
    const shown = standing.value.games.get(match.id)
    return shown ? { match, shown } : []
  }),
)
const style = computed(() => {
  const { columns, boardPx, fontPx } = fitWall(matches.value.length, width.value, height.value)
  return {
    '--board-size': `${boardPx}px`,
    gridTemplateColumns: `repeat(${columns}, minmax(0, ${boardPx * 1.5}px))`,
    gap: `${GAP_PX}px`,
    fontSize: `${fontPx}px`,
  }
})
const queued = computed(() => matches.value.filter(({ hold }) => hold === 'tabletBusy').length)

const ruledId = ref<string>()
</script>

<template>
  <AppNotice v-if="view.paused" tone="warn">{{ t('console.paused') }}</AppNotice>
  <div ref="room" class="room">
    <ul v-if="width > 0" class="wall plain-list" :style :aria-label="t('console.wall.title')">
      <WallTile v-for="tile in tiles" :key="tile.match.id" v-bind="tile" @rule="ruledId = $event" />
    </ul>
  </div>
  <p v-if="leftOver.length + queued > 0" class="notes" role="status">
    <strong v-if="leftOver.length > 0">
      {{ t('console.wall.leftOver', { names: namesOf(leftOver) }) }}
    </strong>
    {{ queued > 0 ? t('console.wall.queued', queued) : '' }}
  </p>
  <RulingDialog v-if="ruledId" :game-id="ruledId" @close="ruledId = undefined" />
</template>

<style scoped>
.room {
  display: flex;
  flex: 1 1 20rem;
  overflow-y: auto;
  contain: strict;
}

.wall {
  display: grid;
  justify-content: center;
  width: 100%;
  margin-block: auto;
}

.notes {
  line-height: 1.2;
  text-align: center;
}
</style>

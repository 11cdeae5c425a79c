<script setup lang="ts">
import { onScopeDispose } from 'vue'
import { useI18n } from 'vue-i18n'
import type { MatchView } from '@/core/room/view'
import RulingDialog from '../RulingDialog.vue'
import { useEvening } from './evening'

defineProps<{ match: MatchView }>()

const { t } = useI18n()
const { dialog } = useEvening()

// It goes with its game, and must not come back for the next.
onScopeDispose(() => (dialog.value = undefined))
</script>

<template>
  <RulingDialog :game-id="match.id" :title="t('evening.host.end')" />
</template>

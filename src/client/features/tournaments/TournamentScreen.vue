<script setup lang="ts">
import { readTournament } from '@/client/storage/tournaments'
import { useLive } from '@/client/stores/live'
import NotHerePage from '@/client/widgets/teacher/NotHerePage.vue'
import TournamentDesk from './TournamentDesk.vue'

const { id } = defineProps<{ id: string }>()

const { data: stored, failed } = useLive(
  () => readTournament(id),
  () => id,
)
</script>

<template>
  <NotHerePage v-if="failed || stored === null" subject="tournament" :failed />
  <TournamentDesk v-else-if="stored" :key="stored.tournament.id" :stored />
</template>

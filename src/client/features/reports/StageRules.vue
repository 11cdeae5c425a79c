<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import { RECENT_TRIES, RIGHT_TO_MASTER, TRIES_TO_JUDGE } from '@/core/drills/mastery'

const FIGURES = {
  tries: RECENT_TRIES,
  right: RIGHT_TO_MASTER,
  almost: RIGHT_TO_MASTER - 1,
  least: TRIES_TO_JUDGE,
}

const { t } = useI18n()
</script>

<template>
  <p class="soft">{{ t('reports.skills.key', FIGURES) }}</p>
</template>

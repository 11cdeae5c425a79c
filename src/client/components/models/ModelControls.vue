<script setup lang="ts">
import {
  ArrowDown,
  ArrowLeft,
  ArrowRight,
  ArrowUp,
  Lightbulb,
  Minus,
  Plus,
  RotateCcw,
  Undo2,
} from '@lucide/vue'
import type { Component } from 'vue'
import { useI18n } from 'vue-i18n'
import type { ModelMove } from '@/core/models/state'
import AppButton from '../base/AppButton.vue'
import MathText from '../math/MathText.vue'
import { useModelWords } from './model-words'

defineProps<{
  buttons: readonly ModelMove[]
  hintId: string | undefined
  canUndo: boolean
  isDone: boolean
}>()
defineEmits<{ move: [move: ModelMove]; undo: []; restart: []; hint: [] }>()

const STEP_ICONS: Partial<Record<string, Component>> = {
  goLeft: ArrowLeft,
  goRight: ArrowRight,
  stepLeft: ArrowLeft,
  stepRight: ArrowRight,
  stepUp: ArrowUp,
  stepDown: ArrowDown,
  less: Minus,
  more: Plus,
}

const { t } = useI18n()
const { actionOf } = useModelWords()
</script>

<template>
  <div class="controls">
    <AppButton
      tone="quiet"
      :icon="Undo2"
      icon-only
      repeatable
      :disabled="!canUndo"
      :title="t('models.undo')"
      @click="$emit('undo')"
    >
      {{ t('models.undo') }}
    </AppButton>
    <AppButton
      tone="quiet"
      :icon="RotateCcw"
      icon-only
      :disabled="!canUndo"
      :title="t('models.restart')"
      @click="$emit('restart')"
    >
      {{ t('models.restart') }}
    </AppButton>
    <div class="moves" :class="{ many: buttons.length > 2 }">
      <AppButton
        v-for="move in buttons"
        :key="move.id"
        tone="primary"
        class="move"
        :class="{ hinted: move.id === hintId }"
        v-bind="STEP_ICONS[move.id] ? { icon: STEP_ICONS[move.id], iconOnly: true } : {}"
        repeatable
        @click="$emit('move', move)"
      >
        <MathText :text="actionOf(move.label)" />
      </AppButton>
    </div>
    <slot />
    <AppButton
      :icon="Lightbulb"
      icon-only
      :disabled="isDone"
      :title="t('models.hint')"
      @click="$emit('hint')"
    >
      {{ t('models.hint') }}
    </AppButton>
  </div>
</template>

<style scoped>
.controls {
  display: flex;
  align-items: center;
  font-size: max(1rem, 0.7em);
}

.moves {
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  justify-content: center;
  gap: var(--space-2);
  padding: 0 var(--space-1);
}

.moves .move {
  min-width: 4.5em;
  padding-inline: 0.6em;
}

.many {
  flex-wrap: nowrap;
  gap: var(--space-1);
}

.many .move {
  flex: 0 1 4.5em;
  min-width: var(--touch);
  padding-inline: 0;
}

.hinted {
  box-shadow:
    0 0 0 3px var(--focus),
    0 0 0 6px var(--board-arrow);
}
</style>

<script setup lang="ts">
import { CircleCheck, ListOrdered } from '@lucide/vue'
import { ref } from 'vue'
import { useI18n } from 'vue-i18n'
import AppButton from '@/client/components/base/AppButton.vue'
import CheerBurst from '@/client/components/base/CheerBurst.vue'
import NextButton from './NextButton.vue'

/** What follows the last try. The slot holds the working, which a right answer shows only if asked. */
defineProps<{ right: boolean }>()
const emit = defineEmits<{ next: [] }>()

const { t } = useI18n()
const asked = ref(false)
</script>

<template>
  <div class="outcome">
    <div
      v-if="!right || asked"
      class="working"
      data-working
      tabindex="0"
      role="group"
      :aria-label="t('sums.steps')"
    >
      <slot />
    </div>
    <CircleCheck v-else class="tick" aria-hidden="true" />
    <CheerBurst v-if="right" class="cheer" />
    <div class="actions">
      <AppButton v-if="right && !asked" :icon="ListOrdered" @click="asked = true">
        {{ t('sums.showSteps') }}
      </AppButton>
      <NextButton @next="emit('next')">{{ t('common.next') }}</NextButton>
    </div>
  </div>
</template>

<style scoped>
/* It is not positioned, so that the cheer has more room than the tick. */
.outcome {
  display: flex;
  flex-direction: column;
  gap: 0.4em;
  min-height: 0;
}

/* The shadow at the foot shows only while there is more to scroll to. */
.working {
  flex: 1;
  overflow-y: auto;
  min-height: 0;
  padding: 0.2em 0.4em;
  background:
    linear-gradient(transparent, var(--card) 60%) bottom / 100% 2.5em no-repeat local,
    linear-gradient(transparent, var(--line-strong)) bottom / 100% 0.5em no-repeat scroll;
}

.tick {
  flex: 1;
  width: 100%;
  min-height: 0;
  max-height: 9em;
  margin: auto 0;
  padding: 0.4em;
  color: var(--good);
  stroke-width: 1.5;
  animation: pop 250ms ease-out;
}

.outcome > .cheer {
  top: 35%;
}

.actions {
  display: flex;
  gap: 0.4em;
}

.actions > * {
  flex: 1;
}

@keyframes pop {
  from {
    transform: scale(0.4);
  }
}
</style>

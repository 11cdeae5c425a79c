<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import MathText from '@/client/components/math/MathText.vue'
import type { StepPicture } from '@/core/sums/steps/step'

const { picture } = defineProps<{ picture: Extract<StepPicture, { kind: 'bars' }> }>()

const { t } = useI18n()

/** Every bar has room for the longest, so that a part is the same size in each. */
const wholes = computed(() =>
  Math.max(1, ...picture.bars.map(({ shaded }) => Math.ceil(shaded / picture.parts))),
)
</script>

<template>
  <div
    class="bars"
    role="img"
    :aria-label="
      t('sums.picture.bars', { fractions: picture.bars.map(({ label }) => label).join(', ') })
    "
  >
    <div v-for="({ label, shaded }, row) in picture.bars" :key="row" class="bar">
      <MathText class="label" :text="label" />
      <span v-for="whole in wholes" :key="whole" class="whole">
        <span
          v-for="part in picture.parts"
          :key="part"
          class="part"
          :class="{ shaded: (whole - 1) * picture.parts + part <= shaded }"
        />
      </span>
    </div>
  </div>
</template>

<style scoped>
.bars {
  display: grid;
  gap: 0.2em;
}

.bar {
  --shade: var(--neel);

  display: flex;
  align-items: center;
  gap: 0.3em;
}

.bar:nth-child(3) {
  --shade: var(--focus);
}

.label {
  width: 1.8em;
  text-align: center;
}

.whole {
  display: flex;
  flex: 1;
  gap: 1px;
  height: 1.2em;
  border: 1px solid var(--ink);
  background: var(--ink-soft);
}

.part {
  flex: 1;
  background: var(--card);
}

.shaded {
  background: var(--shade);
}
</style>

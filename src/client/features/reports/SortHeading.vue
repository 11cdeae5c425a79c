<script setup lang="ts">
import { ArrowDown, ArrowUp } from '@lucide/vue'
import { computed } from 'vue'
import type { SortOrder } from '@/core/reports/columns'

const { by } = defineProps<{ by: SortOrder['by'] }>()
const order = defineModel<SortOrder>({ required: true })

const direction = computed(() => {
  if (order.value.by !== by) return undefined
  return order.value.descending ? 'descending' : 'ascending'
})

/** The first tap puts the greatest number, or the first name, on top. */
function sort() {
  const isNumber = by !== 'list' && by !== 'name'
  order.value = { by, descending: direction.value ? !order.value.descending : isNumber }
}
</script>

<template>
  <th scope="col" :aria-sort="direction">
    <button type="button" data-one-tap @click="sort">
      <slot />
      <component
        :is="order.descending ? ArrowDown : ArrowUp"
        v-if="direction"
        class="arrow screen-only"
        aria-hidden="true"
      />
    </button>
  </th>
</template>

<style scoped>
button {
  position: relative;
  width: 100%;
  padding: 0;
  border: 0;
  background: none;
  outline-offset: -3px;
  text-align: inherit;
  cursor: pointer;
}

.arrow {
  position: absolute;
  bottom: 0.125rem;
  left: calc(50% - 0.5rem);
  width: 1rem;
  height: 1rem;
}

@media screen {
  button {
    min-width: var(--touch);
    height: 4.25rem;
    padding: 0 var(--space-1) var(--space-3);
  }

  .name > button {
    padding-left: 0;
  }

  th[aria-sort][scope] {
    background: var(--accent-wash);
  }
}

@media screen and (min-width: 600px) and (max-width: 1023px) {
  button {
    padding-inline: 0;
  }
}
</style>

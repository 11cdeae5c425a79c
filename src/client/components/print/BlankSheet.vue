<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import { SIDES } from '@/core/rules/side'
import BlankLines from './BlankLines.vue'

const COLUMNS = ['move', 'score', 'total'] as const

/** The slot takes the place of the lines for the game and its players. */
const { rows = 24 } = defineProps<{ rows?: number }>()

const { t } = useI18n()
</script>

<template>
  <slot>
    <BlankLines :labels="[t('print.game'), t('print.section'), t('print.date')]" />
    <BlankLines :labels="SIDES.map((side) => t(`common.side.damath.${side}`))" />
  </slot>
  <table class="sheet" :style="{ '--rows': rows }">
    <thead>
      <tr>
        <template v-for="side in SIDES" :key="side">
          <th v-for="column in COLUMNS" :key="column" scope="col" :class="column">
            {{ t(`game.sheet.${column}`) }}
          </th>
        </template>
      </tr>
    </thead>
    <tbody>
      <tr v-for="row in rows" :key="row">
        <td v-for="cell in SIDES.length * COLUMNS.length" :key="cell" />
      </tr>
      <tr v-for="label in [t('game.sheet.remaining'), t('print.finalTotal')]" :key="label">
        <template v-for="side in SIDES" :key="side">
          <td class="label">{{ label }}</td>
          <td colspan="2" />
        </template>
      </tr>
    </tbody>
  </table>
  <BlankLines :labels="[t('print.winner')]" />
  <p class="signatures">
    <span v-for="side in SIDES" :key="side">{{ t(`common.side.damath.${side}`) }}</span>
    <span>{{ t('game.sheet.arbiter') }}</span>
  </p>
</template>

<style scoped>
.sheet {
  width: 100%;
  table-layout: fixed;
}

th,
td {
  /* The headings and the two last rows share the table's height. */
  height: calc(191mm / (var(--rows) + 3));
  padding: 0 2mm;
  border: 1px solid #666;
}

.move {
  width: 26%;
}

th:nth-child(4),
td:nth-child(4),
td + .label {
  border-left: 2px solid #000;
}

td[colspan]:last-child {
  border-left: 1px solid #666;
}

.label {
  font-weight: 600;
}

.signatures {
  display: flex;
  gap: 8mm;
  margin-top: 11mm;
}

.signatures > * {
  flex: 1;
  border-top: 1px solid;
  text-align: center;
}
</style>

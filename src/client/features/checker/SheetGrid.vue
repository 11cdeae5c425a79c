<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { SIDES } from '@/core/rules/side'
import { cellsAt, isSamePlace, PAPER_FIELDS } from '@/core/sheet-check/editing'
import CellInput from './CellInput.vue'
import CellText from './CellText.vue'
import { useCheckedSheet } from './checked-sheet'
import { faultIndexAt } from './fault-cells'
import FaultNote from './FaultNote.vue'
import type { Cursor, SheetEditor } from './sheet-entry'
import UnclearNote from './UnclearNote.vue'

const LEAST_ROWS = 6

/** The paper. Each fault is explained under its row. The slot holds the players' names. */
const { entry } = defineProps<{ entry: SheetEditor }>()

const { t } = useI18n()
const { sheet, check, nameOf } = useCheckedSheet()

const rowCount = computed(() => Math.max(LEAST_ROWS, sheet.value.rows.length + 1))
const faultsIn = (row: number) => check.value.faults.filter((fault) => fault.row === row)
const cellsIn = (row: number): Cursor[] =>
  SIDES.flatMap((side) => PAPER_FIELDS.map((field) => ({ row, side, field })))

function isCursor(cell: Cursor): boolean {
  const cursor = entry.cursor.value
  return !!cursor && isSamePlace(cursor, cell) && cursor.field === cell.field
}

const labelOf = ({ row, side, field }: Cursor) =>
  `${t('sheetCheck.place', { row, name: nameOf(side) })}, ${t(`game.sheet.${field}`)}`

function edit(cell: Cursor) {
  entry.commit()
  entry.setTyping(true)
  entry.goTo(cell, cell.field)
}
</script>

<template>
  <table class="sheet" :aria-label="t('game.sheet.title')">
    <colgroup>
      <col class="number" />
      <template v-for="side in SIDES" :key="side">
        <col class="move" />
        <col span="2" />
      </template>
    </colgroup>
    <thead>
      <tr>
        <td />
        <td v-for="side in SIDES" :key="side" colspan="3" class="name" :class="side">
          <slot :side />
        </td>
      </tr>
      <tr>
        <td />
        <th v-for="{ side, field } in cellsIn(0)" :key="side + field" scope="col" :class="field">
          {{ t(`game.sheet.${field}`) }}
        </th>
      </tr>
    </thead>
    <tbody>
      <template v-for="row in rowCount" :key="row">
        <tr>
          <th scope="row" class="soft">{{ row }}</th>
          <td
            v-for="cell in cellsIn(row)"
            :key="cell.side + cell.field"
            :class="[cell.field, { wrong: faultIndexAt(check.faults, cell, cell.field) >= 0 }]"
          >
            <CellInput v-if="isCursor(cell)" :entry :label="labelOf(cell)" />
            <button
              v-else
              type="button"
              class="cell"
              :tabindex="!entry.cursor.value && row === 1 && cell.field === 'move' ? 0 : -1"
              @mousedown.prevent
              @click="edit(cell)"
            >
              <span class="sr-only">{{ labelOf(cell) }}: </span>
              <CellText :cells="cellsAt(sheet, cell)" :field="cell.field" />
            </button>
          </td>
        </tr>
        <tr v-if="faultsIn(row).length > 0 || check.unclear?.row === row">
          <td :id="`note-${row}`" colspan="7" class="notes" tabindex="-1">
            <FaultNote
              v-for="fault in faultsIn(row)"
              :key="fault.side + fault.kind"
              :fault
              :entry
            />
            <UnclearNote v-if="check.unclear?.row === row" :unclear="check.unclear" />
          </td>
        </tr>
      </template>
    </tbody>
  </table>
</template>

<style scoped>
.sheet {
  width: 100%;
  background: var(--card);
  font-size: clamp(0.6875rem, 2.2vw, 0.9375rem);
  font-variant-numeric: tabular-nums;
  line-height: 1.15;
  table-layout: fixed;
}

col.number {
  width: 2.2em;
}

col.move {
  width: 21%;
}

th,
td {
  padding: 0;
  border: 1px solid var(--line);
  overflow-wrap: anywhere;
}

thead th {
  padding: var(--space-1) 0;
  border-bottom: 2px solid var(--line-strong);
}

@media (max-width: 599px) {
  col.move {
    width: 19%;
  }

  thead th {
    font-size: 0.625rem;
    font-weight: 500;
    overflow-wrap: normal;
  }
}

tbody th {
  font-weight: 400;
}

:is(th, td).move {
  border-left: 2px solid var(--line-strong);
}

.name {
  padding: var(--space-2);
  border-top: 5px solid var(--red);
  border-left: 2px solid var(--line-strong);
  font-size: 1rem;
}

.name.b {
  border-top-color: var(--blue);
}

.cell {
  position: relative;
  display: block;
  width: 100%;
  min-height: var(--touch);
  padding: 0 0.4em;
  border: 0;
  background: none;
  text-align: right;
  cursor: text;
}

.move .cell {
  text-align: left;
}

.wrong {
  background: var(--bad-wash);
  color: var(--bad);
  font-weight: 600;
}

.notes {
  font-size: 0.9375rem;
  line-height: 1.35;
}
</style>

<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import MathText from '@/client/components/math/MathText.vue'
import PaperPage from '@/client/components/print/PaperPage.vue'
import { writeComparable } from '@/core/math/notation'
import { opponent, SIDES, type Side } from '@/core/rules/side'
import { PAPER_FIELDS, type PaperField } from '@/core/sheet-check/editing'
import CellText from './CellText.vue'
import { useCheckedSheet } from './checked-sheet'
import { faultIndexAt } from './fault-cells'
import { useFaultSentences } from './fault-sentences'
import { useCheckWords } from './verdict-words'

/** The sheet as it was written, with each fault numbered, for the players and the arbiter to sign. */
defineProps<{ note: string }>()

const { t } = useI18n()
const sentencesOf = useFaultSentences()
const { sheet, check, style, nameOf } = useCheckedSheet()
const { headline, remarks } = useCheckWords()

const COLUMNS = SIDES.flatMap((side) => PAPER_FIELDS.map((field) => ({ side, field })))

const markOf = (row: number, side: Side, field: PaperField) =>
  faultIndexAt(check.value.faults, { row, side }, field) + 1
const totalOf = (side: Side) =>
  writeComparable(check.value.totals[side], style.value, check.value.totals[opponent(side)])
</script>

<template>
  <PaperPage :title="t('checker.print.title')" :note>
    <table>
      <thead>
        <tr>
          <td class="number" />
          <th v-for="side in SIDES" :key="side" colspan="3" class="move">{{ nameOf(side) }}</th>
        </tr>
        <tr>
          <td />
          <th v-for="{ side, field } in COLUMNS" :key="side + field" :class="field">
            {{ t(`game.sheet.${field}`) }}
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="row in sheet.rows" :key="row.line">
          <td class="number">{{ row.line }}</td>
          <td
            v-for="{ side, field } in COLUMNS"
            :key="side + field"
            :class="[field, { wrong: markOf(row.line, side, field) }]"
          >
            <b v-if="markOf(row.line, side, field)" class="mark">
              {{ markOf(row.line, side, field) }}
            </b>
            <CellText :cells="row[side]" :field />
          </td>
        </tr>
      </tbody>
    </table>
    <ol v-if="check.faults.length > 0">
      <li v-for="(fault, index) in check.faults" :key="index">
        <b>{{ t('sheetCheck.place', { row: fault.row, name: nameOf(fault.side) }) }}:</b>
        <span v-for="sentence in sentencesOf(fault)" :key="sentence">{{ sentence }}</span>
      </li>
    </ol>
    <footer>
      <h3>{{ headline }}</h3>
      <p v-for="side in SIDES" :key="side">
        {{ nameOf(side) }}: <MathText :text="totalOf(side)" />
      </p>
      <p class="remarks">{{ remarks.join(' ') }}</p>
      <div class="signatures">
        <span v-for="side in SIDES" :key="side">{{ nameOf(side) }}</span>
        <span>{{ t('game.sheet.arbiter') }}</span>
      </div>
    </footer>
  </PaperPage>
</template>

<style scoped>
table {
  width: 100%;
  font-size: 8.5pt;
  line-height: 1.2;
}

tr,
li,
footer {
  break-inside: avoid;
}

th,
td {
  padding: 0.5mm 1.5mm;
  border: 1px solid var(--line);
  overflow-wrap: anywhere;
}

td:not(.move) {
  text-align: right;
}

.number {
  width: 9mm;
}

.move {
  border-left: 2px solid var(--ink);
}

.move :deep(:is(del, ins)) {
  display: inline;
  margin-right: 1.5mm;
  font-size: inherit;
}

.wrong {
  background: #e4e4e4;
}

.mark {
  float: left;
  margin-right: 1mm;
  padding: 0 1.2mm;
  border-radius: 2mm;
  background: var(--ink);
  color: #fff;
}

ol {
  margin: 3mm 0 0;
  padding-left: 7mm;
  font-size: 8.5pt;
}

li span {
  margin: 0 3mm 0 1mm;
}

footer {
  display: grid;
  grid-template-columns: repeat(3, 1fr);
  align-items: center;
  gap: 1mm 6mm;
  margin-top: 3mm;
}

.remarks,
.signatures {
  grid-column: 1 / -1;
}

.signatures {
  display: flex;
  gap: 8mm;
  margin-top: 12mm;
  text-align: center;
}

.signatures span {
  flex: 1;
  border-top: 1px solid var(--ink);
}
</style>

<script setup lang="ts">
import { Delete } from '@lucide/vue'
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import KeyGrid, { type Key } from '@/client/components/sums/KeyGrid.vue'
import SumKeypad from '@/client/components/sums/SumKeypad.vue'
import { trueMinus } from '@/core/math/typeset'
import {
  awaitsDigit,
  inKeyOrder,
  moveAfterDigit,
  moveAfterErase,
  moveBegunWith,
} from '@/core/sheet-check/move-keys'
import type { SignKey } from '@/core/sums/keys'
import { afterErase, afterKey } from '@/core/sums/typing'
import type { ColumnWriting } from './column-writing'

const LONGEST_LARGE_LABEL = 3

/** The keys for the cell in hand. They are the same all game, so they say nothing about any move. */
const { writing, chips } = defineProps<{
  writing: ColumnWriting
  /** Every chip of the variant, whether or not it is still on the board. */
  chips: readonly string[]
  signs: readonly SignKey[]
}>()

const { t } = useI18n()
const text = computed(() => writing.text.value)
const isMove = computed(() => writing.cursor.value.field === 'move')
const action = computed(() => t(writing.endsRow.value ? 'training.nextRow' : 'training.next'))

const chipKeys = computed((): Key[] => {
  const areLong = chips.some(({ length }) => length > LONGEST_LARGE_LABEL)
  const look = areLong ? 'word' : undefined
  return [
    ...inKeyOrder(chips).map((id): Key => ({ id, face: trueMinus(id), look, oneTap: true })),
    { id: 'erase', icon: Delete, name: t('sums.erase'), area: '1/5' },
    { id: 'next', face: action.value, look: 'primary', oneTap: true, area: '2/5/4/6' },
  ]
})

const erase = () => writing.write((isMove.value ? moveAfterErase : afterErase)(text.value))

function pressAmongChips(id: string) {
  if (id === 'erase') erase()
  else if (id === 'next') writing.next()
  else writing.write(moveBegunWith(id))
}

function type(key: string) {
  if (!isMove.value) return writing.write(afterKey(text.value, key))
  const move = moveAfterDigit(text.value, key)
  writing.write(move)
  if (!awaitsDigit(move)) writing.next()
}

/** The pencil leaves a finished move by itself, so a wrong last digit is erased from the next cell. */
function eraseOrGoBack() {
  const { row, field } = writing.cursor.value
  if (row !== 'count' && field === 'score' && text.value === '')
    writing.goTo({ row, field: 'move' })
  erase()
}
</script>

<template>
  <KeyGrid
    v-if="isMove && !awaitsDigit(text)"
    :keys="chipKeys"
    :label="t('training.chipKeys')"
    @press="pressAmongChips"
  />
  <SumKeypad
    v-else
    :signs="isMove ? [] : signs"
    :action
    @type="type"
    @erase="eraseOrGoBack"
    @check="writing.next"
  />
</template>

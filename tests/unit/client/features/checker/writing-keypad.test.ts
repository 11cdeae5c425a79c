// @vitest-environment happy-dom
import { expect, it } from 'vitest'
import { nextTick, ref, shallowRef } from 'vue'
import { useColumnWriting } from '@/client/features/checker/training/column-writing'
import WritingKeypad from '@/client/features/checker/training/WritingKeypad.vue'
import { VARIANTS } from '@/core/variants/variants'
import { mountScreen } from '../../../../support/mounting'

async function blankSheet() {
  const { chips } = VARIANTS.integer
  const column = shallowRef({ rows: [], count: { score: '', total: '' } })
  const isOver = ref(false)
  const writing = useColumnWriting({
    side: 'a',
    chips,
    read: () => column.value,
    keep: (next) => (column.value = next),
    isGameOver: () => isOver.value,
  })
  const { screen, tap } = await mountScreen(WritingKeypad, {
    props: { writing, chips, signs: ['−'] },
  })
  async function press(...keys) {
    for (const key of keys)
      await (key === 'erase' ? screen.get('.icon').trigger('click') : tap(key))
  }
  const lines = () => writing.rows.value.map((cells) => Object.values(cells).join(' ').trim())
  return { column, isOver, writing, press, lines }
}

it('writes a slide in four taps, and a jump with its score and total', async () => {
  const { press, lines } = await blankSheet()
  await press('6', '4', '3', 'Next row', '−9', '2', '1', '−', '6', 'Next', '−', '6', 'Next row')
  expect(lines()).toEqual(['6 → (4,3)', '−9 → (2,1) −6 −6', ''])
})

it('takes a square that does not exist, and erases back into a finished move', async () => {
  const { press, lines } = await blankSheet()
  await press('6', '9', '9')
  expect(lines()[0]).toBe('6 → (9,9)')
  await press('erase', 'erase', '4', '3')
  expect(lines()[0]).toBe('6 → (4,3)')
})

it('inserts a forgotten row, and then goes on at the foot', async () => {
  const { writing, press, lines } = await blankSheet()
  await press('6', '5', '4')
  writing.insertRow()
  await nextTick()
  await press('6', '4', '3', 'Next row', '0', '1', '2')
  expect(lines()).toEqual(['6 → (4,3)', '6 → (5,4)', '0 → (1,2)', ''])
})

it('goes from the empty row to the count only once the game is over', async () => {
  const { column, isOver, press } = await blankSheet()
  await press('Next')
  isOver.value = true
  await press('Next', '7', 'Next', '8')
  expect(column.value.count).toEqual({ score: '7', total: '8' })
})

// @vitest-environment happy-dom
import 'fake-indexeddb/auto'
import { beforeEach, expect, it } from 'vitest'
import { appendFacts } from '@/client/db/ingest'
import { readJourneys, saveJourneyChoice } from '@/client/db/journey'
import KeepStarsButton from '@/client/features/home/island/KeepStarsButton.vue'
import VisitorChoice from '@/client/features/home/VisitorChoice.vue'
import { useJourney } from '@/client/features/home/own-journey'
import { useLearner } from '@/client/stores/learner'
import { useVisits } from '@/client/stores/visits'
import { emptyDatabase } from '../../../../support/classroom'
import { mountScreen, newStores } from '../../../../support/mounting'

const win = (game, stars) =>
  appendFacts([
    {
      kind: 'smallGamePlayed',
      learnerId: null,
      variant: 'whole',
      game,
      seed: 1,
      unaided: true,
      stars,
    },
  ])
const ownStars = () => [...(useJourney().journey.value?.stars.values() ?? ['unread'])]
const offered = () => useJourney().earlierVisitors.value.map(({ journey }) => journey.grade)

async function comeWithNoName() {
  useLearner().choose(null)
  await expect.poll(() => useVisits().visitor).toBeDefined()
}

beforeEach(async () => {
  localStorage.clear()
  await emptyDatabase()
})

it('keeps nameless children’s stars apart, gives them back, and takes them to a name', async () => {
  // Nameless work of the first release belongs to no visit.
  await win('first', 1)
  await saveJourneyChoice({ learnerId: null, grade: 3, animal: null })
  const pinia = newStores()
  await comeWithNoName()
  const { tap } = await mountScreen(VisitorChoice, { pinia })
  await expect.poll(offered).toEqual([3])
  await tap('No, I am new')
  expect([ownStars(), offered()]).toEqual([[], []])
  await win('best', 2)
  await saveJourneyChoice({ learnerId: null, grade: 4, animal: null })
  await expect.poll(ownStars).toEqual([2])

  await comeWithNoName()
  await expect.poll(offered).toEqual([4, 3])
  await win('dama', 3)
  await tap('Yes, I have 1 star Grade 3')
  await expect.poll(ownStars).toEqual([1, 3])

  await appendFacts([{ kind: 'guest', learnerId: 'ana', name: 'Ana' }])
  const props = { journey: useJourney().journey.value }
  const keep = await mountScreen(KeepStarsButton, { pinia, props })
  await keep.tap('Put my name on my stars')
  await expect.poll(() => keep.button('Ana')).toBeDefined()
  await keep.tap('Ana')
  await expect.poll(() => useLearner().current?.id).toBe('ana')
  const { stars, grade } = (await readJourneys(['ana'])).get('ana')
  expect([[...stars.values()], grade]).toEqual([[1, 3], 3])

  await comeWithNoName()
  await expect.poll(offered).toEqual([4])
})

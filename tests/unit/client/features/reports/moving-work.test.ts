// @vitest-environment happy-dom
import 'fake-indexeddb/auto'
import { beforeEach, describe, expect, it, vi } from 'vitest'
import FreeNameDialog from '@/client/components/teacher/FreeNameDialog.vue'
import { appendFacts, ingest } from '@/client/db/ingest'
import StudentScreen from '@/client/features/reports/StudentScreen.vue'
import { emptyDatabase, gameBody, playedLog } from '../../../../support/classroom'
import { mountScreen } from '../../../../support/mounting'
import { answerFrom, SCHOOL, tallies } from '../../../../support/records'

const BEFORE = { ana: [2, 1], cora: [0, 1] }

async function open(component, props, expected) {
  const mounted = await mountScreen(component, { props })
  const shows = (text) => expect.poll(() => mounted.screen.text()).toContain(text)
  const choose = (value) => mounted.screen.get(`dialog input[value="${value}"]`).setValue()
  await shows(expected)
  return { ...mounted, shows, choose }
}

beforeEach(async () => {
  await emptyDatabase()
  await appendFacts([
    ...SCHOOL,
    gameBody(playedLog(['ana', 'Ana'], ['cora', 'Cora']), 5, { at: 5 }),
  ])
  await ingest(['q1', 'q2'].map((key) => answerFrom('claim', 'ana', key)))
})

describe("a student's page", () => {
  const openAna = () => open(StudentScreen, { studentId: 'ana' }, '2 answers, 2 right')

  it('moves the chosen parts of a sitting, and undoes that', async () => {
    const { screen, tap, shows, button } = await openAna()
    await tap('Move or strike')
    expect(button('Move').element.disabled).toBe(true)
    await screen.findAll('dialog [type=checkbox]')[1].setValue(false)
    await screen.get('dialog select').setValue('dan')
    await tap('Move')
    await shows('Moved to Dan U.')
    expect(await tallies()).toEqual({ ana: [0, 1], cora: [0, 1], dan: [2, 0] })
    await tap('Undo')
    await vi.waitFor(async () => expect(await tallies()).toEqual(BEFORE))
  })

  it('strikes a sitting, and can put it back on a later visit', async () => {
    const first = await openAna()
    await first.tap('Move or strike')
    await first.choose('strike')
    await first.tap('Strike')
    await first.shows('Struck')
    expect(await tallies()).toEqual({ cora: [0, 1] })
    first.screen.unmount()
    await (await openAna()).tap('Put back')
    await vi.waitFor(async () => expect(await tallies()).toEqual(BEFORE))
  })
})

describe('freeing a name', () => {
  const person = { id: 'ana', name: 'Ana R.', claim: { id: 'claim', gameIds: ['g5'] } }

  async function openDialog(isFreed, more = {}) {
    const free = vi.fn(() => Promise.resolve(isFreed))
    return {
      free,
      ...(await open(FreeNameDialog, { person, free, ...more }, '2 answers · 1 game')),
    }
  }

  it.each([
    ['keep', 'ana', BEFORE],
    ['move', 'ben', { ben: [2, 1], cora: [0, 1] }],
    ['strike', null, { cora: [0, 1] }],
  ])('can %s the work, once for a double tap', async (choice, ownerId, expected) => {
    const { screen, button, choose, free } = await openDialog(true, { suggestedId: 'ben' })
    await choose(choice)
    await Promise.all([1, 2].map(() => button('Free name').trigger('click')))
    await vi.waitFor(() => expect(screen.emitted('close')).toHaveLength(1))
    expect(free.mock.calls).toEqual([[ownerId]])
    expect(await tallies()).toEqual(expected)
  })

  it('says where to move the answers of a tablet on the first release', async () => {
    const claim = { ...person.claim, isFirstRelease: true }
    const { screen } = await openDialog(true, { person: { ...person, claim } })
    expect(screen.text()).toContain('Move or strike them on the page of Ana R.')
  })

  it('changes nothing if the room cannot be reached', async () => {
    const { screen, tap, shows, choose } = await openDialog(false)
    await choose('strike')
    await tap('Free name')
    await shows('could not be freed')
    await vi.waitFor(async () => expect(await tallies()).toEqual(BEFORE))
    expect(screen.emitted('close')).toBeUndefined()
  })

  it('leaves alone whoever takes the name while it is open', async () => {
    const { screen, tap, choose } = await openDialog(true)
    await screen.setProps({ person: { ...person, claim: { id: 'next', gameIds: [] } } })
    await ingest([answerFrom('next', 'ana', 'q1')])
    await choose('strike')
    await tap('Free name')
    await vi.waitFor(async () => expect(await tallies()).toEqual({ ana: [1, 0], cora: [0, 1] }))
  })
})

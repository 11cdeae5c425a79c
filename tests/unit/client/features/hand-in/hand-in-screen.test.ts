// @vitest-environment happy-dom
import 'fake-indexeddb/auto'
import { beforeEach, expect, it, onTestFinished, vi } from 'vitest'
import MissingWorkNotice from '@/client/components/teacher/MissingWorkNotice.vue'
import PinDialog from '@/client/components/teacher/PinDialog.vue'
import { database } from '@/client/db/database'
import { newGameRow } from '@/client/db/games'
import { appendFacts } from '@/client/db/ingest'
import { saveNameList, removeNameList } from '@/client/db/name-lists'
import { markCollected, workToHandIn } from '@/client/db/outbox'
import { receiveWork } from '@/client/db/receive'
import { rescueDraft } from '@/client/db/rescue'
import HandInScreen from '@/client/features/hand-in/HandInScreen.vue'
import { useAnswerLog } from '@/client/stores/answer-log'
import { useLearner } from '@/client/stores/learner'
import { useMissingWork } from '@/client/stores/missing-work'
import { usePin } from '@/client/stores/pin'
import {
  answerBody,
  classBody,
  emptyDatabase,
  playedLog,
  stamped,
  studentBody,
} from '../../../../support/classroom'
import { mountScreen, newStores } from '../../../../support/mounting'

vi.mock('@/client/sync/answer-time', () => ({ checkAnswerTime: async () => undefined }))

const [ANA, BEN] = [
  { id: 'ana', name: 'Ana R.' },
  { id: 'ben', name: 'Ben S.' },
]
const LIST = { classId: 'rizal', title: 'Rizal', names: [ANA, BEN] }
const ROSTER = [
  classBody('rizal', 'Rizal'),
  studentBody('ana', 'rizal', 'Reyes, Ana'),
  studentBody('ben', 'rizal', 'Santos, Ben'),
]

const shows = (screen, text) => vi.waitFor(() => expect(screen.text()).toContain(text), 5000)

let pinia
beforeEach(async () => {
  localStorage.clear()
  await emptyDatabase()
  pinia = newStores()
})

it('asks for the PIN before it offers everything again', async () => {
  await saveNameList(LIST)
  await appendFacts([answerBody('ana'), answerBody('ben')])
  await markCollected((await workToHandIn('rizal')).map(({ id }) => id))
  usePin().set('1234')
  const { screen, tap } = await mountScreen(HandInScreen, { pinia })
  await shows(screen, 'Nothing to hand in')
  await tap('Hand in everything again')
  expect(await workToHandIn('rizal')).toEqual([])
  screen.findComponent(PinDialog).vm.$emit('open')
  await shows(screen, '2 answers')
})

it('shows a student only their own work on the teacher’s device', async () => {
  await appendFacts([...ROSTER, answerBody('ana'), answerBody('ben'), answerBody('ben')])
  usePin().set('1234')
  useLearner().choose(ANA)
  const { screen, tap } = await mountScreen(HandInScreen, { pinia })
  await shows(screen, '1 answer')
  expect(screen.text()).not.toContain('Ben')
  await tap('Show all work')
  screen.findComponent(PinDialog).vm.$emit('open')
  await shows(screen, '3 answers')
})

it('says so when an answer waits to hear whether it came in time', async () => {
  const time = { code: 'FHJKLM', activityId: 'question', atMs: 0, wallMs: Date.now() }
  useAnswerLog().hold('ana', answerBody('ana').answer, 'try', time)
  const { screen } = await mountScreen(HandInScreen, { pinia })
  await shows(screen, 'An answer to your teacher’s question is still on this tablet')
})

it('says so when work waits for names that are no longer here', async () => {
  await saveNameList(LIST)
  await appendFacts([answerBody('ana')])
  await removeNameList('rizal')
  await shows((await mountScreen(HandInScreen, { pinia })).screen, 'is not handed in')
})

it('counts second tries apart from answers', async () => {
  await saveNameList(LIST)
  const first = answerBody('ana', false)
  await appendFacts([first, { ...first, answer: { ...first.answer, attempt: 2 } }])
  await shows((await mountScreen(HandInScreen, { pinia })).screen, '1 answer · 1 second try')
})

it('names a game that a full device could not save, and offers it once there is space', async () => {
  await saveNameList(LIST)
  const log = playedLog([ANA.id, ANA.name], [BEN.id, BEN.name])
  rescueDraft({ row: { ...newGameRow(log), unfiled: 1 }, savedLength: 0 })
  const full = vi.spyOn(database.games, 'put')
  full.mockRejectedValue(new DOMException('', 'QuotaExceededError'))
  const { screen, tap } = await mountScreen(HandInScreen, { pinia })
  await shows(screen, 'cannot be handed in yet: 1 game')
  expect(screen.text()).not.toContain('Nothing to hand in')
  full.mockRestore()
  await tap('Try again')
  await shows(screen, 'Ana R., Ben S.')
  expect(screen.text()).not.toContain('cannot be handed in')
})

it('tells the teacher who may hold work, until work from that lesson arrives', async () => {
  await appendFacts(ROSTER)
  await useMissingWork().add(['ana', 'ben'])
  const { screen, tap } = await mountScreen(MissingWorkNotice, { pinia })
  await shows(screen, 'tablets of: Ana R., Ben S.')
  const tomorrow = Date.now() + 24 * 60 * 60_000
  await receiveWork(stamped([answerBody('ana'), { ...answerBody('ben'), at: tomorrow }]))
  await shows(screen, 'tablets of: Ben S.')
  await tap('Dismiss')
  await vi.waitFor(() => expect(screen.text()).toBe(''))
})

it.each([
  { address: 'a secure', browser: { mediaDevices: {} }, mayScan: true },
  { address: 'a plain', browser: {}, mayScan: false },
])('speaks of scanning at $address address only if it can', async ({ browser, mayScan }) => {
  vi.stubGlobal('navigator', { userAgent: '', languages: ['en'], ...browser })
  onTestFinished(() => void vi.unstubAllGlobals())
  const { screen } = await mountScreen(HandInScreen, { pinia })
  await shows(screen, 'None yet.')
  expect(screen.text().includes('Scan the names')).toBe(mayScan)
})

// @vitest-environment happy-dom
import 'fake-indexeddb/auto'
import { beforeEach, expect, it, vi } from 'vitest'
import { importStudents, saveClass, saveClassWithGrade } from '@/client/db/classes'
import { readRegister } from '@/client/db/register'
import ClassStep from '@/client/features/first-run/ClassStep.vue'
import { firstLessonLinks } from '@/client/features/first-run/first-lesson'
import LessonStep from '@/client/features/first-run/LessonStep.vue'
import NewRoomScreen from '@/client/features/room-join/NewRoomScreen.vue'
import TeacherScreen from '@/client/features/teacher/TeacherScreen.vue'
import { useCopyServer } from '@/client/stores/copy-server'
import { unitOf } from '@/core/curriculum/units'
import { GRADES, variantForGrade } from '@/core/variants/grades'
import { emptyDatabase } from '../../../../support/classroom'
import { mountScreen, newStores } from '../../../../support/mounting'
import { listedStudent } from '../../../../support/rosters'

const RIZAL = { id: 'rizal', name: 'Rizal', archived: false }
const TITLE = 'Your first three minutes'

/** Opens a screen as after a reload, and waits for this text. */
async function open(component, text, options = {}) {
  const page = await mountScreen(component, options)
  await vi.waitFor(() => expect(page.screen.text()).toContain(text))
  return page
}

beforeEach(async () => {
  localStorage.clear()
  await emptyDatabase()
})

it('is offered in an empty browser beside "New class", until it is hidden', async () => {
  const { screen, button, tap } = await open(TeacherScreen, TITLE)
  expect(screen.findAll('.primary').map((one) => one.text())).toEqual(['Start'])
  expect(button('New class')).toBeDefined()
  await tap('Hide these steps')
  expect((await open(TeacherScreen, 'Start with a class')).screen.text()).not.toContain(TITLE)
})

it('says why the page is empty after the program has moved to another port', async () => {
  const { screen } = await open(TeacherScreen, TITLE, { at: '/teacher?movedFrom=8080' })
  expect(screen.text()).toContain('Another program had port 8080')
  expect((await open(TeacherScreen, TITLE)).screen.text()).not.toContain('Another program')
})

it('can be had in another language from the teacher’s page', async () => {
  await (await open(TeacherScreen, TITLE)).tap('Filipino')
  expect(localStorage.getItem('damath.language')).toBe('fil')
})

it('never appears for a teacher who has a class, even by its link', async () => {
  await saveClass(RIZAL)
  expect((await open(TeacherScreen, 'Rizal')).screen.text()).not.toContain(TITLE)
  const { router } = await mountScreen(ClassStep, { at: '/teacher/start/class' })
  await vi.waitFor(() => expect(router.currentRoute.value.path).toBe('/teacher'))
})

it('waits to hear of records to bring back, and gives way to them', async () => {
  const pinia = newStores()
  const server = useCopyServer()
  server.presence = 'asking'
  const { screen } = await open(TeacherScreen, 'New class', { pinia })
  expect(screen.text()).not.toContain(TITLE)

  const copy = { browserId: 'a'.repeat(16), savedAt: 0, entries: 46, versions: {}, erasedIds: [] }
  server.$patch({ presence: 'present', status: { isOn: true, folder: 'data', copies: [copy] } })
  await vi.waitFor(() => expect(screen.text()).toContain('Bring my records back'))
  expect(screen.text()).not.toContain(TITLE)
  expect(screen.findAll('.primary').map((one) => one.text())).toEqual(['Bring my records back'])

  server.status = { ...server.status, copies: [] }
  await vi.waitFor(() => expect(screen.text()).toContain(TITLE))
})

it('makes one class however often its step is done, and is picked up again', async () => {
  for (const name of ['4 Narra', '5 Narra']) {
    const { screen, router } = await open(ClassStep, 'Name of the class')
    await screen.find('input').setValue(name)
    await Promise.all([0, 1].map(() => screen.find('form').trigger('submit')))
    await vi.waitFor(() => expect(router.currentRoute.value.path).toMatch(/start\/class\/./))
    screen.unmount()
  }
  // The name suggests a grade only while the class is new.
  expect((await readRegister()).classes).toMatchObject([{ name: '5 Narra', grade: 4 }])
  const { button } = await open(TeacherScreen, TITLE)
  expect(button('Continue').attributes('href')).toBe('/teacher/start/class')
})

it('asks for a grade in the lesson if the class was skipped, and leads part by part', async () => {
  const { screen, button, tap } = await open(LessonStep, 'Grade', { at: '/teacher/start/lesson' })
  await screen.find('input[value="9"]').setValue()
  await vi.waitFor(() => expect(screen.text()).toContain('Let them play Radical Damath'))
  expect(button('Open a room').attributes('href')).toBe('/teacher/rooms?classId=&grade=9')
  expect(screen.find('.primary').text()).toBe('Start the lesson')
  await tap('Start the lesson')
  const again = await open(LessonStep, 'Radical', { at: '/teacher/start/lesson?grade=9' })
  expect(again.screen.findAll('.primary').map((one) => one.text())).toEqual(['Show the rules'])
})

it.each(GRADES)('leads Grade %i to the first lesson of its own unit', (grade) => {
  const [{ id }] = unitOf(variantForGrade(grade)).lessons
  const { main } = firstLessonLinks(grade, { id: 'c', students: [] }).unit
  expect(main).toBe(`/lesson/${id}/projector?class=c`)
})

it('starts a new room on the variant of the chosen class’s grade', async () => {
  await saveClassWithGrade({ ...RIZAL, grade: 5 })
  await saveClassWithGrade({ ...RIZAL, id: 'tala', name: 'Tala', grade: 2 })
  await importStudents('rizal', [listedStudent('Abad, Joy')])
  const { screen } = await open(NewRoomScreen, 'Tala', { props: { forTeacher: true } })
  expect(screen.find('input[value=fraction]').element.checked).toBe(true)
  await screen.find('input[value=tala]').setValue()
  expect(screen.find('input[value=counting]').element.checked).toBe(true)
})

it('has a grade’s class room work out its own scores, until the teacher says otherwise', async () => {
  const openForm = () => open(NewRoomScreen, 'Rizal', { props: { forTeacher: true } })
  const isChosen = ({ screen }, sums) => screen.find(`input[value=${sums}]`).element.checked
  await saveClass(RIZAL)
  expect(isChosen(await openForm(), 'app')).toBe(true)

  await saveClassWithGrade({ ...RIZAL, grade: 5 })
  const form = await openForm()
  expect(isChosen(form, 'player')).toBe(true)
  await form.screen.find('input[value=app]').setValue()
  expect(isChosen(await openForm(), 'app')).toBe(true)
})

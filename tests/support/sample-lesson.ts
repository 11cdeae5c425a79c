import { nameListOf } from '@/core/classroom/name-list'
import { registerOf } from '@/core/classroom/register'
import { validateWork } from '@/core/facts/work'
import { replay } from '@/core/game/evolve'
import { pickOne, seededRandom } from '@/core/math/random'
import { recordOfGame } from '@/core/record/convert'
import { MISTAKES } from '@/core/sums/mistake'
import { skillsOf } from '@/core/sums/skill'
import { playedLog } from './classroom'

// Sample data: the names are made up, and the ids are as long and as random as the app's own.
const FAMILIES = 'Abad Bautista Castañeda Dizon Evangelista Flores Gomez Ibañez Lim'.split(' ')
const GIVEN =
  `Jose Mark Niño Paolo Rey Ana Bea Joy Liza Mae Carlo Dennis Erwin Francis Gabriel Hazel
Irene Jasmine Kristine Lorna Miguel Noel Oscar Patricia Queenie Ramon Sofia Teresa Ulysses Vince
Wilma Xander Yna Zeny Althea Bryan Cherry Darwin Elmer Faith Gemma Harold Ivy Jerome Kyla`.split(
    /\s/,
  )
const MORNING = 1_787_536_800_000

/** A class of 45, and what two of them did on one tablet: whole games, and answers to a set. */
export function sampleLesson({ seed = 1, games = 1, answers = 20 } = {}) {
  const random = seededRandom(seed)
  const newId = () =>
    Array.from({ length: 16 }, () => pickOne([...'0123456789abcdefghjkmnpqrstvwxyz'], random)).join(
      '',
    )
  let [counter, at] = [0, MORNING]
  const stamp = () => ({
    id: newId(),
    counter: ++counter,
    at: (at += Math.floor(random() * 40_000)),
  })

  const classId = newId()
  const roster = [
    { ...stamp(), kind: 'class', classId, name: 'Sample 7', archived: false },
    ...GIVEN.map((given, place) => ({
      ...stamp(),
      kind: 'student',
      learnerId: newId(),
      classId,
      place,
      name: `${FAMILIES[place % 9]}, ${given}`,
      sex: null,
      lrn: String(9e11 + place),
    })),
  ]
  const list = nameListOf(registerOf(roster).classes[0])
  const pair = list.names.slice(0, 2).map(({ id, name }) => [id, name])

  const gameFact = (_, index) => {
    const own = stamp()
    const record = recordOfGame(replay(playedLog(...pair, seed + index)), own.at)
    return { ...own, kind: 'game', gameId: newId(), record }
  }
  const answerFact = (_, number) => {
    const right = random() < 0.7
    const answer = {
      skill: pickOne(skillsOf('integer'), random),
      right,
      attempt: 1,
      mistake: right ? null : pickOne([null, ...MISTAKES.slice(0, 5)], random),
      source: 'drill',
      set: 'AFZ-08M-WE8',
      index: number % 10,
    }
    return { ...stamp(), kind: 'answer', learnerId: pair[Math.floor(number / 10) % 2][0], answer }
  }
  const work = [
    ...Array.from({ length: games }, gameFact),
    ...Array.from({ length: answers }, answerFact),
  ].map((fact) => validateWork(fact).value)
  return { roster, list, work }
}

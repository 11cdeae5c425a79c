import { database } from '@/client/db/database'
import { initialGame, evolve, replay } from '@/core/game/evolve'
import { createStartEvent } from '@/core/game/start-event'
import { setUp } from '@/core/game/setup'
import { pickOne, seededRandom } from '@/core/math/random'
import { recordOfGame } from '@/core/record/convert'
import { writeMove } from '@/core/rules/moves'
import { defaultPlan } from '@/core/variants/plan'

export const answer = (right = true) => ({
  skill: 'integer.add',
  right,
  attempt: 1,
  mistake: null,
  source: 'drill',
})

export const classBody = (classId, name = classId) => ({
  kind: 'class',
  classId,
  name,
  archived: false,
})

export const studentBody = (learnerId, classId, name, more = {}) => ({
  kind: 'student',
  learnerId,
  classId,
  name,
  sex: null,
  lrn: null,
  place: 0,
  ...more,
})

/** The log of a whole game of random moves between two learners, each given as [id, name]. */
export function playedLog(one, other, seed = 1, variant = 'integer') {
  const player = ([learnerId, name], number) => ({ number, name, learnerId, carried: 0 })
  const setup = setUp({ ...defaultPlan(variant), clock: 'none' })
  const log = [createStartEvent(setup, { a: player(one, 1), b: player(other, 2) }, seed)]
  const random = seededRandom(seed)
  for (let game = initialGame(log[0]); !game.result; game = evolve(game, log.at(-1))) {
    log.push({ type: 'moved', atMs: 0, move: writeMove(pickOne(game.legal, random)) })
  }
  return log
}

export const answerBody = (learnerId, right = true) => ({
  kind: 'answer',
  learnerId,
  answer: answer(right),
})

export const gameBody = (log, startedAt = 5, more = {}) => ({
  kind: 'game',
  gameId: `g${startedAt}`,
  record: recordOfGame(replay(log), startedAt),
  ...more,
})

/** Makes facts of bodies, as another device would. */
export const stamped = (bodies, prefix = 'f', first = 1) =>
  bodies.map((body, index) => ({ id: prefix + index, counter: first + index, at: 0, ...body }))

export const emptyDatabase = () => Promise.all(database.tables.map((table) => table.clear()))

/** Every row of every table, as text. */
export async function storedText() {
  return JSON.stringify(await Promise.all(database.tables.map((table) => table.toArray())))
}

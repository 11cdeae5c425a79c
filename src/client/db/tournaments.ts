import { newId } from '@/client/device/ids'
import { gameWithCurrentIds, tournamentFactWithCurrentIds } from '@/core/classroom/current-ids'
import { ownerOf, type Register, type SchoolClass } from '@/core/classroom/register'
import { tournamentsOf, type ClassTournament } from '@/core/classroom/tournaments'
import type { StartEvent } from '@/core/game/events'
import type { Category, Meet } from '@/core/meet/meet'
import { spokenOrder } from '@/core/meet/spelling'
import { fullName } from '@/core/reports/full-name'
import type { TournamentFact } from '@/core/tournament/facts'
import type { PairingContext } from '@/core/tournament/pairing'
import type { Tournament } from '@/core/tournament/tournament'
import { database } from './database'
import { gamesOfPairings } from './filed-games'
import { createGame, gameOfRow } from './games'
import { inWriteTransaction, appendFacts } from './ingest'
import { NOBODY_ABSENT, readMeet } from './meets'
import { absentToday, readRegister } from './register'
import { pairingIdsIn, tournamentFacts, type StoredTournamentFact } from './tournament-facts'

/** A student of a class, or an entrant of a meet. */
interface Person {
  /** What the others in the room see. */
  readonly displayName: string
  readonly fullName: string
  /** Empty in a class. */
  readonly school: string
}

/** A tournament, with all that its screens show beside it. */
export interface StoredTournament {
  /** In a meet, its `classId` is the meet's id. */
  readonly tournament: Tournament & { readonly classId: string }
  /** Null for a category of a meet. */
  readonly schoolClass: SchoolClass | null
  /** The class or the meet, and the screen that lists its tournaments. */
  readonly host: { readonly name: string; readonly path: string }
  /** A category's letter, which begins the codes of its tables. Empty in a class. */
  readonly letter: string
  readonly people: ReadonlyMap<string, Person>
  readonly today: PairingContext
  /** The ids of the games on this device, finished or not, by the id of their pairing. */
  readonly gameIds: ReadonlyMap<string, string>
}

export async function readPairingContext(): Promise<PairingContext> {
  return { absent: await absentToday(), newId }
}

async function foldFacts(
  register: Register,
  { id, students }: SchoolClass,
  facts: readonly StoredTournamentFact[],
) {
  const games = await gamesOfPairings(pairingIdsIn(facts))
  const members = new Set(students.map((student) => student.id))
  const owned = [
    ...facts.map((fact) => tournamentFactWithCurrentIds(register, fact)),
    ...games.map((game) => gameWithCurrentIds(register, game)),
  ]
  return tournamentsOf(id, owned, (studentId) => members.has(studentId))
}

/** Newest first. */
export async function readTournaments(schoolClass: SchoolClass): Promise<ClassTournament[]> {
  const classIds = [schoolClass.id, ...schoolClass.otherIds]
  const facts = await Promise.all(classIds.map((classId) => tournamentFacts({ classId })))
  return (await foldFacts(await readRegister(), schoolClass, facts.flat())).reverse()
}

/** Null until the category's first round is paired. */
export function tournamentOfCategory(
  meet: Meet,
  { tournament, letter }: Category,
): StoredTournament | null {
  const people = meet.entrants.map(
    ({ learnerId, name, school }) =>
      [learnerId, { displayName: spokenOrder(name), fullName: name, school }] as const,
  )
  return (
    tournament && {
      tournament: { ...tournament, classId: meet.id },
      host: { name: meet.title, path: `/teacher/meets/${meet.id}` },
      schoolClass: null,
      letter,
      people: new Map(people),
      today: NOBODY_ABSENT,
      gameIds: new Map(),
    }
  )
}

async function readMeetTournament(meetId: string, tournamentId: string) {
  const meet = await readMeet(meetId)
  const category = meet?.categories.find(({ drawId }) => drawId === tournamentId)
  return meet && category ? tournamentOfCategory(meet, category) : null
}

/** A class's tournament or a meet's. Null if it is deleted, or was never on this device. */
export async function readTournament(tournamentId: string): Promise<StoredTournament | null> {
  const facts = await tournamentFacts({ tournamentId })
  const register = await readRegister()
  const classId = ownerOf(register, facts[0]?.classId ?? '')
  const schoolClass = register.classes.find(({ id }) => id === classId)
  if (!schoolClass) return facts[0] ? await readMeetTournament(classId, tournamentId) : null
  const [tournament] = await foldFacts(register, schoolClass, facts)
  if (!tournament) return null

  const gameIds = new Map<string, string>()
  await database.games
    .where('pairingId')
    .anyOf(pairingIdsIn(facts))
    .eachPrimaryKey((id, { key }) => gameIds.set(key as string, id))
  const people = [...register.students].map(
    ([id, student]) =>
      [id, { displayName: student.displayName, fullName: fullName(student), school: '' }] as const,
  )
  return {
    tournament,
    schoolClass,
    gameIds,
    letter: '',
    people: new Map(people),
    host: { name: schoolClass.name, path: `/teacher/classes/${classId}/tournaments` },
    today: await readPairingContext(),
  }
}

export function appendTournamentFacts(
  classId: string,
  facts: readonly TournamentFact[],
): Promise<void> {
  return appendFacts(facts.map((fact) => ({ ...fact, classId })))
}

/** Decides from what is stored now, so that a second tap or a second tab repeats nothing. */
export function changeTournament(
  tournamentId: string,
  decide: (tournament: Tournament, today: PairingContext) => TournamentFact | null,
): Promise<void> {
  return inWriteTransaction(async () => {
    const stored = await readTournament(tournamentId)
    const fact = stored && decide(stored.tournament, stored.today)
    if (fact) await appendTournamentFacts(stored.tournament.classId, [fact])
  })
}

/**
 * The id of the pairing's unfinished game. It is made, from `startEvent`, only if there is none.
 */
export function gameForPairing(
  pairingId: string,
  startEvent: StartEvent,
  returnTo: string,
): Promise<string> {
  return inWriteTransaction(async () => {
    const rows = await database.games.where({ pairingId }).toArray()
    const unfinished = rows.find((row) => {
      const stored = gameOfRow(row)
      return stored.ok && (!stored.value.game.result || row.unfiled)
    })
    return unfinished?.id ?? createGame([startEvent], { pairingId, returnTo })
  })
}

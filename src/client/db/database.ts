import { Dexie, type Table } from 'dexie'
import type { NameList } from '@/core/classroom/name-list'
import type { AnswerPage } from '@/core/facts/answer-page'
import type { AnyFact, GameFact } from '@/core/facts/fact'
import type { QuizPage } from '@/core/facts/quiz-page'
import type { WorkFact } from '@/core/facts/work'
import type { GameRow } from './game-row'
import { pageQuizAnswers } from './upgrades'

/** A game's fact. The record is kept as JSON, which costs little to read past. */
export interface FiledGameRow extends Omit<GameFact, 'record'> {
  readonly learnerIds: readonly string[]
  readonly record: string
}

export interface PageKey {
  /** The learner's id, or an empty text for answers given as nobody. */
  readonly owner: string
  readonly number: number
}

interface NameListRow extends NameList {
  /** Those who have left the list. Their work still goes to its teacher, who knows where they are. */
  readonly formerIds: readonly string[]
}

/** A fact made here that this learner's teacher is not known to have. */
export interface OutboxRow {
  readonly id: string
  readonly kind: Exclude<WorkFact['kind'], 'guest'>
  readonly learnerId: string
}

type Database = Dexie & {
  games: Table<GameRow, string>
  /** Every fact but games and answers. Facts enter this and the three below only through `ingest.ts`. */
  facts: Table<AnyFact, string>
  filedGames: Table<FiledGameRow, string>
  answerPages: Table<AnswerPage & PageKey, [string, number]>
  quizPages: Table<QuizPage & PageKey, [string, number]>
  /**
   * The highest counter in any fact that this device has held, and how many it has ever stored.
   * `copy-state.ts` keeps a row here too.
   */
  counters: Table<number, 'highest' | 'added'>
  nameLists: Table<NameListRow, string>
  outbox: Table<OutboxRow, [id: string, learnerId: string]>
}

// Dexie would trace every request of a page on localhost, which is where a teacher opens the app.
Object.assign(Dexie, { debug: false })

function connect(durability: 'strict' | 'relaxed'): Database {
  const connection = new Dexie('damath-classroom', { chromeTransactionDurability: durability })
  // A change of tables or indexes needs a new version.
  connection.version(1).stores({
    games: 'id, startedAt, pairingId, unfiled',
    facts: 'id, kind, classId, tournamentId, day',
    filedGames: 'id, gameId, pairingId, *learnerIds',
    answerPages: '[owner+number], owner',
    counters: '',
    nameLists: 'classId',
    outbox: '[id+learnerId]',
  })
  connection
    .version(2)
    .stores({
      facts: 'id, kind, classId, tournamentId, day, assignmentId',
      quizPages: '[owner+number]',
    })
    .upgrade(pageQuizAnswers)
  return connection as Database
}

/** Everything that this device keeps. A write resolves only once it is on the disk. */
export const database = connect('strict')

/** The same tables, for frequent writes that nobody is told about and that a power cut may lose. */
export const relaxedDatabase = connect('relaxed')

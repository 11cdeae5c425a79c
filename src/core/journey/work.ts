import type { AnswerFact, FactOf } from '../facts/fact'
import type { JourneySummary } from '../facts/journey-kinds'
import type { QuizRun } from '../facts/quiz-runs'

/** The facts that one child's journey is derived from. Each list is oldest first. */
export interface JourneyWork {
  /** Tests are left out, since a star would give their marks away. */
  readonly runs: readonly QuizRun[]
  /** From drills and games. */
  readonly answers: readonly AnswerFact[]
  readonly smallGames: readonly FactOf<'smallGamePlayed'>[]
  readonly matches: readonly FactOf<'opponentPlayed'>[]
  readonly carried: readonly FactOf<'starsCarried'>[]
  readonly choices: readonly FactOf<'journeyChoice'>[]
  /** What was done on other tablets, and when this one was told. */
  readonly told?: { readonly summary: JourneySummary; readonly at: number }
}

export const NO_WORK: JourneyWork = {
  runs: [],
  answers: [],
  smallGames: [],
  matches: [],
  carried: [],
  choices: [],
}

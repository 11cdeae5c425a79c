export const ENGINE_LEVELS = [1, 2, 3, 4, 5, 6] as const

export type EngineLevel = (typeof ENGINE_LEVELS)[number]

/** A search stops at whichever of these it reaches first. Give at least one. */
export interface SearchLimit {
  readonly nodes?: number
  /** In single moves. Captures that are due are always followed beyond it. */
  readonly depth?: number
  readonly ms?: number
}

export interface LevelSettings {
  readonly limit: SearchLimit
  /** The most by which it may overrate a move, in typical captures (Damath) or pieces (Dama). */
  readonly randomness: number
}

/** At depth 0 it sees its own move and no reply, as a child does who is new to the game. */
export const LEVEL_SETTINGS: Readonly<Record<EngineLevel, LevelSettings>> = {
  1: { limit: { depth: 0 }, randomness: 8 },
  2: { limit: { depth: 1, nodes: 200 }, randomness: 2.5 },
  3: { limit: { depth: 3, nodes: 600 }, randomness: 0.8 },
  4: { limit: { nodes: 2500 }, randomness: 0.25 },
  5: { limit: { nodes: 20_000 }, randomness: 0.05 },
  6: { limit: { ms: 1000 }, randomness: 0 },
}

/** While the board is full even the top level varies its play, so that no win can be replayed. */
export const OPENING_RANDOMNESS = 0.05

/** With one legal move there is nothing to decide, only a score to report. */
export const FORCED_MOVE: SearchLimit = { depth: 4 }

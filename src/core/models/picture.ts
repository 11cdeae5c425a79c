/**
 * What a model holds, with no sizes or colours. A thing keeps its id from one state to the next, so
 * that it can be seen to move. If a move has the same id, touching the thing makes that move.
 */

/** How a thing is told from its neighbours. Positive numbers are `first`, and negative `second`. */
export type Shade = 'first' | 'second' | 'both'

export interface Counter {
  readonly id: string
  /** A counter with no sign is just a thing to count. */
  readonly sign: -1 | 0 | 1
  readonly column: number
  readonly row: number
  readonly fate?: 'cancelled' | 'taken'
}

/** Two rows of signed counters. `pairs` are the columns that are ringed as zero pairs. */
export interface CountersPicture {
  readonly view: 'counters'
  readonly columns: number
  readonly counters: readonly Counter[]
  readonly pairs: readonly number[]
}

export interface GroupsPicture {
  readonly view: 'groups'
  /** The most counters that the pile ever holds. */
  readonly pileRoom: number
  readonly pile: readonly Pick<Counter, 'id' | 'sign'>[]
  /** The room in each group. */
  readonly columns: number
  readonly rows: number
  readonly groups: readonly { id: string; label: string; counters: readonly Counter[] }[]
}

export interface FramesPicture {
  readonly view: 'frames'
  readonly frames: number
  readonly trayRoom: number
  readonly counters: readonly {
    id: string
    shade: Shade
    place: number
    where: 'frame' | 'tray' | 'taken'
  }[]
}

/** Every place on a line is a whole number of ticks from zero. */
export interface LinePicture {
  readonly view: 'line'
  readonly ticks: readonly { id: string; at: number; label: string; isMajor: boolean }[]
  readonly frog: { at: number; label: string } | null
  readonly points: readonly { id: string; at: number; label: string }[]
  /** The numbers that are still to be placed, in turn. */
  readonly waiting: readonly { id: string; label: string }[]
  readonly hops: { from: number; to: number } | null
  /** Distances from zero. It is null if the task never measures one. */
  readonly spans: readonly { to: number; label: string }[] | null
}

export interface ExpressionPicture {
  readonly view: 'expression'
  readonly room: number
  readonly lines: readonly (readonly {
    id: string
    text: string
    role: 'plain' | 'operator' | 'used' | 'result'
  }[])[]
}

/** The places run from the ones upward. */
export interface BlocksPicture {
  readonly view: 'blocks'
  readonly hasTray: boolean
  readonly places: readonly { id: string; held: number; waiting: number; taken: number }[]
}

export interface ArrayPicture {
  readonly view: 'array'
  readonly room: number
  readonly rows: number
  readonly columns: number
}

export interface SplitPicture {
  readonly view: 'split'
  readonly rows: readonly number[]
  readonly columns: readonly number[]
  readonly parts: readonly { id: string; row: number; column: number; label: string }[]
}

export interface BarPiece {
  readonly id: string
  readonly from: number
  readonly length: number
  readonly shade: Shade | 'empty'
  readonly label: string
  readonly isTaken?: boolean
}

export interface Bar {
  readonly id: string
  readonly label: string
  /** The bar's length, in the unit of its pieces. */
  readonly parts: number
  /** The wholes that the bar is ruled into. With none, it has no outline. */
  readonly wholes: number
  readonly pieces: readonly BarPiece[]
}

export interface BarsPicture {
  readonly view: 'bars'
  readonly bars: readonly Bar[]
}

export interface AreaPicture {
  readonly view: 'area'
  readonly columns: { parts: number; shaded: number }
  readonly rows: { parts: number; shaded: number }
}

/** Copies of a rectangle of equal squares, each marked `cell`, with some choices under them. */
export interface SquaresPicture {
  readonly view: 'squares'
  readonly copies: number
  readonly columns: number
  readonly rows: number
  readonly isCut: boolean
  readonly cell: string
  readonly top: string
  readonly left: string
  readonly choices: readonly { id: string; label: string; isChosen: boolean }[]
}

export interface AxesPicture {
  readonly view: 'axes'
  /** `x` and `y` of `traced` say whether the chip's way to that axis is drawn. */
  readonly chips: readonly {
    id: string
    x: number
    y: number
    label: string
    name: string
    traced: { x: boolean; y: boolean }
  }[]
}

export type ModelPicture =
  | CountersPicture
  | GroupsPicture
  | FramesPicture
  | LinePicture
  | ExpressionPicture
  | BlocksPicture
  | ArrayPicture
  | SplitPicture
  | BarsPicture
  | AreaPicture
  | SquaresPicture
  | AxesPicture

// The limits for pruning and reductions. Depths are in single moves, and margins in typical jumps
// between the pieces that are left (in Dama, in pieces).

/** Nearer the leaves than this, searching again is quicker than sorting moves or fetching a slot. */
export const ORDERING_DEPTH = 2

/** From this depth, and from this place in the order, a slide that offers nothing is searched less. */
export const REDUCED_DEPTH = 3
export const LATE_PLACE = 3

/**
 * To this depth, a position far outside the window is judged as it stands. Without flying pieces
 * that loses more games than its speed wins, so it is not done.
 */
export const PRUNED_DEPTH = 5
/** How far above or below is far, for each move of depth. */
export const REVERSE_FUTILITY_MARGIN = 0.8
export const FUTILITY_MARGIN = 0.35

/** Further outside the window than this, the shape of a position is not measured. */
export const SHAPE_MARGIN = 0.5

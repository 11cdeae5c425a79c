/** Two items that belong together, or one that has no partner. */
export type Aligned<Left, Right> = readonly [Left, Right | null] | readonly [null, Right]

/**
 * Pairs two sequences in order at the least cost, where an item with no partner costs `gapCost`. Of
 * equal ways, the one that pairs items soonest is taken.
 */
export function align<Left extends object, Right extends object>(
  lefts: readonly Left[],
  rights: readonly Right[],
  costOf: (left: Left, right: Right) => number,
  gapCost: number,
): Aligned<Left, Right>[] {
  interface Way {
    readonly cost: number
    readonly first?: Aligned<Left, Right>
    readonly rest?: Way
  }
  const before = (rest: Way | undefined, first: Aligned<Left, Right>, cost: number): Way[] =>
    rest ? [{ cost: rest.cost + cost, first, rest }] : []

  // `ways[r]` aligns the lefts from the current one on with the rights from `r` on.
  let ways: Way[] = []
  for (let l = lefts.length; l >= 0; l--) {
    const later = ways
    ways = []
    for (let r = rights.length; r >= 0; r--) {
      const [left, right] = [lefts[l], rights[r]]
      const [best = { cost: 0 }] = [
        ...(left && right ? before(later[r + 1], [left, right], costOf(left, right)) : []),
        ...(left ? before(later[r], [left, null], gapCost) : []),
        ...(right ? before(ways[r + 1], [null, right], gapCost) : []),
      ].sort((one, other) => one.cost - other.cost)
      ways[r] = best
    }
  }

  const pairs: Aligned<Left, Right>[] = []
  for (let way = ways[0]; way?.first; way = way.rest) pairs.push(way.first)
  return pairs
}

import { QUIET_LIMIT, type Node } from './node'
import { DECISIVE } from './win'

// What a stored score says of the true one. Both together mean that it is exact.
const AT_LEAST = 1
const AT_MOST = 2

/** The depth of a score that no deeper search could change. */
const PROVEN_DEPTH = 127

const SLOT_BYTES = 16
const MOST_SLOTS = 2 ** 20
const NODES_A_SLOT = 8
const MOST_STAMPS = 2 ** 11

/**
 * The transposition table. A slot holds a check of the position's hash, a packed word, and a score.
 * The word has a stamp (11 bits), the best move (10), the depth (7) and the bound (2). A slot with
 * an old stamp counts as empty, so a new stamp empties the table.
 */
export class TranspositionTable {
  private readonly words = new Int32Array((MOST_SLOTS * SLOT_BYTES) / 4)
  private readonly scores = new Float64Array(this.words.buffer)
  private mask = 0
  private stamp = 0

  get bytes(): number {
    return this.words.byteLength
  }

  /** A short search uses only the start of the table, which then stays in the processor's cache. */
  reset(nodes: number): void {
    this.mask = maskFor(nodes)
    if (++this.stamp < MOST_STAMPS) return
    this.words.fill(0)
    this.stamp = 1
  }

  /** As `reset`, but the last search's entries are kept if its part of the table was large enough. */
  resume(nodes: number): void {
    if (maskFor(nodes) > this.mask) this.reset(nodes)
  }

  /** Gives a node any stored move. Returns true, with the score, if the node needs no search. */
  probe(node: Node, depth: number): boolean {
    const slot = this.slotOf(node)
    const packed = this.words[slot * 4 + 1] ?? 0
    if (this.words[slot * 4] !== checkOf(node) || packed >> 19 !== this.stamp) return false
    node.tableMove = (packed >> 9) & 1023

    const storedDepth = (packed >> 2) & PROVEN_DEPTH
    const isOnBestLine = node.beta - node.alpha > 1
    if (isOnBestLine || storedDepth < depth || node.quiet + depth >= QUIET_LIMIT) return false
    let score = this.scores[slot * 2 + 1] ?? 0
    if (Math.abs(score) > DECISIVE) score -= Math.sign(score) * node.ply
    if ((packed & (score >= node.beta ? AT_LEAST : AT_MOST)) === 0) return false
    node.score = score
    node.proven = storedDepth === PROVEN_DEPTH && node.quiet === 0 ? 1 : 0
    return true
  }

  /** In a quiet run a score may owe something to the moves before, so it is trusted less. */
  store(node: Node, move: number, depth: number): void {
    const { score, quiet } = node
    const slot = this.slotOf(node)
    const bound = (score > node.alpha ? AT_LEAST : 0) | (score < node.beta ? AT_MOST : 0)
    const trusted = quiet + depth >= QUIET_LIMIT ? 0 : bound
    const storedDepth = node.proven === 1 && quiet === 0 ? PROVEN_DEPTH : depth
    this.words[slot * 4] = checkOf(node)
    this.words[slot * 4 + 1] =
      (this.stamp << 19) | ((move & 1023) << 9) | (storedDepth << 2) | trusted
    // The table counts the plies to a win from its own position, and the search from the root.
    this.scores[slot * 2 + 1] =
      Math.abs(score) > DECISIVE ? score + Math.sign(score) * node.ply : score
  }

  /** The two sides' turns in one position are neighbours. */
  private slotOf({ hash, bits }: Node): number {
    return ((hash << 1) | (bits.turn >>> 31)) & this.mask
  }
}

function maskFor(nodes: number): number {
  const slots = 2 ** Math.ceil(Math.log2(nodes / NODES_A_SLOT + 1024))
  return (Math.min(MOST_SLOTS, slots) - 1) | 0
}

const checkOf = ({ hash }: Node) => (hash * (1 / 0x80000)) | 0

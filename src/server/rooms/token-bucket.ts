const MOST_KEYS = 50_000

/** A bucket of credit for each key, which refills at a steady rate. */
export class TokenBucket {
  private readonly buckets = new Map<string, { credit: number; at: number }>()

  constructor(
    private readonly burst: number,
    private readonly perSecond: number,
    private readonly nowMs: () => number = () => performance.now(),
  ) {}

  left(key: string): number {
    const bucket = this.buckets.get(key)
    if (!bucket) return this.burst
    return Math.min(
      this.burst,
      bucket.credit + ((this.nowMs() - bucket.at) / 1000) * this.perSecond,
    )
  }

  /** Whether there was enough. If not, nothing is spent. */
  spend(key: string, cost = 1): boolean {
    const credit = this.left(key) - cost
    if (credit < 0) return false
    // A map keeps its order, so the key that has been quiet longest is the one to go.
    this.buckets.delete(key)
    this.buckets.set(key, { credit, at: this.nowMs() })
    if (this.buckets.size > MOST_KEYS) {
      const [leastRecent = key] = this.buckets.keys()
      this.buckets.delete(leastRecent)
    }
    return true
  }
}

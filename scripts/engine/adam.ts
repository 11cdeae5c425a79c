const [MEAN_RATE, SQUARE_RATE] = [0.1, 0.002]

/** A list of weights that descends its gradient by the Adam method. */
export class Adam {
  /** The caller adds a batch's gradient here, and then calls `step`. */
  readonly gradient: Float64Array
  private readonly means: Float64Array
  private readonly squares: Float64Array
  private steps = 0

  /** `decay` pulls each weight toward zero. */
  constructor(
    readonly weights: Float64Array,
    private readonly decay = 0,
  ) {
    this.gradient = new Float64Array(weights.length)
    this.means = new Float64Array(weights.length)
    this.squares = new Float64Array(weights.length)
  }

  step(rate: number): void {
    const { weights, gradient, means, squares } = this
    const seen = 1 - (1 - SQUARE_RATE) ** ++this.steps
    for (let at = 0; at < weights.length; at++) {
      const slope = (gradient[at] ?? 0) + this.decay * (weights[at] ?? 0)
      const mean = (means[at] = (means[at] ?? 0) * (1 - MEAN_RATE) + slope * MEAN_RATE)
      const square = (squares[at] =
        (squares[at] ?? 0) * (1 - SQUARE_RATE) + slope ** 2 * SQUARE_RATE)
      weights[at] = (weights[at] ?? 0) - (rate * mean) / (Math.sqrt(square / seen) + 1e-8)
    }
    gradient.fill(0)
  }
}

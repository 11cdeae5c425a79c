import { lusolve } from 'mathjs'

/** How much of the earlier rounds' evidence each round keeps. */
const MEMORY = 0.6
/** The pull of each weight toward its last value, and toward zero, in samples. */
const [INERTIA, SHRINKAGE] = [20, 1]
/** Curvature costs the square of the features, and a few samples show it well enough. */
const CURVATURE_EVERY = 4

/** Least squares that goes on as samples come: one Gauss–Newton step after each round. */
export class Fit {
  private readonly curvature: Float64Array[]
  private readonly gradient: Float64Array
  private samples = 0

  constructor(public weights: Float64Array) {
    this.curvature = Array.from(weights, () => new Float64Array(weights.length))
    this.gradient = new Float64Array(weights.length)
  }

  /** `error` is the target less the prediction, and `slope` how the prediction follows the weighted sum. */
  add(features: Float64Array, error: number, slope: number, trust: number): void {
    addTo(this.gradient, features, trust * slope * error)
    if (this.samples++ % CURVATURE_EVERY !== 0) return
    for (const [index, row] of this.curvature.entries()) {
      const times = (features[index] ?? 0) * trust * slope ** 2 * CURVATURE_EVERY
      if (times !== 0) addTo(row, features, times)
    }
  }

  step(): void {
    const matrix = this.curvature.map((row, index) =>
      Array.from(row, (cell, column) => (column === index ? cell + INERTIA : cell)),
    )
    addTo(this.gradient, this.weights, -SHRINKAGE)
    const change = lusolve(matrix, Array.from(this.gradient)).flat().map(Number)
    addTo(this.weights, Float64Array.from(change), 1)
    this.gradient.fill(0)
    for (const row of this.curvature) addTo(row, row, MEMORY - 1)
  }
}

function addTo(sums: Float64Array, values: Float64Array, times: number): void {
  for (let index = 0; index < sums.length; index++) {
    sums[index] = (sums[index] ?? 0) + (values[index] ?? 0) * times
  }
}

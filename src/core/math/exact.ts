import Fraction from 'fraction.js'

type Sign = -1 | 0 | 1

const RATIO = String.raw`\d+(?:/[1-9]\d*)?`
const STORED_FORM = new RegExp(
  String.raw`^(?:(-?${RATIO})(?: ([+-]) (${RATIO})\*sqrt\(2\))?|(-?${RATIO})\*sqrt\(2\))$`,
)

const NOTHING = new Fraction(0)

const signOf = (value: Fraction): Sign => (value.n === 0n ? 0 : value.s < 0n ? -1 : 1)

/** The greatest integer whose square is at most `square`, by Newton's method. */
function integerRoot(square: bigint): bigint {
  let root = square
  for (let next = (root + 1n) / 2n; next < root; next = (root + square / root) / 2n) root = next
  return root
}

/** A number a + b√2 with rational a and b. Every value in every variant has this form. */
export class Exact {
  static readonly ZERO = Exact.of(0)
  static readonly ROOT_TWO = new Exact(new Fraction(0), new Fraction(1))

  private constructor(
    readonly a: Fraction,
    readonly b: Fraction,
  ) {}

  /** Both arguments are integers. */
  static of(numerator: number | bigint, denominator: number | bigint = 1n): Exact {
    return new Exact(new Fraction(BigInt(numerator), BigInt(denominator)), NOTHING)
  }

  static sum(values: readonly Exact[]): Exact {
    return values.reduce((total, value) => total.plus(value), Exact.ZERO)
  }

  get isRational(): boolean {
    return this.b.n === 0n
  }

  get isInteger(): boolean {
    return this.isRational && this.a.d === 1n
  }

  get isZero(): boolean {
    return this.isRational && this.a.n === 0n
  }

  get sign(): Sign {
    const [a, b] = [signOf(this.a), signOf(this.b)]
    if (a === 0 || b === 0 || a === b) return a || b
    // The parts pull in opposite directions, and the one with the greater square wins.
    return signOf(this.norm()) > 0 ? a : b
  }

  plus(other: Exact): Exact {
    if (other.isZero) return this
    if (this.isZero) return other
    return new Exact(this.a.add(other.a), other.isRational ? this.b : this.b.add(other.b))
  }

  minus(other: Exact): Exact {
    return this.plus(other.negated())
  }

  times(other: Exact): Exact {
    if (other.isRational) {
      return new Exact(this.a.mul(other.a), this.isRational ? NOTHING : this.b.mul(other.a))
    }
    return new Exact(
      this.a.mul(other.a).add(this.b.mul(other.b).mul(2)),
      this.a.mul(other.b).add(this.b.mul(other.a)),
    )
  }

  /** Throws when `other` is zero. */
  dividedBy(other: Exact): Exact {
    if (this.isRational && other.isRational) return new Exact(this.a.div(other.a), NOTHING)
    const norm = other.norm()
    return this.times(new Exact(other.a.div(norm), other.b.neg().div(norm)))
  }

  negated(): Exact {
    return new Exact(this.a.neg(), this.b.neg())
  }

  abs(): Exact {
    return this.sign < 0 ? this.negated() : this
  }

  compare(other: Exact): Sign {
    return this.minus(other).sign
  }

  equals(other: Exact): boolean {
    return this.a.equals(other.a) && this.b.equals(other.b)
  }

  /** The whole part: the value with its fraction dropped, toward zero. */
  truncated(): Exact {
    const { a, b } = this.abs()
    // Over one denominator the magnitude is (p + q√2) / d, and q√2 is irrational unless q is 0.
    const p = a.s * a.n * b.d
    const q = b.s * b.n * a.d
    const root = integerRoot(2n * q * q)
    const whole = (p + (q < 0n ? -root - 1n : root)) / (a.d * b.d)
    return Exact.of(this.sign < 0 ? -whole : whole)
  }

  /** Rounds half away from zero. */
  rounded(places: number): Exact {
    const scale = Exact.of(10n ** BigInt(places))
    return this.times(scale).plus(Exact.of(this.sign, 2)).truncated().dividedBy(scale)
  }

  /** For drawing and for ranking moves. A float never decides a score. */
  toFloat(): number {
    return this.a.valueOf() + this.b.valueOf() * Math.SQRT2
  }

  /** The stored and reported form, in lowest terms: `155/2`, `-3/2 - 1*sqrt(2)`. */
  toString(): string {
    if (this.isRational) return this.a.toFraction()
    if (this.a.n === 0n) return `${this.b.toFraction()}*sqrt(2)`
    const joint = this.b.s < 0n ? '-' : '+'
    return `${this.a.toFraction()} ${joint} ${this.b.abs().toFraction()}*sqrt(2)`
  }

  /** Reads what `toString` writes. */
  static parse(text: string): Exact | null {
    const match = STORED_FORM.exec(text)
    if (!match) return null
    const [, a = '0', joint, b, loneB] = match
    const root = new Fraction(b ?? loneB ?? '0')
    return new Exact(new Fraction(a), joint === '-' ? root.neg() : root)
  }

  /** a² − 2b², which is zero only for zero. */
  private norm(): Fraction {
    return this.a.mul(this.a).sub(this.b.mul(this.b).mul(2))
  }
}

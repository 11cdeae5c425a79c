import { Exact } from '../math/exact'
import { standardSpelling } from '../sums/spelling'
import { surdOf } from '../sums/surd'
import { UNDEFINED } from '../sums/typing'
import { fractionsOfDate } from './spreadsheet-dates'

/** One way to read a number on a sheet. */
export interface ValueReading {
  readonly value: Exact
  /** For a decimal that may have been rounded, the digits after its point. */
  readonly places?: number
  /** It ends in dots, so its digits may simply stop. */
  readonly isCut?: boolean
}

/**
 * A Score or Total cell that is not blank. Its likeliest reading comes first, and it has none if it
 * is no number. `1,200` has two, and a sheet is accused only if neither is right.
 */
export interface WrittenValue {
  readonly text: string
  readonly readings: readonly ValueReading[]
}

/** A spreadsheet computes in floats, so its last digits mean nothing. */
const FLOAT_DIGITS = 12
const FLOAT_ERROR = Exact.of(1, 10n ** BigInt(FLOAT_DIGITS - 1))

const BLANK = /^(?:[-_. ]*|n\/a|none|wala)$/
const DECIMAL = /^(\d*)(?:\.(\d*)(?:\((\d+)\))?)?(?:e([-+]?\d{1,2}))?$/
const FRACTION = /^(?:(\d+) )?(\d+)\/(\d+)$/
const ROOT_TERM = /^\(?(-?)([^()√]*?)\)? ?[*×]? ?√ ?(\d{1,4})(?:\/(\d+))?$/
const THOUSANDS = /\b[1-9]\d{0,2}(?:,\d{3})+(?!\d)/g
const DOTTED_THOUSANDS = /^-?[1-9]\d{0,2}(?:\.\d{3})+(?:,\d+)?$/
const DOTS = /(?:\.\.\.|…)$/

/** Null for a cell that is blank, or has only a dash. */
export function readWrittenValue(text: string): WrittenValue | null {
  const spelt = standardSpelling(text.replace(/^'/, ''))
  if (BLANK.test(spelt)) return null
  if (spelt === UNDEFINED) return { text, readings: [{ value: Exact.ZERO }] }
  const isCut = DOTS.test(spelt)
  const readings = spellingsOf(spelt.replace(DOTS, '')).flatMap((one) => readNumber(one) ?? [])
  const dates = fractionsOfDate(spelt).map((value) => ({ value }))
  return { text, readings: [...readings.map((one) => ({ ...one, isCut })), ...dates] }
}

/** The plain spellings that a cell may stand for. */
function spellingsOf(cell: string): string[] {
  const plain = cell
    .replace(/[¼-¾⅐-⅞]/g, (sign) => ` ${sign.normalize('NFKC').replace('⁄', '/')}`)
    .replace(/(?:\d\u0305)+/g, (digits) => `(${digits.replaceAll('\u0305', '')})`)
    .replace(/(?:sqrt|√) ?\((\d+)\)|sqrt ?(\d+)/g, '√$1$2')
    .replace(/(\d) ?r\.? ?\d+$/, '$1')
    .replace(/^(\d[\d,.]*)-$/, '-$1')
    .replace(/ +/g, ' ')
    .trim()
  // A pupil brackets a negative number, and a spreadsheet writes one as a bracketed positive.
  const inside = /^\(([^()]*)\)$/.exec(plain)?.[1]
  return (inside === undefined ? [plain] : [inside, `-${inside}`]).flatMap((text) => [
    text.replace(THOUSANDS, (digits) => digits.replaceAll(',', '')),
    ...(text.includes(',') ? [text.replaceAll(',', '.')] : []),
    ...(DOTTED_THOUSANDS.test(text) ? [text.replaceAll('.', '').replace(',', '.')] : []),
  ])
}

/** A rational, a multiple of a root, or one of each. */
function readNumber(text: string): ValueReading | null {
  const terms = text
    .replace(/([^e(]) ?([-+])/g, '$1;$2')
    .split(';')
    .map((term) => term.trim())
  const [first, second, ...more] = terms.map(readTerm)
  if (!first || second === null || more.length > 0) return null
  if (!second) return first
  const areUnlike = first.value.isRational !== second.value.isRational
  return areUnlike ? { ...first, value: first.value.plus(second.value) } : null
}

function readTerm(term: string): ValueReading | null {
  const size = term.replace(/^[-+] ?/, '')
  const reading = size.includes('√') ? readRoot(size) : readRational(size)
  return reading && term.startsWith('-') ? { ...reading, value: reading.value.negated() } : reading
}

function readRoot(text: string): ValueReading | null {
  const [, minus, outside, radicand, under = '1'] = ROOT_TERM.exec(text) ?? []
  const coefficient = readRational(outside || '1')?.value
  if (!radicand || !coefficient || Number(under) === 0) return null
  const scaled = coefficient.times(Exact.of(minus ? -1 : 1, BigInt(under)))
  const { exact, stray } = surdOf(scaled, Number(radicand))
  return stray ? null : { value: exact }
}

function readRational(text: string): ValueReading | null {
  const [, whole = '0', top, bottom] = FRACTION.exec(text) ?? []
  if (top && bottom) {
    if (Number(bottom) === 0) return null
    return { value: Exact.of(BigInt(whole)).plus(Exact.of(BigInt(top), BigInt(bottom))) }
  }

  const [, before = '', after = '', repeating, exponent = '0'] = DECIMAL.exec(text) ?? []
  if (before + after === '' && !repeating) return null
  const places = after.length - Number(exponent)
  const unit = powerOfTen(-places)
  const tail = repeating ? Exact.of(BigInt(repeating), BigInt('9'.repeat(repeating.length))) : null
  const digits = Exact.of(BigInt(before + after))
  if (tail) return { value: digits.plus(tail).times(unit) }
  return { value: digits.times(unit), ...(after !== '' && { places }) }
}

const powerOfTen = (power: number) =>
  power < 0 ? Exact.of(1, 10n ** BigInt(-power)) : Exact.of(10n ** BigInt(power))

/** Whether the cell says this value, exactly or rightly rounded. */
export function says({ readings }: WrittenValue, exact: Exact): boolean {
  return readings.some(({ value, places, isCut }) => {
    // A spreadsheet shows 12.00 as 12.
    if (value.equals(exact) || value.equals(exact.rounded(2))) return true
    if (places === undefined) return false
    const error = value.minus(exact).abs()
    const inUnits = exact.times(powerOfTen(places))
    const written = value.times(powerOfTen(places))
    if (written.equals(inUnits.rounded(0)) || (isCut && written.equals(inUnits.truncated()))) {
      return true
    }
    const isFloat = written.abs().compare(powerOfTen(FLOAT_DIGITS)) > 0
    return isFloat && error.compare(exact.abs().times(FLOAT_ERROR)) < 0
  })
}

/** How far rounding may have moved a decimal, if its writer had to round `exact` to so many places. */
export function roundingIn({ readings: [reading] }: WrittenValue, exact: Exact): Exact {
  const places = reading?.places
  if (places === undefined) return Exact.ZERO
  const inUnits = exact.times(powerOfTen(places))
  return inUnits.equals(inUnits.rounded(0)) ? Exact.ZERO : powerOfTen(-places).times(Exact.of(1, 2))
}

import { pickOne, type Random } from '../../math/random'
import type { Move } from '../../rules/moves'
import { piecesOf, type Position } from '../../rules/position'
import { SIDES } from '../../rules/side'
import { pointsOf, scoreMove } from '../../scoring/jump'
import { remainingChips } from '../../scoring/remaining'
import type { Topic } from '../../sums/skill'
import { slipsOf } from '../../sums/slips/slips'
import { sumOfJumps, writeJumpOperation, type NumberSystem } from '../../sums/sum'
import { isInNumberSystem } from '../drill'
import type { Capture, Question, WrittenRow } from '../question'
import { withChipsDealt, shuffled, situations } from '../situations'

// Frozen: set codes of version A, and rounds stored by the first release, are made again from this.

/** Makes one candidate question, or null when the chips that were dealt do not suit. */
export type QuestionGenerator = (random: Random) => Question | null

const MOST_OPTIONS = 3
const TALLIED_CHIPS = { least: 2, most: 6 }
const DEALS_FOR_A_ROW = 12

/** Null if a jump's true result is one that these learners have not met. */
function scoredCapture(position: Position, move: Move, numbers: NumberSystem): Capture | null {
  const jumps = scoreMove(position, move, numbers.rules)
  return jumps.every(({ exact }) => isInNumberSystem(numbers, exact)) ? { position, jumps } : null
}

function captureSource(numbers: NumberSystem, topics: readonly Topic[]) {
  const pool = situations().flatMap(({ captures }) =>
    captures.filter(({ topic }) => topic && topics.includes(topic)),
  )
  return (random: Random) => {
    const { position, move } = pickOne(pool, random)
    return scoredCapture(withChipsDealt(position, numbers.chips, random), move, numbers)
  }
}

export function captureGenerator(
  numbers: NumberSystem,
  topic: Topic,
  hideOperator: boolean,
): QuestionGenerator {
  const source = captureSource(numbers, [topic])
  const kind = topic === 'chains' ? 'chain' : topic === 'doubling' ? 'doubling' : 'jump'
  return (random) => {
    const capture = source(random)
    return capture && { kind, ...capture, sum: sumOfJumps(capture.jumps), hideOperator }
  }
}

export function tallyGenerator(numbers: NumberSystem): QuestionGenerator {
  const pool = situations().flatMap(({ position }) =>
    SIDES.filter((side) => {
      const { length } = piecesOf(position, side)
      return length >= TALLIED_CHIPS.least && length <= TALLIED_CHIPS.most
    }).map((side) => ({ position, side })),
  )
  const earlier = captureSource(numbers, ['add', 'multiply'])
  return (random) => {
    const { side, position: blank } = pickOne(pool, random)
    const position = withChipsDealt(blank, numbers.chips, random)
    // Half of the tallies start from a score so far.
    const earlierCapture = random() < 0.5 ? earlier(random) : null
    const scores = earlierCapture ? [pointsOf(earlierCapture.jumps)] : []
    return {
      kind: 'tally',
      position,
      side,
      sum: { kind: 'tally', scores, chips: remainingChips(position, side) },
    }
  }
}

/** One of the captures is of `topic`, and all are within `topics`. */
export function bestCaptureGenerator(
  numbers: NumberSystem,
  topic: Topic,
  topics: readonly Topic[],
): QuestionGenerator {
  const pool = situations().filter((situation) => {
    const own = situation.captures.map((capture) => capture.topic)
    const isWithinTopics = own.every((other) => other && topics.includes(other))
    return own.length > 1 && own.length <= MOST_OPTIONS && own.includes(topic) && isWithinTopics
  })
  return (random) => {
    if (pool.length === 0) return null
    const situation = pickOne(pool, random)
    const position = withChipsDealt(situation.position, numbers.chips, random)
    const options = situation.captures.flatMap(
      ({ move }) => scoredCapture(position, move, numbers) ?? [],
    )
    if (options.length < situation.captures.length) return null
    const points = options.map(({ jumps }) => pointsOf(jumps))
    const answer = points.findIndex((own) =>
      points.every((other) => other === own || own.compare(other) > 0),
    )
    const isTie = new Set(points.map(String)).size < points.length
    return isTie ? null : { kind: 'best', options, answer }
  }
}

/** The wrong row is of `topic`, and holds what a known mistake would give. */
export function sheetGenerator(
  numbers: NumberSystem,
  topic: Topic,
  topics: readonly Topic[],
): QuestionGenerator {
  const singleJumpTopics = topics.filter((other) => other !== 'chains' && other !== 'tally')
  const [own, any] = [captureSource(numbers, [topic]), captureSource(numbers, singleJumpTopics)]

  function rightRow(source: typeof own, random: Random): WrittenRow | null {
    for (let deal = 0; deal < DEALS_FOR_A_ROW; deal++) {
      const capture = source(random)
      if (capture?.jumps.every(({ result }) => result))
        return { ...capture, written: pointsOf(capture.jumps) }
    }
    return null
  }

  return (random) => {
    const rows = [own, any, any].flatMap((source) => rightRow(source, random) ?? [])
    const [first, ...others] = rows
    const sums = new Set(rows.map(({ jumps }) => jumps.map(writeJumpOperation).join()))
    if (!first || sums.size < MOST_OPTIONS) return null
    const slips = slipsOf(sumOfJumps(first.jumps)).flatMap(({ mistake, value }) =>
      value && !value.stray && isInNumberSystem(numbers, value.exact)
        ? [{ mistake, written: value.exact }]
        : [],
    )
    if (slips.length === 0) return null
    const { mistake, written } = pickOne(slips, random)
    const wrong = { ...first, written }
    const options = shuffled([wrong, ...others], random)
    return { kind: 'sheet', options, answer: options.indexOf(wrong), mistake }
  }
}

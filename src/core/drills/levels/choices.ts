import type { Exact } from '../../math/exact'
import { pickOne } from '../../math/random'
import { pointsOf } from '../../scoring/jump'
import type { Topic } from '../../sums/skill'
import { slipsOf } from '../../sums/slips/slips'
import { sumOfJumps, writeJumpOperation } from '../../sums/sum'
import { isInNumberSystem } from '../drill'
import type { Capture, ChoiceQuestion } from '../question'
import { shuffled, situations, type Situation } from '../situations'
import { captureDrawer, LONGEST_CHAIN } from './captures'
import { dealCaptures, type Dealer } from './dealer'

const MOST_OPTIONS = 3

const areAllDifferent = (keys: readonly string[]) => new Set(keys).size === keys.length

/** A wrong score that is far larger than the jump's own numbers would give itself away. */
function isPlausible(written: Exact, { jumps }: Capture): boolean {
  return jumps
    .flatMap(({ taker, taken, points }) => [taker.value, taken.value, points])
    .some((own) => written.abs().compare(own.abs().plus(own.abs())) <= 0)
}

/** Every capture that is open on one board. One is of `topic`, and all are within `topics`. */
export function bestCaptureDrawer(
  topic: Topic,
  topics: readonly Topic[],
  dealer: Dealer,
): () => ChoiceQuestion | null {
  const suits = ({ captures }: Situation) =>
    captures.length > 1 &&
    captures.length <= MOST_OPTIONS &&
    captures.some((capture) => capture.topic === topic) &&
    captures.every(
      ({ topic: own, move }) =>
        own && topics.includes(own) && move.taken.length <= LONGEST_CHAIN[dealer.level],
    )
  const pool = situations().filter(suits)

  return () => {
    if (pool.length === 0) return null
    const { position, captures } = pickOne(pool, dealer.random)
    const moves = captures.map(({ move }) => move)
    const options = dealCaptures(position, moves, dealer)
    const points = options?.map(({ jumps }) => pointsOf(jumps)) ?? []
    if (!options || !areAllDifferent(points.map(String))) return null
    const most = points.reduce((best, own) => (own.compare(best) > 0 ? own : best))
    return { kind: 'best', options, answer: points.indexOf(most) }
  }
}

/** Three rows of a sheet. The wrong one is of `topic`, and holds what a known mistake would give. */
export function sheetDrawer(
  topic: Topic,
  topics: readonly Topic[],
  dealer: Dealer,
): () => ChoiceQuestion | null {
  const singleJumps = topics.filter((other) => other !== 'chains' && other !== 'tally')
  if (!singleJumps.some((other) => other === topic)) return () => null
  const [drawOwn, drawAny] = [captureDrawer([topic], dealer), captureDrawer(singleJumps, dealer)]
  const rightRow = (capture: Capture) => ({ ...capture, written: pointsOf(capture.jumps) })

  return () => {
    const [own, second, third] = [drawOwn(), drawAny(), drawAny()]
    if (!own || !second || !third) return null
    const workings = [own, second, third].flatMap(({ jumps }) => jumps.map(writeJumpOperation))
    const wrongRows = slipsOf(sumOfJumps(own.jumps)).flatMap(({ mistake, value }) =>
      value &&
      !value.stray &&
      isInNumberSystem(dealer.numbers, value.exact) &&
      isPlausible(value.exact, own)
        ? { mistake, row: { ...own, written: value.exact } }
        : [],
    )
    if (wrongRows.length === 0 || !areAllDifferent(workings)) return null
    const { mistake, row } = pickOne(wrongRows, dealer.random)
    const options = shuffled([row, rightRow(second), rightRow(third)], dealer.random)
    return { kind: 'sheet', options, answer: options.indexOf(row), mistake }
  }
}

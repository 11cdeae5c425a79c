import { expect, it } from 'vitest'
import { summaryOf } from '@/core/facts/game-summary'
import { evolve, initialGame } from '@/core/game/evolve'
import { ENDINGS } from '@/core/game/game'
import { setUp } from '@/core/game/setup'
import { createStartEvent } from '@/core/game/start-event'
import { pickOne, seededRandom } from '@/core/math/random'
import { endOfRecord, playRecord, recordOfGame } from '@/core/record/convert'
import { CALLED_ENDINGS } from '@/core/record/record'
import { skipMoves } from '@/core/record/skip-moves'
import { LIFT_TAKEN } from '@/core/rules/move-rules'
import { isCapture, legalMoves, playMove, writeMove } from '@/core/rules/moves'
import { positionKey } from '@/core/rules/position'
import { DAMA_TAKES_DAMA, DIFFERENCES, QUOTIENTS } from '@/core/scoring/score-rules'
import { defaultPlan } from '@/core/variants/plan'
import { startPosition } from '@/core/variants/start'
import { VARIANT_IDS, VARIANTS } from '@/core/variants/variants'

const PLAYERS = {
  a: { number: 1, name: 'Ana', learnerId: 'ana', carried: 0 },
  b: { number: 2, name: 'Ben', learnerId: 'ben', carried: 0 },
}

/** Half of the games begin with a few crowned pieces, which reach the quiet endings. */
function randomSetup(random) {
  const variant = pickOne(VARIANT_IDS, random)
  const options = {
    damaTakesDama: pickOne(DAMA_TAKES_DAMA, random),
    quotients: pickOne(QUOTIENTS, random),
    differences: pickOne(DIFFERENCES, random),
    liftTaken: pickOne(LIFT_TAKEN, random),
  }
  const pieces = startPosition(VARIANTS[variant].chips)
    .pieces.slice(0, pickOne([2, 3, 4, 8], random))
    .map((piece) => ({ ...piece, crowned: random() < 0.9 }))
  const position = random() < 0.5 ? { toMove: pickOne(['a', 'b'], random), pieces } : undefined
  return setUp({ ...defaultPlan(variant), options, clock: 'none' }, position)
}

const isSafe = ({ position, setup }, move) =>
  !legalMoves(playMove(position, move), setup.moveRules).some(isCapture)

/**
 * Random moves, and often one that undoes the player's last. The last few pieces keep out of reach.
 * Some records play on past a quiet ending.
 */
function randomRecord(setup, random) {
  const opening = initialGame(createStartEvent(setup, PLAYERS, 0))
  const [moves, backtracking] = [[], pickOne([0, 0, 0.8], random)]
  const longest = pickOne([20, 400, 400], random)
  let game = opening
  while (!game.result && moves.length < longest) {
    const safe =
      game.position.pieces.length < 4 ? game.legal.filter((move) => isSafe(game, move)) : []
    const written = (safe.length > 0 ? safe : game.legal).map(writeMove)
    const back = moves.at(-2)?.split('-').reverse().join('-')
    const move = written.includes(back) && random() < backtracking ? back : pickOne(written, random)
    moves.push(move)
    game = evolve(game, { type: 'moved', atMs: 0, move })
    if (game.result && random() < 0.2) {
      game = initialGame(createStartEvent({ ...setup, position: game.position }, PLAYERS, 0))
    }
  }
  return { ...recordOfGame(opening), moves }
}

function alter(record, random) {
  const { moves, classroom } = record
  const at = Math.floor(random() * moves.length)
  const change = pickOne(['none', 'none', 'none', 'ending', 'ending', 'penalty', 'move'], random)
  if (change === 'ending') {
    Object.assign(classroom, {
      ending: pickOne(CALLED_ENDINGS, random),
      resigner: 'a',
      awardedTo: 'b',
    })
  }
  if (change === 'penalty') classroom.penalties = [{ afterMoves: at, side: 'a', points: 3 }]
  if (change === 'move') {
    const move = moves[at] ?? ''
    const spoilt = ['', `${move} `, move.replace(/[-x]/, (sign) => (sign === 'x' ? '-' : 'x'))]
    moves[at] = pickOne([...spoilt, move.slice(0, 5), pickOne(['00-77', ...moves], random)], random)
  }
}

const outcomeOf = (game) =>
  game && [summaryOf(game), positionKey(game.position), `${game.banked.a} ${game.banked.b}`]

it('ends every record as playing it in full does, and refuses the same ones', () => {
  const random = seededRandom(19)
  const seen = new Set()
  let skipped = 0
  for (let round = 0; round < 500; round++) {
    const setup = randomSetup(random)
    const record = randomRecord(setup, random)
    alter(record, random)
    const played = playRecord(record)
    expect(outcomeOf(endOfRecord(record))).toEqual(played.ok ? outcomeOf(played.value.game) : null)
    seen.add(played.ok ? played.value.game.result?.ending : played.code)
    if (skipMoves(setup, record.moves)) skipped++
  }
  expect([...seen]).toEqual(expect.arrayContaining([...ENDINGS, 'illegalMove', 'impossibleEnding']))
  expect(skipped).toBeGreaterThan(200)
})

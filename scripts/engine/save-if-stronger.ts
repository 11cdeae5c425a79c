import { readFile } from 'node:fs/promises'
import { Engine } from '@/core/search/engine'
import { problemOf } from '@/core/search/problem'
import type { VariantId } from '@/core/variants/variants'
import { match, opening, shareOf, type Player } from './games'
import { writeJson } from './write-json'

const OPENINGS = 400

interface Challenge {
  readonly variant: VariantId
  readonly engine: Engine
  readonly nodes: number
  /** The match's openings come from the seeds after this one. */
  readonly seed: number
}

/** Plays an engine against the saved one. If it wins, `weights` become its variant's in the named file. */
export async function saveIfStronger(challenge: Challenge, name: string, weights: object) {
  const { variant, engine, nodes, seed } = challenge
  const playerOf =
    (player: Engine): Player =>
    (game) =>
      player.think(problemOf(game), { nodes }).move
  const openings = Array.from({ length: OPENINGS }, (_, at) => opening(variant, seed + 1 + at, 6))
  const tally = await match(openings, playerOf(engine), playerOf(new Engine(() => 0)))
  console.log(`${variant}: ${(100 * shareOf(tally)).toFixed(1)}% against the last weights`, tally)
  if (shareOf(tally) <= 0.5) return
  const file = `src/core/search/evaluation/${name}`
  const saved = JSON.parse(await readFile(file, 'utf8')) as object
  await writeJson(file, { ...saved, [variant]: weights })
}

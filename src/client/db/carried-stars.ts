import { computerResultsOf } from '@/core/coach/suggestion'
import { earnedStars, type Award, type StarsByStop } from '@/core/journey/earned-stars'
import { puzzleAwards, STARS_FOR_A_WIN, winAwards } from '@/core/journey/carried-stars'
import { opponentStopId } from '@/core/journey/islands'
import { yieldToMain } from '@/client/device/yield-to-main'
import { computerGameRows } from './computer-results'
import { gameOfRow } from './games'
import { appendFacts } from './ingest'
import { readJourneyWork } from './journey'
import { readProgress } from './puzzles'

/** Replaying is slow, so a game that has been read since the page opened is not read again. */
const readGames = new Set<string>()

async function readWinAwards(learnerId: string | null, earned: StarsByStop): Promise<Award[]> {
  const awards: Award[] = []
  for (const row of await computerGameRows('damath', learnerId).toArray()) {
    const { variant } = row.log[0].setup
    const key = `${learnerId} ${row.id} ${row.log.length}`
    if (readGames.has(key) || (earned.get(opponentStopId(variant)) ?? 0) >= STARS_FOR_A_WIN)
      continue
    readGames.add(key)
    const stored = gameOfRow(row)
    if (stored.ok)
      awards.push(...winAwards(variant, computerResultsOf([stored.value.game], learnerId)))
    await yieldToMain()
  }
  return awards
}

/**
 * Puzzles and saved games stay on this device, and a game can be deleted. This turns what they have
 * earned into facts, which last and reach the teacher. It rejects if those could not be saved.
 */
export async function carryStars(learnerId: string | null): Promise<void> {
  const earned = earnedStars(await readJourneyWork(learnerId))
  const awards = new Map([
    ...puzzleAwards(await readProgress(learnerId)),
    ...(await readWinAwards(learnerId, earned)),
  ])
  const facts = [...awards].flatMap(([stopId, stars]) =>
    stars !== 0 && stars > (earned.get(stopId) ?? 0)
      ? ({ kind: 'starsCarried', learnerId, stopId, stars } as const)
      : [],
  )
  if (facts.length > 0) await appendFacts(facts)
}

import { isKind, type Fact } from '../facts/fact'
import { standingFacts } from '../facts/merge'
import { playersIn, schoolsIn, type Meet } from '../meet/meet'
import { oneSpellingOf } from '../meet/spelling'
import type { TournamentFact } from '../tournament/facts'
import { tournamentOf } from '../tournament/fold'

/** Folds one meet's facts and those of its tournaments, in any order. Null if there is no such meet. */
export function meetOf(facts: readonly Fact[]): Meet | null {
  const standing = standingFacts(facts)
  const details = standing.find((fact) => isKind(fact, 'meet'))
  if (!details) return null

  const settings = standing
    .filter((fact) => isKind(fact, 'meetCategory'))
    .filter(({ removed }) => !removed)
    .sort((one, other) => one.letter.localeCompare(other.letter, 'en'))
  const listed = standing.filter((fact) => isKind(fact, 'meetEntrant'))
  const schoolOf = oneSpellingOf(listed.map(({ school }) => school))
  const coachOf = oneSpellingOf(listed.map(({ coach }) => coach))
  const entrants = listed.map(
    ({ learnerId, name, grade, withdrawn, school, coach, categoryId }) => ({
      learnerId,
      name,
      grade,
      withdrawn,
      school: schoolOf(school),
      coach: coachOf(coach),
      categoryId: settings.some((one) => one.categoryId === categoryId) ? categoryId : null,
    }),
  )

  const categories = settings.map((fact) => {
    const { categoryId, drawId, letter, name, grades, plan, system, format, tieBreaks, rounds } =
      fact
    const category = {
      categoryId,
      drawId,
      letter,
      name,
      grades,
      plan,
      system,
      format,
      tieBreaks,
      rounds,
      keepsSchoolmatesApart: fact.keepsSchoolmatesApart,
      removed: false,
    }
    const own = standing.flatMap((one): TournamentFact | [] =>
      'tournamentId' in one && one.tournamentId === drawId ? one : [],
    )
    const playing = new Set(playersIn({ entrants }, category).map(({ learnerId }) => learnerId))
    const tournament = tournamentOf(own, {
      games: [],
      isInClass: (id) => playing.has(id),
      schools: schoolsIn({ entrants }, category),
    })
    return { ...category, tournament: tournament && { ...tournament, title: name } }
  })
  const { meetId: id, title, venue, dates, signatories } = details
  return { id, title, venue, dates, signatories, categories, entrants }
}

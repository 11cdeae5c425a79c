import { useI18n } from 'vue-i18n'
import { writeValue } from '@/core/math/notation'
import { bracketOf, thirdPlaceMatch } from '@/core/tournament/bracket'
import { structureOf } from '@/core/tournament/format'
import { hasResults } from '@/core/tournament/leaders'
import { writePoints } from '@/core/tournament/points'
import { isOver, lastRoundNumber } from '@/core/tournament/progress'
import { rankingMeasuresOf, type RankingMeasure, type Standing } from '@/core/tournament/standings'
import type { Tournament, TournamentTable } from '@/core/tournament/tournament'

const LAST_ROUNDS = ['final', 'semiFinals', 'quarterFinals'] as const
const COUNTS = ['wins', 'draws', 'losses', 'unplayed'] as const

type Column = Exclude<RankingMeasure, 'lastMatch'> | (typeof COUNTS)[number]

/** How every screen names a tournament and its rounds. */
export function useTournamentWords() {
  const { t } = useI18n()

  const kind = (tournament: Pick<Tournament, 'plan' | 'system' | 'format'>) =>
    `${t(`common.game.${tournament.plan.variant}`)} · ${t(`tournaments.system.${structureOf(tournament)}`)}`
  const title = (tournament: Tournament) => tournament.title || kind(tournament)

  function round(tournament: Tournament, number: number): string {
    const { system, length, roundsBeforeBracket } = tournament
    const isInBracket = system === 'knockout' && number > roundsBeforeBracket
    const name =
      isInBracket && LAST_ROUNDS[roundsBeforeBracket + bracketOf(tournament).length - number]
    if (name) return t(`tournaments.round.${name}`)
    return system === 'swiss' && length !== null && number <= length
      ? t('tournaments.round.of', { number, length })
      : t('tournaments.round.number', { number })
  }

  function stage(tournament: Tournament): string {
    if (isOver(tournament)) return t('tournaments.finished')
    const number = lastRoundNumber(tournament)
    return number === 0 ? t('tournaments.unpaired') : round(tournament, number)
  }

  /** How far a student has got in a knockout. */
  function reach(tournament: Tournament, { reach: number, studentId }: Standing): string {
    if (number === 0) return t('tournaments.standings.undrawn')
    if (thirdPlaceMatch(tournament)?.through === studentId) return t('tournaments.standings.third')
    const isChampion = number > bracketOf(tournament).length
    return isChampion
      ? t('tournaments.standings.champion')
      : round(tournament, tournament.roundsBeforeBracket + number)
  }

  /** What stands beside a leader's name. */
  const achievement = (tournament: Tournament, leader: Standing) =>
    tournament.system === 'knockout' ? reach(tournament, leader) : writePoints(leader.points)

  /** Why a list of leaders is empty. */
  const noLeaders = (tournament: Tournament) =>
    t(hasResults(tournament) ? 'tournaments.projector.tooLevel' : 'tournaments.projector.noLeaders')

  const group = (index: number) => t('tournaments.round.group', { number: index + 1 })

  /** Names a table's group, or the match for third place. Empty for any other table. */
  function tableNote(tournament: Tournament, table: TournamentTable): string {
    const { groups, rounds, system, roundsBeforeBracket } = tournament
    const isIt = ({ id }: TournamentTable) => id === table.id
    if (thirdPlaceMatch(tournament)?.tables.some(isIt)) return t('tournaments.round.thirdPlace')
    const index = groups.get(table.a)
    if (index === undefined) return ''
    const number = rounds.find(({ tables }) => tables.some(isIt))?.number ?? 0
    return system !== 'knockout' || number <= roundsBeforeBracket ? group(index) : ''
  }

  /** The columns of a table of standings. */
  const columns = (tournament: Tournament): Column[] => [
    ...new Set([...rankingMeasuresOf(tournament).filter((one) => one !== 'lastMatch'), ...COUNTS]),
  ]

  function measure(tournament: Tournament, standing: Standing, column: Column): string {
    if (column === 'reach') return reach(tournament, standing)
    return column === 'margin' ? writeValue(standing.margin) : writePoints(standing[column])
  }

  /** What settled a student's place. A shared one may still have been won on a tie-break. */
  function decider({ system }: Tournament, { decidedBy, isPlaceShared }: Standing): string {
    const names = [decidedBy, isPlaceShared && 'level'].filter(Boolean)
    const first = system === 'knockout' ? 'reach' : 'points'
    return (names.length > 0 ? names : [first])
      .map((name) => t(`tournaments.measure.${name}`))
      .join(' · ')
  }

  return {
    kind,
    title,
    round,
    stage,
    reach,
    achievement,
    noLeaders,
    group,
    tableNote,
    columns,
    measure,
    decider,
  }
}

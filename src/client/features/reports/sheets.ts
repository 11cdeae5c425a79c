import { useI18n } from 'vue-i18n'
import { useAssignmentWords } from '@/client/i18n/assignment-words'
import { useDateWords } from '@/client/i18n/date-words'
import type { AssignmentResults } from '@/core/assignments/results'
import type { Student } from '@/core/classroom/register'
import { RECENT_TRIES, stageOf } from '@/core/drills/mastery'
import { assignmentScores } from '@/core/reports/assignment-scores'
import { scoreboardColumnsOf, type ScoreboardColumn } from '@/core/reports/columns'
import { skillsTried } from '@/core/reports/heat-map'
import { rawScoreMeasuresOf, rawScoresOf } from '@/core/reports/raw-scores'
import type { ScoreboardRow } from '@/core/reports/scoreboard'
import { exactCells, verbatim, type Cell, type ExportSheet } from '@/core/reports/sheet'
import type { StudentWork } from '@/core/reports/work'
import { partsOf, type Skill } from '@/core/sums/skill'
import { useReportFilter } from './report-filter'
import { useReportWords } from './report-words'

/**
 * The reports as tables for a spreadsheet, always in the order of the class list. Assignments come
 * after all other columns, so those keep their places.
 */
export function useSheets(assignments: () => readonly AssignmentResults[]) {
  const { t } = useI18n()
  const { description } = useReportFilter()
  const dateWords = useDateWords()
  const { heading, meaningsOf, measureName } = useReportWords('file')

  const assignmentWords = useAssignmentWords()

  const assignmentColumns = (rows: readonly { student: Student }[]) =>
    assignments().map((results) => ({
      title: assignmentWords.title(results.assignment),
      ...assignmentScores(
        results,
        rows.map(({ student }) => student),
        t('assignments.state.absent'),
      ),
    }))

  const studentHeadings = () => ['list', 'name', 'sex', 'lrn'].map(heading)
  const studentCells = ({ name, sex, lrn }: Student, index: number): Cell[] => [
    index + 1,
    name,
    sex,
    verbatim(lrn),
  ]

  function scoreboard(scoreboardRows: readonly ScoreboardRow[]): ExportSheet {
    const columns = scoreboardColumnsOf(scoreboardRows)
    const assigned = assignmentColumns(scoreboardRows)
    // This sheet is also the CSV, which has one row of headings.
    const assignedHeadings = assigned.map(({ title, highestPossible }) =>
      t('assignments.export.outOf', { title, highest: highestPossible }),
    )
    const headingsOf = (column: ScoreboardColumn) =>
      (column === 'score' ? ['roundedScore', 'exactScore'] : [column]).map(heading)
    const cellsOf = (row: ScoreboardRow) =>
      columns.flatMap((column) => (column === 'score' ? exactCells(row.score) : [row[column]]))
    return {
      name: t('reports.view.scoreboard'),
      rows: [
        [...studentHeadings(), ...columns.flatMap(headingsOf), ...assignedHeadings],
        ...scoreboardRows.map((row, index) => [
          ...studentCells(row.student, index),
          ...cellsOf(row),
          ...assigned.map(({ scores }) => scores[index]?.score ?? null),
        ]),
      ],
    }
  }

  function rawScores(works: readonly StudentWork[]): ExportSheet {
    const columns = [
      ...rawScoreMeasuresOf(works).map((measure) => ({
        title: measureName(measure),
        ...rawScoresOf(works, measure),
      })),
      ...assignmentColumns(works),
    ]
    const highest = columns.map(({ highestPossible }) => highestPossible)
    return {
      name: t('reports.raw.sheet'),
      rows: [
        [...studentHeadings(), ...columns.map(({ title }) => title)],
        [null, t('reports.raw.highestRow'), null, null, ...highest],
        ...works.map(({ student }, index) => [
          ...studentCells(student, index),
          ...columns.map(({ scores }) => scores[index]?.score ?? null),
        ]),
      ],
    }
  }

  /** The heat map's own figures, which count each student's latest tries. */
  function skills(scoreboardRows: readonly ScoreboardRow[]): ExportSheet {
    const tried = skillsTried(scoreboardRows)
    const headingsOf = (skill: Skill) => {
      const { variant, topic } = partsOf(skill)
      const name = `${t(`common.variant.${variant}`)} · ${t(`skills.topic.${topic}`)}`
      return [
        name,
        t('reports.export.recentRight', RECENT_TRIES),
        t('reports.export.recentTried', RECENT_TRIES),
      ]
    }
    const cellsOf = ({ mastery }: ScoreboardRow) =>
      tried.flatMap((skill) => {
        const record = mastery[skill]
        return [t(`skills.stage.${stageOf(record)}`), record?.right ?? 0, record?.tried ?? 0]
      })
    return {
      name: t('reports.view.skills'),
      rows: [
        [...studentHeadings(), ...tried.flatMap(headingsOf)],
        ...scoreboardRows.map((row, index) => [
          ...studentCells(row.student, index),
          ...cellsOf(row),
        ]),
      ],
    }
  }

  function about(className: string, scoreboardRows: readonly ScoreboardRow[]): ExportSheet {
    return {
      name: t('reports.export.about'),
      rows: [
        [t('reports.export.class'), className],
        [t('reports.dates.label'), description.value],
        [t('common.appName'), t('reports.madeAt', { at: dateWords(Date.now()) })],
        ...meaningsOf(scoreboardColumnsOf(scoreboardRows)).map(({ term, meaning }) => [
          term,
          meaning,
        ]),
      ],
    }
  }

  return { scoreboard, rawScores, skills, about }
}
